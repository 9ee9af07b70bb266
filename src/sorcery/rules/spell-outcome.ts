import { type Phrase, text } from "../../core/rules/text.ts";
import { answerOf, has, isArea, isOpposed, outcomeOf, releasesAt } from "./casting.ts";
import type { Effects, Participant, SpellStakes } from "./plan.ts";
import { type Cast, type Cause, SPELL_PARTS } from "./spell-parts.ts";
import { type Casting, type Outcome, SPELL_EFFECTS, type SpellEffect } from "./spell.ts";

type Parties = Pick<Cause, "caster" | "target" | "unaimed">;

/** Fills the placeholders of a spell's own words. They are the Item's text, so they pass as data, not as a key. */
function wording(casting: Casting, { caster, target, unaimed }: Parties, result: Phrase) {
  const { spell, tier, radius, walk } = casting;
  const isUnnamed = !target && (unaimed || isOpposed(spell, false));
  const aimedAt = isUnnamed ? text("ACTION.theTarget") : (target ?? caster).name;
  const values: Record<string, Phrase> = {
    caster: caster.name,
    target: aimedAt,
    named: answerOf(casting),
    tier: spell.roll === "either" && target ? aimedAt : (spell.tiers[tier - 1]?.words ?? ""),
    count: tier,
    result,
    radius,
    walk,
  };
  return (words: string): Phrase => {
    const parts = words.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? (values[part] ?? `{${part}}`) : part));
    if (isUnnamed && words.startsWith("{target}")) parts[1] = text("ACTION.theTargetFirst");
    return { run: parts.filter((part) => part !== "") };
  };
}

function merge(all: Partial<Effects>[]): Effects {
  const exchange = all.find((one) => one.exchange)?.exchange;
  return {
    drafts: all.flatMap(({ drafts = [] }) => drafts),
    notes: all.flatMap(({ notes = [] }) => notes),
    ...(exchange && { exchange }),
  };
}

/** The part of an effect that is in one share of an area spell. A whisper is only words, which are told for each target. */
function shareOf(effect: SpellEffect, share: Cause["share"]): SpellEffect[] {
  if (!share) return [effect];
  const { type, who } = effect;
  const fields: readonly string[] = SPELL_EFFECTS[type];
  if (type === "whisper" || type === "disposition") return share === "target" ? [effect] : [];
  if (!fields.includes("who")) return share === "once" ? [effect] : [];
  if (who === "both") return [{ ...effect, who: share === "target" ? "target" : "caster" }];
  return (who === "target") === (share === "target") ? [effect] : [];
}

function partsOf(stakes: SpellStakes, cause: Cause, wanted: (effect: SpellEffect) => boolean): Effects {
  const { casting } = stakes;
  const { caster, result } = cause;
  const target = cause.target ?? (cause.unaimed || isOpposed(casting.spell, false) ? undefined : caster);
  const say = wording(casting, cause, Math.abs(result));
  const effects = casting.spell.outcomes[outcomeOf(result)].effects.flatMap((effect) => shareOf(effect, cause.share));
  const parts = effects.filter(wanted).map((effect) => {
    const aimed = {
      caster: [caster],
      target: [target],
      host: [stakes.host],
      both: [caster, target?.actor === caster.actor ? undefined : target],
    };
    const raw = effect.flat + effect.perTier * casting.tier + effect.perResult * Math.abs(result);
    const recipients = aimed[effect.who].flatMap((participant) => participant ?? []);
    const cast: Cast = { ...stakes, ...cause, target, recipients, say, amount: Math.trunc(raw) || 0 };
    return SPELL_PARTS[effect.type](effect, cast);
  });
  return merge(parts);
}

function inFull(stakes: SpellStakes, cause: Cause): Effects {
  const words = stakes.casting.spell.outcomes[outcomeOf(cause.result)].text;
  const notes =
    words && cause.share !== "once" ? [{ text: wording(stakes.casting, cause, Math.abs(cause.result))(words) }] : [];
  return merge([{ notes }, partsOf(stakes, cause, ({ type }) => type !== "backlash" || !stakes.triggered)]);
}

const isBacklash = ({ type }: SpellEffect): boolean => type === "backlash";

/** What a spell does at a result. One that is rolled with another needs both results to be 0 or more. */
export function spellEffects(stakes: SpellStakes, cause: Cause): Effects {
  const { casting, paired, signed = false } = stakes;
  if (!paired || cause.pairedTotal === undefined || !has(casting.spell, "store", "release"))
    return inFull(stakes, cause);

  const second = { ...cause, result: cause.pairedResult ?? cause.pairedTotal - paired.tn, total: cause.pairedTotal };
  const pair = { casting: paired.casting, signed };
  if (releasesAt(casting.spell, cause.result)) {
    return merge([inFull(stakes, cause), cause.pairedResult === null ? {} : inFull(pair, second)]);
  }

  const failed = { notes: [{ text: text("ACTION.Note.pairFailed", { spell: paired.casting.spell.name }) }] };
  const first =
    second.result < 0 && cause.result >= 0 ? [failed, partsOf(stakes, cause, isBacklash)] : [inFull(stakes, cause)];
  return merge([...first, partsOf(pair, second, isBacklash)]);
}

/** One target of an area spell. Its result is null until it has defended. */
export interface Struck {
  target: Participant | undefined;
  total: number;
  result: number | null;
  avoided: boolean;
}

/**
 * What an area spell does to each target, and then what it does only once, such as its backlash. House: that follows
 * the best result, so it waits for every defense.
 */
export function areaEffects(stakes: SpellStakes, caster: Participant, struck: Struck[]): (Effects | undefined)[] {
  const causes = struck.map(({ target, total, result }) =>
    result === null ? undefined : { caster, target, total, result },
  );
  const told = new Set<string>();
  const each = causes.map((cause) => {
    if (!cause) return undefined;
    const { drafts, notes } = spellEffects(stakes, { ...cause, share: "target" });
    // Words that name no target would be the same for all.
    const fresh = notes.filter((note) => !told.has(JSON.stringify(note)));
    for (const note of fresh) told.add(JSON.stringify(note));
    return { drafts, notes: fresh };
  });
  const [best] = causes.flatMap((cause) => cause ?? []).sort((a, b) => b.result - a.result);
  const isDecided = struck.every(({ result, avoided }) => result !== null || avoided);
  return [...each, best && isDecided ? spellEffects(stakes, { ...best, share: "once" }) : undefined];
}

/** An outcome's words before the roll, when the answer to the spell's question is still open, and the result may be. */
export function forecastWords(
  { casting, triggered }: SpellStakes,
  outcome: Outcome,
  parties: Parties,
  result: Phrase = text("SPELL.Foretold.result"),
): Phrase[] {
  const { text: words, effects } = casting.spell.outcomes[outcome];
  const named = isArea(casting.spell) ? { ...parties, target: undefined } : parties;
  const say = wording(triggered ? casting : { ...casting, named: "" }, named, result);
  const whispers = effects.flatMap((effect) => (effect.type === "whisper" ? effect.text : []));
  const backlash =
    outcome !== "zero" && !triggered && effects.some(isBacklash) ? [text("SPELL.Foretold.backlash")] : [];
  return [...[words, ...whispers].filter(Boolean).map(say), ...backlash];
}
