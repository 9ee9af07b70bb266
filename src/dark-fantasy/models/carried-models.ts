import { choiceField, itemFields, stringField, tallyField, wholeField } from "../../core/models/fields.ts";
import { goodsFields, GoodsModel } from "../../core/models/goods-model.ts";
import type { ItemCount } from "../../core/models/item-model.ts";
import { lightField } from "../../core/models/light-field.ts";
import { valueAt } from "../../core/rules/edit.ts";
import { PURSE_LIMITS } from "../../core/rules/holdings.ts";
import { lightFacts } from "../../core/rules/light.ts";
import { type Text, text } from "../../core/rules/text.ts";
import { shelve } from "../rules/books.ts";
import { ARMOR_KINDS, type Gear, GEAR_CATEGORIES, type Place } from "../rules/inventory.ts";
import { isActive } from "../rules/item-effects.ts";
import { effectFacts, itemEffectsField, itemEffectsOf } from "./item-effects-field.ts";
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

const USE_LIMITS = { min: 0, max: 20 };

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
    /** House: with a `max` of 0, its uses are not counted. */
    uses: new fields.SchemaField({ value: wholeField(0, USE_LIMITS), max: wholeField(0, USE_LIMITS) }),
    tally: tallyField(),
    effects: itemEffectsField(),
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
    const uses = { name: "uses", path: "uses.value", tally: "tally", max: Math.max(this.uses.value, this.uses.max) };
    return [...super.counts, ...(this.coins === null ? [] : [coins]), ...(this.uses.max > 0 ? [uses] : [])];
  }

  override contentsAmong(items: Item.Implementation[]): Item.Implementation[] {
    const shelf = this.category === "book" ? shelfOf(items) : undefined;
    return shelf ? items.filter(({ id }) => shelf.get(id ?? "") === this.parent.id) : [];
  }

  override hasPageFor({ type }: Item.Implementation): boolean {
    return type === "spell" && this.category === "book" && this.parent.contents.length < this.pages;
  }

  /** Uses that are added to the most it can have are there to be used, and it never has more left than that. */
  protected override async _preUpdate(changes: object, options: never, user: never): Promise<boolean | void> {
    const { uses } = this;
    if (valueAt(changes, "system.uses")) {
      const next = (key: "value" | "max"): number => Number(valueAt(changes, `system.uses.${key}`) ?? uses[key]);
      const [value, max] = [next("value"), next("max")];
      const left = Math.min(max, value === uses.value ? value + Math.max(0, max - uses.max) : value);
      if (left !== value) foundry.utils.setProperty(changes, "system.uses.value", left);
    }
    return super._preUpdate(changes, options, user);
  }

  protected override get facts(): Text[] {
    return [
      ...(this.category === "gear" ? [] : [text(`DARK.Category.${this.category}`)]),
      ...super.facts,
      ...(this.coins === null ? [] : [text("DARK.Tag.coins", { coins: this.coins })]),
      ...lightFacts(this.light),
      ...(this.uses.max > 0 ? [text("DARK.Use.left", { ...this.uses })] : []),
      ...effectFacts(this.parent),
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

/** Whether an Item has uses to spend, or does something when it is used. */
export function isUsable(item: Item.Implementation): boolean {
  return item.system instanceof GearModel && (item.system.uses.max > 0 || itemEffectsOf(item).some(isActive));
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
