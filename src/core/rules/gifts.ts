/*
 * Nobody writes to an actor they do not own, and no write reaches two actors. So whatever changes hands is a chain of
 * consequences, each of which takes what the one before it handed over. A gift has two: the giver's and the receiver's.
 * A purchase has three: the buyer pays, the shop takes the money and hands over the Item, and the buyer takes that.
 * Wherever a chain stops, what is under way is an open gift of the last actor's, which can be taken or taken back.
 */

import {
  type ActorState,
  actorStateOf,
  blocked,
  certain,
  type Change,
  type ConsequenceType,
  grantId,
  type ItemSource,
} from "./consequence.ts";
import { deposit, type Holdings, holdingsAfter, isUnchanged, MONEY_LIMITS, withdrawal } from "./holdings.ts";
import { itemRef } from "./ledger.ts";
import { having, isPhrase, isString, listOf, maybe, type Shape, whole } from "./shape.ts";
import { spending, supplyAt } from "./supplies.ts";
import { text, type Text } from "./text.ts";

export interface GiftRecord {
  /** The UUID of the receiver. */
  to: string;
  name: string;
  /** In place of a name, for what each reader has in their own words, such as money. */
  words?: Text | null;
}

/** What one consequence of a chain hands over. Money without a receiver is spent. */
export interface Outgoing {
  /** The UUID of the receiver. */
  to?: string;
  name?: string | Text;
  /** Whole Items. */
  ids?: string[];
  /** By id, their quantity, coins and wear as the next consequence will deliver them. */
  amounts?: Record<string, object>;
  /** Some of a stack. */
  part?: { id: string; count: number };
  pays?: number;
  /** The first Item must not have been put down. */
  carried?: boolean;
}

/** What it takes. */
export interface Incoming {
  /** Each Item is followed by the Spells written in it. */
  items?: ItemSource[];
  gains?: number;
  /** Their name, if not the first Item's. */
  got?: string | Text;
}

export type TransferData = Outgoing & Incoming;

export const areItems = listOf(having({ name: isString, system: having({}) }));

/** Copies of some Items, with ids that are the same on every try. */
export function grantsOf(items: ItemSource[], key: string): ItemSource[] {
  let book = "";
  return items.map((item, nth) => {
    const _id = grantId(key, nth);
    if (nth > 0 && "book" in item.system) return { ...item, _id, system: { ...item.system, book } };
    book = _id;
    return { ...item, _id };
  });
}

/** What a consequence will do, and what it has done. */
function wordsFor({ name, pays, ids, part, items = [], got = items[0]?.name }: TransferData): [Text, Text] {
  if (name !== undefined && got !== undefined)
    return [text("DFS.Trade.Row.exchange", { name, got }), text("DFS.Trade.Done.exchange", { name, got })];
  const data = { name: name ?? got ?? "" };
  const isMoney = name === undefined ? items.length === 0 : pays && !ids?.length && !part;
  if (isMoney) {
    const verb = pays ? "pay" : "collect";
    return [text(`DFS.Trade.Row.${verb}`, data), text(`DFS.Trade.Done.${verb}`, data)];
  }
  const verb = name === undefined ? "receive" : "handOver";
  return [text(`DARK.Consequence.${verb}`, data), text(`DARK.Items.${verb}`, data)];
}

/** The change that hands something over, or why it cannot be. */
function handing(holdings: Holdings, outgoing: Outgoing): Change | Text {
  const { ids = [], amounts = {}, part, pays = 0, carried, to, name = "" } = outgoing;
  const stack = part && supplyAt(holdings.stock, part.id);
  const isHeld = ids.every((id) => holdings.ids.includes(id)) && (!part || Number(stack?.left) >= part.count);
  if (!isHeld) return text("DFS.Card.noLongerHeld", { name });
  if (carried && holdings.dropped.includes(part?.id ?? ids[0] ?? "")) return text("DARK.Why.notCarried", { name });
  if (!ids.every((id) => isUnchanged(holdings, id, amounts[id] ?? {}))) return text("DFS.Trade.Why.changed", { name });
  const isBound = [...ids, part?.id].some((id) => id && holdings.reserved.includes(id));
  if (isBound || ids.some((id) => holdings.pledged.includes(id))) return text("DFS.Trade.Why.pledged", { name });
  const paid = withdrawal(holdings, pays, ids);
  if (!paid) return text("DFS.Trade.Why.cannotPay");
  const naming = typeof name === "string" ? { name } : { name: "", words: name };
  return {
    counts: { ...paid.counts, ...(stack && spending(stack, part.count)) },
    setAside: ids.map(itemRef),
    records: to ? { gifts: { to, ...naming } satisfies GiftRecord } : {},
  };
}

const isName: Shape = (name) => isString(name) || (isPhrase(name) && having({ key: isString })(name));
const money = maybe(whole(MONEY_LIMITS.min, MONEY_LIMITS.max));

const transfer: ConsequenceType<Holdings, TransferData> = {
  movesItems: true,
  shape: having({
    name: maybe(isName),
    to: maybe(isString),
    ids: maybe(listOf(isString)),
    amounts: maybe(having({})),
    part: maybe(having({ id: isString, count: whole(1) })),
    pays: money,
    items: maybe(areItems),
    gains: money,
    got: maybe(isName),
  }),
  describe: (data) => wordsFor(data)[0],

  /** No chain has a consequence that both pays and gains. */
  choices(holdings, data, key) {
    const { items = [], gains = 0 } = data;
    const out = handing(holdings, data);
    if ("key" in out) return blocked(out);
    const banked = deposit(holdingsAfter(holdings, out, key), gains, grantId(key, items.length));
    if (!banked) return blocked(text("DFS.Trade.Why.tooMuch"));
    return certain(wordsFor(data)[1], {
      ...out,
      counts: { ...out.counts, ...banked.counts },
      grants: [...grantsOf(items, key), ...(banked.grants ?? [])],
    });
  },
};

/** Cards store these keys: the first for the start of a chain, and the second for the rest. */
export const TRANSFER_TYPES = { handOver: transfer, receive: transfer };

/** Adds transfers, which are the same for every actor, to what its game's consequences see. */
export function withTransfers(own: ActorState, holdings: () => Holdings): ActorState {
  return {
    choices: (consequence, key) =>
      (Object.hasOwn(TRANSFER_TYPES, consequence.kind)
        ? actorStateOf(holdings(), TRANSFER_TYPES, holdingsAfter)
        : own
      ).choices(consequence, key),
    after: (change, key) => withTransfers(own.after(change, key), () => holdingsAfter(holdings(), change, key)),
  };
}
