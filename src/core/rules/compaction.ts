/* Compacting makes an actor's oldest receipts permanent, so that its ledger does not grow for ever. */

import { compactCounter, inScope, orderOf } from "./counter.ts";
import { type Edit, edited } from "./edit.ts";
import {
  closedUntil,
  enter,
  type Holder,
  type Ledger,
  ownsCounter,
  type Receipt,
  setAsideBy,
  splitPath,
  type Stamp,
} from "./ledger.ts";
import type { Step } from "./settle.ts";

export const RECEIPT_LIMIT = 100;

export interface Upkeep {
  /** Whether a receipt is still needed, however old it is. */
  keeps(key: string): boolean;
  /** Whether a record has no more use. */
  isStale(collection: string, key: string): boolean;
}

/** The order up to which receipts must go to make room for a card's. A card goes whole, and the incoming one stays. */
function cutoffFor(open: Receipt[], incoming: { count: number; time: number }): number | undefined {
  const last = open[open.length + incoming.count - RECEIPT_LIMIT - 1];
  if (!last) return undefined;
  let end = open.indexOf(last) + 1;
  while (last.card && open[end]?.card === last.card) end++;
  const first = open.findIndex(({ time }) => time >= incoming.time);
  return open.slice(0, first < 0 ? end : Math.min(end, first)).at(-1)?.order;
}

/** What it sets is all that matters. What it deletes only frees space, and may fail. */
export function compact(
  ledger: Ledger,
  incoming: { count: number; time: number },
  holder: Holder,
  upkeep: Upkeep,
): Edit[] {
  const { scope, inherited } = holder;
  const earlier = inScope(ledger.compactions, scope);
  const own = Object.entries(ledger.receipts).filter(([key]) => !inherited?.receipts[key]);
  const open = own
    .map(([, receipt]) => receipt)
    .filter(({ order }) => order > (earlier.at(-1)?.order ?? -1))
    .toSorted((a, b) => a.order - b.order);
  const cutoff = cutoffFor(open, incoming);
  if (cutoff === undefined) return [];

  const old = own.filter(([, { order }]) => order <= cutoff);
  const time = Math.max(closedUntil(ledger), ...old.map(([, receipt]) => receipt.time));
  const isInherited = ([collection, key]: [string, string]): boolean => key in (inherited?.records[collection] ?? {});
  // A token cannot delete a record that it inherits, so the receipt that sets one aside stays.
  const kept = old.filter(
    ([key, { undone, setAside }]) => !undone && (upkeep.keeps(key) || setAside.map(splitPath).some(isInherited)),
  );
  const gone = Object.fromEntries(old.filter((entry) => !kept.includes(entry)));
  const setAside = setAsideBy(gone);
  const spent = Object.entries(ledger.records).flatMap(([collection, records]) =>
    Object.keys(records)
      .filter((key) => {
        const receipt = gone[key];
        if (isInherited([collection, key])) return false;
        if (
          setAside.has(`${collection}.${key}`) ||
          (receipt && (receipt.undone || !receipt.wrote.includes(collection)))
        )
          return true;
        return (receipt || !ledger.receipts[key]) && upkeep.isStale(collection, key);
      })
      .map((key) => `${collection}.${key}`),
  );

  const isCounted = (name: string): boolean =>
    old.some(([, { deltas }]) => deltas.some(({ counter }) => counter === name)) ||
    Object.keys(ledger.counters[name]?.edits ?? {}).some((key) => orderOf(key) < cutoff);
  return [
    ...Object.keys(ledger.counters)
      .filter((name) => ownsCounter(ledger, name, holder) && isCounted(name))
      .map((name) => compactCounter(ledger, name, cutoff)),
    // What takes their Items away later may go before they do.
    ...kept.filter(([, { added }]) => added.length > 0).map(([key]) => ({ set: { [`receipts.${key}.added`]: [] } })),
    {
      set: { foldedUntil: time, [`compactions.${scope}-${cutoff}`]: time },
      unset: [
        ...earlier.map(({ key }) => `compactions.${key}`),
        ...spent,
        ...Object.keys(gone).map((key) => `receipts.${key}`),
      ],
    },
  ];
}

/** All that applying some consequences writes, with the compaction that makes room for them. */
export function recording(ledger: Ledger, steps: Step[], card: Stamp, holder: Holder, upkeep: Upkeep): Edit[] {
  const compaction = compact(ledger, { count: steps.length, time: card.time }, holder, upkeep);
  const gone = compaction.flatMap(({ unset = [] }) => unset.filter((path) => path.startsWith("receipts.")));
  return [...compaction, ...enter(edited(ledger, [{ unset: gone }]), steps, card, holder)];
}
