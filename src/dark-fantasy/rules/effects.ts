import { type Text, text } from "../../core/rules/text.ts";
import { type Harm, harmName, type Stat, statName } from "./terms.ts";

/** Where an effect applies. "skirmish" covers Attack and Defend; "memorize" is Practice with a Spell. */
export const SCOPES = [
  "skirmish",
  "attack",
  "defend",
  "castSpell",
  "tendWounds",
  "liftSpirits",
  "practice",
  "memorize",
] as const;
export type Scope = (typeof SCOPES)[number];

/** House: a relic's second die may be for every Challenge. */
export const ANY_ROLL = "any";

export const TIMINGS = ["drawback", "mixed", "failure"] as const;

/** One thing that a Talent does. Each type reads only the fields that `EFFECT_TYPES` lists for it. */
export interface Effect {
  type: EffectType;
  move: Scope | typeof ANY_ROLL;
  stat: Stat | "";
  when: (typeof TIMINGS)[number];
  harm: Harm;
  amount: number;
  label: string;
}

export interface TalentEffect extends Effect {
  /** The name of the Talent, or of the relic. */
  talent: string;
  /** The id of a relic that spends a use on it. */
  spends?: string | undefined;
}

interface Vocabulary {
  moves: readonly Effect["move"][];
  fields: readonly (keyof Effect)[];
}

const FIXED_STAT = ["skirmish", "attack", "defend", "castSpell", "tendWounds", "liftSpirits"] as const;

export const EFFECT_TYPES = {
  altStat: { moves: FIXED_STAT, fields: ["stat"] },
  swapHarm: { moves: SCOPES, fields: ["stat", "when", "harm"] },
  edge: { moves: SCOPES, fields: ["label"] },
  extraAttempts: { moves: SCOPES, fields: ["stat", "amount"] },
  treatOthers: { moves: ["tendWounds", "liftSpirits"], fields: [] },
  quarry: { moves: ["skirmish", "attack", "defend"], fields: [] },
  keepSpell: { moves: ["castSpell"], fields: ["stat"] },
  extraCopies: { moves: ["memorize"], fields: ["stat", "amount"] },
  practiceTopic: { moves: ["practice"], fields: ["stat"] },
  prayer: { moves: ["practice"], fields: ["stat", "amount"] },
} as const satisfies Record<string, Vocabulary>;
export type EffectType = keyof typeof EFFECT_TYPES;

export function vocabularyOf(type: EffectType): Vocabulary {
  return EFFECT_TYPES[type];
}

export function covers({ move }: Effect, scope: string): boolean {
  return move === scope || (move === "skirmish" && (scope === "attack" || scope === "defend"));
}

/** Whether an effect can matter to a move. Memorizing is one way to Practice. */
export function bearsOn(effect: Effect, move: string): boolean {
  return covers(effect, move) || (move === "practice" && effect.move === "memorize");
}

export function effectsOn<T extends Effect>(effects: T[], scope: string, type: EffectType): T[] {
  return effects.filter((effect) => effect.type === type && (effect.move === ANY_ROLL || covers(effect, scope)));
}

/** An effect that names no Stat works with any. */
export function worksWith(effect: Effect, stat: Stat): boolean {
  return !effect.stat || effect.stat === stat;
}

export function describeEdge({ move, label }: Pick<Effect, "move" | "label">): Text {
  return text(`DARK.Effect.edge.${label ? "does" : "anyTime"}`, { move: text(`DARK.Scope.${move}`), label });
}

export function describeEffect({ type, move, stat, when, harm, amount, label }: Effect): Text {
  if (type === "edge") return describeEdge({ move, label });
  return text(`DARK.Effect.${type}.does`, {
    move: text(`DARK.Scope.${move}`),
    stat: stat ? statName(stat) : text("DARK.Effect.anyStat"),
    count: stat ? text("DARK.Effect.statPlus", { stat: statName(stat), amount }) : amount,
    when: text(`DARK.Timing.${when}`),
    harm: harmName(harm),
    amount,
  });
}
