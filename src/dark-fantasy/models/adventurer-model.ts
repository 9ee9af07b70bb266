import { choiceField, stringField, stringsField, wholeField } from "../../core/models/fields.ts";
import { ledgerFields } from "../../core/models/ledger-fields.ts";
import { LedgerModel } from "../../core/models/ledger-model.ts";
import { inventoryCapacity, psycheCapacity } from "../rules/character.ts";
import { ENTRY_KINDS, type EntryRecord } from "../rules/psyche.ts";
import { BASE_SLOTS, BODY_HARMS, isMindHarm, STAT_LIMITS } from "../rules/terms.ts";
import { claimField } from "./place-field.ts";

const { fields } = foundry.data;

function schema() {
  const seat = () => ({ slot: wholeField(0), claim: claimField() });
  const stat = () => wholeField(0, STAT_LIMITS);
  return {
    ...ledgerFields(),
    stats: new fields.SchemaField({ might: stat(), agility: stat(), intellect: stat(), spirit: stat() }),
    extraSlots: wholeField(0, { min: 1 - BASE_SLOTS, max: 20 }),
    traits: new fields.SchemaField({ virtue: stringField(), vice: stringField(), oddity: stringField() }),
    notes: new fields.HTMLField(),
    harm: new fields.TypedObjectField(new fields.SchemaField({ kind: choiceField(BODY_HARMS, "fatigue"), ...seat() })),
    psyche: new fields.TypedObjectField(
      new fields.SchemaField({
        kind: choiceField(ENTRY_KINDS, "skill"),
        name: stringField(),
        source: stringField(),
        ...seat(),
      }),
    ),
    dropped: new fields.TypedObjectField(stringsField()),
  };
}

export class AdventurerModel extends LedgerModel<ReturnType<typeof schema>> {
  static override collections = ["harm", "psyche", "dropped"];

  /** Token bars: how much more harm each grid can hold. */
  declare body: { value: number; max: number };

  declare mind: { value: number; max: number };

  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const bar = (max: number, harm: unknown[]) => ({ value: Math.max(0, max - harm.length), max });
    const mindHarm = Object.values(this.activeRecords<EntryRecord>("psyche")).filter(({ kind }) => isMindHarm(kind));
    this.body = bar(inventoryCapacity(this), Object.keys(this.activeRecords("harm")));
    this.mind = bar(psycheCapacity(this), mindHarm);
  }
}
