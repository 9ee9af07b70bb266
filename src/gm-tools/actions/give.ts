import type { Action } from "../../core/documents/action.ts";
import type { LedgerActor } from "../../core/documents/ledger-actor.ts";
import { SystemItem } from "../../core/documents/system-item.ts";
import { requireGM } from "../../core/documents/users.ts";
import { moneyText } from "../../core/language.ts";
import { flag, wholeNumber } from "../../core/rules/input.ts";
import { offerFor } from "../../core/rules/prices.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { Adventurer } from "../../dark-fantasy/documents/adventurer.ts";
import { hasRoomFor } from "../../dark-fantasy/documents/belongings.ts";
import { Container } from "../documents/container.ts";
import {
  chain,
  gameAmong,
  itemParcel,
  moneyParcel,
  requireReceiver,
  type Transfer,
  transferResolver,
} from "../documents/transfers.ts";
import { gameOfItem } from "../games.ts";

interface GiveOptions {
  item: Item.Implementation;
  receiver: Actor.Implementation;
  quantity?: number;
  /** No money changes hands, even in a shop. */
  free?: boolean;
}

const shopAt = (actor: LedgerActor): Container | undefined =>
  actor instanceof Container && actor.system.shop ? actor : undefined;

function requireGivable(giver: LedgerActor, item: Item.Implementation, receiver: LedgerActor): void {
  if (!(item instanceof SystemItem)) throw new Refusal("DARK.Why.notItem");
  const { name, type, goods } = item;
  if (!giver.possessions.includes(item)) {
    if (giver instanceof Container) throw new Refusal("DFS.Trade.Why.noLongerThere", { name, giver: giver.name });
    throw new Refusal("DARK.Why.notOwned", { name, actor: giver.knownName });
  }
  if (!(receiver instanceof Container) && gameOfItem(item)?.id !== receiver.gameId)
    throw new Refusal("DFS.Trade.Why.otherGame", { name, who: receiver.knownName });
  if (goods) return;
  // A macro can pass a Skill, Talent or Spell from one adventurer to another.
  if (!(giver instanceof Adventurer && receiver instanceof Adventurer))
    throw new Refusal("DFS.Trade.Why.notGoods", { name });
  if (type === "background") throw new Refusal("DARK.Why.backgroundStays");
  if (receiver.knows(item)) throw new Refusal("DARK.Why.receiverKnows", { name, receiver: receiver.cardName });
}

/** A shop sells one unless more are asked for, and an adventurer's slot holds only one. Otherwise a stack goes whole. */
function countFor(left: number, asked: unknown, receiver: LedgerActor, isBought: boolean): number {
  const most = receiver instanceof Adventurer ? Math.min(left, 1) : left;
  if (asked !== undefined) return wholeNumber(asked, { min: 1, max: most }, text("DFS.Trade.quantity"));
  return isBought ? Math.min(left, 1) : most;
}

/** Moves an Item. Out of a shop that is a purchase, and into one it is a sale. */
export default {
  id: "table.give",
  game: "",
  resolver: transferResolver,
  name: "DARK.Items.gift",
  icon: "fa-hand-holding",
  options: ["item", "receiver", "quantity", "free"],

  prepare(giver, { item, receiver, quantity, free = false }) {
    requireReceiver(giver, receiver);
    requireGivable(giver, item, receiver);
    if (flag(free, "free") && shopAt(giver)) requireGM();
    const seller = free ? undefined : shopAt(giver);
    const buyer = free || seller ? undefined : shopAt(receiver);
    const { name, img, goods, id } = item;
    const count = goods && countFor(giver.holdings.stock[id ?? ""]?.left ?? 0, quantity, receiver, Boolean(seller));
    if (count === 0 && (seller ?? buyer)) throw new Refusal("DFS.Trade.Why.noneLeft", { name });
    if ((seller ?? buyer) && giver.holdings.coins[id ?? ""]?.left)
      throw new Refusal("DFS.Trade.Why.holdsCoins", { name });

    const parties = [giver, receiver];
    const parcel = itemParcel(giver, item, count);
    const gameId = gameAmong(parties);
    const price = (count ?? 1) * offerFor(goods?.price ?? 0, buyer?.system.buyBack);
    const words = {
      giver: giver.cardName,
      receiver: receiver.cardName,
      name: parcel.out.name,
      price: moneyText(price, gameId),
    };
    const card = (kind: string, consequences = chain(giver, receiver, parcel)): Transfer => ({
      title: text(kind === "gift" ? "DARK.Items.gift" : `DFS.Trade.Title.${kind}`),
      lines: [text(kind === "gift" ? "DARK.Subtitle.gift" : `DFS.Trade.Line.${kind}`, words)],
      img,
      parties,
      consequences,
    });
    const payment = () => (price > 0 ? moneyParcel(receiver, price, gameId) : undefined);

    if (buyer) {
      if (buyer.system.buyBack === 0) throw new Refusal("DFS.Trade.Why.buysNothing", { name: buyer.name });
      return card("sale", chain(giver, receiver, parcel, payment()));
    }
    if (!(giver instanceof Container) || free) return card(receiver instanceof Container ? "put" : "gift");
    receiver.requireOwner();
    if (!seller) return card("take");
    const paid = payment();
    if (receiver instanceof Adventurer && !hasRoomFor(receiver, item))
      throw new Refusal("DFS.Trade.Why.noRoom", { name, who: receiver.knownName });
    return card("purchase", paid && chain(receiver, giver, paid, parcel));
  },
} satisfies Action<LedgerActor, GiveOptions, Transfer>;
