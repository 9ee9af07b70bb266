import { describe, expect, test } from "vitest";
import { forecastFrom, trialsOf } from "../../src/core/rules/simulation.ts";
import { darkFantasyTrial } from "../../src/dark-fantasy/rules/fight.ts";
import { STATS } from "../../src/dark-fantasy/rules/terms.ts";
import { buildManifest } from "../../tools/build/manifest.ts";
import { loadModels } from "../../tools/build/models.ts";
import { withEffect } from "../../tools/build/packs/effects.ts";
import { uuidOf } from "../../tools/build/packs/entry.ts";
import { readPacks } from "../../tools/build/packs/read.ts";
import { Hero } from "../unit/dark-fantasy/hero.ts";

await loadModels();
const { ADVENTURER_KEYS } = await import("../../src/dark-fantasy/models/adventurer-model.ts");

const manifest = buildManifest();
const entries = readPacks(manifest).filter(({ documentName }) => documentName !== "Folder");
const packed = (name) =>
  entries
    .filter(({ pack }) => pack.name === `dark-fantasy-${name}`)
    .map((entry) => ({ ...entry.document, uuid: uuidOf(entry) }));
const [foes, relics, gear, shops, tables] = ["foes", "relics", "gear", "shops", "play-tables"].map(packed);

const names = (documents) => documents.map(({ name }) => name);
const repeated = (values) => values.filter((value, index) => values.indexOf(value) < index);
const isRelic = ({ _id }) => relics.some((relic) => relic._id === _id);
const paragraph = (html, heading) => new RegExp(`<strong>${heading}\\.</strong> (.+?)</p>`).exec(html)?.[1];

function weightOf({ system }) {
  const [, weight, count = 1] = /^(\w+), (?:alone|in a group of (\d+))\.$/.exec(paragraph(system.notes, "Weight"));
  return { weight, count: Number(count) };
}

test.each(["foes", "relics", "shops", "play-tables"])("the pack of %s is house, and closed to players", (name) => {
  const { label, ownership } = manifest.packs.find((pack) => pack.name === `dark-fantasy-${name}`);
  expect(label).toMatch(/ \(House\)$/);
  expect(ownership.PLAYER).toBe("NONE");
});

test("everything is labelled house, and no two things share a name, an identifier or an icon", () => {
  const things = [...foes, ...relics, ...gear];
  expect(names([...foes, ...relics].filter(({ system }) => !system.house))).toEqual([]);
  expect(names(tables).filter((name) => !name.endsWith(" (House)"))).toEqual([]);
  expect(repeated(names(things))).toEqual([]);
  expect(repeated(things.map(({ img }) => img))).toEqual([]);
  expect(repeated([...relics, ...gear].map(({ system }) => system.identifier))).toEqual([]);
});

test("all gear and every relic has a price", () => {
  expect(names([...gear, ...relics].filter(({ system }) => !(system.price > 0)))).toEqual([]);
});

describe("foes", () => {
  test("there are at least 40, each with threats of its own, a want and loot", () => {
    expect(foes.length).toBeGreaterThanOrEqual(40);
    expect(repeated(foes.flatMap(({ system }) => names(system.threats)))).toEqual([]);
    for (const { name, system, items } of foes) {
      expect(system.threats.length, name).toBeGreaterThanOrEqual(2);
      expect(paragraph(system.notes, "Wants"), name).toBeTruthy();
      expect(items.length, name).toBeGreaterThan(0);
    }
  });

  test("a relic is carried only by a foe that comes alone, and is in one place at most", () => {
    expect(names(foes.filter((foe) => foe.items.some(isRelic) && weightOf(foe).count > 1))).toEqual([]);
    expect(repeated(names([...foes, ...shops].flatMap(({ items }) => items.filter(isRelic))))).toEqual([]);
  });

  const party = STATS.map((best) => {
    const stats = Object.fromEntries(STATS.map((stat) => [stat, stat === best ? 2 : 1]));
    return { id: best, profile: new Hero(stats).carry("sword", "ration", "hat", "rope").profile };
  });

  test.each(foes)("$name has the weight that the forecast gives it", (foe) => {
    const { weight, count } = weightOf(foe);
    const threats = foe.system.threats.map((threat) => ({ stat: "", ...threat }));
    const group = Array(count).fill({ wounds: { taken: 0, max: foe.system.wounds.max }, threats });
    const { anyFalls, rounds } = forecastFrom([...trialsOf(darkFantasyTrial({ party, foes: group }), 100)]);
    expect(weight).toBe(anyFalls >= 0.1 ? "Deadly" : rounds.likely >= 3 ? "Hard" : "Light");
  });
});

