/*
 * Foundry has no transactions, and the last write wins. So a consequence writes only under its own key: at most one
 * record in each of the actor's collections, and a receipt. To take something away, the receipt sets it aside. Undo
 * deletes those keys, which brings back what was set aside and touches nothing that another card or a hand edit did.
 */
import type { Step } from "./settle.ts";
import type { Text } from "./text.ts";

export const RECEIPT_LIMIT = 100;

export interface Receipt {
  /** An unlinked token inherits its base actor's receipts, so each one names its actor. */
  actor: string;
  card: string;
  /** When the card was created. */
  time: number;
  /** Of the consequence as it was then. An amendment to the card can make it another. */
  signature: number;
  note: Text;
  wrote: string[];
  setAside: string[];
  granted: string[];
}

export type Receipts = Record<string, Receipt>;

export interface Ledger {
  receipts: Receipts;
  /** Cards up to this time are too old to apply or undo. */
  foldedUntil: number;
  /** Stored records by collection, whether or not they still count. */
  records: Record<string, Record<string, unknown>>;
}

/** Paths below an actor's `system` to write and to delete, in one update. */
export interface Edit {
  set?: Record<string, unknown>;
  unset?: string[];
}

const ITEM_PREFIX = "items.";

export function itemRef(id: string): string {
  return ITEM_PREFIX + id;
}

export function setAsideBy(receipts: Receipts): Set<string> {
  return new Set(Object.values(receipts).flatMap((receipt) => receipt.setAside));
}

/** The records that count. When two owners answer one consequence at once, only the surviving receipt's answer does. */
export function activeRecords<T>(
  receipts: Receipts,
  collection: string,
  records: Record<string, T>,
): Record<string, T> {
  if (Object.keys(records).length === 0) return {};
  const setAside = setAsideBy(receipts);
  const counts = (key: string): boolean =>
    !setAside.has(`${collection}.${key}`) && (receipts[key]?.wrote.includes(collection) ?? true);
  return Object.fromEntries(Object.entries(records).filter(([key]) => counts(key)));
}

export function enter(steps: Step[], stamp: Pick<Receipt, "actor" | "card" | "time">): Required<Edit> {
  const set: Record<string, unknown> = {};
  for (const { key, option, signature } of steps) {
    const { records = {}, setAside = [], grants = [] } = option.change;
    for (const [collection, record] of Object.entries(records)) set[`${collection}.${key}`] = record;
    const granted = grants.map((grant) => grant._id);
    const receipt: Receipt = { ...stamp, signature, note: option.note, wrote: Object.keys(records), setAside, granted };
    set[`receipts.${key}`] = receipt;
  }
  return { set, unset: [] };
}

/** A consequence that is applied again has its old key. Whatever set its old record aside must let go of the new one. */
export function release(receipts: Receipts, entered: Required<Edit>): Required<Edit> {
  const changed = Object.entries(receipts).flatMap(([key, receipt]) => {
    const setAside = receipt.setAside.filter((path) => !(path in entered.set));
    return setAside.length < receipt.setAside.length ? [[`receipts.${key}`, { ...receipt, setAside }] as const] : [];
  });
  return { set: Object.fromEntries(changed), unset: [] };
}

function storedPaths({ records }: Ledger): string[] {
  return Object.entries(records).flatMap(([collection, all]) => Object.keys(all).map((key) => `${collection}.${key}`));
}

function splitPath(path: string): [collection: string, key: string] {
  const dot = path.lastIndexOf(".");
  return [path.slice(0, dot), path.slice(dot + 1)];
}

export function reverse(ledger: Ledger, keys: string[]): Required<Edit> {
  const own = storedPaths(ledger).filter((path) => keys.includes(splitPath(path)[1]));
  return { set: {}, unset: [...own, ...keys.map((key) => `receipts.${key}`)] };
}

export interface Compaction extends Required<Edit> {
  keys: string[];
  /** Ids of Items that were set aside, and now go for good. */
  items: string[];
}

/** Makes room for a card's receipts by making the oldest ones permanent. A card folds whole or not at all. */
export function compact(ledger: Ledger, incoming: { count: number; time: number }): Compaction {
  const all = Object.entries(ledger.receipts);
  const excess = Math.max(0, all.length + incoming.count - RECEIPT_LIMIT);
  const older = all.map(([, { time }]) => time).filter((time) => time < incoming.time);
  const cutoff = older
    .toSorted((a, b) => a - b)
    .slice(0, excess)
    .at(-1);
  if (cutoff === undefined) return { keys: [], items: [], set: {}, unset: [] };

  const folded = Object.fromEntries(all.filter(([, { time }]) => time <= cutoff));
  const setAside = setAsideBy(folded);
  const spent = storedPaths(ledger).filter((path) => {
    const [collection, key] = splitPath(path);
    return setAside.has(path) || folded[key]?.wrote.includes(collection) === false;
  });
  const keys = Object.keys(folded);
  return {
    keys,
    items: [...setAside].filter((ref) => ref.startsWith(ITEM_PREFIX)).map((ref) => ref.slice(ITEM_PREFIX.length)),
    set: { foldedUntil: Math.max(cutoff, ledger.foldedUntil) },
    unset: [...spent, ...keys.map((key) => `receipts.${key}`)],
  };
}

/** All that applying some consequences writes to the ledger. `mayCompact` says which old receipts can make room. */
export function recording(
  ledger: Ledger,
  steps: Step[],
  stamp: Pick<Receipt, "actor" | "card" | "time">,
  mayCompact: (key: string) => boolean = () => true,
): { compaction: Compaction; edits: Required<Edit>[] } {
  const all = Object.entries(ledger.receipts);
  const compactable = all.filter(([key]) => all.length + steps.length > RECEIPT_LIMIT && mayCompact(key));
  const compaction = compact(
    { ...ledger, receipts: Object.fromEntries(compactable) },
    { count: steps.length, time: stamp.time },
  );
  const entered = enter(steps, stamp);
  const kept = all.filter(([key]) => !compaction.keys.includes(key));
  return { compaction, edits: [compaction, release(Object.fromEntries(kept), entered), entered] };
}
