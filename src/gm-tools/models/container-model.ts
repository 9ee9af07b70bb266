import { stringField, wholeField } from "../../core/models/fields.ts";
import { ledgerFields, moneyField } from "../../core/models/ledger-fields.ts";
import { LedgerModel, MONEY_SCALE, type Scale } from "../../core/models/ledger-model.ts";

const { fields } = foundry.data;

export const RATE_LIMITS = { min: 0, max: 100 };

function schema() {
  return {
    ...ledgerFields(),
    open: new fields.BooleanField(),
    shop: new fields.BooleanField(),
    /** The percentage of an Item's price that a shop pays for it. At 0 it buys nothing. */
    buyBack: wholeField(50, RATE_LIMITS),
    money: moneyField(),
    /** The game whose look and money it has. Without one, its Items and the world decide. */
    game: stringField(),
    notes: new fields.HTMLField(),
  };
}

export class ContainerModel extends LedgerModel<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  protected override scales(): Scale[] {
    return [MONEY_SCALE];
  }
}
