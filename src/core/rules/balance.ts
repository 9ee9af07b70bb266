/* An Undo moves money and Items back, so it needs them to be still there. */

import { MONEY } from "./counter.ts";
import { type Holdings, holdingsAfter, isUnchanged } from "./holdings.ts";
import { itemRef, type Receipt } from "./ledger.ts";
import { counterSuffix, gainsOf } from "./supplies.ts";
import { text, type Text } from "./text.ts";

export interface Obstacle {
  reason: Text;
  /** The receipt that must be undone first, if a card is to blame. */
  later: Receipt | undefined;
}

const GONE = text("DFS.Trade.Why.gone");

/** The counters of a purse's coins and a stack's quantity. */
const HELD = /^(gained)?(coins|stock)/;

/** Why undoing some of an actor's receipts would make or lose something. `others` are the rest, in order. */
export function obstacleToUndo(holdings: Holdings, undone: Receipt[], others: Receipt[]): Obstacle | undefined {
  const back: Record<string, number> = {};
  for (const { counter, amount } of undone.flatMap(({ deltas }) => deltas))
    back[counter] = (back[counter] ?? 0) - amount;
  const after = holdingsAfter(holdings, { counts: back }, "");
  const lastTo = (test: (counter: string, amount: number) => boolean): Receipt | undefined =>
    others.findLast(({ deltas }) => deltas.some(({ counter, amount }) => test(counter, amount)));

  for (const { actor, granted, added } of undone) {
    for (const id of granted) {
      const taken = others.find(({ setAside }) => setAside.includes(itemRef(id)));
      if (taken) return { reason: text("DFS.Error.spent", { name: taken.removed[0]?.name ?? "" }), later: taken };
      const source = added.find(({ _id }) => _id === id);
      const isGone = !holdings.ids.includes(id);
      const later = lastTo((counter) => counter.endsWith(counterSuffix(actor, id)));
      if (isGone || holdings.pledged.includes(id) ? later : source && !isUnchanged(after, id, source.system))
        return { reason: source ? text("DFS.Trade.Why.changed", { name: source.name }) : GONE, later };
    }
  }

  const overdrawn = text("DFS.Trade.Why.overdrawn");
  if (Number(after.cash) < 0)
    return { reason: overdrawn, later: lastTo((counter, amount) => counter === MONEY && amount < 0) };
  const short = Object.values(after.coins).find(({ left }) => left < 0);
  if (short) return { reason: overdrawn, later: lastTo((counter) => counter === short.counter) };

  const known = [after.coins, after.stock].flatMap((supplies) =>
    Object.values(supplies).flatMap(({ counter }) => [counter, gainsOf(counter)]),
  );
  const isLost = Object.keys(back).some((counter) => HELD.test(counter) && !known.includes(counter));
  return isLost ? { reason: GONE, later: undefined } : undefined;
}
