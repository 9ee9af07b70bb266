import { translate } from "../../../core/language.ts";
import { clickActions } from "../../../core/reporting.ts";
import { Refusal } from "../../../core/rules/text.ts";
import { templatePath } from "../../../core/system.ts";
import type { Prepared } from "../../documents/prepared-action.ts";
import type { Sorcerer } from "../../documents/sorcerer.ts";
import { describeRaises, type LevelUp } from "../../rules/level-up.ts";
import { type Cell, CELLS, type Chart, RATING_LIMITS, recordOf } from "../../rules/terms.ts";
import { pointsContext } from "../sheet/budgets.ts";
import { chartContext, steppers } from "../sheet/chart.ts";
import { SorceryDialog } from "./sorcery-dialog.ts";

const boxOf = (cell: Cell): string => `system.chart.${cell}`;

/** A level-up is picked on a copy of the chart, beside what it would change. */
export class LevelUpDialog extends SorceryDialog {
  static override DEFAULT_OPTIONS = {
    classes: ["dfs-level-up"],
    position: { width: 960 },
    actions: clickActions<LevelUpDialog>({
      stepRating: (dialog, { cell, step }) => dialog.stepRating(cell as Cell, Number(step)),
    }),
  };

  static override PARTS = {
    ...SorceryDialog.PARTS,
    form: { template: templatePath("sorcery/play/level-up"), scrollable: [""] },
  };

  declare protected readonly actor: Sorcerer;

  /** The ratings as picked so far. The forecast refuses one that is typed out of range. */
  private get picked(): Chart {
    const { ratings } = this.actor.model;
    return recordOf(CELLS, (cell) =>
      Math.clamp(Math.round(Number(this.values[boxOf(cell)] ?? 0)), ratings[cell], RATING_LIMITS.max),
    );
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", () => void this.render());
  }

  protected override async forecast(prepared: Prepared | Refusal, options: object): Promise<object> {
    const { actor, picked } = this;
    const { ratings } = actor.model;
    const { chart } = actor.statureWith(picked);
    const cell = (id: Cell) => ({
      ...steppers(picked[id]),
      rating: this.values[boxOf(id)] || picked[id],
      steps: true,
      atLeast: picked[id] <= ratings[id],
      pressed: picked[id] > ratings[id],
      changed: chart[id] !== picked[id],
      total: chart[id],
    });
    const form = {
      id: this.id,
      chart: chartContext(chart, [], cell),
      points: pointsContext(actor.budgetsWith(picked)),
    };
    if (prepared instanceof Refusal) return form;
    const { plan, drafts = [] } = prepared;
    const raises = drafts.flatMap(({ data }) => describeRaises((data as LevelUp).raises));
    return {
      ...(await super.forecast(prepared, options)),
      ...form,
      hints: [translate(plan.subtitle ?? "")],
      certain: [...raises, ...(plan.remarks ?? [])].map(translate),
    };
  }

  private async stepRating(cell: Cell, step: number): Promise<void> {
    const rating = this.picked[cell] + step;
    this.setValue(boxOf(cell), rating > this.actor.model.ratings[cell] ? String(rating) : "");
    await this.render();
  }
}
