import { catalog, flaggedTables, linkedItem } from "../../core/documents/catalog.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { GearModel, WeaponModel } from "../models/carried-models.ts";
import { BackgroundModel, SkillModel, SpellModel, TalentModel } from "../models/known-models.ts";
import type { Candidate, Lists } from "../rules/creation.ts";
import { itemsWith } from "./character-data.ts";

type ItemLine = "background" | "talent" | "trinket" | "weapon" | "skills" | "spells";

/** What the packs and the world offer a new character: plain lists for the rules, and the Items behind them. */
export interface CreationOptions {
  lists: Lists;
  items: Record<ItemLine, Map<string, Item.Implementation>>;
  ration: Item.Implementation;
}

function candidate({ identifier, name, img }: Item.Implementation): Candidate {
  return { id: identifier, name, img: img ?? "" };
}

function starting<T extends { system: { starting: boolean } }>(items: T[]): T[] {
  return items.filter(({ system }) => system.starting);
}

export async function loadCreationOptions(): Promise<CreationOptions> {
  const [all, tables] = await Promise.all([
    catalog(["background", "talent", "gear", "weapon", "skill", "spell"]),
    flaggedTables(),
  ]);
  const gear = (category: string) => itemsWith(all, GearModel).filter(({ system }) => system.category === category);
  const [ration] = gear("ration");
  if (!ration) throw new Refusal("DARK.Why.emptyList", { list: text("DARK.Category.ration") });

  const found = {
    background: starting(itemsWith(all, BackgroundModel)),
    talent: starting(itemsWith(all, TalentModel)),
    trinket: gear("trinket"),
    weapon: starting(itemsWith(all, WeaponModel)),
    skills: starting(itemsWith(all, SkillModel)),
    spells: starting(itemsWith(all, SpellModel)),
  };
  const results = (list: string, id: "name" | "img" = "name"): Candidate[] =>
    (tables.get(list) ?? [])
      .map((result) => ({ id: result[id] ?? "", name: result.name, img: result.img ?? "" }))
      .filter((result) => result.id);

  const lists: Lists = {
    background: await Promise.all(
      found.background.map(async (item) => {
        const { stat, skill, spells, coinDie } = item.system;
        return { ...candidate(item), stat, spells, coinDie, skill: (await linkedItem(skill))?.identifier ?? "" };
      }),
    ),
    talent: found.talent.map((item) => ({
      ...candidate(item),
      concepts: item.system.conceptCount,
      needsSpell: Object.values(item.system.effects).some(({ move }) => move === "castSpell" || move === "memorize"),
    })),
    trinket: found.trinket.map(candidate),
    weapon: found.weapon.map(candidate),
    skills: found.skills.map(candidate),
    spells: found.spells.map(candidate),
    virtue: results("virtue"),
    vice: results("vice"),
    oddity: results("oddity"),
    concept: results("concept"),
    name: results("name"),
    portrait: results("portrait", "img"),
  };
  const byId = Object.entries(found).map(([line, items]) => [
    line,
    new Map(items.map((item) => [item.identifier, item])),
  ]);
  return { lists, items: Object.fromEntries(byId) as CreationOptions["items"], ration };
}
