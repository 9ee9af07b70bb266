import { type Phrase, text } from "../../core/rules/text.ts";
import { OUTCOMES, type Outcome, type Casting, type Spell, type SpellEffect, type SpellEffectType } from "./spell.ts";
import { type Pair, SCHOOL_TRAITS } from "./terms.ts";

export function outcomeOf(result: number): Outcome {
  return OUTCOMES[Math.sign(result) + 1] ?? "zero";
}

export function cellsOf({ trait, school }: Spell): Pair {
  return [trait || SCHOOL_TRAITS[school], "sorcery"];
}

export function effectsIn({ outcomes }: Spell): SpellEffect[] {
  return OUTCOMES.flatMap((outcome) => outcomes[outcome].effects);
}

export function has(spell: Spell, ...types: SpellEffectType[]): boolean {
  return effectsIn(spell).some(({ type }) => types.includes(type));
}

export function isOpposed({ roll }: Spell, hasTarget: boolean): boolean {
  return roll === "opposed" || (roll === "either" && hasTarget);
}

export function isTiered({ roll }: Spell): boolean {
  return roll === "tiered" || roll === "either";
}

export function tierCount(spell: Spell): number {
  return isTiered(spell) ? Math.max(1, spell.tiers.length) : 1;
}

/** A spell that is rolled with another, or that names one as a penalty. */
export function takesPair(spell: Spell): boolean {
  return has(spell, "store", "release", "pact");
}

/** A second spell, an Exchange and a summoning each concern one target. */
export function canBeArea(spell: Spell): boolean {
  return spell.roll === "opposed" && !takesPair(spell) && !has(spell, "exchange", "creature");
}

export function isArea(spell: Spell): boolean {
  return Boolean(spell.area) && canBeArea(spell);
}

/** Whether it matters whom the spell is cast on. */
export function isAimed(spell: Spell): boolean {
  const reaches = ({ type, who }: SpellEffect): boolean =>
    !["caster", "host"].includes(who) && !["backlash", "item", "store", "exchange"].includes(type);
  const named = OUTCOMES.some((outcome) => spell.outcomes[outcome].text.includes("{target}"));
  return isOpposed(spell, true) || named || effectsIn(spell).some(reaches);
}

/** A spell whose success hurts its target is never meant for its own caster. */
export function isHarmful({ outcomes }: Spell): boolean {
  return outcomes.above.effects.some(({ type, who, status, flat, perTier, perResult }) => {
    const hinders = type === "modifier" && flat + perTier + perResult < 0;
    return who === "target" && (hinders || type === "damage" || (type === "status" && status !== "stabilized"));
  });
}

/** Whether a result lets the paired spell go off at once. */
export function releasesAt({ outcomes }: Spell, result: number): boolean {
  return outcomes[outcomeOf(result)].effects.some(({ type }) => type === "release");
}

export function hostEffects(spell: Spell): SpellEffect[] {
  return effectsIn(spell).filter(({ who }) => who === "host");
}

/** The TN of an open casting. A secondary school doubles it. */
export function tnOf({ spell, tier, amount, secondary }: Casting): number {
  return (spell.roll === "declared" ? amount : spell.tn * tier) * (secondary ? 2 : 1);
}

/** The backlash that a result brings. */
export function backlashAt({ outcomes }: Spell, result: number): number {
  return outcomes[outcomeOf(result)].effects.some(({ type }) => type === "backlash") ? Math.abs(result) : 0;
}

/** The caster's answer to the spell's question. */
export function answerOf({ named, spell }: Casting): Phrase {
  return named || spell.unanswered || text("ACTION.unnamed");
}
