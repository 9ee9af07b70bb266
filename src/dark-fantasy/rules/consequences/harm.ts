import { certain, type ConsequenceType, type Choices, type Option } from "../../../core/rules/consequence.ts";
import { among, having, listOf, maybe, whole } from "../../../core/rules/shape.ts";
import { sum } from "../../../core/rules/tally.ts";
import { type Text, text } from "../../../core/rules/text.ts";
import { bodyMargin, type Character, mindMargin, type Records } from "../character.ts";
import { type GearSort, guardOf, isEmpty, type Slot, takesHarm } from "../inventory.ts";
import type { EntryRecord } from "../psyche.ts";
import { type BodyHarm, type Harm, harmName, HARMS, isBodyHarm, type MindHarm } from "../terms.ts";
import { clearable } from "./thoughts.ts";

export interface HarmData {
  /** The owner picks one of these. */
  harms: Harm[];
  /** No harm is suggested, as after a Basic Challenge. */
  open?: boolean;
  /** The Psyche slot to take if it is empty. */
  slot?: number;
  /** House: armor does not turn this Wound into Fatigue. */
  pierces?: boolean;
}

type Ways = Pick<Choices, "options" | "hint">;

/** What is worth least is suggested first when something must be dropped. */
const WORTH: Record<GearSort, number> = { trinket: 1, gear: 2, ration: 3, book: 4, weapon: 5, shield: 6, suit: 7 };

const gain = (harm: Harm): Text => text(`DARK.Harm.${harm}.gain`);

function overwhelmed(harm: Harm, status: "dead" | "broken"): Ways {
  const option: Option = {
    id: `${harm}:${status}`,
    action: text(`DARK.Fate.${status}.action`, { harm: harmName(harm) }),
    note: text(`DARK.Fate.${status}.note`, { harm: harmName(harm) }),
    change: { records: { marks: status } satisfies Records },
    resultingStatus: status,
  };
  return { options: [option], hint: text(`DARK.Fate.${status}.hint`) };
}

function waysIntoInventory(character: Character, harm: BodyHarm, pierces = false): Ways {
  if (bodyMargin(character) === 0) return overwhelmed(harm, "dead");
  const { inventory, nextClaim: claim } = character;

  const land = (slot: Slot): Option => {
    const armor = guardOf(inventory, slot)?.name;
    const isTurned = armor !== undefined && harm === "wound" && !pierces;
    const data = { harm: harmName(harm), slot: slot.index + 1, armor: armor ?? "" };
    const where = armor === undefined ? "empty" : isTurned ? "turned" : "armor";
    const kind = isTurned ? "fatigue" : harm;
    return {
      id: `${harm}:${slot.index}`,
      action: gain(harm),
      detail: text(`DARK.Landing.${where}.detail`, data),
      note: text(`DARK.Landing.${where}.note`, data),
      change: { records: { harm: { kind, slot: slot.index, claim } } satisfies Records },
    };
  };
  const empty = inventory.slots.filter(isEmpty);
  const guarded = inventory.slots.filter((slot) => !isEmpty(slot) && takesHarm(inventory, slot));
  const places = harm === "wound" && !pierces ? [...guarded, ...empty] : [...empty, ...guarded];
  if (places.length > 0) return { options: places.map(land) };

  const drop = ({ index, gear }: Slot): Option => {
    const data = { harm: harmName(harm), slot: index + 1, items: gear.map(({ name }) => name) };
    const dropped = gear.map(({ key }) => key);
    return {
      id: `${harm}:${index}:${dropped.join(":")}`,
      action: gain(harm),
      detail: text("DARK.Landing.drop.detail", data),
      note: text("DARK.Landing.drop.note", data),
      change: { records: { harm: { kind: harm, slot: index, claim }, dropped } satisfies Records },
    };
  };
  const worth = ({ gear }: Slot): number => sum(gear.map(({ sort }) => WORTH[sort]));
  const droppable = inventory.slots.filter((slot) => !slot.harm).toSorted((a, b) => worth(a) - worth(b));
  return { options: droppable.map(drop), hint: text("DARK.Landing.drop.hint") };
}

