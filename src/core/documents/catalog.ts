import { SystemItem } from "./system-item.ts";
import { SYSTEM_ID } from "../system.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** This system's packs come first, so that a copy from anywhere else replaces the original. */
function packsOf(documentName: string): Pack[] {
  const isOwn = ({ collection }: Pack): number => Number(collection.startsWith(`${SYSTEM_ID}.`));
  const packs = game.packs.filter((pack) => pack.documentName === documentName && pack.visible);
  return packs.toSorted((a, b) => isOwn(b) - isOwn(a));
}

async function everyItem(types: string[]): Promise<Item.Implementation[]> {
  const wanted = ({ type }: { type?: string }): boolean => types.includes(type ?? "");
  const packs = packsOf("Item").filter(({ index }) => index.some((entry) => wanted(entry as { type?: string })));
  const packed = await Promise.all(packs.map((pack) => pack.getDocuments() as Promise<Item.Implementation[]>));
  const items = [
    ...packed.flatMap((documents) => documents.toSorted((a, b) => a.sort - b.sort)),
    ...game.items.filter(({ visible }) => visible),
  ];
  return items.filter(wanted);
}

/**
 * Every Item of these types that the user can see, in packs or in the world. An imported copy shares its original's
 * identifier and takes its place, so importing a pack does not change the odds.
 */
export async function catalog(types: string[]): Promise<Item.Implementation[]> {
  return [...new Map((await everyItem(types)).map((item) => [`${item.type} ${item.identifier}`, item])).values()];
}

/** The Item of another name whose place this one takes. */
export async function replacedBy({
  type,
  uuid,
  name,
  identifier,
}: Item.Implementation): Promise<Item.Implementation | undefined> {
  const [first] = (await everyItem([type])).filter((other) => other.identifier === identifier);
  return first && first.uuid !== uuid && first.name !== name ? first : undefined;
}

/** Every actor of a type in the packs that the user can see. */
export async function actorCatalog(type: string): Promise<Actor.Implementation[]> {
  const isWanted = (entry: object): boolean => (entry as { type?: string }).type === type;
  const packs = packsOf("Actor").filter(({ index }) => index.some(isWanted));
  const packed = await Promise.all(packs.map((pack) => pack.getDocuments() as Promise<Actor.Implementation[]>));
  return packed.flat().filter(isWanted);
}

/** Those of them that have one of the system's flags, in their packs' order. */
export async function flaggedActors(type: string, flag: string): Promise<Actor.Implementation[]> {
  const flagged = (await actorCatalog(type)).filter(({ flags }) =>
    foundry.utils.getProperty(flags, `${SYSTEM_ID}.${flag}`),
  );
  return flagged.toSorted((a, b) => a.sort - b.sort);
}

/** The results of each flagged roll table, in table order. A table in the world replaces the pack's. */
export async function flaggedTables(): Promise<Map<unknown, TableResult.Implementation[]>> {
  const own = packsOf("RollTable").filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.`));
  const packed = await Promise.all(own.map((pack) => pack.getDocuments() as Promise<RollTable.Implementation[]>));
  return new Map(
    [...packed.flat(), ...game.tables.contents].map((table) => [
      foundry.utils.getProperty(table.flags, `${SYSTEM_ID}.list`),
      table.results.contents.toSorted((a, b) => Number(a.range[0]) - Number(b.range[0])),
    ]),
  );
}

export async function linkedItem(uuid: string): Promise<Item.Implementation | undefined> {
  const linked = uuid ? await foundry.utils.fromUuid(uuid) : null;
  return linked instanceof SystemItem ? (linked as Item.Implementation) : undefined;
}

export type NewItem = Item.CreateData & { _id: string; system: object };

/** A copy whose id is known before it is created, so that other data can point at it. */
export function copyOf(item: Item.Implementation, system: object = {}): NewItem {
  const source = item.toCopy();
  return { ...source, _id: foundry.utils.randomID(), folder: null, system: { ...source.system, ...system } } as NewItem;
}
