import type { Term } from "../../../core/rules/adjustment.ts";
import type { ItemSource } from "../../../core/rules/consequence.ts";
import type { Text } from "../../../core/rules/text.ts";
import type { ChallengeResult } from "../challenge.ts";
import type { Character } from "../character.ts";
import type { Draft } from "../consequences/index.ts";
import type { TalentEffect } from "../effects.ts";
import type { Aim, ItemEffect } from "../item-effects.ts";
import type { Thought } from "../psyche.ts";
import type { Stat } from "../terms.ts";

export interface KnownSkill extends Thought {
  kind: "skill";
  stat: Stat;
}

export interface KnownSpell extends Thought {
  kind: "spell";
  /** It is written in a book or scroll that is carried. */
  readable: boolean;
  effects?: ItemEffect[];
}

/** The world's choices where the rulebook can be read two ways. */
export interface HouseRules {
  traumaTest: "total" | "die";
  nightChallenge: "written" | "house";
}

/** Everything about an adventurer that a move may depend on. */
export interface Profile extends Character {
  effects: TalentEffect[];
  /** The part of each Stat that comes from Active Effects. */
  statTerms?: Partial<Record<Stat, Term[]>>;
  /** What Active Effects add to every Challenge. */
  bonusTerms?: Term[];
  /** The virtue, vice and oddity that are filled in. */
  traits: string[];
  skills: KnownSkill[];
  spells: KnownSpell[];
  concepts: string[];
  options: HouseRules;
}

export interface Target {
  uuid: string;
  name: string;
  foe: boolean;
  wounds: number;
  /** One more Wound defeats it. */
  falls: boolean;
}

/** A Skill or Talent to train. */
export interface Lesson {
  source: ItemSource;
  talent: boolean;
  known: boolean;
}

/** What a player may choose about a move. An omitted choice takes its suggestion. */
export interface MoveChoices {
  stat?: string | undefined;
  /** The name of a Psyche entry, for a second die. */
  skill?: string | undefined;
  /** House: added to the Challenge's total. */
  modifier?: number | undefined;
  /** Night's Rest. */
  ate?: boolean | undefined;
  slept?: boolean | undefined;
  /** Moment's Rest: "fatigue" or "stress". */
  relieve?: string | undefined;
  /** Roll as with a Skill, as an Ambusher does from stealth. A name picks the Talent, or its circumstance. */
  edge?: boolean | string | undefined;
  /** Declare a quarry: a name, or true for the target. */
  quarry?: string | boolean | undefined;
  /** Practice a weapon type. */
  topic?: string | undefined;
  /** Practice by praying over these concepts. */
  concepts?: string[] | undefined;
  /** How many times to memorize the Spell. */
  copies?: number | undefined;
}

/** The choices, with the documents among them read into plain data. */
export interface MoveInput extends MoveChoices {
  /** The id or name of the Skill or Spell to practice or cast. */
  subject?: string | undefined;
  lesson?: Lesson | undefined;
  target?: Target | undefined;
  /** Whom the effects of a Spell are aimed at. */
  recipient?: Aim;
}

/** The terms of a Challenge, which are stored with its roll. */
export interface ChallengeTerms {
  stat: Stat | null;
  rating: number;
  modifier: number;
  /** What Active Effects add, apart from changing the Stat. Older rolls have neither this nor `effects`. */
  bonus?: number;
  /** The Active Effects in `rating` and `bonus`, by name. */
  effects?: Term[];
  /** What gives the second die, if anything does. */
  skill: string | null;
}

/** One roll of a move. */
export interface Challenge {
  /** Without one, it is a Basic Challenge. */
  stat: Stat | null;
  /** What gives a second die if the player picks nothing that does. */
  skill?: string | null | undefined;
  caption?: Text;
  resolve(result: ChallengeResult): Draft[];
}

/** What a Dark Fantasy action's `prepare` returns. */
export interface Plan {
  /** Which Talent effects apply, if not those for the action's own id. */
  scope?: string;
  /** These take the place of the action's name and icon on the card. */
  title?: Text;
  glyph?: string | undefined;
  subtitle?: Text | undefined;
  /** What happens whatever the dice show. */
  opening?: Draft[];
  /** How many of those are applied whatever the settings say. */
  bookkeeping?: number | undefined;
  /** What the card says whatever the dice show. */
  notes?: Text[];
  challenges?: Challenge[];
  /** One consequence follows from each of these lists, picked by a die. */
  lotteries?: Draft[][];
  /** What the card says about a result, beyond its consequences. */
  remark?(result: ChallengeResult): Text | undefined;
}

export type RatedChallenge = Challenge & ChallengeTerms;

/** A plan with the numbers of its Challenges filled in. */
export interface CompletePlan extends Plan {
  scope: string;
  opening: Draft[];
  challenges: RatedChallenge[];
  lotteries: Draft[][];
}

export type Planner = (profile: Profile, input: MoveInput) => Plan;
