/* Which rows of a move's card quick combat may apply without a click. */
import type { Row } from "../../core/documents/card-rows.ts";
import type { quickCards } from "../../core/documents/quick-combat.ts";
import { valueAt } from "../../core/rules/edit.ts";
import { ChallengeRoll } from "../dice/challenge-roll.ts";
import { MoveCardModel } from "../models/card-models.ts";
import { succeeds } from "../rules/challenge.ts";
import { provenOutcome } from "../rules/moves/claimed-roll.ts";
import { isSkirmish } from "../rules/moves/skirmish.ts";
import { Adventurer } from "./adventurer.ts";
import { isThreat } from "./attacker.ts";

type Card = ChatMessage.Implementation;

const moveOf = ({ system }: Card): string => (system instanceof MoveCardModel ? system.move : "");

const woundsFoe = ({ consequence: { kind, data } }: Row): boolean =>
  kind === "foeWounds" && valueAt(data, "amount") === 1;

/** A Wound to the GM's opponent, or the Drawback of a player's character. Applying a blind roll would betray its outcome. */
function isHarm(card: Card, row: Row): boolean {
  if (card.blind || !(isSkirmish(moveOf(card)) || isThreat(card.question))) return false;
  if (row.actor?.hasPlayerOwner) return row.actor === card.roller && row.consequence.kind === "harm";
  return row.actor?.stance === "opponent" && woundsFoe(row);
}

/** An owner may harm their own character as they like. A foe takes one Wound, from one roll that really succeeded. */
function followsFromDice(card: Card, row: Row): boolean {
  const { roller, author, rolls } = card;
  if (!(roller instanceof Adventurer) || !author || !roller.testUserPermission(author, "OWNER")) return false;
  if (row.actor === roller) return true;
  const move = moveOf(card);
  const [roll, another] = rolls;
  if (!isSkirmish(move) || !(roll instanceof ChallengeRoll) || another) return false;
  const dice = roll.dice.map(({ faces, results }) => ({ sides: faces, faces: results.map(({ result }) => result) }));
  const outcome = provenOutcome(roller.profile, move, { terms: roll.challenge, dice, total: roll.total });
  return outcome !== undefined && succeeds(outcome) && card.rows.find(woundsFoe)?.key === row.key;
}

export const quickMoves: (typeof quickCards)[string] = { isHarm, followsFromDice };
