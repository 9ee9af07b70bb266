/* What every actor's sheet shares for Items and money that change hands. */

import { copyOf } from "../documents/catalog.ts";
import { isLedgerActor, type LedgerActor } from "../documents/ledger-actor.ts";
import { candidates } from "../documents/targets.ts";
import { moneyText, translate } from "../language.ts";
import { clickActions } from "../reporting.ts";
import type { Field } from "../rules/field.ts";
import { MONEY_LIMITS } from "../rules/holdings.ts";
import { Refusal, text, type Text } from "../rules/text.ts";
import { ask, confirm } from "./dialogs.ts";

/** What the GM's tools decide for these sheets. It is `CONFIG.DFS.trade`. */
export interface TradeRules {
  mayDealWith(actor: LedgerActor, other: unknown): other is LedgerActor;
  /** Those among whom an actor's money is split. */
  sharersFor(actor: LedgerActor): LedgerActor[];
  /** Whether this user is offered to loot an actor. */
  mayLoot(actor: LedgerActor): boolean;
  /** Loots it, and shows what it left. */
  loot(actor: LedgerActor): Promise<void>;
}

/** Its own kind come first, and containers last. */
function receiversFor(actor: LedgerActor) {
  const rank = ({ type }: LedgerActor): number => (type === actor.type ? 0 : type === "container" ? 2 : 1);
  return candidates((other) => CONFIG.DFS.trade.mayDealWith(actor, other))
    .toSorted((a, b) => rank(a.actor) - rank(b.actor))
    .map((one) => ({ ...one, group: text(`TYPES.Actor.${one.actor.type}`) }));
}

/** Asks for an Item's receiver, and for how many of a stack. */
export async function promptToGive(actor: LedgerActor, item: Item.Implementation | undefined): Promise<void> {
  if (!item) return;
  const others = receiversFor(actor);
  const [first] = others;
  if (!first) throw new Refusal("DFS.Give.nobody");
  const label = text("DFS.Give.receiver", { name: item.name });
  const max = item.goods?.quantity ?? 1;
  const answer = await ask<{ choice: string; quantity?: number }>(text("DFS.Give.title"), text("DFS.Give.action"), [
    { type: "select", name: "choice", label, value: first.value, choices: others },
    ...(max > 1 ? [numberField("quantity", 1, max)] : []),
  ]);
  const receiver = others.find(({ value }) => value === answer?.choice)?.actor;
  const { quantity = max } = answer ?? {};
  if (receiver) await actor.give(item, receiver, quantity === max ? {} : { quantity });
}

export function numberField(name: "amount" | "quantity", value: number | null, max: number, hint?: Text): Field {
  return { type: "number", name, label: text(`DFS.Trade.${name}`), value, min: 1, max, hint };
}

/** The field for some of an actor's money. */
export function amountField(actor: LedgerActor, value: number | null): Field {
  const { knownName: who, money, gameId } = actor;
  if (money === 0) throw new Refusal("DFS.Trade.Why.noMoney", { who });
  return numberField("amount", value, money, text("DFS.Trade.has", { who, money: moneyText(money, gameId) }));
}

async function promptToPay(actor: LedgerActor): Promise<void> {
  const others = receiversFor(actor);
  const choices = [{ value: "", label: text("DFS.Trade.nobody") }, ...others];
  const title = text("DFS.Trade.pay");
  const answer = await ask<{ amount: number; to: string }>(title, title, [
    amountField(actor, null),
    { type: "select", name: "to", label: text("DFS.Trade.to"), value: "", choices },
  ]);
  if (answer) await actor.pay(answer.amount, others.find(({ value }) => value === answer.to)?.actor);
}

