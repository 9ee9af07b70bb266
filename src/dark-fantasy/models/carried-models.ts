import { choiceField, itemFields, stringField, wholeField } from "../../core/models/fields.ts";
import { ItemModel } from "../../core/models/item-model.ts";
import { lightField } from "../../core/models/light-field.ts";
import { lightFacts } from "../../core/rules/light.ts";
import { type Text, text } from "../../core/rules/text.ts";
import { ARMOR_KINDS, type Gear, GEAR_CATEGORIES, type Place } from "../rules/inventory.ts";
import { placeField } from "./place-field.ts";

const { fields } = foundry.data;

type Bulk = Pick<Gear, "sort" | "size" | "pocket" | "worn">;

/** An Item that takes up Inventory slots. */
export abstract class CarriedModel<Schema extends foundry.data.fields.DataSchema> extends ItemModel<Schema> {
  static override LOCALIZATION_PREFIXES = ["DARK.ItemField"];

  declare place: Place;

  abstract get bulk(): Bulk;

  protected override get facts(): Text[] {
    const { pocket, size } = this.bulk;
    return [text(`DARK.Tag.${pocket ? "pocket" : size > 1 ? "heavy" : "oneSlot"}`)];
  }
}

function gearSchema() {
  return {
    ...itemFields(),
    place: placeField(),
    category: choiceField(GEAR_CATEGORIES, "gear"),
    pocket: new fields.BooleanField(),
    pages: wholeField(1, { min: 1, max: 99 }),
    coins: new fields.NumberField({ required: true, nullable: true, integer: true, min: 0, max: 1e6, initial: null }),
    light: lightField(),
  };
}

export class GearModel extends CarriedModel<ReturnType<typeof gearSchema>> {
  static override icon = "systems/dark-fantasy-sorcery/icons/swap-bag.svg";

  static override defineSchema(): ReturnType<typeof gearSchema> {
    return gearSchema();
  }

  override get bulk(): Bulk {
    return { sort: this.category, size: 1, pocket: this.pocket, worn: false };
  }

  protected override get facts(): Text[] {
    return [
      ...(this.category === "gear" ? [] : [text(`DARK.Category.${this.category}`)]),
      ...super.facts,
      ...(this.coins === null ? [] : [text("DARK.Tag.coins", { coins: this.coins })]),
      ...lightFacts(this.light),
    ];
  }
}

function weaponSchema() {
  return {
    ...itemFields(),
    place: placeField(),
    family: stringField(),
    pocket: new fields.BooleanField(),
    starting: new fields.BooleanField(),
  };
}

export class WeaponModel extends CarriedModel<ReturnType<typeof weaponSchema>> {
  static override icon = "systems/dark-fantasy-sorcery/icons/broadsword.svg";

  static override defineSchema(): ReturnType<typeof weaponSchema> {
    return weaponSchema();
  }

  override get bulk(): Bulk {
    return { sort: "weapon", size: 1, pocket: this.pocket, worn: false };
  }

  protected override get facts(): Text[] {
    return [...(this.family ? [text("DARK.Tag.name", { name: this.family })] : []), ...super.facts];
  }
}

function armorSchema() {
  return {
    ...itemFields(),
    place: placeField(),
    kind: choiceField(ARMOR_KINDS, "suit"),
    heavy: new fields.BooleanField(),
    worn: new fields.BooleanField({ initial: true }),
  };
}

export class ArmorModel extends CarriedModel<ReturnType<typeof armorSchema>> {
  static override icon = "systems/dark-fantasy-sorcery/icons/breastplate.svg";

  static override defineSchema(): ReturnType<typeof armorSchema> {
    return armorSchema();
  }

  override get bulk(): Bulk {
    return { sort: this.kind, size: this.heavy ? 2 : 1, pocket: false, worn: this.worn };
  }

  protected override get facts(): Text[] {
    return [text(`DARK.ArmorKind.${this.kind}`), ...super.facts];
  }
}
