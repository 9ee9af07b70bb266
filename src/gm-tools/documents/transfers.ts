/* The part of the action pipeline that every transfer shares. `core/rules/gifts.ts` explains its chain of consequences. */

import type { PreparedAction, Resolver } from "../../core/documents/action.ts";
import { isLedgerActor, type LedgerActor } from "../../core/documents/ledger-actor.ts";
import { moneyText } from "../../core/language.ts";
import type { AddressedConsequence } from "../../core/models/card-model.ts";
import type { ItemSource } from "../../core/rules/consequence.ts";
import type { Incoming, Outgoing } from "../../core/rules/gifts.ts";
import { MONEY_LIMITS, wearOf } from "../../core/rules/holdings.ts";
import { wholeNumber } from "../../core/rules/input.ts";
import { Refusal, text, type Text } from "../../core/rules/text.ts";
import { Adventurer } from "../../dark-fantasy/documents/adventurer.ts";
import { Sorcerer } from "../../sorcery/documents/sorcerer.ts";
import { Container } from "./container.ts";
import { isSpare, partyOf } from "./party.ts";

/** Something that changes hands, as its giver's consequence and its receiver's list it. */
export interface Parcel {
  out: Outgoing & { name: string | Text };
  into: Incoming;
}

export interface Transfer {
  title: Text;
  img?: string | null | undefined;
  lines: Text[];
  /** Everyone whom it changes. */
  parties: LedgerActor[];
  consequences: AddressedConsequence[];
}

/** A container has the money of whoever deals with it. */
export function gameAmong(parties: LedgerActor[]): string {
  return (parties.find((actor) => !(actor instanceof Container)) ?? parties[0])?.gameId ?? "";
}

/** A container deals with both games, and anyone else with their own. */
export function mayDealWith(actor: LedgerActor, other: unknown): other is LedgerActor {
  if (!isLedgerActor(other) || other.pack || other === actor) return false;
  return other instanceof Container ? other.isReachable : actor instanceof Container || other.gameId === actor.gameId;
}

export function requireReceiver(giver: LedgerActor, receiver: unknown): asserts receiver is LedgerActor {
  if (receiver instanceof Container) receiver.requireOwner();
  if (!mayDealWith(giver, receiver)) throw new Refusal("DFS.Trade.Why.badReceiver");
}

/** The living characters of an actor's game. */
export function sharersFor({ gameId }: LedgerActor): LedgerActor[] {
  return [...partyOf(Adventurer), ...partyOf(Sorcerer)].filter(
    (member) => member.gameId === gameId && !isSpare(member) && !member.dueStatuses.includes("dead"),
  );
}

/** Checks an amount that is to be paid or split. */
export function amountFrom(payer: LedgerActor, amount: unknown): number {
  if (payer instanceof Container && payer.system.shop && !game.user.isGM)
    throw new Refusal("DFS.Trade.Why.shopsMoney", { name: payer.name });
  return wholeNumber(amount, { ...MONEY_LIMITS, min: 1 }, text("DFS.Trade.amount"));
}

export function moneyParcel(payer: LedgerActor, amount: number, gameId: string): Parcel {
  const has = payer.money;
  const name = moneyText(amount, gameId);
  if (has < amount)
    throw new Refusal("DFS.Trade.Why.tooLittle", { who: payer.knownName, has: moneyText(has, gameId), needs: name });
  return { out: { name, pays: amount }, into: { gains: amount, got: name } };
}

/** An Item, or `count` of a stack. Each copy of a book has its Spells, and coins stay with the rest of a stack. */
export function itemParcel(giver: LedgerActor, item: Item.Implementation, count?: number): Parcel {
  const { coins, stock } = giver.holdings;
  const id = item.id ?? "";
  const left = stock[id]?.left;
  const quantity = count ?? left;
  const isPart = count !== undefined && count < Number(left);
  const amounts = { ...(left !== undefined && { quantity }), ...(coins[id] && { coins: isPart ? 0 : coins[id].left }) };
  const items = [item, ...item.contents].map((one): ItemSource => {
    const source: Omit<ItemSource, "_id"> = one.toObject();
    return { ...source, _id: one.id ?? "", system: { ...source.system, ...(one === item && amounts) } };
  });
  const name =
    Number(quantity) > 1 ? text("DFS.Trade.several", { name: item.name, count: Number(quantity) }) : item.name;
  const taken = isPart
    ? { part: { id, count } }
    : { ids: items.map(({ _id }) => _id), amounts: { [id]: { ...amounts, wear: wearOf(item.system) } } };
  return { out: { name, carried: true, ...taken }, into: { items, got: name } };
}

/** The consequences by which one actor hands a parcel to another, and gets another one back if there is one. */
export function chain(
  from: LedgerActor,
  to: LedgerActor | undefined,
  { out, into }: Parcel,
  back?: Parcel,
): AddressedConsequence[] {
  const link = ({ uuid: actor, cardName: name }: LedgerActor, data: object, needsPrevious = true) => ({
    actor,
    name,
    kind: needsPrevious ? "receive" : "handOver",
    data,
    needsPrevious,
  });
  if (!to) return [link(from, out, false)];
  const first = link(from, { ...out, to: to.uuid }, false);
  if (!back) return [first, link(to, into)];
  return [first, link(to, { ...into, ...back.out, to: from.uuid }), link(from, back.into)];
}

/** A card that could not be finished is never posted. */
function requireFeasible({ parties, consequences }: Transfer): void {
  for (const actor of parties) {
    let state = actor.actorState;
    for (const consequence of consequences.filter((one) => one.actor === actor.uuid)) {
      const { options, hint } = state.choices(consequence, "");
      if (!options[0]) throw new Refusal(hint?.key ?? "DFS.Card.malformed", hint?.data);
      state = state.after(options[0].change, "");
    }
  }
}

export const transferResolver: Resolver<Transfer & PreparedAction> = {
  movesItems: true,
  optionsOf: ({ options }) => options,
  dice: () => [],

  async prepare(action, actor, options) {
    if (actor?.pack) throw new Refusal("DFS.Trade.Why.inPack", { name: actor.name });
    const transfer = (await action.prepare(actor, options)) as Transfer;
    requireFeasible(transfer);
    const { parties } = transfer;
    // What the GM moves among closed containers and opponents is nothing that players should read.
    const secrecy = parties.some((one) => one.hasPlayerOwner) ? undefined : "gm";
    const privacy = parties.some((one) => one instanceof Adventurer) ? "public" : secrecy;
    return { ...transfer, asked: parties, privacy };
  },

  card: ({ title, img, lines, parties, consequences }) => ({
    type: "transfer",
    summary: title,
    system: { game: gameAmong(parties), title, img: img ?? "", lines, consequences },
  }),
};