function waysIntoPsyche(character: Character, harm: MindHarm, preferred = -1): Ways {
  if (mindMargin(character) === 0) return overwhelmed(harm, "broken");
  const { psyche, nextClaim: claim } = character;
  const record = (slot: number): EntryRecord => ({ kind: harm, name: "", source: "", slot, claim });

  if (psyche.free > 0) {
    const slot = psyche.slots[preferred] === null ? preferred : psyche.slots.indexOf(null);
    const note = text("DARK.Landing.psyche.note", { harm: harmName(harm), slot: slot + 1 });
    return { options: [{ id: harm, action: gain(harm), note, change: { records: { psyche: record(slot) } } }] };
  }
  const options = clearable(psyche).map(({ entry, slot }): Option => ({
    id: `${harm}:${entry.key}`,
    action: gain(harm),
    detail: text("DARK.Landing.clear.detail", { name: entry.name }),
    note: text("DARK.Landing.clear.note", { harm: harmName(harm), name: entry.name }),
    change: { records: { psyche: record(slot) }, setAside: [`psyche.${entry.key}`] },
  }));
  return { options, hint: text("DARK.Landing.clear.hint") };
}

export const harm: ConsequenceType<Character, HarmData> = {
  shape: having({ harms: listOf(among(HARMS)), slot: maybe(whole()) }),

  describe({ harms: [first = "fatigue", second], open }) {
    if (open) return text("DARK.Consequence.anyHarm");
    return second ? text("DARK.Consequence.eitherHarm", { a: harmName(first), b: harmName(second) }) : gain(first);
  },

  choices(character, { harms, open, slot, pierces }) {
    const ways = harms.map((kind) =>
      isBodyHarm(kind) ? waysIntoInventory(character, kind, pierces) : waysIntoPsyche(character, kind, slot),
    );
    const hint = ways.find((way) => way.hint)?.hint;
    const choice = open ? "open" : harms.length > 1 || hint ? "suggested" : "none";
    return { options: ways.flatMap(({ options }) => options), choice, hint };
  },
};

export interface RelieveData {
  harm: Harm;
  count: number;
}

export const relieve: ConsequenceType<Character, RelieveData> = {
  shape: having({ harm: among(HARMS), count: whole(1) }),
  describe: ({ harm: kind, count }) => text("DARK.Consequence.relieveUpTo", { harm: harmName(kind), count }),

  choices({ inventory, psyche }, { harm: kind, count }) {
    const stray = inventory.overflow.harm.filter((record) => record.kind === kind);
    const held = (inArmor: boolean) =>
      inventory.slots.flatMap((slot) =>
        slot.harm?.kind === kind && slot.gear.length > 0 === inArmor ? slot.harm : [],
      );
    const [armored, open] = [held(true), held(false)];
    const inMind = psyche.entries.filter((entry) => entry.kind === kind).toReversed();

    const removing = (id: string, collection: string, records: { key: string }[]): Option => {
      const removed = records.slice(0, count);
      return {
        id,
        action: text("DFS.Card.apply"),
        note: text("DARK.Relief.note", { harm: harmName(kind), count: removed.length }),
        change: { setAside: removed.map(({ key }) => `${collection}.${key}`) },
      };
    };
    if (inMind.length > 0) return { choice: "none", options: [removing("first", "psyche", inMind)] };

    const suggested = [...armored, ...stray, ...open];
    if (suggested.length === 0) return certain(text("DARK.Relief.none", { harm: harmName(kind) }));
    const first = removing("first", "harm", suggested);
    const matters = armored.length > 0 && open.length > 0 && suggested.length > count;
    const both = [first, removing("last", "harm", suggested.toReversed())];
    const options = matters ? both.map((option) => ({ ...option, detail: text(`DARK.Relief.${option.id}`) })) : [first];
    return { choice: "none", options };
  },
};
