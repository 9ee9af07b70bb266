import type { DamageType } from "./damage-types.ts";
import type { Cell, Charge, DISPOSITIONS, Duration, Marker, School, Scope, STACKINGS, Trait } from "./terms.ts";

/** Where a spell's TN comes from. `either` is tiered without a target, and opposed with one. */
export const SPELL_ROLLS = ["fixed", "tiered", "declared", "opposed", "either"] as const;

export const OUTCOMES = ["below", "zero", "above"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const TIER_LIMIT = 12;

/**
 * Whom an effect falls on. A spell cast without a target has its caster as the target, unless it is opposed. The host
 * is a third actor whom the caster names, such as the one whom an exorcism's target possesses.
 */
export const RECIPIENTS = ["caster", "target", "both", "host"] as const;

const AMOUNT = ["flat", "perTier", "perResult"] as const;

/** The parts that spells are made of, each with the fields of `SpellEffect` that it reads. */
export const SPELL_EFFECTS = {
  backlash: [],
  damage: ["who", ...AMOUNT, "track", "damageType"],
  push: ["who", ...AMOUNT],
  heal: ["who", "track"],
  status: ["who", "status", "optional"],
  lift: ["who", "status"],
  lasting: ["who", "label", "text", "duration", "stacking"],
  modifier: ["who", "label", "scope", ...AMOUNT, "duration", "stacking"],
  charges: ["who", "label", "text", "charge", ...AMOUNT, "duration"],
  picks: ["who", "options", ...AMOUNT, "random", "armorPick", "armor", "duration"],
  resize: ["who", "reversed", "duration"],
  disposition: ["disposition", "duration"],
  whisper: ["who", "text"],
  item: [],
  creature: ["duration"],
  store: ["once", "duration"],
  release: [],
  pact: [],
  exchange: ["reversed"],
} as const;

export type SpellEffectType = keyof typeof SPELL_EFFECTS;

export interface SpellEffect {
  type: SpellEffectType;
  who: (typeof RECIPIENTS)[number];
  /** The amount is `flat + perTier × tier + perResult × |result|`, with its fraction dropped. */
  flat: number;
  perTier: number;
  perResult: number;
  track: Trait;
  /** The identifier of a damage type. Without one, damage ignores armor. */
  damageType: string;
  status: Marker;
  /** The GM decides whether it happens. */
  optional: boolean;
  /** Names the lasting effect, in place of the spell's name. */
  label: string;
  text: string;
  scope: Scope;
  charge: Charge;
  /** `tier` takes the duration from the tier that was cast. */
  duration: Duration | "tier";
  stacking: (typeof STACKINGS)[number];
  options: string[];
  random: boolean;
  /** The option that is body armor, of the value `armor`. */
  armorPick: string;
  armor: number;
  /** A resize goes the wrong way. An exchange gives the target the higher dice. */
  reversed: boolean;
  disposition: (typeof DISPOSITIONS)[number];
  /** The stored spell is gone once it has been triggered. */
  once: boolean;
}

/** What `{braces}` in a spell's words can name. */
export const PLACEHOLDERS = ["caster", "target", "named", "tier", "count", "result", "radius", "walk"] as const;

export interface Spell {
  name: string;
  img: string;
  identifier: string;
  school: School;
  /** The trait that is rolled with Sorcery, where it is not the school's. */
  trait: Trait | "";
  roll: (typeof SPELL_ROLLS)[number];
  /** The fixed TN, or the step from one tier to the next. */
  tn: number;
  tiers: { words: string; duration: Duration }[];
  defense: { first: Trait; second: Cell; bonus: number };
  /** House: it is one roll against the defenses of several targets. Earlier cards lack this. */
  area?: boolean;
  /** A question for the caster, such as "Which animal?". The answer is `{named}`. */
  asks: string;
  /** What `{named}` reads as when the question is left blank, such as "an animal". */
  unanswered: string;
  /** The roll is private, and only those whom a whisper names learn the outcome. */
  secret: boolean;
  outcomes: Record<Outcome, { text: string; effects: SpellEffect[] }>;
}

/** A spell as it was cast: everything that its outcome depends on, apart from the result and the target. */
export interface Casting {
  /** The id of the caster's Item that a stored spell is put on. `named` is then its name. */
  item?: string;
  spell: Spell;
  tier: number;
  /** The amount declared, for a spell that asks for one. */
  amount: number;
  secondary: boolean;
  named: string;
  shrink: boolean;
  /** What a pact binds its target to. */
  services: string[];
  /** The types of damage that the spell names. */
  damageTypes: DamageType[];
  radius: number;
  walk: number;
  backlashTrack: Trait;
  healsDeclared: boolean;
}

export interface HeldSpell {
  casting: Casting;
  caster: { actor: string; name: string };
  /** The total and the result of the roll that stored it. */
  total: number;
  result: number;
  trigger: "repeat" | "once" | "pact";
}
