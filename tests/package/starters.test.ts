import { describe, expect, test } from "vitest";
import { complete } from "../../src/dark-fantasy/rules/creation.ts";
import { layOutInventory } from "../../src/dark-fantasy/rules/inventory.ts";
import { STATS } from "../../src/dark-fantasy/rules/terms.ts";
import * as budgets from "../../src/sorcery/rules/budgets.ts";
import { builderChart, changesOf, startingChart } from "../../src/sorcery/rules/race.ts";
import { SCHOOLS } from "../../src/sorcery/rules/terms.ts";
import { buildManifest } from "../../tools/build/manifest.ts";
import { loadModels } from "../../tools/build/models.ts";
import { readPacks } from "../../tools/build/packs/read.ts";

const models = await loadModels();
const entries = readPacks(buildManifest());
const inPack = (name, type) =>
  entries.filter((entry) => entry.pack.name === name && entry.documentName === type).map(({ document }) => document);
const filled = (name, document) => ({
  ...document,
  system: new models[name][document.type](structuredClone(document.system)).toObject(),
});
const actorsIn = (pack, type) =>
  inPack(pack, "Actor")
    .filter((actor) => actor.type === type)
    .map((actor) => ({ ...filled("Actor", actor), items: actor.items.map((item) => filled("Item", item)) }));
const owned = ({ items }, ...types) => items.filter(({ type }) => types.includes(type));

const adventurers = actorsIn("dark-fantasy-starter", "adventurer");
const sorcerers = actorsIn("sorcery-starter", "sorcerer");

test.each([
  ["dark-fantasy", adventurers, "body"],
  ["sorcery", sorcerers, "tracks.physical"],
])("the %s starter is one Adventure for the GM, with a journal and four linked characters", (game, four, bar) => {
  const name = `${game}-starter`;
  expect(buildManifest().packs.find((pack) => pack.name === name).ownership.PLAYER).toBe("NONE");
  expect([inPack(name, "Adventure").length, four.length]).toEqual([1, 4]);
  expect(inPack(name, "JournalEntry")[0].name).toBe(inPack(name, "Adventure")[0].name);
  for (const { prototypeToken } of four) {
    expect(prototypeToken).toMatchObject({ actorLink: true, disposition: 1, bar1: { attribute: bar } });
  }
  const story = inPack(name, "JournalEntry")[0]
    .pages.map(({ text }) => text.content)
    .join();
  expect(inPack(name, "Actor").filter(({ _id }) => !story.includes(`@UUID[Actor.${_id}]`))).toEqual([]);
});

test("nothing that players can read links to something that they may not open", () => {
  const hidden = buildManifest()
    .packs.filter(({ ownership }) => ownership.PLAYER === "NONE")
    .map(({ name }) => name);
  const readable = entries.filter(({ pack }) => !hidden.includes(pack.name)).map(({ document }) => document);
  const links = JSON.stringify([readable, adventurers, sorcerers]).match(
    /Compendium\.[\w.-]+|@UUID\[(?!Compendium)[\w.]+/g,
  );
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter((link) => link.startsWith("@") || hidden.includes(link.split(".")[2]))).toEqual([]);
});

test("Imogen, whose Body row is a die short, is advised to cast her own school and use a weapon that avoids it", () => {
  const { system, items } = sorcerers.find(({ name }) => name === "Imogen Vale");
  const named = (documents) =>
    documents.filter(({ name }) => system.notes.toLowerCase().includes(name.toLowerCase().replace("dread ", "")));
  const weapons = named(items.filter((item) => item.system.damageType));
  expect(weapons.map((weapon) => weapon.system.attack)).toEqual([{ first: "spiritual", second: "mental" }]);
  expect(named(inPack("sorcery-spells", "Item")).map((spell) => spell.system.school)).toEqual(["wards", "wards"]);
});

test("no two characters share a background, a Talent or a primary school", () => {
  const marks = [
    ...adventurers.flatMap((actor) => owned(actor, "background", "talent").map(({ name }) => name)),
    ...sorcerers.map(({ system }) => Object.keys(system.schools).find((id) => system.schools[id] === "primary")),
  ];
  expect(new Set(marks).size).toBe(12);
});

