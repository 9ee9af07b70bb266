import { lightFields } from "../../core/apps/light-fields.ts";
import { type Control, groupsOn } from "../../core/apps/source-fields.ts";
import { catalog } from "../../core/documents/catalog.ts";
import { type Choice, choicesOf, type Field } from "../../core/rules/field.ts";
import { text } from "../../core/rules/text.ts";
import { damageTypes } from "../documents/damage-types.ts";
import { DamageTypeModel, EquipmentModel, KnackModel, RaceModel } from "../models/item-models.ts";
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

const NONE = text("SORCERY.Sheet.none");

/** Something that this user cannot list stays chosen. */
function including(current: string, choices: Choice[]): Choice[] {
  const listed = !current || choices.some(({ value }) => value === current);
  return listed ? choices : [{ value: current, label: current }, ...choices];
}

async function subjectChoices({ scope, subject }: KnackModel): Promise<Choice[] | undefined> {
  if (scope === "school") return choicesOf(SCHOOLS, schoolName);
  if (scope !== "spell") return undefined;
  const spells = await catalog(["sorcerySpell"]);
  return including(
    subject,
    spells.map(({ identifier, name }) => ({ value: identifier, label: name })),
  );
}

export async function sheetFields(item: Item.Implementation): Promise<Control[]> {
  const group = groupsOn(item);
  const { system } = item;
  if (system instanceof RaceModel) return SPEEDS.map((speed) => group(speed));
  if (system instanceof KnackModel) {
    const choices = await subjectChoices(system);
    const scope = group("scope", { choices: choicesOf(KNACK_SCOPES, (id) => text(`SORCERY.Scope.${id}.name`)) });
    return choices ? [scope, group("subject", { choices, blank: NONE })] : [scope];
  }
  if (system instanceof EquipmentModel) {
    const types = damageTypes().map(({ id, name }) => ({ value: id, label: name }));
    const plain = [...(system.damageType ? ["bonus"] : []), "armor", "equipped", "quantity", "size"];
    const damageType = group("damageType", { choices: including(system.damageType, types), blank: NONE });
    return [damageType, ...plain.map((path) => group(path)), ...lightFields(item)];
  }
  if (!(system instanceof DamageTypeModel)) return [];
  const tracks = choicesOf(TRAITS, (trait) => text(`SORCERY.Track.${trait}.name`));
  return [
    group("first", { choices: choicesOf(TRAITS, cellName) }),
    group("second", { choices: choicesOf(CELLS, cellName) }),
    group("track", { choices: [...tracks, { value: "none", label: NONE }] }),
    group("armor", { choices: choicesOf(Object.keys(ARMOR_SHARES), (share) => text(`SORCERY.Armor.${share}`)) }),
    group("status", { choices: choicesOf(MARKERS, statusName), blank: NONE }),
    group("push"),
  ];
}

export function shiftFields(race: Item.Implementation): Control[] {
  return CELLS.map((cell) => groupsOn(race)(`shifts.${cell}`, { label: cellName(cell) }));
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
