import { type TotalContext, totalContext, totalsOf } from "../../../core/apps/totals.ts";
import { signed, translate } from "../../../core/language.ts";
import { text } from "../../../core/rules/text.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";
import { cellsIn, lineDice } from "../../rules/chart.ts";
import { termsFor } from "../../rules/lasting.ts";
import { SPEEDS } from "../../rules/race.ts";
import {
  type Cell,
  cellName,
  CELLS,
  type Chart,
  COLUMNS,
  isTrait,
  type Line,
  RATING_LIMITS,
  type Row,
  ROWS,
} from "../../rules/terms.ts";

export function rankMeaning(cell: Cell, rank: number): string {
  return translate(text(`SORCERY.Rank.${cell}.${Math.min(rank, RATING_LIMITS.max)}`));
}

/** The number in a cell, and whether its buttons can still lower or raise it. */
export function steppers(rating: number) {
  return { rating, atLeast: rating <= RATING_LIMITS.min, atMost: rating >= RATING_LIMITS.max };
}

/** The arithmetic of every number on the chart's page that an Active Effect or a lasting effect has changed. */
export function chartTotals({ model, body }: SorceryActor): TotalContext[] {
  const cells = CELLS.flatMap((cell) => {
    const { base, terms } = model.adjusted(`chart.${cell}`);
    const lasting = isTrait(cell) ? termsFor(body.effects, [cell]) : [];
    return totalContext(cellName(cell), { base, total: body.chart[cell], terms: [...terms, ...lasting] });
  });
  return [...cells, ...totalsOf(model, ["bonuses.roll", ...SPEEDS])];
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
    ...steppers(ratings[id]),
    meaning: rankMeaning(id, ratings[id]),
    lit: lit.some((other) => cellsIn(other).includes(id)),
    ...more(id),
  });
  return {
    columns: COLUMNS.map(line),
    rows: (Object.keys(ROWS) as Row[]).map((row) => ({ ...line(row), cells: ROWS[row].map(cell) })),
  };
}
