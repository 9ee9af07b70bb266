import { MONEY_LIMITS, QUANTITY_LIMITS } from "../rules/holdings.ts";
import { tallyField, wholeField } from "./fields.ts";
import { type ItemCount, ItemModel } from "./item-model.ts";

/** Merchant modules read the price and the quantity. */
export function goodsFields() {
  return { price: wholeField(0, MONEY_LIMITS), quantity: wholeField(1, QUANTITY_LIMITS), stockTally: tallyField() };
}

/** An Item that can be carried, and so given, looted, bought and sold. */
export abstract class GoodsModel<Schema extends foundry.data.fields.DataSchema> extends ItemModel<Schema> {
  declare price: number;

  declare quantity: number;

  override get counts(): ItemCount[] {
    return [{ name: "stock", path: "quantity", tally: "stockTally", max: QUANTITY_LIMITS.max }];
  }

  /** Those of its holder's Items that go wherever it goes, as Spells do with their book. */
  contentsAmong(_items: Item.Implementation[]): Item.Implementation[] {
    return [];
  }

  /** Whether another Item can be written in it. */
  hasPageFor(_item: Item.Implementation): boolean {
    return false;
  }
}
