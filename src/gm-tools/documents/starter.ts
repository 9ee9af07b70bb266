import { SYSTEM_ID } from "../../core/system.ts";
import type { GameInfo } from "../games.ts";

/** A game's starter, and what the world holds of it. An import keeps ids. */
export interface Starter {
  adventure: Adventure.Implementation;
  isImported: boolean;
  heroes: Actor.Implementation[];
  scenario: JournalEntry.Implementation | undefined;
}

type Contents = Record<"actors" | "items" | "journal", { _id: string }[]>;

/** The one document of one of a game's packs. */
export async function packed<Packed>({ slug }: GameInfo, name: "starter" | "rules"): Promise<Packed | undefined> {
  const pack = game.packs.get(`${SYSTEM_ID}.${slug}-${name}`);
  const id = pack?.index.contents[0]?._id;
  return id ? (((await pack.getDocument(id)) ?? undefined) as Packed | undefined) : undefined;
}

export async function starterOf(played: GameInfo): Promise<Starter | undefined> {
  const adventure = await packed<Adventure.Implementation>(played, "starter");
  if (!adventure) return undefined;
  const contents = adventure.toObject() as Contents;
  const actors = contents.actors.flatMap(({ _id }): Actor.Implementation | [] => game.actors.get(_id) ?? []);
  const [scenario] = contents.journal.flatMap(({ _id }) => game.journal.get(_id) ?? []);
  return {
    adventure,
    isImported: actors.length > 0 || scenario !== undefined || contents.items.some(({ _id }) => game.items.has(_id)),
    heroes: actors.filter(({ type }) => type === played.hero),
    scenario,
  };
}

/** An import replaces whole documents, and a starter's have no owners. This keeps who may open each of them. */
export function keepOwnership({ pack }: Adventure.Implementation, toUpdate: Adventure.ImportData["toUpdate"]): void {
  if (!pack?.startsWith(`${SYSTEM_ID}.`)) return;
  const { Actor: actors = [], Item: items = [], JournalEntry: journal = [] } = toUpdate;
  for (const [collection, sources] of [
    [game.actors, actors],
    [game.items, items],
    [game.journal, journal],
  ] as const) {
    for (const { id, ownership } of collection) {
      const source = sources.find(({ _id }) => _id === id);
      if (source) source.ownership = { ...ownership };
    }
  }
}
