import { catalog, copyOf, linkedItem, type NewItem } from "../../core/documents/catalog.ts";
import { translate } from "../../core/language.ts";
import { type Text, text } from "../../core/rules/text.ts";
import { GearModel } from "../models/carried-models.ts";
import { BackgroundModel, SpellModel } from "../models/known-models.ts";
import type { Die } from "../rules/creation.ts";
import type { Stat } from "../rules/terms.ts";
import { type AdventurerActor, itemsWith, type ItemWith, knows } from "./character-data.ts";

export const rollDie: Die = (faces) => Math.max(1, Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces));

/** What a background promises and cannot give. */
export async function warningsOf({ parent, skill, gear, spells, coinDie }: BackgroundModel): Promise<Text[]> {
  const [linkedSkill, linked] = await Promise.all([linkedItem(skill), linkedItem(gear)]);
  const holder = linked?.system instanceof GearModel ? linked.system : undefined;
  const pages = holder?.category === "book" ? holder.pages : 0;
  const faults = {
    skill: skill && !linkedSkill,
    gear: gear && !linked,
    purse: coinDie > 0 && !holder,
    book: spells > 0 && pages === 0,
    pages: pages > 0 && spells > pages,
  };
  const data = { name: parent.name, gear: linked?.name ?? "", spells, pages };
  return Object.entries(faults).flatMap(([fault, found]) => (found ? text(`DARK.Background.${fault}`, data) : []));
}

/** A background's Skill and gear, with the Spells written in that gear and the coins it holds. */
export async function benefitsOf(
  background: BackgroundModel,
  rolled: { spells: Item.Implementation[]; coins: number | undefined },
): Promise<{ skill: Item.Implementation | undefined; gear: NewItem[] }> {
  for (const warning of await warningsOf(background))
    ui.notifications.warn("DFS.Error.refused", { format: { message: translate(warning) } });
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
