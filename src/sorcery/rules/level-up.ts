/* What raising some ratings costs and changes. Each level-up is a record on its sorcerer, and they are its history. */
import type { Adjustment } from "../../core/rules/adjustment.ts";
import { isData } from "../../core/rules/edit.ts";
import { oneOf, quoted, wholeNumber } from "../../core/rules/input.ts";
import { among, having, listOf, whole } from "../../core/rules/shape.ts";
import { sum } from "../../core/rules/tally.ts";
import { Refusal, text, type Text } from "../../core/rules/text.ts";
import {
  contactBudget,
  degreeBudgets,
  favorBudget,
  freeSpellKnacks,
  GRADES,
  languageBudgets,
  schoolBudgets,
} from "./budgets.ts";
import { lineDice, LINES } from "./chart.ts";
import { type Figures, figuresOf, type Knack } from "./derived.ts";
import { inRange } from "./race.ts";
import {
  type Cell,
  cellName,
  CELLS,
  type Chart,
  lineName,
  type Options,
  RATING_LIMITS,
  recordOf,
  trackName,
  type Trait,
  TRAITS,
} from "./terms.ts";
import { adjustedMax } from "./tracks.ts";

export interface Raise {
  cell: Cell;
  from: number;
  to: number;
}

export interface LevelUp {
  level: number;
  raises: Raise[];
}

const isRating = whole(RATING_LIMITS.min, RATING_LIMITS.max);
export const LEVEL_UP_MEMBERS = {
  level: whole(0),
  raises: listOf(having({ cell: among(CELLS), from: isRating, to: isRating })),
};

/** Checks the new ratings that a user wants, by their cells. */
export function raisesTo(ratings: Chart, wanted: unknown): Raise[] {
  if (!isData(wanted)) throw new Refusal("SORCERY.LevelUp.notRatings", { value: quoted(wanted) });
  const next = { ...ratings };
  for (const [name, rating] of Object.entries(wanted)) {
    const cell = oneOf(CELLS, name, text("SORCERY.LevelUp.cell"));
    next[cell] = wholeNumber(rating, { ...RATING_LIMITS, min: ratings[cell] }, cellName(cell));
  }
  const raised = CELLS.filter((cell) => next[cell] > ratings[cell]);
  if (raised.length === 0) throw new Refusal("SORCERY.LevelUp.nothing");
  return raised.map((cell) => ({ cell, from: ratings[cell], to: next[cell] }));
}

/** The ranks that some level-ups have added to each cell. */
export function ranksOf(levelUps: Pick<LevelUp, "raises">[]): Chart {
  const raises = levelUps.flatMap((one) => one.raises);
  return recordOf(CELLS, (id) => sum(raises.filter(({ cell }) => cell === id).map(({ from, to }) => to - from)));
}

/** A chart with some ranks added and others taken off. */
export function shifted(chart: Chart, added: Chart, removed?: Chart): Chart {
  return recordOf(CELLS, (cell) => inRange(chart[cell] + added[cell] - (removed?.[cell] ?? 0)));
}

export function describeRaises(raises: Raise[]): Text[] {
  return raises.map(({ cell, from, to }) => text("SORCERY.LevelUp.change", { name: cellName(cell), from, to }));
}

/** A character before or after a level-up. Lasting effects are left out, since they pass. */
export interface Stature {
  /** As bought. The budgets follow these. */
  ratings: Chart;
  /** With Active Effects. */
  chart: Chart;
  maximums: Partial<Record<Trait, Adjustment[]>>;
  knacks: Knack[];
}

type Measure = [name: Text, value: number];

function trackMeasures({ chart, maximums }: Stature): Measure[] {
  return TRAITS.map((trait) => [trackName(trait), adjustedMax(chart[trait], maximums[trait])]);
}

function budgetMeasures({ ratings }: Stature): Measure[] {
  const schools = schoolBudgets(ratings.sorcery, []);
  const languages = languageBudgets(ratings.communications, []);
  return [
    ...GRADES.map((grade): Measure => [text(`SORCERY.Budget.${grade}Schools`), schools[grade].allowed]),
    [text("SORCERY.Budget.knacks"), ratings.knacks],
    [text("SORCERY.Budget.spellKnacks"), freeSpellKnacks(ratings.sorcery)],
    ...GRADES.map((grade): Measure => [text(`SORCERY.LevelUp.${grade}Languages`), languages[grade].allowed]),
    [
      text("SORCERY.LevelUp.degrees"),
      sum(Object.values(degreeBudgets(ratings.academics, [])).map(({ allowed }) => allowed)),
    ],
    [text("SORCERY.LevelUp.contacts"), contactBudget(ratings.contacts, []).allowed],
    [text("SORCERY.LevelUp.favors"), favorBudget(ratings.favors, []).allowed],
  ];
}

/** What else changes between two statures, in sentences, the weightiest first. */
export function changesBetween(before: Stature, after: Stature, cap: Options["actionCap"]): Text[] {
  const figures = (stature: Stature): Figures => figuresOf({ ...stature, effects: [] }, cap);
  const figureMeasures = (stature: Stature): Measure[] =>
    Object.entries(figures(stature))
      .filter(([figure]) => figure !== "actions")
      .map(([figure, value]) => [text(`SORCERY.Derived.${figure}.name`), value]);
  const sentence = (group: string, measure: (stature: Stature) => Measure[]): Text[] => {
    const earlier = measure(before);
    const changes = measure(after).flatMap(([name, to], index) => {
      const from = earlier[index]?.[1] ?? to;
      return from === to ? [] : text("SORCERY.LevelUp.change", { name, from, to });
    });
    return changes.length > 0 ? [text(`SORCERY.LevelUp.Group.${group}`, { changes })] : [];
  };
  const gain = (what: string, count: number, data: Text["data"]): Text[] =>
    count > 0 ? [text(`SORCERY.LevelUp.${what}`, { ...data, count })] : [];
  const { actions } = figures(after);
  return [
    ...LINES.flatMap((line) =>
      gain("dice", lineDice(after.chart, line) - lineDice(before.chart, line), { line: lineName(line) }),
    ),
    ...gain("actions", actions - figures(before).actions, { actions }),
    ...sentence("tracks", trackMeasures),
    ...sentence("budgets", budgetMeasures),
    ...sentence("figures", figureMeasures),
  ];
}
