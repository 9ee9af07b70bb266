import { type ControlContext, SystemItemSheet } from "../../core/apps/system-item-sheet.ts";
import { translate } from "../../core/language.ts";
import { clickActions } from "../../core/reporting.ts";
import { tidy } from "../../core/rules/input.ts";
import { templatePath } from "../../core/system.ts";
import { deletion } from "../../core/versions.ts";
import { warningsOf } from "../documents/backgrounds.ts";
import { ADVENTURER_KEYS } from "../models/adventurer-model.ts";
import { BackgroundModel, TalentModel } from "../models/known-models.ts";
import { describeEffect, type Effect, vocabularyOf } from "../rules/effects.ts";
import { effectFields, itemFields } from "./item-fields.ts";

const NEW_EFFECT: Effect = {
  type: "altStat",
  move: "attack",
  stat: "agility",
  when: "drawback",
  harm: "fatigue",
  amount: 1,
  label: "",
};

interface TalentForm {
  system?: { effects?: Record<string, Partial<Effect>>; concepts?: object };
}

interface ItemDetails {
  fields: ControlContext[];
  warnings: string[];
  isTalent: boolean;
  effects: { key: string; does: string; fields: ControlContext[] }[] | undefined;
}

/** The sheet of every Dark Fantasy Item. `item-fields.ts` decides what each type shows. */
export class DarkFantasyItemSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["dfs-dark-fantasy"],
    actions: clickActions<DarkFantasyItemSheet>({
      addEffect: ({ item }) => item.update({ system: { effects: { [foundry.utils.randomID()]: NEW_EFFECT } } }),
      removeEffect: ({ item }, { key }) => item.update(Object.fromEntries([deletion(`system.effects.${key}`)])),
    }),
  };

  static PARTS = { sheet: { template: templatePath("dark-fantasy/item"), scrollable: [""] } };

  readonly effectKeys = ADVENTURER_KEYS;

  protected override async details(): Promise<ItemDetails> {
    const { item } = this;
    const effects = item.system instanceof TalentModel ? Object.entries(item.system.effects) : undefined;
    return {
      fields: this.controls(await itemFields(item)),
      warnings:
        item.system instanceof BackgroundModel && !item.actor ? (await warningsOf(item.system)).map(translate) : [],
      isTalent: effects !== undefined,
      effects: effects?.map(([key, effect]) => ({
        key,
        does: translate(describeEffect(effect)),
        fields: this.controls(effectFields(item, key, effect)),
      })),
    };
  }

  protected override _processFormData(event: never, form: HTMLFormElement, formData: never): object {
    const data: TalentForm = super._processFormData(event, form, formData);
    const { system } = this.item;
    if (!data.system || !(system instanceof TalentModel)) return data;

    if (data.system.concepts) data.system.concepts = Object.values(data.system.concepts).map(tidy);
    // Another type of effect may not apply to the move that was chosen for the last one.
    for (const [key, typed] of Object.entries(data.system.effects ?? {})) {
      const effect = { ...NEW_EFFECT, ...system.effects[key], ...typed };
      const { moves } = vocabularyOf(effect.type);
      Object.assign(typed, effect, { move: moves.includes(effect.move) ? effect.move : moves[0] });
    }
    return data;
  }
}
