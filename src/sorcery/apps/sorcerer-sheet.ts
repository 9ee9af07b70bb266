import { openAction } from "../../core/apps/action-dialog.ts";
import { focusOn } from "../../core/apps/focus.ts";
import { clickActions } from "../../core/reporting.ts";
import { templatePath } from "../../core/system.ts";
import type { Sorcerer } from "../documents/sorcerer.ts";
import type { List } from "../models/sorcerer-model.ts";
import { scopeAt, XP_LIMITS, xpFor } from "../rules/advancement.ts";
import { schoolBudgets } from "../rules/budgets.ts";
import { openBuilder } from "./builder-button.ts";
import { ChartSheet, type ChartSheetContext } from "./chart-sheet.ts";
import { printSorcerer } from "./print-sheet.ts";
import { budgetsContext, pointsContext } from "./sheet/budgets.ts";
import { historyContext, undoLevelUp } from "./sheet/history.ts";
import { itemsContext } from "./sheet/items.ts";
import { conceptContext, listsContext, schoolsContext } from "./sheet/lists.ts";

/** Only the open page's part of this is filled in. */
interface PageContext extends Partial<Record<"knacks" | "flaws" | "gear", ReturnType<typeof itemsContext>>> {
  history?: ReturnType<typeof historyContext>;
  schools?: ReturnType<typeof schoolsContext>;
  lists?: ReturnType<typeof listsContext>;
  concept?: ReturnType<typeof conceptContext>;
}

interface SorcererSheetContext extends ChartSheetContext, PageContext {
  blank: boolean;
  progress: { level: number; xp: number; backHistory: boolean; scope: number; next: number; limits: typeof XP_LIMITS };
  points: ReturnType<typeof pointsContext>;
}

export class SorcererSheet extends ChartSheet<Sorcerer> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["dfs-sorcerer"],
    position: { width: 960, height: 750 },
    actions: clickActions<SorcererSheet>({
      print: ({ element, actor }, { blank }) => printSorcerer(element, blank ? undefined : actor),
      build: ({ actor }) => openBuilder(actor),
      levelUp: ({ actor }) => openAction("sorcery.levelUp", actor),
      undoLevelUp: (_sheet, { card = "" }) => undoLevelUp(card),
      addEntry: (sheet, { section }) => sheet.addEntry(section as List),
      removeEntry: ({ actor }, { section, key }) => actor.edit({ unset: [`${section}.${key}`] }),
      callInFavor: ({ actor }, { key = "" }) => actor.callInFavor(key),
      restoreFavor: ({ actor }, { key = "" }) => actor.restoreFavor(key),
    }),
  };

  static PARTS = { sheet: { template: templatePath("sorcery/sorcerer"), scrollable: ["", ".dfs-leaf", ".dfs-side"] } };

  protected readonly pages = ["chart", "sorcery", "abilities", "gear", "people", "story"];

  protected override async details(): Promise<SorcererSheetContext> {
    const { actor } = this;
    const { life, level, budgets } = actor;
    const { knacks, spellKnacks, flaws } = budgets;
    const { ratings, xp } = life;
    const { schools, concept, backHistory } = life._source;
    const pages: Record<string, () => PageContext> = {
      chart: () => ({ history: historyContext(actor) }),
      sorcery: () => ({
        schools: schoolsContext(schools, budgetsContext(schoolBudgets(ratings.sorcery, Object.values(schools)))),
      }),
      abilities: () => ({
        knacks: itemsContext(actor, "knack", budgetsContext({ knacks, spellKnacks })),
        flaws: itemsContext(actor, "flaw", budgetsContext({ flaws })),
        lists: listsContext(life),
      }),
      gear: () => ({ gear: itemsContext(actor, "equipment") }),
      people: () => ({ lists: listsContext(life) }),
      story: () => ({ concept: conceptContext(concept) }),
    };
    return {
      ...(await super.details()),
      blank: actor.isBlank && this.isEditable,
      progress: { level, xp, backHistory, scope: scopeAt(level), next: xpFor(level + 1), limits: XP_LIMITS },
      points: pointsContext(budgets),
      ...pages[this.page]?.(),
    };
  }

  private async addEntry(list: List): Promise<void> {
    const path = `${list}.${foundry.utils.randomID()}`;
    const entry = this.actor.life.schema.fields[list].element.clean({});
    await this.actor.edit({ set: { [path]: entry } });
    await this.render();
    focusOn(this.element, `system.${path}.name`)?.scrollIntoView({ block: "nearest" });
  }
}
