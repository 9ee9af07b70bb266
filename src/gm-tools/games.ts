import { SYSTEM_ID } from "../core/system.ts";
import { CARRIED_TYPES } from "../dark-fantasy/models/carried-models.ts";
import { models as darkFantasy } from "../dark-fantasy/models/index.ts";
import { CHOICES } from "../dark-fantasy/settings.ts";
import { models as sorcery } from "../sorcery/models/index.ts";
import { NAME_LIST, OPTIONS } from "../sorcery/rules/terms.ts";

/**
 * `slug` starts the names of a game's packs. `hero` is the type of its players' characters, and `opponent` that of
 * everyone else. `goods` are the types of Item that they carry,
 * and `names` is the flag of its roll table of names.
 */
export const GAMES = [
  {
    id: "darkFantasy",
    slug: "dark-fantasy",
    hero: "adventurer",
    opponent: "foe",
    goods: CARRIED_TYPES,
    names: "name",
    models: darkFantasy,
    settings: CHOICES,
  },
  {
    id: "sorcery",
    slug: "sorcery",
    hero: "sorcerer",
    opponent: "creature",
    goods: ["equipment"],
    names: NAME_LIST,
    models: sorcery,
    settings: OPTIONS,
  },
] as const;

export type GameInfo = (typeof GAMES)[number];
export type GameChoice = GameInfo["id"] | "both";

/** An unknown id counts as the first game. */
export function gameInfo(id: string | undefined): GameInfo {
  return GAMES.find((one) => one.id === id) ?? GAMES[0];
}

export function gameOfItem({ type }: Item.Implementation): GameInfo | undefined {
  return GAMES.find(({ models }) => type in models.Item);
}

export function isPlayed({ id }: GameInfo): boolean {
  return [id, "both"].includes(game.settings.get(SYSTEM_ID, "game"));
}

export function unplayedTypes(documentName: string): string[] {
  return GAMES.filter((one) => !isPlayed(one)).flatMap(({ models }) => Object.keys(models[documentName as "Actor"]));
}
