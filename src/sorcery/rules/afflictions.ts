/* House: an affliction is Burning, a poison or a disease that does something until a roll or healing ends it. */

import { among, having, isString, whole } from "../../core/rules/shape.ts";
import { type Phrase, type Text, text } from "../../core/rules/text.ts";
import { CELLS, type Marker, type Pair, pairName, statusName, TRAITS } from "./terms.ts";

export const AFFLICTION_STATUSES = ["burning", "poison", "disease"] as const;
export type AfflictionStatus = (typeof AFFLICTION_STATUSES)[number];

export const PERIODS = ["round", "day"] as const;
export type Period = (typeof PERIODS)[number];

export const PENALTY_LIMITS = { min: -99, max: 0 };

export interface Affliction {
  status: AfflictionStatus;
  /** Without one, it goes by its status. */
  name: string;
  every: Period;
  /** The HP that each tick takes. Nothing protects against it. */
  damage: number;
  /** Added to all of the sufferer's rolls. */
  modifier: number;
  /** Each tick adds the modifier again. */
  worsens: boolean;
  /** The roll that ends it. */
  cells: Pair;
  tn: number;
}

export const AFFLICTION_MEMBERS = {
  status: among(AFFLICTION_STATUSES),
  name: isString,
  every: among(PERIODS),
  damage: whole(0, 999),
  modifier: whole(PENALTY_LIMITS.min, PENALTY_LIMITS.max),
  cells: having({ 0: among(TRAITS), 1: among(CELLS), length: among([2]) }),
  tn: whole(0, 999),
};

export const AFFLICTION_ICONS: Record<AfflictionStatus, string> = {
  burning: "systems/dark-fantasy-sorcery/icons/flame.svg",
  poison: "systems/dark-fantasy-sorcery/icons/poison-bottle.svg",
  disease: "systems/dark-fantasy-sorcery/icons/biohazard.svg",
};

const PLAIN = { name: "", every: "round", damage: 0, modifier: 0, worsens: false, tn: 9 } as const;

/** What a type of damage leaves, unless its weapon says otherwise. */
export const HOUSE_AFFLICTIONS: Record<AfflictionStatus, Affliction> = {
  burning: { ...PLAIN, status: "burning", damage: 3, cells: ["physical", "athletics"] },
  poison: { ...PLAIN, status: "poison", damage: 2, modifier: -1, cells: ["physical", "physical"] },
  disease: { ...PLAIN, status: "disease", every: "day", damage: 2, modifier: -1, cells: ["physical", "providential"] },
};

/** A status's House affliction, or the bare status if it has none. */
export function houseAffliction(status: Marker | ""): Affliction | Marker | "" {
  return Object.values(HOUSE_AFFLICTIONS).find((affliction) => affliction.status === status) ?? status;
}

export function markerOf<Bare extends string>(status: Affliction | Bare): AfflictionStatus | Bare {
  return typeof status === "string" ? status : status.status;
}

export function afflictionName({ name, status }: Pick<Affliction, "name" | "status">): Phrase {
  return name || statusName(status);
}

/** What it does and what ends it, such as "3 damage each round, until a roll of Physical + Athletics beats TN 9". */
export function afflictionWords({ every, damage, modifier, worsens, cells, tn }: Affliction): Text {
  const each = text(`SORCERY.Affliction.Every.${every}`);
  const penalty = { amount: -modifier, each };
  const does = [
    ...(damage > 0 ? [text("SORCERY.Affliction.damage", { damage, each })] : []),
    ...(modifier < 0 ? [text(`SORCERY.Affliction.${worsens ? "worsening" : "modifier"}`, penalty)] : []),
  ];
  return text(`SORCERY.Affliction.${does.length > 0 ? "does" : "lasts"}`, { does, cells: pairName(cells), tn });
}

export function afflictionFact(affliction: Affliction): Text {
  return text("SORCERY.Affliction.fact", { name: afflictionName(affliction), does: afflictionWords(affliction) });
}
