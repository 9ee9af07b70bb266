import { type ControlContext, SystemItemSheet } from "../../core/apps/system-item-sheet.ts";
import { translate } from "../../core/language.ts";
import { clickActions } from "../../core/reporting.ts";
import { tidy } from "../../core/rules/input.ts";
import { templatePath } from "../../core/system.ts";
import { deletion } from "../../core/versions.ts";
import { warningsOf } from "../documents/backgrounds.ts";
import { ADVENTURER_KEYS } from "../models/adventurer-model.ts";
import { keyedEffectsOf, NEW_ITEM_EFFECT } from "../models/item-effects-field.ts";
import { BackgroundModel, TalentModel } from "../models/known-models.ts";
import { describeEffect, type Effect, vocabularyOf } from "../rules/effects.ts";
import { describeItemEffect } from "../rules/item-effects.ts";
import { effectFields, itemEffectFields, itemFields } from "./item-fields.ts";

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

interface EffectList {
  /** The language keys of its heading, and of what it says when it is empty. */
  title: string;
  none: string;
  rows: { key: string; does: string; fields: ControlContext[] }[];
}

interface ItemDetails {
  fields: ControlContext[];
  warnings: string[];
  effects: EffectList | undefined;
}

/** The sheet of every Dark Fantasy Item. `item-fields.ts` decides what each type shows. */
export class DarkFantasyItemSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["dfs-dark-fantasy"],
    actions: clickActions<DarkFantasyItemSheet>({
      addEffect: ({ item }) => {
        const effect = item.type === "talent" ? NEW_EFFECT : NEW_ITEM_EFFECT;
        return item.update(Object.fromEntries([[`system.effects.${foundry.utils.randomID()}`, effect]]));
      },
      removeEffect: ({ item }, { key }) => item.update(Object.fromEntries([deletion(`system.effects.${key}`)])),
    }),
  };

  static PARTS = { sheet: { template: templatePath("dark-fantasy/item"), scrollable: [""] } };

  readonly effectKeys = ADVENTURER_KEYS;

  protected override async details(): Promise<ItemDetails> {
    const { item } = this;
    return {
      fields: this.controls(await itemFields(item)),
      warnings:
        item.system instanceof BackgroundModel && !item.actor ? (await warningsOf(item.system)).map(translate) : [],
      effects: this.effectList(),
    };
  }

  /** Someone who cannot edit a Spell or gear reads its effects in its tags. */
  private effectList(): EffectList | undefined {
    const { item } = this;
    if (item.system instanceof TalentModel) {
      const rows = Object.entries(item.system.effects).map(([key, effect]) => ({
        key,
        does: translate(describeEffect(effect)),
        fields: this.controls(effectFields(item, key, effect)),
      }));
      return { title: "DARK.Effect.title", none: "DARK.Effect.none", rows };
    }
    if (!this.isEditable || (item.type !== "gear" && item.type !== "spell")) return undefined;
    const rows = keyedEffectsOf(item).map(([key, effect]) => ({
      key,
      does: translate(describeItemEffect(effect, item.name)),
      fields: this.controls(itemEffectFields(item, key, effect)),
    }));
    return { title: "DARK.ItemEffect.title", none: `DARK.ItemEffect.none.${item.type}`, rows };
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
