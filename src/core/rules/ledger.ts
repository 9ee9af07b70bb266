/*
 * The ledger is what an actor stores about the cards that have changed it. Foundry has no transactions, and the last
 * write wins. So a consequence writes only under its own key: a receipt, and at most one record in each of the actor's
 * collections. To take a record away, the receipt sets it aside. Undo marks the receipt as undone, which brings back
 * what it set aside and touches nothing that another card or a hand edit did. `docs/cards.md` has a worked example.
 */

import type { ItemSource } from "./consequence.ts";
import { type Counter, type Delta, isInTotal, orderOf, startCounter } from "./counter.ts";
import { type Edit, edited } from "./edit.ts";
import type { Step } from "./settle.ts";
import type { Text } from "./text.ts";

export interface Receipt {
  /** An unlinked token inherits its base actor's receipts, so each one names its actor. */
  actor: string;
  card: string;
  /** The card that its card answers. */
  answers: string;
  /** When the card was created. */
  time: number;
  /** Its place among the actor's receipts. Two that are written at once can share one. */
  order: number;
  undone: boolean;
  /** Of the consequence as it was then. An amendment to the card can make it another. */
  signature: number;
  note: Text;
  /** Takes the place of the note for those who may not read the actor's numbers. */
  publicNote: Text | null;
  /** The collections in which it has a record. */
  wrote: string[];
  setAside: string[];
  deltas: Delta[];
  /** The ids of the Items that it granted. */
  granted: string[];
  /** Those Items and the ones that it took away, so that a write which was cut off can be finished, or undone. */
  added: ItemSource[];
  removed: ItemSource[];
}

export type Receipts = Record<string, Receipt>;

export interface Ledger {
  receipts: Receipts;
  counters: Record<string, Counter>;
  /** Cards up to this time are too old to apply or undo. */
  foldedUntil: number;
  /** The same for each compaction, under `<scope>-<order>`, so that two at once cannot turn the time back. */
  compactions: Record<string, number>;
  /** Stored records by collection, whether or not they still count. */
  records: Record<string, Record<string, unknown>>;
}

/** The actor that a ledger belongs to. */
export interface Holder {
  uuid: string;
  /** Tells an unlinked token's counters and compactions from those that it inherits. */
  scope: string;
  /** For an unlinked token, its base actor's ledger. */
  inherited?: Ledger | undefined;
  count(counter: string): number;
  item(id: string): ItemSource | undefined;
}

/** What a receipt says of its card. */
export interface Stamp {
  id: string;
  time: number;
  answers?: string | undefined;
}

const ITEM_PREFIX = "items.";

export function itemRef(id: string): string {
  return ITEM_PREFIX + id;
}

export function splitPath(path: string): [collection: string, key: string] {
  const dot = path.indexOf(".");
  return [path.slice(0, dot), path.slice(dot + 1)];
}

export function setAsideBy(receipts: Receipts): Set<string> {
  return new Set(Object.values(receipts).flatMap(({ undone, setAside }) => (undone ? [] : setAside)));
}

/** The records that count. When two owners answer one consequence at once, only the surviving receipt's answer does. */
export function activeRecords<T>(
  { receipts, records }: Pick<Ledger, "receipts" | "records">,
  collection: string,
): Record<string, T> {
  const stored = Object.entries(records[collection] ?? {}) as [string, T][];
  if (stored.length === 0) return {};
  const setAside = setAsideBy(receipts);
  const counts = (key: string, receipt = receipts[key]): boolean =>
    !setAside.has(`${collection}.${key}`) && (!receipt || (!receipt.undone && receipt.wrote.includes(collection)));
  return Object.fromEntries(stored.filter(([key]) => counts(key)));
}

export function lastOrder({ receipts, counters, compactions }: Ledger): number {
  const keyed = [compactions, ...Object.values(counters).flatMap(({ totals, edits }) => [totals, edits])];
  return Math.max(0, ...Object.values(receipts).map(({ order }) => order), ...keyed.flatMap(Object.keys).map(orderOf));
}

export function closedUntil({ foldedUntil, compactions }: Ledger): number {
  return Math.max(foldedUntil, ...Object.values(compactions));
}

export function ownsCounter({ counters }: Ledger, name: string, { inherited }: Holder): boolean {
  return name in counters && counters[name]?.scope !== inherited?.counters[name]?.scope;
}

/** Makes some counters the holder's own, before their first change. */
export function startCounters(ledger: Ledger, names: string[], holder: Holder): Edit[] {
  return [...new Set(names)]
    .filter((name) => !ownsCounter(ledger, name, holder))
    .map((name) => startCounter(name, holder.scope, holder.count(name)));
}

function blankReceipt({ uuid }: Pick<Holder, "uuid">, { id, time, answers = "" }: Stamp, order: number): Receipt {
  const lists = { wrote: [], setAside: [], deltas: [], granted: [], added: [], removed: [] };
  return {
    actor: uuid,
    card: id,
    answers,
    time,
    order,
    undone: false,
    signature: 0,
    note: { key: "" },
    publicNote: null,
    ...lists,
  };
}

/** A write to part of a receipt can meet its deletion, and v13 then stores only that part. */
export function wholeReceipts(receipts: Record<string, Partial<Receipt>>): Receipts {
  const isWhole = ({ wrote, setAside, deltas, granted, added, removed }: Partial<Receipt>): unknown =>
    wrote && setAside && deltas && granted && added && removed;
  if (Object.values(receipts).every(isWhole)) return receipts as Receipts;
  const blank = blankReceipt({ uuid: "" }, { id: "", time: 0 }, 0);
  return Object.fromEntries(Object.entries(receipts).map(([key, receipt]) => [key, { ...blank, ...receipt }]));
}

