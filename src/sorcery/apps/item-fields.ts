import { lightFields } from "../../core/apps/light-fields.ts";
import { type Control, groupsOn } from "../../core/apps/source-fields.ts";
import { catalog } from "../../core/documents/catalog.ts";
import { type Choice, choicesOf, type Field } from "../../core/rules/field.ts";
import { text } from "../../core/rules/text.ts";
import { damageTypes } from "../documents/damage-types.ts";
import { DamageTypeModel, EquipmentModel, KnackModel, RaceModel } from "../models/item-models.ts";
import { AFFLICTION_STATUSES, PERIODS } from "../rules/afflictions.ts";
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
import { SUPPLIES } from "../rules/weapons.ts";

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
    const plain = [
      ...(system.damageType ? ["bonus"] : []),
      "armor",
      "equipped",
      "quantity",
      "price",
      "size",
      "natural",
    ];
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

/** The sections that only a weapon has. */
export function weaponSections({ parent, damageType, spends, affliction }: EquipmentModel): Record<string, Control[]> {
  if (!damageType) return {};
  const group = groupsOn(parent);
  const cells = (path: string): Control[] => [
    group(`${path}.first`, { choices: choicesOf(TRAITS, cellName) }),
    group(`${path}.second`, { choices: choicesOf(CELLS, cellName) }),
  ];
  const supplies = choicesOf(SUPPLIES, (id) => text(`SORCERY.Weapon.Spends.${id}.name`));
  const statuses = choicesOf(AFFLICTION_STATUSES, statusName);
  const periods = choicesOf(PERIODS, (id) => text(`SORCERY.Affliction.Period.${id}`));
  const details = [
    group("affliction.name"),
    group("affliction.every", { choices: periods }),
    group("affliction.damage"),
    group("affliction.modifier"),
    ...(affliction.modifier < 0 ? [group("affliction.worsens")] : []),
    ...cells("affliction"),
    group("affliction.tn"),
  ];
  return {
    attack: [
      ...cells("attack"),
      group("range"),
      group("area"),
      group("spends", { choices: supplies, blank: text("SORCERY.Weapon.nothing") }),
      ...(spends === "shots" ? [group("shots.value"), group("shots.max")] : []),
    ],
    affliction: [
      group("affliction.status", { choices: statuses, blank: text("SORCERY.Affliction.byType") }),
      ...(affliction.status ? details : []),
    ],
  };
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
