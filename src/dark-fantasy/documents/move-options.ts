import type { LedgerActor } from "../../core/documents/ledger-actor.ts";
import { SystemItem } from "../../core/documents/system-item.ts";
import { quoted } from "../../core/rules/input.ts";
import { Refusal } from "../../core/rules/text.ts";
import type { MoveChoices, Target } from "../rules/moves/plan.ts";
import type { MoveCard } from "./attempts.ts";
import type { AdventurerActor } from "./character-data.ts";

export interface MoveOptions extends MoveChoices {
  /** The Spell to cast, the Skill or Spell to practice, or the Skill or Talent to train. An owned one may be named. */
  item?: Item.Implementation | string | undefined;
  /** The opponent, or the one whom a Healer treats. */
  target?: Actor.Implementation | undefined;
  /** The card of the attempt before this one, for a Talent that allows several. */
  follows?: MoveCard | undefined;
  /** What the roll is for, such as a roll link's label. */
  label?: string | undefined;
  /** A GM's card that asked for this move. */
  request?: ChatMessage.Implementation | undefined;
}

/** An actor that a Dark Fantasy move can be aimed at. */
export type Opponent = LedgerActor & { asTarget: Target };

export function isOpponent(actor: unknown): actor is Opponent {
  return actor instanceof Actor && "asTarget" in actor && !actor.pack;
}

/** The target that an option names. It is nobody if that is the acting character. */
export function otherTarget(actor: AdventurerActor, target: unknown): Target | undefined {
  if (!target) return undefined;
  if (!isOpponent(target)) throw new Refusal("DARK.Why.badTarget");
  return target.uuid === actor.uuid ? undefined : target.asTarget;
}

/** A book stands for the first Spell in it, and a Skill or Spell from elsewhere for the character's own of that name. */
export function subjectOf(actor: AdventurerActor, item: MoveOptions["item"]): string | undefined {
  if (!item) return undefined;
  if (!(item instanceof SystemItem)) return quoted(item);
  if (item.actor !== actor || (item.type !== "skill" && item.type !== "spell")) {
    return (item.actor === actor ? item.contents[0]?.id : undefined) ?? item.name;
  }
  return item.id ?? item.name;
}
