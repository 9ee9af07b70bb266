import { SystemItem } from "../../core/documents/system-item.ts";
import { Refusal } from "../../core/rules/text.ts";
import { type Character, characterOf } from "../rules/character.ts";
import { moveGear, pack, type Placements } from "../rules/packing.ts";
import {
  type AdventurerActor,
  type CarriedItem,
  droppedIds,
  gearOf,
  isCarried,
  readCharacter,
} from "./character-data.ts";

export function requireOwned(actor: AdventurerActor, item: Item.Implementation): void {
  if (!(item instanceof SystemItem)) throw new Refusal("DARK.Why.notItem");
  if (!actor.possessions.includes(item)) throw new Refusal("DARK.Why.notOwned", { name: item.name, actor: actor.name });
}

function requireGear(actor: AdventurerActor, item: Item.Implementation): asserts item is CarriedItem {
  requireOwned(actor, item);
  if (!isCarried(item)) throw new Refusal("DARK.Why.takesNoSlot", { name: item.name });
}

function requireInHand(actor: AdventurerActor, { id, name }: Item.Implementation): void {
  if (id && droppedIds(actor).includes(id)) throw new Refusal("DARK.Why.notCarried", { name });
}

async function updateItems(actor: AdventurerActor, systems: Record<string, object>): Promise<void> {
  const updates = Object.entries(systems).map(([_id, system]) => ({ _id, system }));
  await actor.updateEmbeddedDocuments("Item", updates);
}

function systemOf(item: Item.Implementation | undefined, { worn, ...place }: Placements[string]): object {
  return item?.type === "armor" ? { place, worn } : { place };
}

/** For each Item in turn, the data that seats it in the Inventory. */
export function seatsFor(actor: AdventurerActor, items: CarriedItem[]): object[] {
  // An Item has no id until it is created.
  const arrivals = items.map((item, index) => ({ ...gearOf(item), key: `new-${index}` }));
  const seats = Object.values(pack(readCharacter(actor), arrivals));
  return seats.map((placement, index) => systemOf(items[index], placement));
}

export function hasRoomFor(actor: AdventurerActor, item: Item.Implementation): boolean {
  const arrivals = isCarried(item) ? [{ ...gearOf(item), key: "new" }] : [];
  return Object.values(pack(readCharacter(actor), arrivals)).every(({ slots }) => slots.length > 0);
}

/** House: what an adventurer gets along with their first coins. */
export function newPurse() {
  const system = { identifier: "purse", pocket: true, house: true };
  const img = "systems/dark-fantasy-sorcery/icons/shiny-purse.svg";
  return { type: "gear", name: game.i18n.localize("DARK.Items.purse"), img, system };
}

/** The character as they would be with this Item picked up. */
function holding(actor: AdventurerActor, item: CarriedItem): Character {
  const character = readCharacter(actor);
  if (!droppedIds(actor).includes(item.id)) return character;
  const gear = gearOf(item);
  const seated = { ...gear, ...pack(character, [gear])[gear.key] };
  return characterOf({ ...character, gear: [...character.gear, seated], nextClaim: character.nextClaim + 1 });
}

export async function moveItem(actor: AdventurerActor, item: Item.Implementation, slot: number): Promise<void> {
  requireGear(actor, item);
  const places = moveGear(holding(actor, item), item.id, slot);
  if (!places) throw new Refusal("DARK.Why.doesNotFit", { name: item.name, slot: slot + 1 });
  await pickUp(actor, item);
  const systems = Object.entries(places).map(
    ([id, placement]) => [id, systemOf(actor.items.get(id), placement)] as const,
  );
  await updateItems(actor, Object.fromEntries(systems));
}

export async function drop(actor: AdventurerActor, item: Item.Implementation): Promise<void> {
  requireGear(actor, item);
  if (droppedIds(actor).includes(item.id)) return;
  // One key for each Item, so that dropping it again and again stores no more.
  await actor.edit({ set: { [`dropped.${item.id}`]: [item.id] } });
}

export async function pickUp(actor: AdventurerActor, item: Item.Implementation): Promise<void> {
  requireGear(actor, item);
  const piles = Object.entries(actor.system.activeRecords<string[]>("dropped")).filter(([, ids]) =>
    ids.includes(item.id),
  );
  if (piles.length === 0) return;
  await updateItems(actor, { [item.id]: seatsFor(actor, [item])[0] ?? {} });
  const edits = piles.map(([key, ids]) => ({ set: { [`dropped.${key}`]: ids.filter((id) => id !== item.id) } }));
  await actor.edit(...edits);
}

/** Putting on one suit takes off any other, and the same goes for shields. */
export async function wear(actor: AdventurerActor, item: Item.Implementation, worn: boolean): Promise<void> {
  requireGear(actor, item);
  if (item.type !== "armor") throw new Refusal("DARK.Why.notArmor", { name: item.name });
  requireInHand(actor, item);
  const rivals = readCharacter(actor).gear.filter(({ sort }) => worn && sort === item.system.bulk.sort);
  const takenOff = Object.fromEntries(rivals.map(({ key }) => [key, { worn: false }]));
  await updateItems(actor, { ...takenOff, [item.id]: { worn } });
}
