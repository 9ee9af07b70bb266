import { wholeNumber } from "../../core/rules/input.ts";
import { text } from "../../core/rules/text.ts";
import {
  type Cell,
  CELLS,
  type Chart,
  type Column,
  COLUMNS,
  type Line,
  type Options,
  RATING_LIMITS,
  recordOf,
  type Row,
  ROWS,
} from "./terms.ts";

const ROW_NAMES = Object.keys(ROWS) as Row[];
export const LINES: Line[] = [...ROW_NAMES, ...COLUMNS];

export function cellsIn(line: Line): readonly Cell[] {
  if (line in ROWS) return ROWS[line as Row];
  return ROW_NAMES.flatMap((row) => ROWS[row][COLUMNS.indexOf(line as Column)] ?? []);
}

/** A line is rated by its lowest cell: 0 costs a die, and 4, 7 and 10 each add one. */
export function lineDice(chart: Chart, line: Line): number {
  const lowest = Math.min(...cellsIn(line).map((cell) => chart[cell]));
  return Math.floor((lowest - 1) / 3);
}

/** The rows and columns that count in a roll of these cells, each once. */
export function linesOf(cells: readonly Cell[], option: Options["lineDice"]): Line[] {
  const counted = option === "first" ? cells.slice(0, 1) : cells;
  return LINES.filter((line) => counted.some((cell) => cellsIn(line).includes(cell)));
}

/** A creature's chart from one number. Every cell gets it, so that its row and column dice match its rank. */
export function chartRated(rating: unknown): Chart {
  const checked = wholeNumber(rating, RATING_LIMITS, text("SORCERY.Creature.overall"));
  return recordOf(CELLS, () => checked);
}
