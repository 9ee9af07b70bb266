import { transferDropped } from "../../core/apps/trading.ts";
import { Refusal } from "../../core/rules/text.ts";
import { Adventurer } from "../documents/adventurer.ts";
import { isCarried } from "../documents/character-data.ts";
import { moveGear } from "../rules/packing.ts";
import { addCopy } from "./add-item.ts";

export interface DropPlace {
  grid: string | undefined;
  slot: number | undefined;
}

export function dropPlace({ target }: DragEvent): DropPlace {
  const dataAt = (name: string) => (target as HTMLElement).closest<HTMLElement>(`[data-${name}]`)?.dataset[name];
  const slot = dataAt("slot");
  return { grid: dataAt("grid"), slot: slot === undefined ? undefined : Number(slot) };
}

async function rearrange(actor: Adventurer, item: Item.Implementation, { grid, slot }: DropPlace): Promise<void> {
  if (grid === "psyche" && !isCarried(item)) await actor.remember(item);
  if (grid === "inventory" && isCarried(item))
    await (slot === undefined ? actor.pickUp(item) : actor.moveItem(item, slot));
}

/** New gear goes to the slot it was dropped on only if that displaces nothing. */
async function acquire(
  actor: Adventurer,
  item: Item.Implementation,
  { grid, slot }: DropPlace,
): Promise<Item.Implementation | undefined> {
  const copy = await addCopy(actor, item);
  if (!isCarried(copy) || grid !== "inventory" || slot === undefined) return copy;
  if (Object.keys(moveGear(actor.character, copy.id, slot) ?? {}).length === 1) await actor.moveItem(copy, slot);
  return copy;
}

/** The sheet's own Item is moved, another actor's changes hands, and any other is copied. */
export async function receiveDrop(
  actor: Adventurer,
  item: Item.Implementation,
  place: DropPlace,
): Promise<Item.Implementation | undefined> {
  const holder = item.actor;
  if (await transferDropped(item, actor)) return item;
  if (holder instanceof Adventurer && !holder.pack && holder.uuid !== actor.uuid)
    throw new Refusal("DARK.Why.onlyCarried", { name: item.name });
  actor.requireOwner();
  if (holder?.uuid !== actor.uuid) return acquire(actor, item, place);
  await rearrange(actor, item, place);
  return item;
}
