import { describe, expect, test } from "vitest";
import { matchupOf } from "../../src/sorcery/rules/fight.ts";
import { trackMax } from "../../src/sorcery/rules/tracks.ts";
import { buildManifest } from "../../tools/build/manifest.ts";
import { uuidOf } from "../../tools/build/packs/entry.ts";
import { readPacks } from "../../tools/build/packs/read.ts";
import { armed, fighterOf, forecastFor, packed } from "./fighters.ts";

const entries = readPacks(buildManifest());
const entriesOf = (name) =>
  entries.filter(({ pack, documentName }) => pack.name === `sorcery-${name}` && documentName !== "Folder");
const pack = (name) => entriesOf(name).map(({ document }) => document);
const inFolder = (documents, ...folders) => documents.filter(({ folder }) => folders.includes(folder));
const names = (documents) => documents.map(({ name }) => name);
const repeated = (values) => values.filter((value, index) => values.indexOf(value) < index);

const [creatures, gear, tables, shops] = ["creatures", "gear", "play-tables", "shops"].map(pack);

const NUMBERS = ["One", "Two", "Three", "Four", "Five", "Six"];
const ordinaryCount = ({ system }) => NUMBERS.indexOf(/(\w+) makes? an ordinary fight/.exec(system.notes)?.[1]) + 1;

describe("creatures", () => {
  const minions = inFolder(creatures, "folderMinions000");

  test("there are at least 40, no two alike, and all but the bystander are sorted by weight", () => {
    expect(creatures.length).toBeGreaterThanOrEqual(40);
    expect(repeated(creatures.map(({ img }) => img))).toEqual([]);
    expect(repeated(creatures.map(({ system, items }) => JSON.stringify([system.chart, names(items)])))).toEqual([]);
    expect(names(inFolder(creatures, null))).toEqual(["Bystander"]);
    expect(names(creatures.filter(({ system }) => !system.notes.includes("<strong>Fights.")))).toEqual([]);
  });

  test("whatever one has is either part of its body and worth nothing, or loot with a price", () => {
    const held = creatures.flatMap(({ items }) => items);
    expect(names(held.filter(({ system }) => Boolean(system.natural) === system.price > 0))).toEqual([]);
    expect(names(held.filter(({ system }) => system.natural && system.spends))).toEqual([]);
  });

  test.each(minions)("$name, a minion, falls to the two weakest hits of a knife", (creature) => {
    const [strike] = fighterOf({ ...packed("Bystander"), items: [packed("Knife")] }, "ally").strikes;
    const minion = fighterOf(creature, "opponent");
    expect(creature.system.notes).toContain("A minion.");
    expect(2 * matchupOf(strike, minion).lossAt(1)).toBeGreaterThanOrEqual(trackMax(minion.state.chart.physical));
  });

  test.each([...minions, ...inFolder(creatures, "folderGangs00000", "folderLoners0000")])(
    "$name, in the stated number, is beaten in three or four rounds",
    (creature) => {
      const count = ordinaryCount(creature);
      expect(count).toBeGreaterThan(0);
      expect(count === 1).toBe(creature.folder === "folderLoners0000");
      const { rounds, defeat } = forecastFor(armed(), { [creature.name]: count });
      expect([3, 4]).toContain(rounds.likely);
      expect(defeat).toBeLessThan(0.05);
    },
  );

  test.each(inFolder(creatures, "folderDeadly0000"))("$name, a deadly threat, is an even match", ({ name, system }) => {
    expect(system.notes).toContain("One is an even match");
    const { defeat } = forecastFor(armed(), { [name]: 1 }, 400);
    expect(defeat).toBeGreaterThan(0.3);
    expect(defeat).toBeLessThan(0.7);
  });

  test.each(inFolder(creatures, "folderHorrors000"))("$name, a horror, cannot be beaten", ({ name, system }) => {
    expect(system.notes).toContain("A horror.");
    expect(forecastFor(armed(), { [name]: 1 }, 200).defeat).toBeGreaterThan(0.99);
  });
});

