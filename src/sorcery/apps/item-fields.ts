import { fieldsOn } from "../../core/apps/source-fields.ts";
import { catalog } from "../../core/documents/catalog.ts";
import { type Choice, choicesOf, type Field } from "../../core/rules/field.ts";
import { text } from "../../core/rules/text.ts";
import { damageTypes } from "../documents/damage-types.ts";
import { SPEED_LIMITS } from "../models/chart-model.ts";
import {
  DamageTypeModel,
  EquipmentModel,
  KnackModel,
  PUSH_LIMITS,
  RaceModel,
  SHIFT_LIMITS,
} from "../models/item-models.ts";
import { ARMOR_SHARES } from "../rules/damage-types.ts";
import { SPEEDS } from "../rules/race.ts";
import {
  cellName,
  CELLS,
  GEAR_LIMITS,
  KNACK_SCOPES,
  MARKERS,
  schoolName,
  SCHOOLS,
  statusName,
  TRAITS,
} from "../rules/terms.ts";

const NONE: Choice = { value: "", label: text("SORCERY.Sheet.none") };

/** Something that this user cannot list stays chosen. */
function including(current: string, choices: Choice[]): Choice[] {
  const listed = !current || choices.some(({ value }) => value === current);
  return [NONE, ...(listed ? [] : [{ value: current, label: current }]), ...choices];
}

async function subjectChoices({ scope, subject }: KnackModel): Promise<Choice[] | undefined> {
  if (scope === "school") return [NONE, ...choicesOf(SCHOOLS, schoolName)];
  if (scope !== "spell") return undefined;
  const spells = await catalog(["sorcerySpell"]);
  return including(
    subject,
    spells.map(({ identifier, name }) => ({ value: identifier, label: name })),
  );
}

async function ownFields(item: Item.Implementation): Promise<Field[]> {
  const { check, write, count, select } = fieldsOn(item, "SORCERY.ItemField");
  const { system } = item;
  if (system instanceof RaceModel) return SPEEDS.map((speed) => count(speed, SPEED_LIMITS.min, SPEED_LIMITS.max));
  if (system instanceof KnackModel) {
    const subjects = await subjectChoices(system);
    const scope = select(
      "scope",
      choicesOf(KNACK_SCOPES, (id) => text(`SORCERY.Scope.${id}.name`)),
    );
    return subjects ? [scope, select("subject", subjects)] : [scope];
  }
  if (system instanceof EquipmentModel) {
    const amount = (key: string): Field => count(key, GEAR_LIMITS.min, GEAR_LIMITS.max);
    const types = damageTypes().map(({ id, name }) => ({ value: id, label: name }));
    const weapon = [
      select("damageType", including(system.damageType, types)),
      ...(system.damageType ? [amount("bonus")] : []),
    ];
    return [...weapon, amount("armor"), check("equipped"), amount("quantity"), write("size")];
  }
  if (!(system instanceof DamageTypeModel)) return [];
  const tracks = choicesOf(TRAITS, (trait) => text(`SORCERY.Track.${trait}.name`));
  return [
    select("first", choicesOf(TRAITS, cellName)),
    select("second", choicesOf(CELLS, cellName)),
    select("track", [...tracks, { ...NONE, value: "none" }]),
    select(
      "armor",
      choicesOf(Object.keys(ARMOR_SHARES), (share) => text(`SORCERY.Armor.${share}`)),
    ),
    select("status", [NONE, ...choicesOf(MARKERS, statusName)]),
    count("push", PUSH_LIMITS.min, PUSH_LIMITS.max),
  ];
}

/** The form of an Item. The identifier matters only to one that no actor holds. */
export async function sheetFields(item: Item.Implementation): Promise<Field[]> {
  return [...(await ownFields(item)), ...(item.actor ? [] : [fieldsOn(item, "SORCERY.ItemField").write("identifier")])];
}

export function shiftFields({ shifts }: RaceModel): Field[] {
  return CELLS.map((cell) => ({
    type: "number",
    name: `system.shifts.${cell}`,
    label: cellName(cell),
    value: shifts[cell],
    ...SHIFT_LIMITS,
  }));
}

/** A form would read a dot in an identifier as a step in the path. */
export function protectionFields({ protection }: EquipmentModel): Field[] {
  return damageTypes()
    .filter(({ id }) => !id.includes("."))
    .map(({ id, name }) => ({
      type: "number",
      name: `system.protection.${id}`,
      label: name,
      value: protection[id] ?? 0,
      ...GEAR_LIMITS,
    }));
}
