import { fieldsOn } from "../../core/apps/source-fields.ts";
import { catalog } from "../../core/documents/catalog.ts";
import { type Choice, choicesOf, type Field } from "../../core/rules/field.ts";
import { text, type Text } from "../../core/rules/text.ts";
import { Adventurer } from "../documents/adventurer.ts";
import { booksOf, readShelf } from "../documents/character-data.ts";
import { ArmorModel, GearModel, WeaponModel } from "../models/carried-models.ts";
import { BackgroundModel, linkedName, SkillModel, SpellModel, TalentModel } from "../models/known-models.ts";
import { type Effect, EFFECT_TYPES, type EffectType, TIMINGS, vocabularyOf } from "../rules/effects.ts";
import { ARMOR_KINDS, GEAR_CATEGORIES } from "../rules/inventory.ts";
import { harmName, HARMS, statName, STATS } from "../rules/terms.ts";

const STAT_CHOICES = choicesOf(STATS, statName);
const NONE: Choice = { value: "", label: text("DARK.Field.none") };

const prefixed =
  (prefix: string) =>
  (key: string): Text =>
    text(`${prefix}.${key}`);

/** A link to something that this user cannot list stays as it is. */
async function linkChoices(types: string[], current: string): Promise<Choice[]> {
  const items = await catalog(types);
  const choices = items.map(({ uuid, name, type }) => ({
    value: uuid,
    label: name,
    group: text(`TYPES.Item.${type}`),
  }));
  if (!current || choices.some(({ value }) => value === current)) return [NONE, ...choices];
  return [NONE, { value: current, label: linkedName(current) ?? text("DARK.Field.unknownLink") }, ...choices];
}

async function ownFields(item: Item.Implementation): Promise<Field[]> {
  const { check, write, count, select } = fieldsOn(item, "DARK.ItemField");
  const { system, actor } = item;
  if (system instanceof GearModel) {
    const pages = system.category === "book" ? [count("pages", 1, 99)] : [];
    const category = select("category", choicesOf(GEAR_CATEGORIES, prefixed("DARK.Category")));
    return [category, ...pages, { ...count("coins", 0, 1e6), optional: true } as Field, check("pocket")];
  }
  if (system instanceof WeaponModel) return [write("family"), check("pocket")];
  if (system instanceof ArmorModel)
    return [select("kind", choicesOf(ARMOR_KINDS, prefixed("DARK.ArmorKind"))), check("heavy")];
  if (system instanceof SkillModel)
    return [{ ...select("stat", STAT_CHOICES), hint: text("DARK.ItemField.practiceHint") }];
  if (system instanceof SpellModel && actor instanceof Adventurer) {
    const books = booksOf(actor).map(({ id, name }) => ({ value: id, label: name }));
    const value = readShelf(actor).get(item.id ?? "") ?? "";
    return [{ ...select("book", value ? books : [NONE, ...books]), value } as Field];
  }
  if (system instanceof TalentModel && actor) {
    return Array.from({ length: system.conceptCount }, (_, index) => ({
      type: "text",
      name: `system.concepts.${index}`,
      label: text("DARK.Field.concept", { number: index + 1 }),
      value: system.concepts[index] ?? "",
    }));
  }
  if (system instanceof BackgroundModel && !actor) {
    return [
      { ...select("stat", STAT_CHOICES), hint: text("DARK.ItemField.raiseHint") },
      select("skill", await linkChoices(["skill"], system.skill)),
      select("gear", await linkChoices(["gear", "weapon", "armor"], system.gear)),
      count("spells", 0, 10),
      count("coinDie", 0, 100),
    ];
  }
  return [];
}

/** The form of an Item. What only matters to creation is left off an Item that a character holds. */
export async function itemFields(item: Item.Implementation): Promise<Field[]> {
  const { check, write } = fieldsOn(item, "DARK.ItemField");
  const offered = "starting" in item.system ? [check("starting")] : [];
  return [...(await ownFields(item)), ...(item.actor ? [] : [...offered, write("identifier")])];
}

export function effectFields(item: Item.Implementation, key: string, { type }: Effect): Field[] {
  const { write, count, select } = fieldsOn(item, "DARK.ItemField", `effects.${key}.`);
  const { moves, fields } = vocabularyOf(type);
  const types = Object.keys(EFFECT_TYPES) as EffectType[];
  const all: Record<keyof Effect, Field> = {
    type: select(
      "type",
      choicesOf(types, (other) => text(`DARK.Effect.${other}.name`)),
    ),
    move: select("move", choicesOf(moves, prefixed("DARK.Scope"))),
    stat: select("stat", [NONE, ...STAT_CHOICES]),
    when: select("when", choicesOf(TIMINGS, prefixed("DARK.Timing"))),
    harm: select("harm", choicesOf(HARMS, harmName)),
    amount: count("amount", 0, 10),
    label: write("label"),
  };
  return [all.type, all.move, ...fields.map((field) => all[field])];
}
