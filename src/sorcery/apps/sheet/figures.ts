import { signed, translate } from "../../../core/language.ts";
import type { Term } from "../../../core/rules/adjustment.ts";
import { text, type Text } from "../../../core/rules/text.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";
import { SPEED_LIMITS } from "../../models/chart-model.ts";
import { actionTerms, agilityTerms, type Figures } from "../../rules/derived.ts";
import { SPEEDS } from "../../rules/race.ts";
import { option } from "../../settings.ts";

export const FIGURES: (keyof Figures)[] = [
  "initiative",
  "actions",
  "radius",
  "lift",
  "throw",
  "breath",
  "walk",
  "run",
  "swim",
  "climb",
];

/** For `sheet/figures.hbs`. A formula's words name the chart's cells, and what else counts is listed under it. */
export function figuresContext({ body, figures, model }: SorceryActor) {
  const extras: Partial<Record<keyof Figures, Term[]>> = {
    initiative: agilityTerms(body, "initiative").slice(2),
    walk: agilityTerms(body, "walk").slice(2),
    actions: actionTerms(body, option("actionCap")).slice(1),
  };
  const itemized = ({ label, value }: Term): Text => text("SORCERY.Sheet.term", { name: label, value: signed(value) });
  const words = (figure: string) => ({
    figure,
    label: translate(text(`SORCERY.Derived.${figure}.name`)),
    unit: translate(text(`SORCERY.Derived.${figure}.unit`)),
    formula: translate(text(`SORCERY.Derived.${figure}.formula`, { ...body.chart, walk: figures.walk })),
  });
  return [
    ...FIGURES.map((figure) => ({
      ...words(figure),
      value: figure === "initiative" ? signed(figures[figure]) : figures[figure],
      extras: extras[figure]?.map(itemized).map(translate),
    })),
    ...SPEEDS.map((speed) => ({ ...words(speed), value: model._source[speed], limits: SPEED_LIMITS })),
  ];
}
