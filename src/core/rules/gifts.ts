/* Nobody writes to an actor they do not own, so a gift is two consequences: the giver hands over, and the receiver takes. */

import { blocked, certain, type ConsequenceType, grantId, type ItemSource } from "./consequence.ts";
import { itemRef } from "./ledger.ts";
import { having, isString, listOf } from "./shape.ts";
import { text } from "./text.ts";

export interface GiftRecord {
  /** The UUID of the receiver. */
  to: string;
  name: string;
}

export interface HandOverData extends GiftRecord {
  ids: string[];
  /** It takes slots, so it must still be carried. */
  carried?: boolean;
}

/** An actor as a gift sees it. */
export interface Giver {
  itemIds: string[];
  /** The Items among them that it carries, where a game tells those apart. */
  gear?: { key: string }[];
}

export const handOver: ConsequenceType<Giver, HandOverData> = {
  movesItems: true,
  shape: having({ ids: listOf(isString), name: isString, to: isString }),
  describe: ({ name }) => text("DARK.Consequence.handOver", { name }),
  choices({ itemIds, gear }, { ids, name, to, carried }) {
    if (!ids.every((id) => itemIds.includes(id))) return blocked(text("DFS.Card.noLongerHeld", { name }));
    if (carried && !gear?.some(({ key }) => key === ids[0])) return blocked(text("DARK.Why.notCarried", { name }));
    const records = { gifts: { to, name } satisfies GiftRecord };
    return certain(text("DARK.Items.handOver", { name }), { records, setAside: ids.map(itemRef) });
  },
};

export interface GainData {
  /** An Item, followed by the Spells written in it. */
  items: ItemSource[];
}

export function gaining(verb: "learn" | "receive"): ConsequenceType<unknown, GainData> {
  return {
    shape: having({ items: listOf(having({ name: isString, system: having({}) })) }),
    describe: ({ items }) => text(`DARK.Consequence.${verb}`, { name: items[0]?.name ?? "" }),
    choices(_state, { items }, key) {
      const grants = items.map((item, nth) => ({
        ...item,
        _id: grantId(key, nth),
        system: nth > 0 ? { ...item.system, book: grantId(key, 0) } : item.system,
      }));
      return certain(text(`DARK.Items.${verb}`, { name: items[0]?.name ?? "" }), { grants });
    },
  };
}

export const receive = { ...gaining("receive"), movesItems: true };
