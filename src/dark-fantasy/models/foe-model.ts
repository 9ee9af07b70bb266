import { AffectedModel, type EffectKeys } from "../../core/models/affected-model.ts";
import { choiceField, stringField, wholeField } from "../../core/models/fields.ts";
import { ledgerFields, moneyField, retiredField, shownField } from "../../core/models/ledger-fields.ts";
import { COUNT_LIMITS, MONEY_SCALE, type Scale } from "../../core/models/ledger-model.ts";
import { type Data, valueAt } from "../../core/rules/edit.ts";
import { text } from "../../core/rules/text.ts";
import { STATS } from "../rules/terms.ts";

const { fields } = foundry.data;

export const WOUND_LIMITS = { min: 1, max: 99 };

const FOE_KEYS: EffectKeys = { "wounds.max": { label: text("DFS.Effects.Key.wounds"), limits: WOUND_LIMITS } };

function schema() {
  return {
    ...ledgerFields(),
    wounds: new fields.SchemaField({ value: wholeField(0), max: wholeField(3, WOUND_LIMITS), deltas: retiredField() }),
    /** The Wounds it can still take. Wounds count up, so this is the token bar, which drains. */
    endurance: new fields.SchemaField({ value: shownField(), max: shownField() }),
    threats: new fields.ArrayField(
      new fields.SchemaField({ name: stringField(), stat: choiceField(["", ...STATS], "") }),
    ),
    money: moneyField(),
    notes: new fields.HTMLField(),
    house: new fields.BooleanField(),
  };
}

export class FoeModel extends AffectedModel<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  override get effectKeys(): EffectKeys {
    return FOE_KEYS;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.wounds.value = this.count("wounds");
    const { value, max } = this.wounds;
    this.endurance = { value: Math.max(0, max - value), max };
  }

  protected override scales(data: Data): Scale[] {
    const from = this.adjusted("wounds.max", Number(valueAt(data, "wounds.max"))).total;
    return [
      { counter: "wounds", path: "wounds.value", limits: COUNT_LIMITS },
      { counter: "wounds", path: "endurance.value", from, limits: { min: 0, max: from } },
      MONEY_SCALE,
    ];
  }
}