/** What applying some consequences writes. */
export function enter(ledger: Ledger, steps: Step[], card: Stamp, holder: Holder): Edit[] {
  const started = startCounters(
    ledger,
    steps.flatMap(({ option }) => Object.keys(option.change.counts ?? {})),
    holder,
  );
  const { counters } = edited(ledger, started);
  const set: Record<string, unknown> = {};
  const renewed: string[] = [];
  let order = lastOrder(ledger);

  for (const { key, option, signature } of steps) {
    const { records = {}, setAside = [], grants = [], counts = {} } = option.change;
    const deltas = Object.entries(counts).map(([counter, amount]) => ({
      counter,
      amount,
      scope: counters[counter]?.scope ?? "",
    }));
    // Harm that is applied again goes back before the healing that followed it.
    const earlier = deltas.some(({ amount }) => amount > 0) ? ledger.receipts[key] : undefined;
    for (const [collection, record] of Object.entries(records)) set[`${collection}.${key}`] = record;
    set[`receipts.${key}`] = {
      ...blankReceipt(holder, card, earlier?.deltas.length ? earlier.order : ++order),
      signature,
      note: option.note,
      publicNote: option.publicNote ?? null,
      wrote: Object.keys(records),
      setAside,
      deltas,
      granted: grants.map(({ _id }) => _id),
      added: grants,
      removed: setAside.flatMap((ref) => (ref.startsWith(ITEM_PREFIX) && holder.item(splitPath(ref)[1])) || []),
    } satisfies Receipt;
    renewed.push(
      ...Object.keys(records).map((collection) => `${collection}.${key}`),
      ...grants.map(({ _id }) => itemRef(_id)),
    );
  }

  // A consequence that is applied again has its old key. Whatever set its old record aside lets go of the new one.
  for (const [key, { setAside }] of Object.entries(ledger.receipts)) {
    const kept = setAside.filter((path) => !renewed.includes(path));
    if (kept.length < setAside.length && !set[`receipts.${key}`]) set[`receipts.${key}.setAside`] = kept;
  }
  return [...started, { set }];
}

/** Removes records by hand without deleting their keys, which an unlinked token cannot rely on. */
export function setAsideByHand(ledger: Ledger, paths: string[], key: string, holder: Holder): Edit {
  const receipt = { ...blankReceipt(holder, { id: "", time: 0 }, lastOrder(ledger) + 1), setAside: paths };
  return { set: { [`receipts.${key}`]: receipt } };
}

/** Records with the same answer here exclude each other, as two daily traits do. */
export type Rivalry = (collection: string, record: unknown) => string | undefined;

/** What undoing the consequences with these keys writes. */
export function reverse(ledger: Ledger, keys: string[], holder: Holder, rivalry: Rivalry = () => undefined): Edit {
  const undone = Object.entries(ledger.receipts).filter(([key]) => keys.includes(key));
  const after = without(ledger, (key) => keys.includes(key));
  const stillAside = setAsideBy(after.receipts);
  const set: Record<string, unknown> = {};

  for (const [key, receipt] of undone) {
    const removed = receipt.removed.filter(({ _id }) => !stillAside.has(itemRef(_id)));
    // It must not be compacted before its Items are back.
    const order = removed.length > 0 ? lastOrder(ledger) + 1 : receipt.order;
    set[`receipts.${key}`] = { ...receipt, actor: holder.uuid, undone: true, order, added: [], removed };
    // A gift that is still open outlasts the compacting of its amounts, so those need a receipt that gives them back.
    const totaled = receipt.deltas.filter((delta) => isInTotal(ledger, delta, receipt.order));
    if (totaled.length === 0) continue;
    const deltas = totaled.map((delta) => ({ ...delta, amount: -delta.amount }));
    set[`receipts.${key}-back`] = { ...blankReceipt(holder, { id: "", time: 0 }, lastOrder(ledger) + 1), deltas };
  }

  // A record that would return beside a later rival stays aside, as if that rival's card had replaced it.
  for (const [, { setAside, order }] of undone) {
    for (const [collection, key] of setAside.map(splitPath)) {
      const active = activeRecords(after, collection);
      const role = key in active && rivalry(collection, active[key]);
      const isRival = (other: string): boolean =>
        Number(after.receipts[other]?.order) > order && rivalry(collection, active[other]) === role;
      const rival = role && Object.keys(active).find(isRival);
      if (!rival) continue;
      const path = `receipts.${rival}.setAside`;
      set[path] = [...((set[path] ?? after.receipts[rival]?.setAside ?? []) as string[]), `${collection}.${key}`];
    }
  }
  return { set, unset: undone.flatMap(([key, { wrote }]) => wrote.map((collection) => `${collection}.${key}`)) };
}

/** The ledger as it would be with some receipts undone. */
export function without(ledger: Ledger, isLeftOut: (key: string, receipt: Receipt) => boolean): Ledger {
  const receipts = Object.entries(ledger.receipts).map(
    ([key, receipt]) => [key, isLeftOut(key, receipt) ? { ...receipt, undone: true } : receipt] as const,
  );
  return { ...ledger, receipts: Object.fromEntries(receipts) };
}

/** The ledger as it was before the receipt with some order, as far as that can still be told. */
export function before(ledger: Ledger, order: number): Ledger {
  const counters = Object.entries(ledger.counters).map(([name, counter]) => {
    const edits = Object.entries(counter.edits).filter(([key]) => orderOf(key) < order);
    return [name, { ...counter, edits: Object.fromEntries(edits) }] as const;
  });
  return { ...without(ledger, (_, receipt) => receipt.order >= order), counters: Object.fromEntries(counters) };
}
