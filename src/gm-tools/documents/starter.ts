import { SYSTEM_ID } from "../../core/system.ts";
import type { GameInfo } from "../games.ts";

/** A game's starter, and what the world holds of it. An import keeps ids. */
export interface Starter {
  adventure: Adventure.Implementation;
  isImported: boolean;
  heroes: Actor.Implementation[];
  scenario: JournalEntry.Implementation | undefined;
  landing: Scene.Implementation | undefined;
}

type Contents = Record<
  "actors" | "items" | "journal" | "scenes",
  { _id: string; type?: string; folder: string | null }[]
>;

/** The one document of one of a game's packs. */
export async function packed<Packed>({ slug }: GameInfo, name: "starter" | "rules"): Promise<Packed | undefined> {
  const pack = game.packs.get(`${SYSTEM_ID}.${slug}-${name}`);
  const id = pack?.index.contents[0]?._id;
  return id ? (((await pack.getDocument(id)) ?? undefined) as Packed | undefined) : undefined;
}

export async function starterOf(played: GameInfo): Promise<Starter | undefined> {
  const adventure = await packed<Adventure.Implementation>(played, "starter");
  if (!adventure) return undefined;
  const { actors, items, journal, scenes } = adventure.toObject() as Contents;
  const scenario = game.journal.get(journal[0]?._id ?? "");
  // A bystander may have a character's type. The characters are those in the folder of the first.
  const peers = actors.filter(({ type }) => type === played.hero);
  const heroes = peers.filter(({ folder }) => folder === peers[0]?.folder);
  return {
    adventure,
    isImported:
      !!scenario || actors.some(({ _id }) => game.actors.has(_id)) || items.some(({ _id }) => game.items.has(_id)),
    heroes: heroes.flatMap(({ _id }): Actor.Implementation | [] => game.actors.get(_id) ?? []),
    scenario,
    landing: game.scenes.get(scenes[0]?._id ?? ""),
  };
}
