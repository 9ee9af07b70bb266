import { catalog, copyOf, linkedItem, type NewItem } from "../../core/documents/catalog.ts";
import { BackgroundModel, SpellModel } from "../models/known-models.ts";
import type { Die } from "../rules/creation.ts";
import type { Stat } from "../rules/terms.ts";
import { type AdventurerActor, itemsWith, type ItemWith, knows } from "./character-data.ts";

export const rollDie: Die = (faces) => Math.max(1, Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces));

/** A background's Skill and gear, with the Spells written in that gear and the coins it holds. */
export async function benefitsOf(
  background: BackgroundModel,
  rolled: { spells: Item.Implementation[]; coins: number | undefined },
): Promise<{ skill: Item.Implementation | undefined; gear: NewItem[] }> {
  const [skill, linked] = await Promise.all([linkedItem(background.skill), linkedItem(background.gear)]);
  const gear = linked && copyOf(linked, rolled.coins === undefined ? {} : { coins: rolled.coins });
  const spells = rolled.spells.map((spell) => copyOf(spell, { book: gear?._id ?? "" }));
  return { skill, gear: gear ? [gear, ...spells] : spells };
}

async function randomSpells(count: number): Promise<Item.Implementation[]> {
  if (count === 0) return [];
  const spells = itemsWith(await catalog(["spell"]), SpellModel).filter(({ system }) => system.starting);
  return Array.from({ length: count }).flatMap(() => spells.splice(rollDie(spells.length) - 1, 1));
}

function shiftStat(actor: AdventurerActor, stat: Stat, by: number): Promise<void> {
  return actor.edit({ set: { [`stats.${stat}`]: Math.max(0, actor.system._source.stats[stat] + by) } });
}

export async function grantBackground(actor: AdventurerActor, { system }: ItemWith<BackgroundModel>): Promise<void> {
  await shiftStat(actor, system.stat, 1);
  const coins = system.coinDie > 0 ? rollDie(system.coinDie) : undefined;
  const { skill, gear } = await benefitsOf(system, { spells: await randomSpells(system.spells), coins });
  const items = skill && !knows(actor, skill) ? [copyOf(skill), ...gear] : gear;
  if (items.length > 0) await actor.createEmbeddedDocuments("Item", items, { keepId: true });
}

/** The Skill and gear have become the character's own, and stay. */
export async function revokeBackground(actor: AdventurerActor, { system }: ItemWith<BackgroundModel>): Promise<void> {
  if (system.granted) await shiftStat(actor, system.granted, -1);
}

export function backgroundsAmong(items: Item.Implementation[]): ItemWith<BackgroundModel>[] {
  return itemsWith(items, BackgroundModel);
}
