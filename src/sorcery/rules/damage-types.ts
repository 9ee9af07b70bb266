import { type Phrase, text } from "../../core/rules/text.ts";
import { type Affliction, HOUSE_AFFLICTIONS } from "./afflictions.ts";
import type { Marker, Pair, Trait } from "./terms.ts";

/** How much of a body armor's value counts against a type of damage. */
export const ARMOR_SHARES = { none: 0, half: 0.5, full: 1 };

export interface DamageType {
  id: string;
  name: Phrase;
  /** The cells that its target rolls. */
  defense: Pair;
  armor: keyof typeof ARMOR_SHARES;
  /** The track that it harms. Where it harms none, protection adds to the defense roll instead. */
  track: Trait | "";
  /** What a hit leaves: an affliction, or a bare status that does nothing by itself. */
  status: Affliction | Marker | "";
  /** Feet pushed for each point of the result. */
  push: number;
}

const PRINTED: Record<string, Pick<DamageType, "defense"> & Partial<DamageType>> = {
  crushing: { defense: ["physical", "athletics"], armor: "full" },
  disease: { defense: ["physical", "providential"], track: "", status: HOUSE_AFFLICTIONS.disease },
  electrical: { defense: ["physical", "mental"], push: 1 },
  energy: { defense: ["physical", "athletics"], armor: "half" },
  fear: { defense: ["spiritual", "mental"], track: "", status: "fear" },
  fire: { defense: ["physical", "spiritual"], status: HOUSE_AFFLICTIONS.burning },
  kinetic: { defense: ["physical", "providential"] },
  ordnance: { defense: ["physical", "providential"], armor: "full", push: 2 },
  piercing: { defense: ["physical", "athletics"], armor: "full" },
  poison: { defense: ["physical", "physical"], track: "", status: HOUSE_AFFLICTIONS.poison },
  psychic: { defense: ["mental", "spiritual"] },
  slashing: { defense: ["physical", "athletics"], armor: "full" },
};

export const DAMAGE_TYPES: DamageType[] = Object.entries(PRINTED).map(([id, printed]) => ({
  id,
  name: text(`SORCERY.DamageType.${id}`),
  armor: "none",
  track: "physical",
  status: "",
  push: 0,
  ...printed,
}));

/** What an actor wears. Of several things against the same harm, only the best counts. */
export interface Protection {
  armor: number;
  /** By the identifier of a damage type. */
  against: Record<string, number>;
}

export function protectionFrom({ armor, against }: Protection, type: DamageType): number {
  return Math.floor(armor * ARMOR_SHARES[type.armor]) + (against[type.id] ?? 0);
}
