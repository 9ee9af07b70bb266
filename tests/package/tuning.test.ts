import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { matchupOf } from "../../src/sorcery/rules/fight.ts";
import { trackMax } from "../../src/sorcery/rules/tracks.ts";
import { armed, documents, fighterOf, forecastFor, packed, STARTERS } from "./fighters.ts";

const ORDINARY_FIGHTS: [number, string][] = [
  [6, "Collector"],
  [4, "Guard Dog"],
  [3, "Street Tough"],
  [3, "Hedge Sorcerer"],
  [2, "Police Officer"],
  [1, "Agent Voss"],
  [1, "Containment Agent"],
  [1, "Displaced Bear"],
  [1, "Ember Wraith"],
];
const ORDINARY_WEAPONS = ["Knife", "Baseball Bat", "Sword", "Crossbow", "Pistol", "Rifle"];

const guide = readFileSync("docs/encounter.md", "utf8").replaceAll(/ +/g, " ");
const percent = (chance) => `${Math.round(100 * chance)}%`;

describe("four armed starter sorcerers", () => {
  test.each(ORDINARY_FIGHTS)("beat %i × %s in three or four rounds, as the docs say", (count, name) => {
    const { rounds, anyFalls, defeat } = forecastFor(armed(), { [name]: count });
    expect([3, 4]).toContain(rounds.likely);
    expect(defeat).toBeLessThan(0.05);
    const figures = [count, rounds.likely, `${rounds.fewest} to ${rounds.most}`, percent(anyFalls), percent(defeat)];
    expect(guide).toContain(`| ${[name, ...figures].join(" | ")} |`);
  });

  test.each(["Other Self", "The Double", "Thing Between Cuts"])("cannot beat %s", (name) => {
    expect(forecastFor(armed(), { [name]: 1 }, 200).defeat).toBeGreaterThan(0.99);
  });
});

test.each([
  [6, "Collector"],
  [1, "Agent Voss"],
])("the starter's fight with %i × %s lasts three or four rounds with the gear that it hands out", (count, name) => {
  expect([3, 4]).toContain(forecastFor(STARTERS, { [name]: count }, 200).rounds.likely);
});

test.each(["Collector", "Guard Dog"])("a %s falls to the two weakest hits of any ordinary weapon", (name) => {
  const minion = fighterOf(packed(name), "opponent");
  for (const weapon of ORDINARY_WEAPONS) {
    const [strike] = fighterOf({ name, system: packed("Bystander").system, items: [packed(weapon)] }, "ally").strikes;
    expect(2 * matchupOf(strike, minion).lossAt(1), weapon).toBeGreaterThanOrEqual(
      trackMax(minion.state.chart.physical),
    );
  }
});

describe("every weapon, whether in the compendium or carried", () => {
  const weapons = documents.flatMap((one) => one.items ?? one).filter(({ system }) => system?.damageType);
  const ofType = (...types) => weapons.filter(({ system }) => types.includes(system.damageType));

  test.each([
    ["fire", "burning"],
    ["poison", "poison"],
    ["disease", "disease"],
  ])("of %s says what its %s does", (type, status) => {
    const left = ofType(type).map(({ system: { affliction } }) => [affliction?.status, affliction?.damage > 0]);
    expect(new Set(left.map(String))).toEqual(new Set([`${status},true`]));
  });

  test("that shoots or works on the mind has a range, and does not roll Athletics", () => {
    const aimed = ofType("kinetic", "energy", "psychic", "fear");
    const isUnfit = ({ system: { range, attack } }) => !range || (attack?.second ?? "athletics") === "athletics";
    expect(aimed.length).toBeGreaterThan(0);
    expect(aimed.filter(isUnfit)).toEqual([]);
  });
});
