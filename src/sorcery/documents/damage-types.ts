import { oneOf, sameName } from "../../core/rules/input.ts";
import { DamageTypeModel } from "../models/item-models.ts";
import { DAMAGE_TYPES, type DamageType } from "../rules/damage-types.ts";
import { fieldName } from "../rules/terms.ts";

/** The printed types of damage, and those that the world's Items add or replace. */
export function damageTypes(): DamageType[] {
  const own = game.items.contents.flatMap(({ system }) => (system instanceof DamageTypeModel ? system.rule : []));
  return [...new Map([...DAMAGE_TYPES, ...own].map((type) => [type.id, type])).values()];
}

/** A renamed type answers to its new name as well. */
export function damageTypeOf(identifier: unknown): DamageType {
  const all = damageTypes();
  const named = all.find(({ name }) => typeof name === "string" && sameName(name, String(identifier)));
  if (named && !all.some(({ id }) => sameName(id, String(identifier)))) return named;
  const id = oneOf(
    all.map((type) => type.id),
    identifier,
    fieldName("type"),
  );
  return all.find((type) => type.id === id) as DamageType;
}

export const damageTypeIds = (): string[] => damageTypes().map(({ id }) => id);
