/*
 * Cards write only to an actor, so the uses that they spend are a counter there, one for each weapon. The weapon stores
 * how much of that count has been taken off its quantity or shots. Syncing takes off or gives back the difference, and
 * writes both numbers at once, so two users who do it together agree and a number that was typed in stands.
 */
import { writeOptions } from "../../core/documents/write-options.ts";
import { grantId } from "../../core/rules/consequence.ts";
import type { Receipts } from "../../core/rules/ledger.ts";
import { EquipmentModel } from "../models/item-models.ts";
import { GEAR_LIMITS } from "../rules/terms.ts";
import type { Supply } from "../rules/weapons.ts";

interface Holder {
  uuid: string;
  possessions: Item.Implementation[];
  ownReceipts: Receipts;
  model: { count(counter: string): number };
}

/** A token or a copy of an actor has counters of other names, so it owes nothing for what the original has spent. */
function tallyOf({ uuid, model }: Holder, { id }: Item.Implementation): EquipmentModel["tally"] {
  const counter = `uses${grantId(`${uuid} ${id}`, 0)}`;
  return { counter, count: model.count(counter) };
}

/** The uses that cards have spent and the weapon does not show yet. After an Undo it is negative. */
function owed({ tally }: EquipmentModel, { counter, count }: EquipmentModel["tally"]): number {
  return count - (tally.counter === counter ? tally.count : 0);
}

function paidTo(counter: string, receipts: Receipts): Supply["paid"] {
  const paid = Object.entries(receipts).flatMap(([key, { undone, deltas }]) =>
    deltas.filter((delta) => !undone && delta.counter === counter).map(({ amount }) => [key, amount] as const),
  );
  return Object.fromEntries(paid);
}

/** By id, the weapons whose uses are counted. */
export function suppliesOf(actor: Holder): Record<string, Supply> {
  const entries = actor.possessions.flatMap((item) => {
    const { id, system } = item;
    if (!(system instanceof EquipmentModel) || system.usesLeft === undefined) return [];
    const tally = tallyOf(actor, item);
    const { counter } = tally;
    const left = Math.max(0, system.usesLeft - owed(system, tally));
    return [[id ?? "", { counter, left, paid: paidTo(counter, actor.ownReceipts) }] as const];
  });
  return Object.fromEntries(entries);
}

/** A weapon can arrive with the id of one that was here before, and owes nothing for that one. */
export function startTallies(actor: Holder, arriving: Item.Implementation[]): void {
  for (const item of arriving) {
    if (!(item.system instanceof EquipmentModel)) continue;
    const tally = tallyOf(actor, item);
    if (owed(item.system, tally) !== 0) item.updateSource({ system: { tally } });
  }
}

/** Resolves to whether it wrote. */
export async function mirrorUses(actor: Holder & Actor.Implementation): Promise<boolean> {
  const updates = actor.possessions.flatMap((item) => {
    const { id: _id, system } = item;
    if (!(system instanceof EquipmentModel)) return [];
    const tally = tallyOf(actor, item);
    const spent = owed(system, tally);
    if (spent === 0) return [];
    const { spends, shots, usesLeft = 0 } = system;
    const most = spends === "shots" ? Math.max(shots.max, shots.value) : GEAR_LIMITS.max;
    const left = Math.clamp(usesLeft - spent, 0, most);
    const shown = spends === "shots" ? { shots: { value: left } } : spends === "quantity" && { quantity: left };
    return { _id, system: { tally, ...shown } };
  });
  if (updates.length > 0)
    await actor.updateEmbeddedDocuments("Item", updates, writeOptions({ syncing: true, diff: false }));
  return updates.length > 0;
}
