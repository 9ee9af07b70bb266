import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { describe, expect, test } from "vitest";
import { listFiles, ROOT } from "../../tools/build/files.ts";

interface Packed {
  _id: string;
  _key: string;
  _stats: { coreVersion: string };
  name: string;
  type: string;
  img: string;
  sort: number;
  formula: string;
  flags: Record<string, { list: string } | undefined>;
  system: Record<string, unknown>;
  prototypeToken: object;
  results: (Packed & { range: number[]; documentUuid?: string })[];
}

/** Reads a compiled pack back from a copy, since opening a LevelDB rewrites its files. */
async function readBuiltPack(name: string): Promise<Packed[]> {
  const scratch = mkdtempSync(path.join(tmpdir(), "dark-fantasy-sorcery-"));
  cpSync(path.join(ROOT, `dist/packs/dark-fantasy-${name}`), path.join(scratch, "db"), { recursive: true });
  const out = path.join(scratch, "out");
  await extractPack(path.join(scratch, "db"), out);
  const documents = listFiles(out).map((file) => JSON.parse(readFileSync(path.join(out, file), "utf8")) as Packed);
  rmSync(scratch, { recursive: true });
  return documents.filter(({ _key }) => !_key.startsWith("!folders!")).sort((a, b) => a.sort - b.sort);
}

const backgrounds = await readBuiltPack("backgrounds");
const talents = await readBuiltPack("talents");
const skills = await readBuiltPack("skills");
const gear = await readBuiltPack("gear");
const spells = await readBuiltPack("spells");
const foes = await readBuiltPack("foes");
const tables = await readBuiltPack("tables");
const items = [...backgrounds, ...talents, ...skills, ...gear, ...spells];

const names = (documents: Packed[]) => documents.map(({ name }) => name).join(", ");
const linked = (uuid: unknown) => items.find(({ _id }) => String(uuid).endsWith(`.Item.${_id}`))!;
const table = (name: string) => tables.find((candidate) => candidate.name === name)!;

const TALENTS = "Weapon Master, Bastion, Healer, Pious, Ambusher, Hunter, Magus, Occultist";
const SKILLS = "Crafting, Nature, Religion, Athletics, Folklore, Stealth, Speech, Acrobatics, Tinkering, Literacy";
const TRINKETS =
  "Stuffed Animal, Personal Manifesto, Beloved Hat, Small Animal Carving, Deck of Tarot Cards, Tattered Banner, " +
  "Child's Drawing, Medal of Honor, Musical Instrument, Book of Poetry";

