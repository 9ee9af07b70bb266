/* House: what a weapon rolls, how far it reaches and what its attacks use up. */

import { type Text, text } from "../../core/rules/text.ts";
import type { Affliction } from "./afflictions.ts";
import type { DamageType } from "./damage-types.ts";
import { type Pair, pairName } from "./terms.ts";

export const ATTACK_CELLS: Pair = ["physical", "athletics"];

/** In feet. */
export const RANGE_LIMITS = { min: 0, max: 9999 };

/** What each attack uses up: one of the Item's quantity, as a grenade does, or one of its shots, as a pistol does. */
export const SUPPLIES = ["quantity", "shots"] as const;

export interface Weapon {
  cells: Pair;
  /** It is 0 if none is stated. */
  range: number;
  area: boolean;
  spends: (typeof SUPPLIES)[number] | "";
  shots: { value: number; max: number };
}

/** A weapon's own affliction takes the place of whatever its type of damage leaves. */
export function inflicting(type: DamageType, affliction: Affliction | undefined): DamageType {
  return affliction ? { ...type, status: affliction } : type;
}

export function isUsualAttack(cells: Pair): boolean {
  return cells.every((cell, index) => cell === ATTACK_CELLS[index]);
}

/** What sets a weapon apart from a club. */
export function weaponFacts({ cells, range, area, spends, shots }: Weapon): Text[] {
  return [
    ...(isUsualAttack(cells) ? [] : [pairName(cells)]),
    ...(range > 0 ? [text("SORCERY.Weapon.range", { feet: range })] : []),
    ...(area ? [text("SORCERY.Weapon.area")] : []),
    ...(spends ? [text(`SORCERY.Weapon.Spends.${spends}.fact`, { left: shots.value, max: shots.max })] : []),
  ];
}
