/*
 * A card stores its plan and its dice, and nothing that follows from them. Defenses, helpers' rolls, rerolls and
 * Exchanges are cards of their own that answer it. `resolution.ts` works out the result and the consequences from all
 * of those, afresh for each viewer, so an answer never has to write to the card.
 */
import type { Consequence } from "../../core/rules/consequence.ts";
import { flag, shortName } from "../../core/rules/input.ts";
import { having, isPhrase, isString, listOf, maybe, whole } from "../../core/rules/shape.ts";
import type { Phrase } from "../../core/rules/text.ts";
import type { DamageType } from "./damage-types.ts";
import type { Purpose } from "./pool.ts";
import { type Casting, type Outcome, OUTCOMES } from "./spell.ts";
import { fieldName, type Options, type Pair, recordOf, type Trait } from "./terms.ts";
import type { Location } from "./tracks.ts";

export interface Participant {
  /** A UUID. */
  actor: string;
  name: string;
  /** A player owns it. */
  played?: boolean;
}

/** A roll that the card asks of another actor. */
export interface Call extends Participant {
  role: "defend" | "join";
  cells: Pair;
  /** No rule names the cells, so they are only a suggestion. */
  free: boolean;
  purpose: Purpose;
  /** House: an unconscious or dead defender does not roll, and its defense is 0. */
  helpless?: boolean;
}

export type Care = "medicine" | "trauma" | "sorcery";

export interface Attack {
  type: DamageType;
  bonus: number;
  location: Location | "";
}

export interface Treatment {
  amount: number;
  track: Trait;
  care: Care;
  healsDeclared: boolean;
}

export interface SpellStakes {
  casting: Casting;
  /** Its lasting effects record who cast them. Earlier cards lack this, and must go on listing what they did. */
  signed?: boolean;
  /**
   * The spell that is rolled with this one and stored, or that enforces a pact. If it goes off at once and is opposed,
   * the defense that `call` asks for takes the place of its TN.
   */
  paired?: { casting: Casting; tn: number; call?: Call };
  host?: Participant;
  /** It comes from an item, a place or a pact, so nobody takes backlash. */
  triggered?: boolean;
}

export interface Endurance {
  hp: number;
  /** What its protection takes off each hit. */
  protection: number;
}

export type Keep = "higher" | "lower";

export interface Plan {
  title: Phrase;
  subtitle?: Phrase;
  /** An image's path, or the name of a Font Awesome icon. */
  icon: string;
  /** A hazard has none. */
  actor?: Participant;
  /** The willing recipient of an open action. */
  subject?: Participant;
  /** The spell has no target. Without this, one that is not opposed has its caster as the target. */
  unaimed?: boolean;
  tn?: number;
  calls?: Call[];
  /** A secondary school doubles the defender's total. An open `tn` is stored already doubled. */
  doubled?: boolean;
  group?: { adds: Options["groupRolls"]; initiative?: number };
  /** How long an extended action takes, in the Storyteller's words. */
  extended?: string;
  interrupt?: boolean;
  /** The total of an earlier roll, in place of dice. */
  stored?: number;
  blow?: Attack;
  /** Several attacks on one target, each with a roll of its own. `round` is the round whose actions they spent. */
  series?: { count: number; round?: string };
  /** An interrupt has stopped it, so nothing follows from its dice. */
  stopped?: boolean;
  treatment?: Treatment;
  spell?: SpellStakes;
  /** What a result above, at or below zero brings. Each falls on whoever acts, unless it names another actor. */
  outcomes?: Partial<Record<Outcome, (Consequence & Partial<Participant>)[]>>;
  /** What this card is to the one it answers. `of` is the actor whose roll a reroll or an Exchange changes. */
  reply?: {
    role: Call["role"] | "avoid" | "interrupt" | "reroll" | "forcedReroll" | "exchange";
    of?: string;
    keep?: Keep;
    /** A reroll is of the paired spell's roll. */
    second?: boolean;
    /** Which attack of a series is rerolled or avoided, from 0. */
    nth?: number;
    /** The defender fell before it could roll. */
    helpless?: boolean;
    /** What the target of a series could take when it defended, which says after which attack it falls. */
    endures?: Endurance;
  };
  /** What follows from the result waits for a GM's click. */
  forGM?: boolean;
  /** The UUID of a secret spell's caster, on a card that others receive. They are shown only what concerns them. */
  secretOf?: string;
  /** Each consequence is shown only to those who may inspect its actor. */
  discreet?: boolean;
  remarks?: Phrase[];
}

/** More attacks than anyone has actions. */
export const LONGEST_SERIES = 30;

const isParticipant = having({ actor: isString, name: isString });
const isConsequence = having({ kind: isString, data: having({}), actor: maybe(isString), name: maybe(isString) });

/** The parts of a plan that other cards read. */
export const isPlan = having({
  title: isPhrase,
  actor: maybe(isParticipant),
  subject: maybe(isParticipant),
  calls: maybe(listOf(isParticipant)),
  spell: maybe(having({ paired: maybe(having({ call: maybe(isParticipant) })) })),
  series: maybe(having({ count: (count) => whole(1)(count) && Number(count) <= LONGEST_SERIES })),
  reply: maybe(having({ role: isString, of: maybe(isString) })),
  outcomes: maybe(having(recordOf(OUTCOMES, () => maybe(listOf(isConsequence))))),
});

/** Every roll that a card may ask for. */
export function callsOf({ calls = [], spell }: Plan): Call[] {
  return spell?.paired?.call ? [...calls, spell.paired.call] : calls;
}

export interface Draft extends Consequence, Participant {}

export interface Note {
  text: Phrase;
  /** Whispered: only the GM and the owners of these see it. */
  only?: Participant[];
  /** An actor for the GM to place. */
  summons?: Participant;
  /** An actor whose token the GM can push back. */
  pushes?: Participant & { feet: number };
}

/** What a result brings. */
export interface Effects {
  drafts: Draft[];
  notes: Note[];
  /** What an Exchange does to the roll it interrupts. */
  exchange?: "swap" | "higher";
}

/** An extended action under way. Its outcome is known, and happens when it is completed. */
export interface Task {
  name: Phrase;
  time: string;
  result: number;
  outcome: Draft[];
  paused: boolean;
}

/** Checks the option that makes an action an extended one. */
export function extendedOption(extended: boolean | string): Pick<Plan, "extended"> {
  if (typeof extended !== "string") return flag(extended, "extended") ? { extended: "" } : {};
  return { extended: extended.trim() && shortName(extended, fieldName("time")) };
}
