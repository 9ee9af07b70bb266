import { signed, translate } from "../../../core/language.ts";
import { text } from "../../../core/rules/text.ts";
import { cellsIn, lineDice } from "../../rules/chart.ts";
import {
  type Cell,
  cellName,
  type Chart,
  COLUMNS,
  type Line,
  RATING_LIMITS,
  type Row,
  ROWS,
} from "../../rules/terms.ts";

export function rankMeaning(cell: Cell, rank: number): string {
  return translate(text(`SORCERY.Rank.${cell}.${Math.min(rank, RATING_LIMITS.max)}`));
}

/** For `sheet/chart.hbs`. `more` adds to a cell what a sheet or the builder needs. */
export function chartContext(ratings: Chart, lit: Line[], more: (cell: Cell) => object) {
  const line = (id: Line) => {
    const dice = lineDice(ratings, id);
    return { line: id, dice, count: signed(dice), lit: lit.includes(id) };
  };
  const cell = (id: Cell) => ({
    cell: id,
    label: translate(cellName(id)),
    rating: ratings[id],
    meaning: rankMeaning(id, ratings[id]),
    lit: lit.some((other) => cellsIn(other).includes(id)),
    atLeast: ratings[id] <= RATING_LIMITS.min,
    atMost: ratings[id] >= RATING_LIMITS.max,
    ...more(id),
  });
  return {
    columns: COLUMNS.map(line),
    rows: (Object.keys(ROWS) as Row[]).map((row) => ({ ...line(row), cells: ROWS[row].map(cell) })),
  };
}
