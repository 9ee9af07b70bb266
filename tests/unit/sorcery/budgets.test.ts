import { describe, expect, test } from "vitest";
import language from "../../../lang/en.json" with { type: "json" };
import {
  buildBudgets,
  contactBudget,
  degreeBudgets,
  favorBudget,
  languageBudgets,
  schoolBudgets,
} from "../../../src/sorcery/rules/budgets.ts";
import { CELLS } from "../../../src/sorcery/rules/terms.ts";
import { chartOf } from "./charts.ts";

const RANKS = Array.from({ length: 13 }, (_, rank) => rank);
const build = (cells, more = {}, flawPoints = "none") =>
  buildBudgets({ level: 1, start: chartOf(1), ratings: chartOf(1, cells), knacks: [], flaws: 0, ...more }, flawPoints);
const allowed = (budgets) =>
  Object.values(budgets)
    .map((budget) => budget.allowed)
    .join("/");

describe("build points", () => {
  test("each rank above the race's start costs 1 of 12", () => {
    expect(build({ physical: 4, sorcery: 6, wealth: 2 }).points).toEqual({ used: 9, allowed: 12 });
    expect(build({ physical: 4 }, { start: chartOf(1, { physical: 3 }) }).points.used).toBe(1);
  });

  test.each([
    [0, 12],
    [1, 13],
    [3, 15],
    [4, 15],
  ])("%i weak cells leave %i to spend", (count, points) => {
    const budgets = build(Object.fromEntries(CELLS.slice(0, count).map((cell) => [cell, 0])));
    expect(budgets).toMatchObject({
      points: { used: 0, allowed: points },
      weak: { used: count, allowed: 3 },
      tooWeak: [],
    });
  });

  test("a cell lowered by 2 pays 1, and is named", () => {
    const budgets = build({ physical: 1 }, { start: chartOf(1, { physical: 3 }) });
    expect(budgets).toMatchObject({ points: { allowed: 13 }, tooWeak: ["physical"] });
  });

  test("a 0 that the race gave is no weak cell", () => {
    expect(build({ fame: 0 }, { start: chartOf(1, { fame: 0 }) })).toMatchObject({
      points: { allowed: 12 },
      weak: { used: 0 },
    });
  });

  test("flaws pay nothing, or 1 each for the first three by the house setting", () => {
    const points = (setting) => [0, 1, 3, 4].map((flaws) => build({}, { flaws }, setting).points.allowed);
    expect(points("none")).toEqual([12, 12, 12, 12]);
    expect(points("house")).toEqual([12, 13, 15, 15]);
    expect(build({}, { flaws: 4 }).flaws).toEqual({ used: 4, allowed: 3 });
  });
});

test.each([
  [9, 0, 5],
  [10, 1, 4],
  [11, 2, 3],
  [12, 3, 2],
])("Sorcery %i has %i free spell knacks", (sorcery, free, counted) => {
  const knacks = ["spell", "spell", "spell", "spell", "school"].map((scope) => ({ scope }));
  expect(build({ sorcery, knacks: 2 }, { knacks })).toMatchObject({
    knacks: { used: counted, allowed: 2 },
    spellKnacks: { used: free, allowed: free },
  });
});

test("a free spell knack cannot be spent on another kind of knack", () => {
  expect(build({ sorcery: 12 }, { knacks: [{ scope: "school" }] })).toMatchObject({
    knacks: { used: 1 },
    spellKnacks: { used: 0 },
  });
});

test("schools follow Sorcery", () => {
  expect(RANKS.map((rank) => allowed(schoolBudgets(rank, []))).join(" ")).toBe(
    "0/0 0/0 1/0 1/1 1/2 1/3 1/4 2/3 3/2 4/1 5/0 5/0 5/0",
  );
  expect(schoolBudgets(2, ["primary", "secondary", "secondary", "none"])).toMatchObject({
    primary: { used: 1 },
    secondary: { used: 2 },
  });
});

test("languages follow Communications", () => {
  expect(RANKS.map((rank) => allowed(languageBudgets(rank, []))).join(" ")).toBe(
    "0/1 1/0 1/1 2/1 2/2 3/2 3/3 4/4 5/4 5/5 6/5 6/6 6/7",
  );
});

test("degrees follow Academics: associate, bachelor, master, doctorate", () => {
  expect(RANKS.map((rank) => allowed(degreeBudgets(rank, []))).join(" ")).toBe(
    "0/0/0/0 0/0/0/0 0/0/0/0 1/0/0/0 1/1/0/0 1/1/1/0 1/1/1/1 2/1/1/1 2/2/1/1 2/2/2/1 2/2/2/2 3/2/2/2 3/3/2/2",
  );
  expect(degreeBudgets(3, ["master"]).master).toEqual({ used: 1, allowed: 0 });
});

test("contacts and favors have 2 points a rank, and calling a favor in refunds nothing", () => {
  expect(
    contactBudget(3, [
      { friendship: 2, resources: 1 },
      { friendship: 0, resources: 4 },
    ]),
  ).toEqual({ used: 7, allowed: 6 });
  expect(favorBudget(2, [{ size: 2, amount: 2, called: 0 }])).toEqual({ used: 4, allowed: 4 });
  expect(favorBudget(2, [{ size: 2, amount: 1, called: 1 }])).toEqual({ used: 4, allowed: 4 });
});

test("every cell has words for each of its 13 ranks, and Wealth keeps the rulebook's sums", () => {
  const { Rank } = language.SORCERY;
  expect(CELLS.map((cell) => new Set(RANKS.flatMap((rank) => Rank[cell][rank] ?? [])).size)).toEqual(
    Array(15).fill(13),
  );
  expect(Object.values(Rank.wealth).slice(1).join(" ")).toBe(
    "$15,000 $30,000 $75,000 $100,000 $250,000 $1 million $10 million $100 million $1 billion $10 billion $100 billion $1 trillion",
  );
});
