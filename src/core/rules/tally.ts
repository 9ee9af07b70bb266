import type { Edit } from "./ledger.ts";

/** A number that cards change: the stored `value` is its base, and each consequence adds a delta of its own. */
export interface Tally {
  value: number;
  deltas: Record<string, number>;
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function tallied({ value, deltas }: Tally): number {
  return value + sum(Object.values(deltas));
}

/** The base that makes a tally show `shown`, while every card can still be undone. */
export function baseFor(shown: number, { deltas }: Tally): number {
  return shown - sum(Object.values(deltas));
}

/** Moves the deltas of folded receipts into the base. */
export function compactTally(path: string, { value, deltas }: Tally, keys: string[], base = "value"): Required<Edit> {
  const folded = Object.entries(deltas).filter(([key]) => keys.includes(key));
  if (folded.length === 0) return { set: {}, unset: [] };
  return {
    set: { [`${path}.${base}`]: tallied({ value, deltas: Object.fromEntries(folded) }) },
    unset: folded.map(([key]) => `${path}.deltas.${key}`),
  };
}

/**
 * Undoing harm that has since been healed leaves a tally past zero. This takes the surplus out of the latest healing,
 * then the base. `harm` is the sign that harm has.
 */
function trimmed(tally: Tally, harm: number): Tally {
  let surplus = -harm * tallied(tally);
  const cut = (amount: number): number => {
    const taken = Math.max(0, Math.min(surplus, -harm * amount));
    surplus -= taken;
    return amount + harm * taken;
  };
  const deltas = Object.entries(tally.deltas).toReversed();
  return { deltas: Object.fromEntries(deltas.map(([key, delta]) => [key, cut(delta)])), value: cut(tally.value) };
}

/** Trims a tally and folds it. Two clients that trim at once write the same numbers, so the surplus goes only once. */
export function tidyTally(path: string, stored: Tally, keys: string[], { base = "value", harm = 1 } = {}): Edit[] {
  const tally = trimmed(stored, harm);
  const cuts = Object.entries(tally.deltas)
    .filter(([key, delta]) => delta !== stored.deltas[key] && !keys.includes(key))
    .map(([key, delta]) => ({ set: { [`${path}.deltas.${key}`]: delta } }));
  const rebased = tally.value === stored.value ? {} : { set: { [`${path}.${base}`]: tally.value } };
  return [...cuts, rebased, compactTally(path, tally, keys, base)];
}
