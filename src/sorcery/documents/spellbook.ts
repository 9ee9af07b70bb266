import { catalog } from "../../core/documents/catalog.ts";
import { SorcerySpellModel } from "../models/spell-model.ts";
import type { SorceryActor } from "./sorcery-actor.ts";

export type SpellItem = Item.OfType<"sorcerySpell">;

let shared: Promise<Item.Implementation[]> | undefined;

export function isSpell(item: unknown): item is SpellItem {
  return (item as { system?: unknown } | null | undefined)?.system instanceof SorcerySpellModel;
}

/** Loading a pack is a request to the server, so the list is kept until a spell changes. */
export function forgetSpells(): void {
  shared = undefined;
}

/** Every spell that an actor could cast, whatever its school. A spell that it owns replaces the pack's. */
export async function spellbookOf(actor: SorceryActor): Promise<SpellItem[]> {
  shared ??= catalog(["sorcerySpell"]);
  const all = [...(await shared), ...actor.possessions].filter(isSpell);
  return [...new Map(all.map((spell) => [spell.identifier, spell])).values()];
}

/** The spells of the schools that an actor knows. */
export function knownBy({ model }: SorceryActor, spells: SpellItem[]): SpellItem[] {
  return spells.filter(({ system }) => model.schools[system.school] !== "none");
}

/** The identifiers of the spells that have a star on an actor's sheet. */
export function favoritesOf({ system }: SorceryActor): string[] {
  return system.favoriteSpells;
}

export function toggleFavorite(actor: SorceryActor, identifier: string): Promise<void> {
  return actor.queue(() => {
    const before = favoritesOf(actor);
    const after = before.includes(identifier) ? before.filter((one) => one !== identifier) : [...before, identifier];
    return actor.edit({ set: { favoriteSpells: after } });
  });
}