async function promptToSplit(actor: LedgerActor): Promise<void> {
  const sharers = CONFIG.DFS.trade.sharersFor(actor);
  if (sharers.every((one) => one === actor)) throw new Refusal("DFS.Trade.Why.nobodyElse");
  const answer = await ask<Record<string, number | boolean>>(text("DFS.Trade.splitAmong"), text("DFS.Trade.split"), [
    amountField(actor, actor.money),
    ...sharers.map(({ knownName: label }, nth): Field => ({
      type: "checkbox",
      name: `sharer${nth}`,
      label,
      value: true,
    })),
  ]);
  if (answer)
    await actor.split(
      Number(answer.amount),
      sharers.filter((_, nth) => answer[`sharer${nth}`]),
    );
}

/** A book takes its Spells with it. */
async function confirmRemoval(actor: LedgerActor, item: Item.Implementation | undefined): Promise<void> {
  const name = { name: item?.name ?? "" };
  if (item && (await confirm(text("DFS.Trade.remove", name), text("DFS.Sheet.confirmDelete", name))))
    await actor.deleteEmbeddedDocuments(
      "Item",
      [item, ...item.contents].flatMap(({ id }) => id ?? []),
    );
}

export const TRADE_ACTIONS = clickActions<{ actor: LedgerActor }>({
  pay: ({ actor }) => promptToPay(actor),
  split: ({ actor }) => promptToSplit(actor),
  loot: ({ actor }) => CONFIG.DFS.trade.loot(actor),
  takeBack: ({ actor }, { key = "" }) => actor.takeBack(key),
  openItem: ({ actor }, { item = "" }) => actor.items.get(item)?.sheet?.render(true),
  giveItem: ({ actor }, { item = "" }) => promptToGive(actor, actor.items.get(item)),
  removeItem: ({ actor }, { item = "" }) => confirmRemoval(actor, actor.items.get(item)),
});

/** A thing that is dragged from another actor in this world changes hands. Resolves to whether this was one. */
export async function transferDropped(item: Item.Implementation, receiver: LedgerActor): Promise<boolean> {
  const holder: unknown = item.actor;
  if (!item.goods || !isLedgerActor(holder) || holder.pack || holder.uuid === receiver.uuid) return false;
  await holder.perform("table.give", { item, receiver });
  return true;
}

/** Takes a drop on an actor who only carries things. A Spell goes into a book that has room for it. */
export async function stockWith(actor: LedgerActor, item: Item.Implementation): Promise<void> {
  if (item.actor?.uuid === actor.uuid || (await transferDropped(item, actor))) return;
  actor.requireOwner();
  const book = actor.possessions.find((own) => own.goods?.hasPageFor(item));
  if (!item.goods && !book) throw new Refusal("DFS.Trade.Why.notGoods", { name: item.name });
  await actor.createEmbeddedDocuments("Item", [copyOf(item, book ? { book: book.id } : {})]);
}

/** For `core/money.hbs`. */
export function moneyContext(actor: LedgerActor) {
  const { money, gameId, holdings } = actor;
  const inPurses = money - (holdings.cash ?? 0);
  return {
    label: `DFS.Trade.Currency.${gameId}`,
    total: translate(moneyText(money, gameId)),
    box: holdings.cash !== undefined && { value: holdings.cash, ...MONEY_LIMITS },
    inPurses: inPurses > 0 && translate(text("DFS.Trade.inPurses", { money: moneyText(inPurses, gameId) })),
    mayLoot: CONFIG.DFS.trade.mayLoot(actor),
    gifts: actor.openGifts,
  };
}

/** For `core/goods.hbs`: an actor's Items, with each book's Spells on its line. */
export function goodsContext({ possessions }: LedgerActor) {
  const inside = possessions.flatMap(({ contents }) => contents);
  return possessions
    .filter((item) => !inside.includes(item))
    .toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang))
    .map(({ id, name, img, tags, goods, contents }) => ({
      id,
      name,
      img,
      tags: [...tags.slice(1).map(translate), ...contents.map((spell) => spell.name)].join(" · "),
      isGoods: Boolean(goods),
      price: goods?.price ?? 0,
      quantity: goods?.quantity ?? 1,
    }));
}
