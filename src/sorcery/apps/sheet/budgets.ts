import { translate } from "../../../core/language.ts";
import { text } from "../../../core/rules/text.ts";
import { type Budget, type BuildBudgets, unspent } from "../../rules/budgets.ts";
import { cellName } from "../../rules/terms.ts";

/** For `sheet/budgets.hbs`. Each key names a budget in the language file. One of 0 out of 0 is left out. */
export function budgetsContext(budgets: Record<string, Budget>) {
  return Object.entries(budgets)
    .filter(([, { used, allowed }]) => used > 0 || allowed > 0)
    .map(([id, { used, allowed }]) => ({
      label: `SORCERY.Budget.${id}`,
      used,
      allowed,
      over: Math.max(0, used - allowed),
    }));
}

export function pointsContext(budgets: BuildBudgets) {
  const { points, weak, tooWeak } = budgets;
  return {
    unspent: Math.max(0, unspent(budgets)),
    budgets: budgetsContext({ points, ...(weak.used > 0 && { weak }) }),
    warning: tooWeak.length > 0 ? translate(text("SORCERY.Why.tooWeak", { cells: tooWeak.map(cellName) })) : "",
  };
}
