import { sum } from "../../core/rules/tally.ts";
import { type Cell, CELLS, type Chart, RATING_LIMITS, recordOf } from "./terms.ts";

export const SPEEDS = ["jump", "fly"] as const;

/** What a race changes: the chart, and two speeds. */
export type RacialValues = Record<Cell | (typeof SPEEDS)[number], number>;
export const RACIAL_VALUES = [...CELLS, ...SPEEDS];

export interface Race {
  shifts: Chart;
  powers: Record<string, { cost: number }>;
  jump: number;
  fly: number;
}

export const HUMAN: Race = { shifts: recordOf(CELLS, () => 0), powers: {}, jump: 0, fly: 0 };

export function inRange(rating: number): number {
  return Math.min(Math.max(rating, RATING_LIMITS.min), RATING_LIMITS.max);
}

/** The chart before any point is spent. A Human has 1 in every cell. */
export function startingChart({ shifts }: Race): Chart {
  return recordOf(CELLS, (cell) => inRange(1 + shifts[cell]));
}

/** What a race gains, less what it gives up. A fair one comes to zero. */
export function balanceOf({ shifts, powers }: Race): number {
  return sum([...Object.values(shifts), ...Object.values(powers).map(({ cost }) => cost)]);
}

/**
 * Takes back what the last race granted, and applies another. What is granted can be less than the race offers,
 * since a rating stops at 0 and 12.
 */
export function changeRace(
  now: RacialValues,
  granted: RacialValues,
  race: Race,
): { values: RacialValues; granted: RacialValues } {
  const offered = { ...race.shifts, jump: race.jump, fly: race.fly };
  const limited = (key: keyof RacialValues, value: number): number =>
    key === "jump" || key === "fly" ? Math.max(0, value) : inRange(value);
  const bare = recordOf(RACIAL_VALUES, (key) => limited(key, now[key] - granted[key]));
  const values = recordOf(RACIAL_VALUES, (key) => limited(key, bare[key] + offered[key]));
  return { values, granted: recordOf(RACIAL_VALUES, (key) => values[key] - bare[key]) };
}

/** How far the builder has moved each cell from the race's start. They carry over when the race changes. */
export type Changes = Partial<Chart>;

export function builderChart(race: Race, changes: Changes): Chart {
  const start = startingChart(race);
  return recordOf(CELLS, (cell) => inRange(start[cell] + (changes[cell] ?? 0)));
}

/** The changes that lead from a race's start to a chart. */
export function changesOf(race: Race, chart: Chart): Changes {
  const start = startingChart(race);
  return recordOf(CELLS, (cell) => chart[cell] - start[cell]);
}

/** The changes after giving a cell a rating. It can be at most 1 below the race's start. */
export function withRating(race: Race, changes: Changes, cell: Cell, rating: number): Changes {
  return { ...changes, [cell]: Math.max(-1, inRange(Math.round(rating)) - startingChart(race)[cell]) };
}
