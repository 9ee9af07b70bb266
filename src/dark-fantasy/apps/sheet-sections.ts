import { moneyText, translate } from "../../core/language.ts";
import { valueAt } from "../../core/rules/edit.ts";
import { type Phrase, text } from "../../core/rules/text.ts";
import type { Adventurer } from "../documents/adventurer.ts";
import { droppedIds, readShelf } from "../documents/character-data.ts";
import { bodyMargin, mindMargin } from "../rules/character.ts";
import { type Gear, guardOf } from "../rules/inventory.ts";
import type { Profile } from "../rules/moves/plan.ts";
import { BODY_HARMS, type Harm, MIND_HARMS } from "../rules/terms.ts";
import { entryThing, giftThing, harmThing, itemThing, type Thing } from "./things.ts";

/** A titled list of things outside any slot. */
export interface Shelf {
  id: string;
  things: Thing[];
}

export interface Grid {
  id: "inventory" | "psyche";
  harms: readonly Harm[];
  /** How much more harm it can hold. */
  margin: number;
  /** The status that harm beyond the margin brings. */
  status: "dead" | "broken";
  slots: { things: Thing[]; guarded?: boolean }[];
  shelves: Shelf[];
}

export interface Sections {
  grids: Grid[];
  known: Shelf[];
}

function inventoryGrid(actor: Adventurer, profile: Profile): Grid {
  const { inventory } = profile;
  const gearThings = (gear: Gear, slot = -1): Thing[] => {
    const item = actor.items.get(gear.key);
    const coins = valueAt(item?.system, "coins");
    const count = item?.goods?.quantity ?? 1;
    const part = inventory.slots.slice(0, slot + 1).filter((other) => other.gear.includes(gear)).length;
    const notes: Phrase[] = [
      ...(gear.sort === "suit" ? [text(`DARK.Sheet.${inventory.guards.includes(gear.key) ? "worn" : "notWorn"}`)] : []),
      ...(gear.size > 1 && part > 0 ? [text("DARK.Sheet.part", { part, size: gear.size })] : []),
      ...(count === 1 ? [] : [text("DFS.Trade.times", { count })]),
      ...(typeof coins === "number" ? [moneyText(coins, actor.gameId)] : []),
      ...(gear.pocket ? [text("DARK.Sheet.pocket")] : []),
    ];
    return item ? [itemThing(item, notes.map(translate).join(" · "))] : [];
  };
  const dropped = droppedIds(actor);
  const { overflow } = inventory;
  return {
    id: "inventory",
    harms: BODY_HARMS,
    margin: bodyMargin(profile),
    status: "dead",
    slots: inventory.slots.map((slot) => ({
      guarded: guardOf(inventory, slot) !== undefined,
      things: [
        ...slot.gear.flatMap((gear) => gearThings(gear, slot.index)),
        ...(slot.harm ? [harmThing(slot.harm.key, slot.harm.kind)] : []),
      ],
    })),
    shelves: [
      {
        id: "overflow",
        things: [
          ...overflow.harm.map(({ key, kind }) => harmThing(key, kind)),
          ...overflow.gear.flatMap((gear) => gearThings(gear)),
        ],
      },
      {
        id: "dropped",
        things: actor.possessions.filter(({ id }) => id && dropped.includes(id)).map((item) => itemThing(item)),
      },
      { id: "gifts", things: actor.openGifts.map(giftThing) },
    ],
  };
}

function psycheGrid(actor: Adventurer, profile: Profile): Grid {
  const { slots, overflow } = profile.psyche;
  return {
    id: "psyche",
    harms: MIND_HARMS,
    margin: mindMargin(profile),
    status: "broken",
    slots: slots.map((entry) => ({ things: entry ? [entryThing(actor, entry)] : [] })),
    shelves: [{ id: "overflow", things: overflow.map((entry) => entryThing(actor, entry)) }],
  };
}

function knownShelves(actor: Adventurer, { psyche, spells }: Profile): Shelf[] {
  const shelf = readShelf(actor);
  const noteOn = (item: Item.Implementation): Phrase => {
    if (psyche.entries.some(({ source }) => source === item.id)) return text("DARK.Sheet.inPsyche");
    if (item.type === "background") return text("TYPES.Item.background");
    const spell = spells.find(({ source }) => source === item.id);
    if (!spell) return "";
    return spell.readable ? (actor.items.get(shelf.get(spell.source) ?? "")?.name ?? "") : text("DARK.Sheet.noBook");
  };
  const ofTypes = (...types: string[]): Thing[] =>
    actor.possessions
      .filter(({ type }) => types.includes(type))
      .toSorted((a, b) => a.type.localeCompare(b.type) || a.name.localeCompare(b.name))
      .map((item) => itemThing(item, noteOn(item)));
  return [
    { id: "skills", things: ofTypes("skill") },
    { id: "spells", things: ofTypes("spell") },
    { id: "talents", things: ofTypes("background", "talent") },
  ];
}

/** Everything an adventurer holds, sorted into the sections of the sheet. */
export function sectionsOf(actor: Adventurer, profile = actor.profile): Sections {
  return { grids: [inventoryGrid(actor, profile), psycheGrid(actor, profile)], known: knownShelves(actor, profile) };
}

export function thingsIn(section: Grid | Shelf): Thing[] {
  return "slots" in section ? [...section.slots, ...section.shelves].flatMap(({ things }) => things) : section.things;
}

export function findThing(actor: Adventurer, ref: string | undefined): Thing | undefined {
  const { grids, known } = sectionsOf(actor);
  return [...grids, ...known].flatMap(thingsIn).find((thing) => thing.ref === ref);
}
