import { sum } from "./tally.ts";
import type { Phrase } from "./text.ts";

const OPERATIONS = {
  multiply: (current: number, value: number) => current * value,
  add: (current: number, value: number) => current + value,
  subtract: (current: number, value: number) => current - value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current: number, value: number) => value,
};

export type Operation = keyof typeof OPERATIONS;

export const isOperation = (type: string): type is Operation => Object.hasOwn(OPERATIONS, type);

/** What one Active Effect does to one number. */
export interface Adjustment {
  name: string;
  type: Operation;
  value: number;
}

/** One line of a roll's or a figure's arithmetic. */
export interface Term {
  label: Phrase;
  value: number;
}

export interface Limits {
  min: number;
  max: number;
}

/** A number with its Active Effects. The terms add up to the difference between the base and the total. */
export interface Adjusted {
  base: number;
  total: number;
  terms: Term[];
}

export const totalOf = (terms: Term[]): number => sum(terms.map(({ value }) => value));

/** The number that an effect's value spells, if it spells one. */
export function numberIn(value: unknown): number | undefined {
  const typed = String(value).trim().replace("−", "-");
  return typed && Number.isFinite(Number(typed)) ? Number(typed) : undefined;
}

/** Only the result is rounded and held to its limits, so a bonus and a penalty give the same total in either order. */
export function adjust(base: number, adjustments: Adjustment[], { min, max }: Limits): Adjusted {
  const byName = new Map<string, number>();
  let [exact, total] = [base, base];
  for (const { name, type, value } of adjustments) {
    exact = OPERATIONS[type](exact, value) || 0;
    const next = Math.min(max, Math.max(min, Math.round(exact))) || 0;
    byName.set(name, (byName.get(name) ?? 0) + next - total);
    total = next;
  }
  return { base, total, terms: [...byName].flatMap(([label, value]) => (value === 0 ? [] : { label, value })) };
}
