/*
 * Cards write only to an actor, so what they spend of an Item's number is a counter there, one for each such number. The
 * Item stores a tally of how much of that count has been taken off it. Syncing takes off or gives back the difference,
 * and writes both at once, so two users who do it together agree and a number that was typed in stands.
 */
import { type ItemCount, ItemModel, type Tally } from "../models/item-model.ts";
import { type Data, valueAt } from "../rules/edit.ts";
import type { Receipts } from "../rules/ledger.ts";
import { counterSuffix, gainsOf, type Supplies, type Supply } from "../rules/supplies.ts";
import { sum } from "../rules/tally.ts";
import { writeOptions } from "./write-options.ts";

interface Holder {
  uuid: string;
  possessions: Item.Implementation[];
  ledgerModel: { count(counter: string): number; data: Data; ledger: { receipts: Receipts } };
}

interface Balance extends ItemCount {
  /** The tally that the Item should store. */
  due: Tally;
  /** What cards have spent and the Item does not show yet. After an Undo it is negative. */
  owed: number;
  left: number;
}

function balancesOf({ uuid, ledgerModel }: Holder, item: Item.Implementation): Balance[] {
  const system: unknown = item.system;
  if (!(system instanceof ItemModel)) return [];
  // Most Items have no counter, and asking for one that does not exist is slow.
  const counted = (name: string): number => (valueAt(ledgerModel.data.counters, name) ? ledgerModel.count(name) : 0);
  const balances = system.counts.map((own) => {
    const counter = own.name + counterSuffix(uuid, item.id ?? "");
    const count = counted(counter) - counted(gainsOf(counter));
    const stored = valueAt(system, own.tally) as Tally;
    return { ...own, due: { counter, count }, owed: count - (stored.counter === counter ? stored.count : 0) };
  });
  // A grenade's quantity is both its uses and its stock.
  return balances.map((own) => {
    const owed = sum(balances.filter(({ path }) => path === own.path).map((other) => other.owed));
    return { ...own, left: Math.clamp(Number(valueAt(system, own.path)) - owed, 0, own.max) };
  });
}

function paidTo(counter: string, receipts: Receipts): Supply["paid"] {
  const paid = Object.entries(receipts).flatMap(([key, { undone, deltas }]) =>
    deltas.filter((delta) => !undone && delta.counter === counter).map(({ amount }) => [key, amount] as const),
  );
  return Object.fromEntries(paid);
}

/** By id, the actor's Items that have a count of this name. */
export function suppliesOf(actor: Holder, name = "uses"): Supplies {
  const { receipts } = actor.ledgerModel.ledger;
  const entries = actor.possessions.flatMap((item) =>
    balancesOf(actor, item)
      .filter((balance) => balance.name === name)
      .map(({ due: { counter }, left }) => {
        const paid = paidTo(counter, receipts);
        return [item.id ?? "", { counter, left, paid }] as const;
      }),
  );
  return Object.fromEntries(entries);
}

/** An Item can arrive with the id of one that was here before, and owes nothing for that one. */
export function startTallies(actor: Holder, arriving: Item.Implementation[]): void {
  for (const item of arriving) {
    for (const { tally, due, owed } of balancesOf(actor, item))
      if (owed !== 0) item.updateSource({ system: foundry.utils.expandObject({ [tally]: due }) });
  }
}

/** Resolves to whether it wrote. */
export async function mirrorCounts(actor: Holder & Actor.Implementation): Promise<boolean> {
  const updates = actor.possessions.flatMap((item) => {
    const changes = balancesOf(actor, item)
      .filter(({ owed }) => owed !== 0)
      .flatMap(({ path, left, tally, due }) => Object.entries({ [path]: left, [tally]: due }));
    return changes.length > 0 ? { _id: item.id, system: foundry.utils.expandObject(Object.fromEntries(changes)) } : [];
  });
  if (updates.length > 0)
    await actor.updateEmbeddedDocuments("Item", updates, writeOptions({ syncing: true, diff: false }));
  return updates.length > 0;
}
