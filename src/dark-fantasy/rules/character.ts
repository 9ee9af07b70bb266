import type { Change } from "../../core/rules/consequence.ts";
import { valueAt } from "../../core/rules/edit.ts";
import { goneItems } from "../../core/rules/ledger-items.ts";
import { activeRecords, itemRef, type Ledger } from "../../core/rules/ledger.ts";
import { type Supplies, suppliesAfter } from "../../core/rules/supplies.ts";
import { type Gear, type HarmRecord, type Inventory, layOutInventory } from "./inventory.ts";
import { type EntryRecord, layOutPsyche, type Psyche } from "./psyche.ts";
import { BASE_SLOTS, type Stats } from "./terms.ts";

export interface CharacterData {
  stats: Stats;
  extraSlots: number;
  /** What is carried: nothing dropped or set aside. */
  gear: Gear[];
  harm: Record<string, HarmRecord>;
  entries: Record<string, EntryRecord>;
  /** Higher than every stored claim, those of things dropped or set aside included. */
  nextClaim: number;
  /** The uses that its gear has left. */
  supplies?: Supplies;
  /** The quantity of each piece, which is 1 unless someone has typed another. */
  stock?: Supplies;
}

/** An adventurer's two grids, and what fills them. */
export interface Character extends CharacterData {
  inventory: Inventory;
  psyche: Psyche;
}

/** The records that a consequence may write on an adventurer. */
export type Records = {
  harm?: HarmRecord;
  psyche?: EntryRecord;
  dropped?: string[];
  marks?: string;
};

export function inventoryCapacity({ stats, extraSlots }: Pick<CharacterData, "stats" | "extraSlots">): number {
  return BASE_SLOTS + stats.might + extraSlots;
}

export function psycheCapacity({ stats }: Pick<CharacterData, "stats">): number {
  return BASE_SLOTS + stats.intellect;
}

export function characterOf(data: CharacterData): Character {
  return {
    ...data,
    inventory: layOutInventory(inventoryCapacity(data), data.gear, data.harm),
    psyche: layOutPsyche(psycheCapacity(data), data.entries),
  };
}

/** What an adventurer stores. `gear` is every Item that takes slots, dropped ones included. */
export interface StoredCharacter extends Pick<CharacterData, "stats" | "extraSlots" | "gear"> {
  ledger: Ledger;
  /** The names of its Items, by id. */
  names?: Map<string, string>;
}

export function droppedIn(ledger: Ledger): string[] {
  return Object.values(activeRecords<string[]>(ledger, "dropped")).flat();
}

export function characterFrom({ stats, extraSlots, gear, ledger, names }: StoredCharacter): Character {
  const { harm, psyche } = ledger.records as { harm: Record<string, HarmRecord>; psyche: Record<string, EntryRecord> };
  const dropped = droppedIn(ledger);
  const gone = goneItems(ledger.receipts);
  const removed = Object.values(ledger.receipts).flatMap((receipt) => receipt.removed);
  const claims = [
    ...[...Object.values(harm), ...Object.values(psyche), ...gear].map(({ claim }) => claim),
    ...removed.map(({ system }) => Number(valueAt(system, "place.claim") ?? 0)),
  ];
  // An entry follows its Skill or Spell when that is renamed, and outlives it when it is gone.
  const entries = Object.entries(activeRecords<EntryRecord>(ledger, "psyche")).map(
    ([key, entry]) => [key, { ...entry, name: names?.get(entry.source) ?? entry.name }] as const,
  );
  return characterOf({
    stats,
    extraSlots,
    gear: gear.filter(({ key }) => !dropped.includes(key) && !gone.has(key)),
    harm: activeRecords(ledger, "harm"),
    entries: Object.fromEntries(entries),
    nextClaim: Math.floor(Math.max(0, ...claims)) + 1,
  });
}

/** The gear that has a slot. What overflows cannot be used. */
export function usableGear({ gear, inventory }: Character): Gear[] {
  return gear.filter((one) => !inventory.overflow.gear.includes(one));
}

/** How much more Fatigue and Wounds the character survives. At zero, the next one kills. */
export function bodyMargin({ inventory }: Character): number {
  return Math.max(0, inventory.capacity - inventory.fatigue - inventory.wounds);
}

/** How much more Stress and Trauma the character bears. At zero, the next one breaks them. */
export function mindMargin({ psyche }: Character): number {
  return Math.max(0, psyche.capacity - psyche.stress - psyche.trauma);
}

/** The character as a change would leave them. */
export function advance(character: Character, change: Change, key: string): Character {
  const { records = {}, setAside = [] } = change;
  const { harm, psyche, dropped = [] } = records as Records;
  const next = <T>(collection: string, all: Record<string, T>, added?: T): Record<string, T> => {
    const kept = Object.entries(all).filter(([other]) => !setAside.includes(`${collection}.${other}`));
    return Object.fromEntries(added ? [...kept, [key, added]] : kept);
  };
  return characterOf({
    ...character,
    gear: character.gear.filter((gear) => !dropped.includes(gear.key) && !setAside.includes(itemRef(gear.key))),
    harm: next("harm", character.harm, harm),
    entries: next("psyche", character.entries, psyche),
    nextClaim: character.nextClaim + 1,
    supplies: suppliesAfter(character.supplies, change, key),
    stock: suppliesAfter(character.stock, change, key),
  });
}
