import { wholeField } from "../../core/models/fields.ts";
import { ledgerFields, retiredField, shownField } from "../../core/models/ledger-fields.ts";
import { COUNT_LIMITS, LedgerModel, type Scale } from "../../core/models/ledger-model.ts";
import { type Data, valueAt } from "../../core/rules/edit.ts";

const { fields } = foundry.data;

export const WOUND_LIMITS = { min: 1, max: 99 };

function schema() {
  return {
    ...ledgerFields(),
    wounds: new fields.SchemaField({ value: wholeField(0), max: wholeField(3, WOUND_LIMITS), deltas: retiredField() }),
    /** The Wounds it can still take. Wounds count up, so this is the token bar, which drains. */
    endurance: new fields.SchemaField({ value: shownField(), max: shownField() }),
    notes: new fields.HTMLField(),
    house: new fields.BooleanField(),
  };
}

export class FoeModel extends LedgerModel<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.wounds.value = this.count("wounds");
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { value, max } = this.wounds;
    this.endurance = { value: Math.max(0, max - value), max };
  }

  protected override scales(data: Data): Scale[] {
    const from = Number(valueAt(data, "wounds.max")) + this.wounds.max - this._source.wounds.max;
    return [
      { counter: "wounds", path: "wounds.value", limits: COUNT_LIMITS },
      { counter: "wounds", path: "endurance.value", from, limits: { min: 0, max: from } },
    ];
  }
}
