/*
 * What an actor has that can change hands. Loose money is a counter on the actor. The coins in a purse and the quantity
 * of a stack are supplies, so a card changes them as it does a pistol's shots.
 */

import type { Change, ItemSource } from "./consequence.ts";
import { MONEY } from "./counter.ts";
import { valueAt } from "./edit.ts";
import { itemRef } from "./ledger.ts";
import { spending, type Supplies, suppliesAfter } from "./supplies.ts";
import { sum } from "./tally.ts";

export const MONEY_LIMITS = { min: 0, max: 1e12 };
export const PURSE_LIMITS = { min: 0, max: 1e6 };
export const QUANTITY_LIMITS = { min: 0, max: 999 };

export interface Holdings {
  /** Money outside any purse. An actor who keeps all of it in purses has none. */
  cash: number | undefined;
  /** The ids of its Items. */
  ids: string[];
  /** Those of them that it has put down. Their coins cannot be spent. */
  dropped: string[];
  /** The purses and stacks that an open gift came out of. They stay, so that it can go back in. */
  pledged: string[];
  /** What an open gift is the payment for. It stays whole, so that it can be given back. */
  reserved: string[];
  coins: Supplies;
  stock: Supplies;
  /** By id, what `wearOf` says of each Item. */
  wear?: Record<string, string>;
  /** What coins go into if it has neither cash nor a purse. */
  newPurse?: Omit<ItemSource, "_id"> | undefined;
}

function pursesIn({ coins, ids, dropped }: Holdings, except: string[] = []) {
  return ids.flatMap((id) => (dropped.includes(id) || except.includes(id) ? [] : (coins[id] ?? [])));
}

export function moneyIn(holdings: Holdings): number {
  return (holdings.cash ?? 0) + sum(pursesIn(holdings).map(({ left }) => left));
}

/** Pays from loose money first, and then from each purse that is not `leaving`. Gives nothing if those hold too little. */
export function withdrawal(holdings: Holdings, amount: number, leaving: string[]): Change | undefined {
  const counts: Record<string, number> = {};
  const loose = Math.min(amount, holdings.cash ?? 0);
  if (loose > 0) counts[MONEY] = -loose;
  let owed = amount - loose;
  for (const purse of pursesIn(holdings, leaving)) {
    const part = Math.min(owed, purse.left);
    if (part > 0) Object.assign(counts, spending(purse, part));
    owed -= part;
  }
  return owed > 0 ? undefined : { counts };
}

/** Adds to loose money, else to a purse, else to a new purse with the given id. Gives nothing if it would not fit. */
export function deposit(holdings: Holdings, amount: number, newId: string): Change | undefined {
  const { cash, newPurse } = holdings;
  if (amount === 0) return {};
  if (cash !== undefined) return cash + amount > MONEY_LIMITS.max ? undefined : { counts: { [MONEY]: amount } };
  const purse = pursesIn(holdings).find(({ left }) => left + amount <= PURSE_LIMITS.max);
  if (purse) return { counts: spending(purse, -amount) };
  if (!newPurse || amount > PURSE_LIMITS.max) return undefined;
  return { grants: [{ ...newPurse, _id: newId, system: { ...newPurse.system, coins: amount } }] };
}

/** The uses and the enchantments that an Item's data has left, in a form that can be compared. */
export function wearOf(system: object): string {
  const enchantments = Object.entries(valueAt(system, "enchantments") ?? {}).flatMap(([key, one]) =>
    valueAt(one, "left") && valueAt(one, "signature") ? key : [],
  );
  return JSON.stringify([valueAt(system, "uses.value") ?? 0, ...enchantments.toSorted()]);
}

/** Whether an Item is still as some data of it says, in the numbers that cards can change. */
export function isUnchanged({ coins, stock, wear }: Holdings, id: string, system: object): boolean {
  const [quantity, held] = [valueAt(system, "quantity"), valueAt(system, "coins")];
  const worn = valueAt(system, "wear") ?? wearOf(system);
  return (
    worn === (wear?.[id] ?? worn) &&
    (quantity === undefined || quantity === (stock[id]?.left ?? quantity)) &&
    (held === undefined || (held ?? 0) === (coins[id]?.left ?? 0))
  );
}

/** The holdings as a change would leave them, for a later consequence of the same card. */
export function holdingsAfter(holdings: Holdings, change: Change, key: string): Holdings {
  const { cash, ids, coins, stock } = holdings;
  return {
    ...holdings,
    cash: cash === undefined ? cash : cash + (change.counts?.[MONEY] ?? 0),
    ids: ids.filter((id) => !change.setAside?.includes(itemRef(id))),
    coins: suppliesAfter(coins, change, key),
    stock: suppliesAfter(stock, change, key),
  };
}