describe("the rulebook's content", () => {
  test("backgrounds give their Stat, Skill and gear", () => {
    expect(
      backgrounds.map(({ name, system: { stat, skill, gear, spells = 0, coinDie = 0 } }) => {
        return [name, stat, linked(skill).name, linked(gear).name, spells, coinDie];
      }),
    ).toEqual([
      ["Scholar", "intellect", "Literacy", "Spellbook", 2, 0],
      ["Farmer", "might", "Nature", "Ration", 0, 0],
      ["Priest", "spirit", "Religion", "Holy Symbol", 0, 0],
      ["Soldier", "might", "Athletics", "Chainmail", 0, 0],
      ["Poacher", "agility", "Tinkering", "Snare Trap", 0, 0],
      ["Beggar", "spirit", "Folklore", "Tin Cup", 0, 6],
      ["Outlaw", "agility", "Stealth", "Stolen Jewelry", 0, 0],
      ["Doomsayer", "intellect", "Speech", "Single-Spell Scroll", 1, 0],
    ]);
  });

  test("packs keep the rulebook's order", () => {
    expect(names(talents)).toBe(TALENTS);
    expect(names(skills)).toBe(SKILLS);
    expect(names(gear.filter(({ system }) => system.category === "trinket"))).toBe(TRINKETS);
  });

  test.each([
    ["might", "Athletics"],
    ["agility", "Crafting, Stealth, Acrobatics, Tinkering"],
    ["intellect", "Nature, Folklore, Literacy"],
    ["spirit", "Religion, Speech"],
  ])("Practice suggests %s for %s", (stat, expected) => {
    expect(names(skills.filter(({ system }) => system.stat === stat))).toBe(expected);
  });

  test("seven of its items fit in a pocket, and Chainmail is heavy", () => {
    const rulebook = gear.filter(({ system }) => !system.house);
    expect(rulebook).toHaveLength(18);
    expect(new Set(rulebook.filter(({ system }) => system.pocket).map(({ name }) => name))).toEqual(
      new Set([
        "Stolen Jewelry",
        "Holy Symbol",
        "Single-Spell Scroll",
        "Small Animal Carving",
        "Deck of Tarot Cards",
        "Child's Drawing",
        "Medal of Honor",
      ]),
    );
    expect(names(rulebook.filter(({ type, system }) => type === "armor" && system.heavy))).toBe("Chainmail");
  });

  test.each([
    ["Stats", "1d4", "Might, Agility, Intellect, Spirit"],
    ["Backgrounds", "1d8", "Scholar, Farmer, Priest, Soldier, Poacher, Beggar, Outlaw, Doomsayer"],
    ["Talents", "1d8", TALENTS],
    ["Trinkets", "1d10", TRINKETS],
    ["Skills", "1d10", SKILLS],
    ["Virtues", "1d10", "Calm, Daring, Thoughtful, Dutiful, Generous, Honest, Supportive, Humble, Kind, Trusting"],
    ["Vices", "1d10", "Wrathful, Cowardly, Impulsive, Unruly, Greedy, Deceitful, Envious, Arrogant, Cruel, Paranoid"],
    [
      "Oddities",
      "1d10",
      "Obsessive, Whimsical, Jaded, Delusional, Servile, Absentminded, Dramatic, Cheerful, Ambitious, Lethargic",
    ],
  ])("the %s table is a %s with one face for each line", (name, formula, expected) => {
    const { results } = table(name);
    expect(table(name).formula).toBe(formula);
    expect(names(results)).toBe(expected);
    expect(results.map(({ range }) => range)).toEqual(results.map((_, index) => [index + 1, index + 1]));
  });
});

describe("house content", () => {
  const weapons = gear.filter(({ type }) => type === "weapon");

  test("is marked, and its tables leave none of it out", () => {
    expect([spells.length, foes.length, weapons.length]).toEqual([20, 45, 10]);
    expect([...spells, ...foes, ...weapons].filter(({ system }) => !system.house)).toEqual([]);
    expect(table("Spells (House)").results.map(({ documentUuid }) => linked(documentUuid))).toEqual(spells);
    expect(table("Common Weapons (House)").results.map(({ documentUuid }) => linked(documentUuid))).toEqual(weapons);
  });

  test("a foe's token is unlinked and hostile, wears its icon and shows a bar", () => {
    for (const { name, img, prototypeToken } of foes) {
      expect(prototypeToken).toEqual({
        name,
        texture: { src: img.replace("/icons/", "/tokens/hostile/") },
        appendNumber: true,
        lockRotation: true,
        actorLink: false,
        disposition: -1,
        displayBars: 20,
        bar1: { attribute: "endurance" },
      });
    }
  });
});

test("the builder finds one table for each of its lists", () => {
  const lists = tables.flatMap(({ flags }) => flags["dark-fantasy-sorcery"]?.list ?? []);
  expect(lists.sort()).toEqual(["concept", "name", "oddity", "portrait", "vice", "virtue"]);
});

test("every Item has an icon and an identifier of its own, and a description", () => {
  expect(new Set([...items, ...foes].map(({ img }) => img)).size).toBe(items.length + foes.length);
  expect(new Set(items.map(({ system }) => system.identifier)).size).toBe(items.length);
  for (const { system } of items) {
    expect(system.identifier).toMatch(/^[a-z]+(-[a-z]+)*$/);
    expect(system.description).toMatch(/^<p>.+<\/p>$/);
  }
});

test("every document is stamped with the oldest supported build, so v13 will load it", () => {
  const documents = [...items, ...foes, ...tables, ...tables.flatMap(({ results }) => results)];
  expect(new Set(documents.map(({ _stats }) => _stats.coreVersion))).toEqual(new Set(["13.347"]));
});