describe("relics", () => {
  test("there are 30, each with a cost, and a power that the sheet knows", () => {
    expect(relics).toHaveLength(30);
    for (const { name, system, effects } of relics) {
      expect(paragraph(system.description, "Power"), name).toBeTruthy();
      expect(paragraph(system.description, "Cost"), name).toBeTruthy();
      expect(system.effects ?? system.light ?? effects[0], name).toBeDefined();
    }
  });

  test("Use takes exactly the harm that the cost says you gain", () => {
    const amounts = { two: 2, three: 3 };
    for (const { name, system } of relics) {
      const [gains = ""] = /You gain [^.]+/.exec(paragraph(system.description, "Cost")) ?? [];
      const said = [...gains.matchAll(/(\w+) (Fatigue|Wound|Stress|Trauma)/g)];
      const taken = Object.values(system.effects ?? {}).filter(({ type }) => type === "harm");
      expect(
        taken.map(({ who, harm, amount = 1 }) => [who, harm, amount]),
        name,
      ).toEqual(said.map(([, amount, harm]) => ["self", harm.toLowerCase(), amounts[amount] ?? 1]));
    }
  });

  test("their Active Effects change only what an adventurer's sheet supports", () => {
    const keys = relics.flatMap(({ effects }) => effects.flatMap(({ changes }) => changes.map(({ key }) => key)));
    expect(keys.length).toBeGreaterThan(0);
    expect(Object.keys(ADVENTURER_KEYS).map((key) => `system.${key}`)).toEqual(expect.arrayContaining(keys));
  });

  test.each([3, { "system.stats.might": "one" }])("the build refuses %j as what an Item adds", (adds) => {
    expect(() => withEffect({ _id: "ring", name: "Ring", adds }, "Ring")).toThrow("Ring: adds must map each key");
  });
});

test("two shops are stocked and priced, and have coins to buy with", () => {
  expect(shops).toHaveLength(2);
  for (const { name, system, items } of shops) {
    const goods = items.filter(({ type }) => type !== "spell");
    expect(system, name).toMatchObject({ shop: true, game: "darkFantasy" });
    expect(system.money, name).toBeGreaterThan(0);
    expect(goods.length, name).toBeGreaterThanOrEqual(20);
    expect(names(goods.filter((item) => !(item.system.price > 0)))).toEqual([]);
  }
});

describe("tables for play", () => {
  const results = tables.flatMap((table) => table.results);

  test("there are at least 8, with each kind that a GM needs", () => {
    expect(tables.length).toBeGreaterThanOrEqual(8);
    for (const kind of ["Encounters", "Reactions", "Rumors", "Loot", "Weather", "Drawback"]) {
      expect(names(tables).join()).toContain(kind);
    }
  });

  test("every foe and shop is in one, and every relic has its secret", () => {
    const text = results.map(({ description }) => description).join();
    expect(names([...foes, ...shops].filter(({ uuid }) => !text.includes(`@UUID[${uuid}]`)))).toEqual([]);
    const secrets = results.filter(({ documentUuid, description }) => documentUuid && description);
    expect(secrets.map(({ documentUuid }) => documentUuid)).toEqual(relics.map(({ uuid }) => uuid));
  });

  test("a result names no foe, relic or gear without a link", () => {
    const unlinked = results.map(({ description }) => description.replaceAll(/@UUID\[.+?\]\{.+?\}/g, "")).join();
    expect(names([...foes, ...relics, ...gear]).filter((name) => unlinked.includes(name))).toEqual([]);
  });
});
