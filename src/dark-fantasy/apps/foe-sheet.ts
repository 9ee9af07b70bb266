import { SystemActorSheet } from "../../core/apps/system-actor-sheet.ts";
import { type TotalContext, totalsOf } from "../../core/apps/totals.ts";
import { clickActions } from "../../core/reporting.ts";
import { templatePath } from "../../core/system.ts";
import type { Foe } from "../documents/foe.ts";
import { WOUND_LIMITS } from "../models/foe-model.ts";

interface FoeSheetContext {
  house: boolean;
  defeated: boolean;
  wounds: number;
  max: number;
  limits: typeof WOUND_LIMITS;
  totals: TotalContext[];
  pips: { number: number; taken: boolean; sets: number }[];
}

export class FoeSheet extends SystemActorSheet<Foe> {
  static override DEFAULT_OPTIONS = {
    classes: ["dfs-dark-fantasy", "dfs-foe"],
    position: { width: 440, height: "auto" as const },
    actions: clickActions<FoeSheet>({
      setWounds: ({ actor }, { wounds }) => actor.update({ system: { wounds: { value: Number(wounds) } } }),
    }),
  };

  static PARTS = { sheet: { template: templatePath("dark-fantasy/foe"), scrollable: [""] } };

  protected override details(): FoeSheetContext {
    const { wounds, house, _source: source } = this.actor.system;
    return {
      house,
      defeated: this.actor.dueStatuses.includes("dead"),
      wounds: this.actor.system.count("wounds"),
      max: source.wounds.max,
      limits: WOUND_LIMITS,
      totals: totalsOf(this.actor.system, ["wounds.max"]),
      // Clicking the last Wound taken removes it.
      pips: Array.from({ length: wounds.max }, (_, index) => ({
        number: index + 1,
        taken: index < wounds.value,
        sets: index + 1 === wounds.value ? index : index + 1,
      })),
    };
  }

  protected override async _onDropItem(): Promise<null> {
    ui.notifications.warn(game.i18n.localize("DARK.Why.foeCarriesNothing"));
    return null;
  }
}
