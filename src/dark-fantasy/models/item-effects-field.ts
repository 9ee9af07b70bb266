import { choiceField, stringField, wholeField } from "../../core/models/fields.ts";
import { valueAt } from "../../core/rules/edit.ts";
import type { Text } from "../../core/rules/text.ts";
import { ANY_ROLL, SCOPES } from "../rules/effects.ts";
import { describeItemEffect, ITEM_EFFECT_TYPES, type ItemEffect, RECIPIENTS } from "../rules/item-effects.ts";
import { HARM_LIMITS, HARMS } from "../rules/terms.ts";

const { fields } = foundry.data;

/** The effects of a Spell or a relic, by key. */
export function itemEffectsField() {
  return new fields.TypedObjectField(
    new fields.SchemaField({
      type: choiceField(ITEM_EFFECT_TYPES, "relieve"),
      who: choiceField(RECIPIENTS, "self"),
      harm: choiceField(HARMS, "fatigue"),
      amount: wholeField(1, HARM_LIMITS),
      pierces: new fields.BooleanField(),
      move: choiceField([ANY_ROLL, ...SCOPES], ANY_ROLL),
      label: stringField(),
    }),
  );
}

/** What a new effect does. Foundry v13 stores an entry without the fields that it leaves out, so these fill them in. */
export const NEW_ITEM_EFFECT: ItemEffect = {
  type: "relieve",
  who: "self",
  harm: "fatigue",
  amount: 1,
  pierces: false,
  move: ANY_ROLL,
  label: "",
};

/** By key, the effects of a Spell or gear. Any other Item has none. */
export function keyedEffectsOf(item: Item.Implementation | undefined): [key: string, effect: ItemEffect][] {
  const stored = item?.type === "gear" || item?.type === "spell" ? valueAt(item._source, "system.effects") : {};
  return Object.entries(stored as Record<string, Partial<ItemEffect>>).map(([key, effect]) => [
    key,
    { ...NEW_ITEM_EFFECT, ...effect },
  ]);
}

export function itemEffectsOf(item: Item.Implementation | undefined): ItemEffect[] {
  return keyedEffectsOf(item).map(([, effect]) => effect);
}

/** An Item's effects in words, for its tags. */
export function effectFacts(item: Item.Implementation): Text[] {
  return itemEffectsOf(item).map((effect) => describeItemEffect(effect, item.name));
}
