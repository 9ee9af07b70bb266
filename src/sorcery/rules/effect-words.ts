/* A spell's effects in words, for its sheet. */
import { markerOf } from "./afflictions.ts";
import { type Phrase, type Text, text } from "../../core/rules/text.ts";
import type { DamageType } from "./damage-types.ts";
import { SPELL_EFFECTS, type SpellEffect } from "./spell.ts";
import { statusName, trackName } from "./terms.ts";

/** The switches that give an effect a sentence of its own. */
const VARIANTS = { optional: "Optional", random: "Random", reversed: "Reversed", once: "Once" } as const;

/** Such as "2 + 3 × tier − result". */
function describeAmount({ flat, perTier, perResult }: SpellEffect): Phrase {
  const times = (factor: number, of: Text): Phrase =>
    Math.abs(factor) === 1 ? of : text("SPELL.Amount.times", { factor: Math.abs(factor), of });
  const terms = [
    { factor: flat, words: Math.abs(flat) },
    { factor: perTier, words: times(perTier, text("SPELL.Amount.tier")) },
    { factor: perResult, words: times(perResult, text("SPELL.Amount.result")) },
  ].filter(({ factor }) => factor !== 0);
  const sign = (factor: number, index: number): string =>
    (index ? [" + ", " − "] : ["", "−"])[Number(factor < 0)] ?? "";
  return terms.length > 0 ? { run: terms.flatMap(({ factor, words }, index) => [sign(factor, index), words]) } : 0;
}

export function fieldsOf({ type }: SpellEffect): readonly (keyof SpellEffect)[] {
  return SPELL_EFFECTS[type];
}

export function damageTypeIn({ type, damageType }: SpellEffect, types: DamageType[]): DamageType | undefined {
  return type === "damage" ? types.find(({ id }) => id === damageType) : undefined;
}

export function describeEffect(effect: SpellEffect, types: DamageType[]): Text {
  const damageType = damageTypeIn(effect, types);
  const typed = damageType?.track ? "typedDamage" : damageType?.status ? "typedStatus" : "typedNothing";
  const switched = (Object.keys(VARIANTS) as (keyof typeof VARIANTS)[]).find(
    (name) => effect[name] && fieldsOf(effect).includes(name),
  );
  const what = text(`SPELL.Does.${damageType ? typed : effect.type + (switched ? VARIANTS[switched] : "")}`, {
    amount: describeAmount(effect),
    track: trackName(effect.track),
    damageType: damageType?.name ?? "",
    status: statusName(markerOf(damageType?.status || effect.status)),
    scope: text(`ACTION.Scope.${effect.scope}`),
    charge: text(`SPELL.Charge.${effect.charge}`),
    duration: text(`SPELL.Duration.${effect.duration}`),
    disposition: text(`SPELL.Disposition.${effect.disposition}`),
  });
  if (!fieldsOf(effect).includes("who")) return what;
  return text("DFS.Card.addressed", { who: text(`SPELL.Who.${effect.who}`), what });
}
