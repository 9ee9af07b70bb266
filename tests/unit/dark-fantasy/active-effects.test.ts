import { expect, test } from "vitest";
import { addedBy, completePlan } from "../../../src/dark-fantasy/rules/moves/complete-plan.ts";
import { forecastOutcomes } from "../../../src/dark-fantasy/rules/moves/forecast.ts";

const edge = (talent, label) => ({ type: "edge", move: "attack", talent, label });
const [ring, curse] = [
  { label: "Ring", value: 2 },
  { label: "Curse", value: -1 },
];
const PROFILE = {
  stats: { might: 3, agility: 1 },
  statTerms: { might: [ring] },
  bonusTerms: [curse],
  psyche: { entries: [], slots: [], overflow: [] },
  effects: [edge("Hunter", "At night"), edge("Hunter", "In woods"), edge("Brawler", "Unarmed")],
};

const rated = (stat, choices = {}) =>
  completePlan("attack", { challenges: [{ stat, resolve: () => [] }] }, PROFILE, choices).challenges[0];

// Success needs the total to meet both d8s, so it is the mean of (total / 8)² over the d6.
test.each([
  ["might", 2, [ring, curse], 199 / 384],
  ["agility", 0, [curse], 91 / 384],
  [null, -1, [curse], 55 / 384],
])("effects count in a Challenge of %s, and in its odds", (stat, added, effects, success) => {
  const challenge = rated(stat);
  expect([addedBy(challenge), challenge.effects]).toEqual([added, effects]);
  expect(forecastOutcomes({}, challenge)[0].chance).toBeCloseTo(success, 10);
});

test.each([
  [true, "Hunter"],
  [false, null],
  ["Hunter: In woods", "Hunter: In woods"],
  ["in woods", "Hunter: In woods"],
  ["Brawler", "Brawler"],
])("the second die of edge %s is credited to %s", (asked, credited) => {
  expect(rated("might", { edge: asked }).skill).toBe(credited);
});

test.each(["Nobody", "", 1])("edge %j is refused", (asked) => {
  expect(() => rated("might", { edge: asked })).toThrow("DFS.Error.notFlag");
});