describe("gear", () => {
  test("has a price unless it is part of a body, and an identifier of its own", () => {
    expect(names(gear.filter(({ system }) => !system.natural && !system.price))).toEqual([]);
    expect(repeated(gear.map(({ system }) => system.identifier))).toEqual([]);
  });

  test("includes tools, and vehicles that say what they carry and what they do to someone in the way", () => {
    expect(inFolder(gear, "folderTools00000").length).toBeGreaterThanOrEqual(15);
    const vehicles = inFolder(gear, "folderVehicles00");
    expect(vehicles.length).toBeGreaterThanOrEqual(8);
    for (const { system } of vehicles) expect(system.description).toMatch(/Carries.+\d+ mph.+\[\[\/hazard crushing/);
  });

  test.each([
    ["poison", "folderPoisons000"],
    ["disease", "folderDiseases00"],
  ])("includes six kinds of %s, which each work differently", (status, folder) => {
    const six = inFolder(gear, folder);
    expect(six).toHaveLength(6);
    for (const { name, system } of six) {
      expect(system).toMatchObject({ damageType: status, affliction: { status, name } });
      expect(system.description).toMatch(/Signs\..+Treatment\./);
    }
    expect(repeated(six.map(({ system: { affliction: one } }) => `${one.damage} ${one.modifier}`))).toEqual([]);
  });

  test("includes no affliction that an average adult cannot throw off after its first strike", () => {
    const BEST_TOTAL = 12 + 2 + 2;
    const isHopeless = ({ system: { affliction } }) =>
      affliction && BEST_TOTAL + (affliction.modifier ?? 0) * (affliction.worsens ? 2 : 1) <= affliction.tn;
    expect(names(gear.filter(isHopeless))).toEqual([]);
  });
});

test("the archetypes cover every race", () => {
  const races = pack("archetypes").flatMap(({ items }) => items.filter(({ type }) => type === "race"));
  expect(new Set(names(races))).toEqual(new Set(names(pack("races"))));
});

test.each(["sorcery-play-tables", "sorcery-shops"])("%s is for the GM, and is labelled house", (name) => {
  const { ownership, label } = buildManifest().packs.find((one) => one.name === name);
  expect(ownership.PLAYER).toBe("NONE");
  expect(label).toContain("(House)");
});

describe("tables for play", () => {
  const results = tables.flatMap((table) => table.results);

  test("there are at least eight, each for a real die", () => {
    expect(tables.length).toBeGreaterThanOrEqual(8);
    for (const { formula } of tables) expect(formula).toMatch(/^1d(8|10|12|20)$/);
  });

  test("the ideas for a hitch are plain text", () => {
    const ideas = tables.find(({ _id }) => _id === "tableHitchIdeas0").results;
    expect(ideas.filter(({ type, description }) => type !== "text" || description)).toEqual([]);
  });

  test("a result links to every document that it names", () => {
    const known = names([creatures, gear, pack("roles"), pack("spells")].flat());
    const unlinked = results.map(({ description }) => description.replaceAll(/@UUID\[.+?\]\{.+?\}/g, "")).join();
    expect(known.filter((name) => new RegExp(`\\b${name}s?\\b`).test(unlinked))).toEqual([]);
  });

  test("every creature and shop can come up", () => {
    const text = JSON.stringify(results);
    const uuids = [...entriesOf("creatures"), ...entriesOf("shops")].map(uuidOf);
    expect(uuids.filter((uuid) => !text.includes(`@UUID[${uuid}]`))).toEqual([]);
  });

  test("a contact costs the points of one or two ranks, and a favor's size is its roll", () => {
    const rows = (id) => tables.find(({ _id }) => _id === id).results;
    for (const { range, description } of rows("tableContacts000")) {
      const [, friendship, resources] = /Friendship (\d+), resources (\d+)/.exec(description).map(Number);
      expect(friendship + resources).toBe(range[0] <= 6 ? 2 : 4);
    }
    for (const { range, description } of rows("tableFavors00000")) expect(description).toContain(`Size ${range[0]}.`);
  });
});

test("two shops start closed, with money and priced stock, and sell different things", () => {
  expect(shops).toHaveLength(2);
  for (const { type, system, items } of shops) {
    expect([type, system.shop, system.game, Boolean(system.open)]).toEqual(["container", true, "sorcery", false]);
    expect(system.money).toBeGreaterThan(0);
    expect(items.length).toBeGreaterThanOrEqual(15);
    expect(names(items.filter((item) => !item.system.price || !item.system.quantity))).toEqual([]);
  }
  expect(repeated(names(shops.flatMap(({ items }) => items)))).toEqual([]);
});
