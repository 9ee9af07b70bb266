import { choiceField, itemFields, stringField, tallyField, wholeField } from "../../core/models/fields.ts";
import { goodsFields, GoodsModel } from "../../core/models/goods-model.ts";
import type { ItemCount } from "../../core/models/item-model.ts";
import { lightField } from "../../core/models/light-field.ts";
import { PURSE_LIMITS } from "../../core/rules/holdings.ts";
import { lightFacts } from "../../core/rules/light.ts";
import { type Text, text } from "../../core/rules/text.ts";
import { shelve } from "../rules/books.ts";
import { ARMOR_KINDS, type Gear, GEAR_CATEGORIES, type Place } from "../rules/inventory.ts";
import { SpellModel } from "./known-models.ts";
import { placeField } from "./place-field.ts";

const { fields } = foundry.data;

export const CARRIED_TYPES = ["weapon", "armor", "gear"] as const;

type Bulk = Pick<Gear, "sort" | "size" | "pocket" | "worn">;

/** An Item that takes up Inventory slots. */
export abstract class CarriedModel<Schema extends foundry.data.fields.DataSchema> extends GoodsModel<Schema> {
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
    ...goodsFields(),
    place: placeField(),
    category: choiceField(GEAR_CATEGORIES, "gear"),
    pocket: new fields.BooleanField(),
    pages: wholeField(1, { min: 1, max: 99 }),
    coins: new fields.NumberField({ required: true, nullable: true, integer: true, ...PURSE_LIMITS, initial: null }),
    coinsTally: tallyField(),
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

  override get counts(): ItemCount[] {
    const coins = { name: "coins", path: "coins", tally: "coinsTally", max: PURSE_LIMITS.max };
    return [...super.counts, ...(this.coins === null ? [] : [coins])];
  }

  override contentsAmong(items: Item.Implementation[]): Item.Implementation[] {
    const shelf = this.category === "book" ? shelfOf(items) : undefined;
    return shelf ? items.filter(({ id }) => shelf.get(id ?? "") === this.parent.id) : [];
  }

  override hasPageFor({ type }: Item.Implementation): boolean {
    return type === "spell" && this.category === "book" && this.parent.contents.length < this.pages;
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

/** The id of the book that holds each Spell among some Items. */
export function shelfOf(items: Item.Implementation[]): Map<string, string> {
  return shelve(
    items.flatMap(({ id, system }) =>
      system instanceof GearModel && system.category === "book" ? { id: id ?? "", pages: system.pages } : [],
    ),
    items.flatMap(({ id, system }) => (system instanceof SpellModel ? { id: id ?? "", book: system.book } : [])),
  );
}

function weaponSchema() {
  return {
    ...itemFields(),
    ...goodsFields(),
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
    ...goodsFields(),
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
