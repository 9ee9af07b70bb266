import { blocked, certain, grantId, type ConsequenceType } from "../../../core/rules/consequence.ts";
import { itemRef } from "../../../core/rules/ledger.ts";
import { having, isString, listOf } from "../../../core/rules/shape.ts";
import { text } from "../../../core/rules/text.ts";
import type { Character, Records } from "../character.ts";
import type { Gear } from "../inventory.ts";

/** Source data of an Item, carried on a card. */
export interface ItemSource {
  _id: string;
  name: string;
  system: object;
}

/** A ration that has a slot to itself goes first, as that frees the slot. */
export function nextRation({ gear, inventory }: Character): Gear | undefined {
  const alone = inventory.slots.flatMap((slot) => (slot.gear.length === 1 ? slot.gear : []));
  return [...alone, ...gear].find(({ sort }) => sort === "ration");
}

export const eat: ConsequenceType<Character, object> = {
  shape: having({}),
  describe: () => text("DARK.Consequence.eat"),

  choices(character) {
    const ration = nextRation(character);
    if (!ration) return blocked(text("DARK.Why.noRation"));
    return certain(text("DARK.Items.eaten", { name: ration.name }), { setAside: [itemRef(ration.key)] });
  },
};

export interface GainData {
  /** An Item, followed by the Spells written in it. */
  items: ItemSource[];
}

function gaining(verb: "learn" | "receive"): ConsequenceType<Character, GainData> {
  return {
    shape: having({ items: listOf(having({ name: isString, system: having({}) })) }),
    describe: ({ items }) => text(`DARK.Consequence.${verb}`, { name: items[0]?.name ?? "" }),

    choices(_character, { items }, key) {
      const grants = items.map((item, nth) => ({
        ...item,
        _id: grantId(key, nth),
        system: nth > 0 ? { ...item.system, book: grantId(key, 0) } : item.system,
      }));
      return certain(text(`DARK.Items.${verb}`, { name: items[0]?.name ?? "" }), { grants });
    },
  };
}

export const learn = gaining("learn");
export const receive = gaining("receive");

export interface HandOverData {
  ids: string[];
  name: string;
  /** The UUID of the receiver. */
  to: string;
  /** It takes slots, so it must still be carried. */
  carried: boolean;
}

export const handOver: ConsequenceType<Character, HandOverData> = {
  shape: having({ ids: listOf(isString), name: isString, to: isString }),
  describe: ({ name }) => text("DARK.Consequence.handOver", { name }),

  choices({ gear }, { ids, name, to, carried }) {
    if (carried && !gear.some(({ key }) => key === ids[0])) return blocked(text("DARK.Why.notCarried", { name }));
    const records: Records = { gifts: { to, name } };
    return certain(text("DARK.Items.handOver", { name }), { records, setAside: ids.map(itemRef) });
  },
};
