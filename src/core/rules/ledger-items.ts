/*
 * Receipts say which Items an actor should have. The receipt is written first and the Items follow, so whoever finds
 * them out of step can finish the job.
 */

import type { ItemSource } from "./consequence.ts";
import type { Edit } from "./edit.ts";
import { type Receipts, setAsideBy, splitPath } from "./ledger.ts";

/** The ids of the Items that a card has taken away, or whose grant has been undone. */
export function goneItems(receipts: Receipts): Set<string> {
  const setAside = [...setAsideBy(receipts)].map(splitPath).flatMap(([kind, id]) => (kind === "items" ? id : []));
  return new Set([...setAside, ...Object.values(receipts).flatMap(({ undone, granted }) => (undone ? granted : []))]);
}

/** The Items that an actor's own cards have granted, and those that an Undo has given back. */
export function dueItems(receipts: Receipts, uuid: string): { source: ItemSource; returns: boolean }[] {
  const gone = goneItems(receipts);
  const due = Object.values(receipts)
    .filter(({ actor }) => actor === uuid)
    .toSorted((a, b) => a.order - b.order)
    .flatMap(({ undone, added, removed }) => (undone ? removed : added).map((source) => ({ source, returns: undone })))
    .filter(({ source }) => !gone.has(source._id));
  return [...new Map(due.map((item) => [item.source._id, item])).values()];
}

/** Keeps Items that are deleted by hand from being made again. */
export function forgetItems(receipts: Receipts, uuid: string, ids: string[]): Edit[] {
  return Object.entries(receipts).flatMap(([key, receipt]) => {
    const field = receipt.undone ? "removed" : "added";
    const kept = receipt[field].filter(({ _id }) => !ids.includes(_id));
    const isChanged = receipt.actor === uuid && kept.length < receipt[field].length;
    return isChanged ? { set: { [`receipts.${key}.${field}`]: kept } } : [];
  });
}
