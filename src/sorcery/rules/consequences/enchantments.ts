/* House: a stored spell that is put on an Item. `documents/enchantments.ts` explains how it gets there. */
import { blocked, certain, type ConsequenceType } from "../../../core/rules/consequence.ts";
import { having, isPhrase, isString } from "../../../core/rules/shape.ts";
import { spending, supplyAt } from "../../../core/rules/supplies.ts";
import { type Phrase, text } from "../../../core/rules/text.ts";
import type { Lasting } from "../lasting.ts";
import { addEffect, type NewEffect } from "./effects.ts";
import type { SorceryState } from "./state.ts";

/** What a caster's ledger says of an enchantment. */
export interface Enchanted {
  /** The id of the Item. */
  item: string;
  effect: Lasting;
}

export const enchant: ConsequenceType<SorceryState, { item: string; name: string; effect: NewEffect }> = {
  shape: having({ item: isString, name: isString, effect: addEffect.shape }),
  describe: ({ effect }) => addEffect.describe(effect),

  choices({ itemIds, now }, { item, name, effect }) {
    if (!itemIds?.includes(item)) return blocked(text("DFS.Card.noLongerHeld", { name }));
    const note = text("SORCERY.Enchantment.done", { name, lasts: text(`ACTION.Lasts.${effect.duration}`) });
    const enchantments: Enchanted = { item, effect: { ...effect, began: now } };
    return certain(note, { records: { enchantments } });
  },
};

/** One that has been used, or has left with its Item, cannot pay for another card. */
export const disenchant: ConsequenceType<SorceryState, { key: string; name: Phrase }> = {
  isPrice: true,
  shape: having({ key: isString, name: isPhrase }),
  describe: ({ name }) => text("ACTION.Consequence.end", { names: name }),

  choices({ supplies }, { key }) {
    const supply = supplyAt(supplies, key);
    if (!supply?.left) return blocked(text("ACTION.Why.ended"));
    return certain(text("ACTION.Done.ended"), { counts: spending(supply, 1) });
  },
};