describe.each(adventurers)("$name", (actor) => {
  const { stats, traits, psyche } = actor.system;
  const [{ system: background }] = owned(actor, "background");
  const idOf = (uuid) => uuid.split(".").at(-1);
  const gear = owned(actor, "gear", "weapon", "armor");

  test("could have come from the builder", () => {
    const table = (name) =>
      inPack("dark-fantasy-tables", "RollTable")
        .find((one) => one.name === name)
        .results.map((result) => ({ id: result.documentUuid ? idOf(result.documentUuid) : result.name }));
    const ids = (items) => items.map(({ _id }) => _id);
    const lists = {
      background: [{ ...background, id: "own", skill: idOf(background.skill) }],
      talent: table("Talents"),
      trinket: table("Trinkets"),
      weapon: table("Common Weapons (House)"),
      skills: table("Skills"),
      spells: table("Spells (House)"),
      virtue: table("Virtues"),
      vice: table("Vices"),
      oddity: table("Oddities"),
      name: [],
      portrait: [{ id: actor.img }],
    };
    const sketch = {
      stats: STATS.flatMap((stat) => Array(stats[stat] - Number(stat === background.stat)).fill(stat)),
      background: ["own"],
      spells: ids(owned(actor, "spell")),
      coins: [],
      talent: ids(owned(actor, "talent")),
      trinket: ids(gear.filter(({ system }) => system.category === "trinket")),
      skills: ids(owned(actor, "skill")).filter((id) => id !== idOf(background.skill)),
      virtue: [traits.virtue],
      vice: [traits.vice],
      oddity: [traits.oddity],
      weapon: ids(owned(actor, "weapon")),
      name: [actor.name],
      portrait: [actor.img],
      today: Object.values(psyche).map(({ name }) => Object.keys(traits).find((trait) => traits[trait] === name)),
    };
    // The builder keeps what is legal and rolls the rest.
    expect(complete(lists, sketch, () => 1)).toEqual(sketch);
    expect(Object.values(psyche)).toMatchObject([{ kind: "trait", slot: 0 }]);
    expect(background.granted).toBe(background.stat);
    expect(owned(actor, "skill")).toHaveLength(3);
    expect(new Set(ids(gear))).toEqual(
      new Set([...sketch.weapon, ...sketch.trinket, idOf(background.gear), "gearRation000000"]),
    );
    for (const spell of owned(actor, "spell")) expect(spell.system.book).toBe(idOf(background.gear));
  });

  test("has each thing in a slot of its own choosing, and room for the bier", () => {
    const carried = gear.map(({ _id, name, type, system }) => {
      const { bulk } = new models.Item[type](system);
      return { key: _id, name, ...bulk, ...system.place };
    });
    const { slots, free } = layOutInventory(5 + stats.might, carried, {});
    for (const thing of carried) {
      expect(thing.slots).toHaveLength(thing.size);
      expect(slots.filter((slot) => slot.gear.includes(thing)).map(({ index }) => index)).toEqual(thing.slots);
    }
    expect(free).toBeGreaterThan(1);
  });
});

const archetypes = actorsIn("sorcery-archetypes", "sorcerer");

test("there are two archetypes for each school, with a weapon and every question answered", () => {
  const primary = ({ system }) => SCHOOLS.filter((school) => system.schools[school] === "primary");
  expect(archetypes.flatMap(primary)).toEqual([...SCHOOLS, ...SCHOOLS]);
  for (const actor of archetypes) {
    expect(Object.values(actor.system.concept).flatMap(Object.values).filter(Boolean), actor.name).toHaveLength(12);
    expect(
      owned(actor, "equipment").some(({ system }) => system.damageType),
      actor.name,
    ).toBe(true);
    const [{ system: race }] = owned(actor, "race");
    expect(builderChart(race, changesOf(race, actor.system.chart))).toEqual(actor.system.chart);
  }
});

test.each([...sorcerers, ...archetypes])("$name spends every budget of level 1 exactly", (actor) => {
  const { chart, schools, languages, degrees, contacts, favors, racial, xp } = actor.system;
  const [{ system: race }] = owned(actor, "race");
  const knacks = owned(actor, "knack").map(({ system }) => system);
  const build = { level: 1, start: startingChart(race), ratings: chart, knacks, flaws: owned(actor, "flaw").length };
  const { points, knacks: named, weak, flaws, tooWeak } = budgets.buildBudgets(build, "none");
  const exact = [
    points,
    named,
    ...Object.values(budgets.schoolBudgets(chart.sorcery, Object.values(schools))),
    ...Object.values(
      budgets.languageBudgets(
        chart.communications,
        Object.values(languages).map(({ grade }) => grade),
      ),
    ),
    ...Object.values(
      budgets.degreeBudgets(
        chart.academics,
        Object.values(degrees).map(({ degree }) => degree),
      ),
    ),
    budgets.contactBudget(chart.contacts, Object.values(contacts)),
    budgets.favorBudget(chart.favors, Object.values(favors)),
  ];
  expect(exact.map(({ used }) => used)).toEqual(exact.map(({ allowed }) => allowed));
  expect([weak, flaws].filter(({ used, allowed }) => used > allowed)).toEqual([]);
  expect([tooWeak, xp]).toEqual([[], 0]);
  expect(racial).toEqual({ ...race.shifts, jump: race.jump, fly: race.fly });
});
