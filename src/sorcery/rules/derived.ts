import { type Term, totalOf } from "../../core/rules/adjustment.ts";
import { text } from "../../core/rules/text.ts";
import { type Lasting, termsFor } from "./lasting.ts";
import { type Cell, cellName, type Chart, type KnackScope, type Options } from "./terms.ts";

const ACTION_CAP = 3;

/** A knack, or a flaw, whose value is negative. */
export interface Knack extends Term {
  id: string;
  scope: KnackScope;
  /** The school, or the identifier of the spell. */
  subject: string;
}

export interface Body {
  /** With temporary ratings. */
  chart: Chart;
  knacks: Knack[];
  effects: Lasting[];
}

/** The Knacks rating only counts knacks, each of which adds its own bonus. */
export function cellTerms(chart: Chart, cells: readonly Cell[]): Term[] {
  return cells.map((cell) => ({ label: cellName(cell), value: cell === "knacks" ? 0 : chart[cell] }));
}

/** Physical + Athletics + knacks + modifiers, which both initiative and walking speed are. */
export function agilityTerms({ chart, knacks, effects }: Body, figure: "initiative" | "walk"): Term[] {
  const own = knacks.filter(({ scope }) => scope === figure).map(({ label, value }) => ({ label, value }));
  return [...cellTerms(chart, ["physical", "athletics"]), ...own, ...termsFor(effects, [figure])];
}

/** What effects add comes on top of the cap. */
export function actionTerms({ chart, effects }: Body, cap: Options["actionCap"]): Term[] {
  const own = 1 + Math.floor((chart.physical + chart.mental + chart.athletics) / 2);
  const capped = cap === "capped" && own > ACTION_CAP;
  return [
    { label: text("SORCERY.Figure.fromChart"), value: own },
    ...(capped ? [{ label: text("SORCERY.Figure.cap"), value: ACTION_CAP - own }] : []),
    ...termsFor(effects, ["actions"]),
  ];
}

/** Pounds for lift and throw, seconds for breath, feet for climb and radius, and yards for the other speeds. */
export function figuresOf(body: Body, cap: Options["actionCap"]) {
  const { physical, athletics, mental, spiritual, sorcery } = body.chart;
  const walk = Math.max(0, totalOf(agilityTerms(body, "walk")));
  return {
    lift: 50 * physical,
    throw: 10 * physical,
    breath: 15 * physical,
    initiative: totalOf(agilityTerms(body, "initiative")),
    walk,
    run: 2 * walk,
    swim: athletics,
    climb: athletics,
    actions: Math.max(0, totalOf(actionTerms(body, cap))),
    radius: 5 * (mental + spiritual + sorcery),
  };
}

export type Figures = ReturnType<typeof figuresOf>;
