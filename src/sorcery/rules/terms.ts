import { type Text, text } from "../../core/rules/text.ts";

/** Each row of the chart holds a trait, a skill and a resource. */
export const ROWS = {
  body: ["physical", "athletics", "property"],
  mind: ["mental", "academics", "wealth"],
  soul: ["spiritual", "sorcery", "contacts"],
  personality: ["social", "communications", "fame"],
  luck: ["providential", "knacks", "favors"],
} as const;

export const COLUMNS = ["traits", "skills", "resources"] as const;

export type Row = keyof typeof ROWS;
export type Column = (typeof COLUMNS)[number];
export type Line = Row | Column;
export type Cell = (typeof ROWS)[Row][number];
export type Trait = (typeof ROWS)[Row][0];
export type Chart = Record<Cell, number>;
export type Pair = [Trait, Cell];

export const CELLS: Cell[] = Object.values(ROWS).flat();
export const TRAITS: Trait[] = Object.values(ROWS).map(([trait]) => trait);
export const RATING_LIMITS = { min: 0, max: 12 };

export const SCHOOL_TRAITS = {
  augmentation: "physical",
  elemental: "mental",
  wards: "spiritual",
  conjuring: "social",
  manifestation: "providential",
} as const;

export type School = keyof typeof SCHOOL_TRAITS;
export const SCHOOLS = Object.keys(SCHOOL_TRAITS) as School[];
/** How well an actor knows a school. */
export const MASTERIES = ["none", "secondary", "primary"] as const;
export type Mastery = (typeof MASTERIES)[number];

/** What a knack adds, and a flaw takes. */
export const KNACK_BONUS = 3;

/** Where a knack or flaw counts: when its owner says so, or by itself. */
export const KNACK_SCOPES = ["situation", "school", "spell", "initiative", "walk"] as const;
export type KnackScope = (typeof KNACK_SCOPES)[number];

/** Statuses that stay until they are removed by hand or by healing. */
export const MARKERS = ["burning", "infected", "stabilized", "fear", "disease", "poison", "possessed"] as const;
export type Marker = (typeof MARKERS)[number];

/** The world's settings. The first choice of each is the default. */
export const OPTIONS = {
  lineDice: ["both", "first"],
  flawPoints: ["none", "house"],
  groupRolls: ["results", "house"],
  hitLocations: ["off", "on"],
  initiative: ["once", "everyRound"],
  actionCap: ["capped", "uncapped"],
  healing: ["result", "house"],
  backlash: ["trait", "hp"],
  creatureDefense: ["asked", "automatic"],
} as const;

export type Options = { [Key in keyof typeof OPTIONS]: (typeof OPTIONS)[Key][number] };

export function isTrait(cell: string): cell is Trait {
  return (TRAITS as string[]).includes(cell);
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  value: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<Key, Value>;
}

export const cellName = (cell: Cell): Text => text(`SORCERY.Cell.${cell}`);
export const lineName = (line: Line): Text => text(`SORCERY.Line.${line}`);
export const trackName = (trait: Trait): Text => text(`SORCERY.Track.${trait}.short`);
export const schoolName = (school: School): Text => text(`SORCERY.School.${school}`);
export const statusName = (status: string): Text => text(`SORCERY.Status.${status}`);

/** The rolls that a lasting effect can enter. `physicalCombat` is an opposed combat roll that uses Physical. */
export const ROLL_SCOPES = ["rolls", "attack", "defendAttack", "defendSpell", "combat", "physicalCombat"] as const;

export const SCOPES = [...ROLL_SCOPES, ...TRAITS, "armor", "actions", "initiative", "walk"] as const;
export type Scope = (typeof SCOPES)[number];

export const DURATIONS = ["scene", "round", "day", "week", "month", "year", "forever"] as const;
export type Duration = (typeof DURATIONS)[number];

/** What a charge buys: a use in the story, a reroll, a reroll that the GM forces, or not being a target. */
export const CHARGES = ["use", "reroll", "forcedReroll", "avoid"] as const;
export type Charge = (typeof CHARGES)[number];

/** What casting the same spell again does: replaces the effect, leaves only the worst counting, or adds another. */
export const STACKINGS = ["replace", "worst", "keep"] as const;

export const DISPOSITIONS = ["hostile", "neutral", "friendly"] as const;

export const GEAR_LIMITS = { min: 0, max: 999 };

/** The six things that the rulebook asks twice: of the back history, and at game start. */
export const ERAS = ["past", "present"] as const;
export const TOPICS = ["home", "age", "witnesses", "motive", "occupation", "feelings"] as const;

export type Concept = Record<(typeof ERAS)[number], Record<(typeof TOPICS)[number], string>>;

export const pairName = ([first, second]: Pair): Text =>
  text("ACTION.Title.cells", { first: cellName(first), second: cellName(second) });
export const fieldName = (field: string): Text => text(`ACTION.Field.${field}`);

export const masteryName = (mastery: Mastery): Text => text(`SORCERY.Standing.${mastery}`);

/** The flag of the roll table of names. */
export const NAME_LIST = "modernName";
