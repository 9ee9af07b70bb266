import { dataField, tallyField, wholeField } from "../../core/models/fields.ts";
import type { ItemCount } from "../../core/models/item-model.ts";
import { having } from "../../core/rules/shape.ts";
import { LASTING_MEMBERS } from "../rules/consequences/effects.ts";
import { type GameTime, hasExpired, type Lasting } from "../rules/lasting.ts";

const { fields } = foundry.data;

export interface Enchantment {
  effect: Lasting;
  /** That of the consequence that put it here. It is 0 once that has been undone. */
  signature: number;
  /** It is 1 until the enchantment is used up or ended. */
  left: number;
}

/** An Item's enchantments, each under the key of the consequence that put it there. */
export function enchantmentsField() {
  return new fields.TypedObjectField(
    new fields.SchemaField({
      effect: dataField<Lasting>(),
      signature: wholeField(0),
      left: wholeField(1, { min: 0, max: 1 }),
      tally: tallyField(),
    }),
  );
}

export function enchantmentCount(key: string): ItemCount {
  return { name: key, path: `enchantments.${key}.left`, tally: `enchantments.${key}.tally`, max: 1 };
}

/** Whether it was cast and has time left, used or not. */
export function isCurrent({ effect, signature }: Enchantment, now: GameTime): boolean {
  return signature !== 0 && having(LASTING_MEMBERS)(effect) && !hasExpired(effect, now);
}
