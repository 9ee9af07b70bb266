import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { buildManifest } from "../../tools/build/manifest.ts";
import { readPacks } from "../../tools/build/packs/read.ts";
import { completeScenes } from "../../tools/build/packs/scenes.ts";
import { forecastFor, packed, STARTERS } from "./fighters.ts";

const manifest = buildManifest();
const entries = await completeScenes(
  readPacks(manifest).filter(({ pack }) => pack.name === "sorcery-starter"),
  manifest,
);
const all = (type) => entries.filter(({ documentName }) => documentName === type).map(({ document }) => document);
const maps = all("Scene").filter(({ tokens }) => tokens.length > 0);
const story = readFileSync("packs/sorcery-starter.md", "utf8").replaceAll(/ +/g, " ");

/** Those whom the forecast takes for opponents, by their actors' names. */
function opponentsOn(scene) {
  const counts = {};
  for (const { actorId } of maps.find(({ name }) => name === scene).tokens.filter((one) => one.disposition === -1)) {
    const { name } = all("Actor").find(({ _id }) => _id === actorId);
    counts[name] = (counts[name] ?? 0) + 1;
  }
  return counts;
}

const FINDS = { "Teo Marsh": ["Emergency Locker", "Crash Axe"], "Imogen Vale": ["Cleaning Cart", "Box Cutter"] };
const armed = STARTERS.map((actor) => {
  const [container, weapon] = FINDS[actor.name] ?? [];
  const found = container ? packed(container).items.filter(({ name }) => name === weapon) : [];
  return { ...actor, items: [...actor.items, ...found] };
});

const FIGHTS: [string, Record<string, number>][] = [
  ["Six Collectors", opponentsOn("The Rear Cars")],
  ["Agent Voss", { "Agent Voss": 1 }],
  ["Two Collectors", opponentsOn("The Cab")],
];

describe("the fights of The 11:52", () => {
  test("are the only opponents on its maps, so that nobody else spoils a forecast", () => {
    expect(maps.map(({ name }) => opponentsOn(name))).toEqual([{ Collector: 6 }, {}, { Collector: 2 }]);
  });

  test.each(FIGHTS)("%s: the party wins, with the figures that the scenario gives", (name, opponents) => {
    const forecasts = [STARTERS, armed].map((party) => forecastFor(party, opponents));
    const figures = forecasts.flatMap(({ rounds, anyFalls }) => [rounds.likely, `${Math.round(100 * anyFalls)}%`]);
    expect(story).toContain(`| ${[name, ...figures].join(" | ")} |`);
    for (const { defeat } of forecasts) expect(defeat).toBeLessThan(0.01);
  });

  test.each(["Teo Marsh", "Imogen Vale"])("can be won by three players who leave out %s", (absent) => {
    const party = STARTERS.filter(({ name }) => name !== absent);
    for (const [fight, opponents] of FIGHTS) {
      const { rounds, defeat } = forecastFor(party, opponents, 300);
      expect(rounds.likely, fight).toBeLessThanOrEqual(4);
      expect(defeat, fight).toBeLessThan(0.05);
    }
  });

  test.each(["Noor Haddad", "Dez Okafor", "Agent Voss"])("let %s hold off two Collectors alone", (name) => {
    expect(forecastFor([packed(name)], { Collector: 2 }, 300).defeat).toBeLessThan(0.05);
  });
});

describe.each(maps)("the map $name", ({ tokens, walls, lights, notes }) => {
  test("has doors, lights, pins and all four sorcerers", () => {
    expect(Math.min(walls.filter(({ door }) => door).length, lights.length, notes.length)).toBeGreaterThan(0);
    expect(tokens.map(({ actorId }) => actorId)).toEqual(expect.arrayContaining(STARTERS.map(({ _id }) => _id)));
  });

  test("has walls that leave no gap to fall out of the train by", () => {
    const ends = walls.flatMap(({ c }) => [String(c.slice(0, 2)), String(c.slice(2))]);
    expect(ends.filter((end) => ends.indexOf(end) === ends.lastIndexOf(end))).toEqual([]);
  });

  test("has a square for each token, and hides every opponent", () => {
    expect(new Set(tokens.map(({ x, y }) => `${x},${y}`)).size).toBe(tokens.length);
    expect(tokens.filter(({ disposition, hidden }) => disposition === -1 && !hidden)).toEqual([]);
  });
});

test("no name that players can read gives away who anyone is, or what lies ahead", () => {
  const names = [
    ...all("Scene").flatMap(({ name, tokens, notes }) => [
      name,
      ...tokens.map((one) => one.name),
      ...notes.map(({ text }) => text),
    ]),
    ...all("JournalEntry").map(({ name }) => name),
  ];
  expect(names.filter((name) => /Voss|Agent|Double|Thing Between|Juno|Reyes|stalled|brake/i.test(name))).toEqual([]);
});

test("the scenario links to every Item and handout, and names every scene", () => {
  const [, ...handouts] = all("JournalEntry");
  expect([...all("Item"), ...handouts].filter(({ _id }) => !story.includes(`.yml#${_id})`))).toEqual([]);
  expect(all("Scene").filter(({ name }) => !story.includes(`**${name}**`))).toEqual([]);
});

test("every roll link has a title for its card", () => {
  expect(story.match(/\[\[\/(?!clock)[^\]]*\]\](?!\{)/g)).toBeNull();
});
