import { SystemItemSheet } from "../../core/apps/system-item-sheet.ts";
import { clickActions } from "../../core/reporting.ts";
import { tidy } from "../../core/rules/input.ts";
import { templatePath } from "../../core/system.ts";
import { deletion, updateFor } from "../../core/versions.ts";
import type { SpellItem } from "../documents/spellbook.ts";
import { CHART_KEYS } from "../models/chart-model.ts";
import { newEffect } from "../models/spell-model.ts";
import { type Spell, TIER_LIMIT } from "../rules/spell.ts";
import { spellContext } from "./spell/context.ts";

type Tier = Spell["tiers"][number];

interface SpellForm {
  system?: {
    tiers?: Record<number, Partial<Tier>>;
    outcomes?: Record<string, { effects?: Record<string, { options?: string | string[] }> }>;
  };
}

/** Builds a spell from its parts. Someone who cannot edit it reads it as a page. */
export class SpellSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["dfs-sorcery", "dfs-spell-sheet"],
    position: { width: 620, height: 760 },
    actions: clickActions<SpellSheet>({
      addTier: (sheet) => sheet.setTiers((tiers) => [...tiers, { words: "" }].slice(0, TIER_LIMIT)),
      removeTier: (sheet, { index }) => sheet.setTiers((tiers) => tiers.toSpliced(Number(index), 1)),
      addEffect: ({ item }, { outcome }) => {
        const effect = newEffect({ type: outcome === "above" ? "damage" : "backlash", perResult: 1 });
        return item.update(
          updateFor([{ set: { [`outcomes.${outcome}.effects.${foundry.utils.randomID()}`]: effect } }]),
        );
      },
      removeEffect: ({ item }, { outcome, key }) =>
        item.update(Object.fromEntries([deletion(`system.outcomes.${outcome}.effects.${key}`)])),
    }),
  };

  static PARTS = { sheet: { template: templatePath("sorcery/spell/sheet"), scrollable: [""] } };

  readonly effectKeys = CHART_KEYS;

  /** An actor's own spell takes the place of any other in that actor's list. */
  protected override get isListed(): boolean {
    return true;
  }

  protected override details(): ReturnType<typeof spellContext> {
    return spellContext(this.item as SpellItem, (fields) => this.controls(fields));
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: FormDataExtended,
  ): object {
    const data: SpellForm = super._processFormData(event, form, formData);
    const { system } = data;
    // An array is replaced whole, so each tier brings along what the form does not show.
    const stored = (this.item as SpellItem).system.rule.tiers;
    if (system?.tiers) system.tiers = Object.values(system.tiers).map((tier, index) => ({ ...stored[index], ...tier }));
    for (const effect of Object.values(system?.outcomes ?? {}).flatMap(({ effects = {} }) => Object.values(effects))) {
      if (typeof effect.options === "string") {
        effect.options = [...new Set(effect.options.split("\n").map(tidy).filter(Boolean))];
      }
    }
    return data;
  }

  /** Starts from the form, because what was typed just before the click may not have been saved yet. */
  private setTiers(change: (tiers: Partial<Tier>[]) => Partial<Tier>[]): Promise<unknown> {
    const form = this.element as HTMLFormElement;
    const typed = new foundry.applications.ux.FormDataExtended(form);
    const { system }: SpellForm = this._processFormData(null, form, typed);
    return this.item.update(updateFor([{ set: { tiers: change(Object.values(system?.tiers ?? {})) } }]));
  }
}
