/* Which of a card's rows an Undo reverses, and when it must not. */

import { Refusal } from "../rules/text.ts";
import type { Row } from "./card-rows.ts";
import type { LedgerActor } from "./ledger-actor.ts";

/** A spent action stays when what it did to another actor is undone, since the roll stands and can be applied anew. */
export function undoable(own: Row[], refund = false): Row[] {
  const isKept = (row: Row): boolean =>
    Boolean(row.type?.staysSpent) && own.some(({ actor, key }) => actor !== row.actor && actor?.ownReceipts[key]);
  return own.filter((row) => row.receipt && row.state !== "folded" && (refund || !isKept(row)));
}

/**
 * The writes that undo some rows, last first. An actor's rows go in one write, except that a transfer is undone link by
 * link, so that nothing is in two places if the writes are cut off.
 */
export function undoSteps(undone: Row[]): [actor: LedgerActor, keys: string[]][] {
  const steps = Map.groupBy(undone.toReversed(), (row) => (row.type?.movesItems ? row : row.actor));
  return [...steps.values()].flatMap((rows) => (rows[0]?.actor ? [[rows[0].actor, rows.map(({ key }) => key)]] : []));
}

export function requireReversible(rows: Row[], undone: Row[]): void {
  const isUndone = ({ index }: Row): boolean => undone.some((row) => row.index === index);
  for (const row of rows) {
    const { needs, state, consequence, type } = row;
    if (!needs) continue;
    // Once the giver's half of a gift is permanent or gone, the receiver's Item is the only one.
    if (isUndone(row) && type?.movesItems && !needs.receipt) {
      if (needs.state === "folded") throw new Refusal("DFS.Card.folded");
      if (needs.state === "missing") throw new Refusal("DFS.Error.giverGone", { name: needs.consequence.name });
    }
    if (!isUndone(needs) || isUndone(row)) continue;
    // What another owner has taken on the strength of ours must be given back first.
    if (row.receipt || state === "folded") throw new Refusal("DFS.Error.heldByOther", { name: consequence.name });
    if (state === "missing" && type?.movesItems)
      throw new Refusal("DFS.Error.receiverGone", { name: consequence.name });
  }
}
