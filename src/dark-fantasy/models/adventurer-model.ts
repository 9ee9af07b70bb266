import { AffectedModel, type EffectKeys } from "../../core/models/affected-model.ts";
import { choiceField, stringField, stringsField, wholeField } from "../../core/models/fields.ts";
import { ledgerFields } from "../../core/models/ledger-fields.ts";
import { text, type Text } from "../../core/rules/text.ts";
import { droppedIn, inventoryCapacity, psycheCapacity } from "../rules/character.ts";
import { ENTRY_KINDS, type EntryRecord } from "../rules/psyche.ts";
import { BASE_SLOTS, BODY_HARMS, isMindHarm, MODIFIER_LIMITS, STAT_LIMITS, statName, STATS } from "../rules/terms.ts";
import { claimField } from "./place-field.ts";

const { fields } = foundry.data;

const SLOT_LIMITS = { min: 1 - BASE_SLOTS, max: 20 };

export const ADVENTURER_KEYS: EffectKeys = {
  ...Object.fromEntries(
    STATS.map((stat) => [
      `stats.${stat}`,
      { label: statName(stat), group: text("DFS.Effects.Group.stats"), limits: STAT_LIMITS },
    ]),
  ),
  "bonuses.challenge": {
    label: text("DFS.Effects.Key.challenge"),
    group: text("DFS.Effects.Group.rolls"),
    limits: MODIFIER_LIMITS,
  },
  extraSlots: { label: text("DFS.Effects.Key.slots"), group: text("DFS.Effects.Group.other"), limits: SLOT_LIMITS },
};

function schema() {
  const seat = () => ({ slot: wholeField(0), claim: claimField() });
  const stat = () => wholeField(0, STAT_LIMITS);
  return {
    ...ledgerFields(),
    stats: new fields.SchemaField({ might: stat(), agility: stat(), intellect: stat(), spirit: stat() }),
    extraSlots: wholeField(0, SLOT_LIMITS),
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

export class AdventurerModel extends AffectedModel<ReturnType<typeof schema>> {
  static override collections = ["harm", "psyche", "dropped"];

  /** Token bars: how much more harm each grid can hold. */
  declare body: { value: number; max: number };

  declare mind: { value: number; max: number };

  /** What Active Effects add. It is not stored. */
  declare bonuses: { challenge: number };

  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  override get effectKeys(): EffectKeys {
    return ADVENTURER_KEYS;
  }

  override whyUnused(item: Item.Implementation): Text {
    const isDropped = droppedIn(this.ledger).includes(item.id ?? "");
    return isDropped ? super.whyUnused(item) : text("DFS.Effects.Why.notWorn", { name: item.name });
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const bar = (max: number, harm: unknown[]) => ({ value: Math.max(0, max - harm.length), max });
    const mindHarm = Object.values(this.activeRecords<EntryRecord>("psyche")).filter(({ kind }) => isMindHarm(kind));
    this.body = bar(inventoryCapacity(this), Object.keys(this.activeRecords("harm")));
    this.mind = bar(psycheCapacity(this), mindHarm);
  }
}
