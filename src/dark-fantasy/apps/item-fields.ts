import { lightFields } from "../../core/apps/light-fields.ts";
import { type Control, fieldsOn, groupsOn } from "../../core/apps/source-fields.ts";
import { catalog } from "../../core/documents/catalog.ts";
import { type Choice, choicesOf, type Field } from "../../core/rules/field.ts";
import { text, type Text } from "../../core/rules/text.ts";
import { Adventurer } from "../documents/adventurer.ts";
import { booksOf, readShelf } from "../documents/character-data.ts";
import { ArmorModel, CARRIED_TYPES, GearModel, WeaponModel } from "../models/carried-models.ts";
import {
  BackgroundModel,
  BENEFIT_LIMITS,
  linkedName,
  SkillModel,
  SpellModel,
  TalentModel,
} from "../models/known-models.ts";
import {
  ANY_ROLL,
  type Effect,
  EFFECT_TYPES,
  type EffectType,
  SCOPES,
  TIMINGS,
  vocabularyOf,
} from "../rules/effects.ts";
import { ARMOR_KINDS, GEAR_CATEGORIES } from "../rules/inventory.ts";
import { ITEM_EFFECT_TYPES, ITEM_EFFECTS, type ItemEffect, RECIPIENTS } from "../rules/item-effects.ts";
import { HARM_LIMITS, harmName, HARMS, statName, STATS } from "../rules/terms.ts";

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
  if (!current || choices.some(({ value }) => value === current)) return choices;
  return [{ value: current, label: linkedName(current) ?? text("DARK.Field.unknownLink") }, ...choices];
}

async function ownFields(item: Item.Implementation): Promise<Control[]> {
  const group = groupsOn(item);
  const { system, actor } = item;
  if (system instanceof GearModel) {
    const category = group("category", { choices: choicesOf(GEAR_CATEGORIES, prefixed("DARK.Category")) });
    return [
      category,
      ...(system.category === "book" ? [group("pages")] : []),
      group("coins"),
      group("pocket"),
      group("uses.max"),
      ...(system.uses.max > 0 ? [group("uses.value")] : []),
      ...lightFields(item),
    ];
  }
  if (system instanceof WeaponModel) return [group("family"), group("pocket")];
  if (system instanceof ArmorModel)
    return [group("kind", { choices: choicesOf(ARMOR_KINDS, prefixed("DARK.ArmorKind")) }), group("heavy")];
  if (system instanceof SkillModel)
    return [group("stat", { choices: STAT_CHOICES, hint: text("DARK.ItemField.practiceHint") })];
  if (system instanceof SpellModel && actor instanceof Adventurer) {
    // A Spell that names no book is shown in the one that has room for it.
    const books = booksOf(actor).map(({ id, name }) => ({ value: id, label: name }));
    const value = readShelf(actor).get(item.id ?? "") ?? "";
    const [label, hint] = [text("DARK.ItemField.book.label"), text("DARK.ItemField.book.hint")];
    return [{ type: "select", name: "system.book", label, hint, value, choices: value ? books : [NONE, ...books] }];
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
      group("stat", { choices: STAT_CHOICES, hint: text("DARK.ItemField.raiseHint") }),
      group("skill", { choices: await linkChoices(["skill"], system.skill), blank: NONE.label }),
      group("gear", { choices: await linkChoices([...CARRIED_TYPES], system.gear), blank: NONE.label }),
      group("spells"),
      group("coinDie"),
    ];
  }
  return [];
}

/** The form of an Item. What only matters to creation is left off an Item that a character holds. */
export async function itemFields(item: Item.Implementation): Promise<Control[]> {
  const offered = "starting" in item.system && !item.actor ? [groupsOn(item)("starting")] : [];
  const trade = item.goods ? ["price", "quantity"].map((path) => groupsOn(item)(path)) : [];
  return [...(await ownFields(item)), ...trade, ...offered];
}

/** The form of a background that is made on a character, who gets its benefits as it arrives. */
export async function backgroundFields(): Promise<Field[]> {
  const words = (key: string): Text => text(`DARK.ItemField.FIELDS.${key}.label`);
  const select = (name: string, choices: Choice[]): Field => ({
    type: "select",
    name,
    label: words(name),
    value: "",
    choices,
  });
  const count = (name: keyof typeof BENEFIT_LIMITS): Field => {
    const hint = text(`DARK.ItemField.FIELDS.${name}.hint`);
    return { type: "number", name, label: words(name), hint, value: 0, ...BENEFIT_LIMITS[name] };
  };
  return [
    { type: "text", name: "name", label: text("DFS.Sheet.name"), value: "" },
    { ...select("stat", STAT_CHOICES), hint: text("DARK.ItemField.raiseHint") },
    select("skill", [NONE, ...(await linkChoices(["skill"], ""))]),
    select("gear", [NONE, ...(await linkChoices([...CARRIED_TYPES], ""))]),
    count("spells"),
    count("coinDie"),
  ];
}

export function effectFields(item: Item.Implementation, key: string, { type }: Effect): Field[] {
  const { write, count, select } = fieldsOn(item, "DARK.ItemField", `effects.${key}`);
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

/** The same for an effect of a Spell or a relic. */
export function itemEffectFields(item: Item.Implementation, key: string, { type, harm }: ItemEffect): Field[] {
  const { write, count, select, check } = fieldsOn(item, "DARK.ItemField", `effects.${key}`);
  const types = ITEM_EFFECT_TYPES.filter((other) => (ITEM_EFFECTS[other].only ?? item.type) === item.type);
  const all: Record<keyof ItemEffect, Field> = {
    type: select(
      "type",
      choicesOf(types, (other) => text(`DARK.ItemEffect.${other}.name`)),
    ),
    who: select("who", choicesOf(RECIPIENTS, prefixed("DARK.ItemEffect.Who"))),
    harm: select("harm", choicesOf(HARMS, harmName)),
    amount: count("amount", HARM_LIMITS.min, HARM_LIMITS.max),
    pierces: check("pierces"),
    move: select("move", choicesOf([ANY_ROLL, ...SCOPES], prefixed("DARK.Scope"))),
    label: { ...write("label"), ...(type === "skill" && { label: text("DARK.ItemField.skillName") }) },
  };
  const fields = ITEM_EFFECTS[type].fields.filter((field) => field !== "pierces" || harm === "wound");
  return [all.type, ...fields.map((field) => all[field])];
}
