import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { forecastFrom, trialsOf } from "../../src/core/rules/simulation.ts";
import { darkFantasyTrial } from "../../src/dark-fantasy/rules/fight.ts";
import { buildManifest } from "../../tools/build/manifest.ts";
import { loadModels } from "../../tools/build/models.ts";
import { readPacks } from "../../tools/build/packs/read.ts";
import { Hero } from "../unit/dark-fantasy/hero.ts";

const models = await loadModels();
const documents = readPacks(buildManifest())
  .filter(({ pack, documentName }) => pack.name === "dark-fantasy-starter" && documentName !== "Folder")
  .map(({ document }) => document);
const named = (name) => documents.find((document) => document.name === name);

/** A ready adventurer with their own gear and a rope for their corner of the bier, who has taken some harm. */
function bearer({ _id, system, items }, harms) {
  const hero = new Hero(system.stats);
  for (const { _id: key, name, type, system: data } of items) {
    if (type === "talent") hero.talent(name);
    if (data.place) hero.items.push({ key, name, claim: 0, ...new models.Item[type](data).bulk, ...data.place });
  }
  hero
    .carry("rope")
    .think("trait", system.psyche.firstDay.name)
    .suffer(...harms);
  return { id: _id, profile: hero.profile };
}

const ADVENTURERS = documents.filter(({ type }) => type === "adventurer");
const HARMS = ["fatigue", "wound", "stress", "fatigue"];
const TRIALS = 300;

function forecast(foes, harm, { taken = 0, adventurers = ADVENTURERS } = {}) {
  const party = adventurers.map((actor) => bearer(actor, HARMS.slice(0, harm)));
  const opponents = foes.map(({ system }) => ({ wounds: { taken, max: system.wounds.max }, threats: system.threats }));
  return forecastFrom([...trialsOf(darkFantasyTrial({ party, foes: opponents }), TRIALS)]);
}

/** Those on a scene whose names match, one for each token. */
const placed = (scene, pattern) =>
  named(scene)
    .tokens.map(({ actor }) => documents.find(({ _id }) => _id === actor))
    .filter(({ name, type }) => type === "foe" && pattern.test(name));

describe("the scenario's forecast", () => {
  const scenario = readFileSync("packs/dark-fantasy-starter.md", "utf8");
  const glut = placed("Saint Orrin's", /Glut/);

  test.each([
    ["The hounds", placed("The Crossroads", /Hound/), 0],
    ["The bride", placed("The Ford", /Bride/), 0],
    ["Crake and his sons", placed("The Ford", /Crake/), 0],
    ["The Glut, with three sins settled", glut, 9],
    ["The Glut, with two sins settled", glut, 6],
    ["The Glut, with one sin settled", glut, 3],
    ["The Glut, with no sin settled", glut, 0],
  ])("is true of: %s", (fight, foes, taken) => {
    const row = scenario.split("\n").find((line) => line.startsWith(`| ${fight} `));
    const [harm, likely, percent] = row.match(/\d+/g).map(Number);
    const { rounds, anyFalls, defeat } = forecast(foes, harm, { taken });
    expect(rounds.likely).toBe(likely);
    expect(Math.abs(100 * anyFalls - percent)).toBeLessThan(5);
    expect(defeat).toBeLessThan(0.01);
  });

  test("leaves three adventurers a fair chance against a Glut that starts with three Wounds", () => {
    const { anyFalls, defeat } = forecast(glut, 4, { taken: 3, adventurers: ADVENTURERS.slice(0, 3) });
    expect(anyFalls).toBeLessThan(0.6);
    expect(defeat).toBeLessThan(0.05);
  });
});

test("whoever is still to come is hidden, and so is everything that must be searched for", () => {
  const hiddenOn = (scene) => [
    ...new Set(
      named(scene)
        .tokens.filter(({ hidden }) => hidden)
        .map(({ actor }) => documents.find(({ _id }) => _id === actor).name),
    ),
  ];
  expect(["The Crossroads", "The Ford", "Tobit's Hut", "Saint Orrin's"].map(hiddenOn)).toEqual([
    ["Gallows Hound", "Peddler's Pack"],
    ["Mayor Crake", "Crake's Son", "Crake's Saddlebag"],
    ["Tobit's Box"],
    ["The Glut", "Mayor Crake", "Crake's Son", "The Peddler"],
  ]);
});

test("the containers start closed, hold every Item, and have the silver that the scenario promises", () => {
  const containers = documents.filter(({ type }) => type === "container");
  const held = containers.flatMap(({ items }) => items.map(({ name }) => name));
  const coinsIn = (name) => named(name).items.flatMap(({ system }) => system.coins ?? []);
  expect(containers.filter(({ system, ownership }) => system.open || ownership.default)).toEqual([]);
  expect(documents.filter(({ type, name }) => type === "gear" && !held.includes(name))).toEqual([]);
  expect(named("The Bier").items[0]).toMatchObject({ name: "Corner of the Bier", system: { quantity: 4 } });
  expect([coinsIn("Crake's Strongbox"), coinsIn("Crake's Saddlebag")]).toEqual([[20, 20, 20], [100]]);
});
