/*
 * A counter is a number that cards change: damage, Wounds or XP. It counts up from zero. Two users may change it at
 * once, so nobody adds to a running total. Each card's receipt and each hand edit stores its own amount, and the count
 * is those amounts replayed in order. It stops at zero at every step, so healing never makes up for later damage.
 */

import type { Edit } from "./edit.ts";

/** What one receipt adds to a counter. */
export interface Delta {
  counter: string;
  scope: string;
  amount: number;
}

/** The keys of `totals` and `edits` are `<scope>-<order>`. */
export interface Counter {
  /** An unlinked token inherits its base actor's amounts. It starts a scope of its own, in which those do not count. */
  scope: string;
  /** The count up to an order. The highest one holds, so two users who compact at once lose nothing. */
  totals: Record<string, number>;
  /** What a hand edit added after an order. Two edits at once write the same key, so the later one holds. */
  edits: Record<string, number>;
}

export interface Counted {
  counters: Record<string, Counter>;
  receipts: Record<string, { order: number; undone: boolean; deltas: Delta[] }>;
}

/** The scope of an actor that is not a token's. A token's scope is its id. */
export const WORLD_SCOPE = "actor";

/** The counter of loose money. It alone does not stop at zero, where an Undo out of order would make money. */
export const MONEY = "money";

export const orderOf = (key: string): number => Number(key.split("-").at(-1));

/** The entries of one scope, in order. */
export function inScope(
  entries: Record<string, number>,
  scope: string,
): { key: string; order: number; amount: number }[] {
  return Object.entries(entries)
    .filter(([key]) => key.startsWith(`${scope}-`))
    .map(([key, amount]) => ({ key, order: orderOf(key), amount }))
    .toSorted((a, b) => a.order - b.order);
}

/** The count once the receipts up to an order were written. A counter that nothing has changed has none. */
export function countOf({ counters, receipts }: Counted, name: string, until = Infinity): number | undefined {
  const counter = counters[name];
  if (!counter) return undefined;
  const { scope } = counter;
  const floor = name === MONEY ? -Infinity : 0;
  const { order: from = 0, amount: total = 0 } = inScope(counter.totals, scope).at(-1) ?? {};
  const byCards = Object.entries(receipts).flatMap(([key, { order, undone, deltas }]) =>
    deltas
      .filter((delta) => !undone && delta.counter === name && delta.scope === scope)
      .map(({ amount }) => ({ key, order, amount })),
  );
  const byHand = inScope(counter.edits, scope).map((edit) => ({ ...edit, order: edit.order + 0.5 }));
  return [...byCards, ...byHand]
    .filter(({ order }) => order > from && order <= until)
    .toSorted((a, b) => a.order - b.order || (a.key < b.key ? -1 : 1))
    .reduce((count, { amount }) => Math.max(floor, count + amount), total);
}

/** Whether compacting has added a receipt's amount into its counter's total. */
export function isInTotal({ counters }: Counted, { counter, scope }: Delta, order: number): boolean {
  return inScope(counters[counter]?.totals ?? {}, scope).some((total) => total.order >= order);
}

export function startCounter(name: string, scope: string, count: number): Edit {
  return { set: { [`counters.${name}`]: { scope, totals: { [`${scope}-0`]: count }, edits: {} } satisfies Counter } };
}

/** Sets a counter by hand, so that every card can still be undone. `order` is the latest on the actor. */
export function setCounter(counted: Counted, name: string, count: number, order: number): Edit {
  const key = `${counted.counters[name]?.scope}-${order}`;
  return { set: { [`counters.${name}.edits.${key}`]: count - (countOf(counted, name, order) ?? 0) } };
}

/** Replaces a counter's amounts up to an order with their total. */
export function compactCounter(counted: Counted, name: string, until: number): Edit {
  const { scope = "", totals = {}, edits = {} } = counted.counters[name] ?? {};
  const older = (field: string, entries: Record<string, number>): string[] =>
    inScope(entries, scope).flatMap(({ key, order }) => (order < until ? `counters.${name}.${field}.${key}` : []));
  return {
    set: { [`counters.${name}.totals.${scope}-${until}`]: countOf(counted, name, until) },
    unset: [...older("totals", totals), ...older("edits", edits)],
  };
}
