import { expect, test } from "vitest";
import { anyOf, bestOf, forecastFrom, seededDie, trialsOf } from "../../../src/core/rules/simulation.ts";

const rolls = (die, faces, count) => Array.from({ length: count }, () => die(faces));
const fight = (rounds, rest = {}) => ({ rounds, winner: "party" as const, fallen: [], ...rest });

test("a seed always gives the same dice, and another seed gives others", () => {
  expect(rolls(seededDie(7), 6, 50)).toEqual(rolls(seededDie(7), 6, 50));
  expect(rolls(seededDie(8), 6, 50)).not.toEqual(rolls(seededDie(7), 6, 50));
});

test.each([1, 6, 8])("a d%i shows each of its faces equally often, and no other", (faces) => {
  const all = rolls(seededDie(1), faces, 20_000);
  const shown = [...new Set(all)].toSorted((a, b) => a - b);
  expect(shown).toEqual(Array.from({ length: faces }, (_, index) => index + 1));
  // Four standard deviations are at most 0.011.
  for (const face of shown) {
    expect(Math.abs(all.filter((one) => one === face).length / all.length - 1 / faces)).toBeLessThan(0.011);
  }
});

test("a die picks from a list, and the first of the best wins a tie", () => {
  expect([anyOf(["a", "b", "c"], () => 1), anyOf(["a", "b", "c"], (faces) => faces)]).toEqual(["a", "c"]);
  expect(bestOf(["a", "bb", "cc"], ({ length }) => length)).toBe("bb");
  expect([anyOf([], seededDie(1)), bestOf([], () => 0)]).toEqual([undefined, undefined]);
});

test("a forecast plays 1,000 fights that differ, and the same ones each time", () => {
  const played = () => [...trialsOf((die) => fight(die(20)))];
  expect(played()).toHaveLength(1000);
  expect(new Set(played().map(({ rounds }) => rounds)).size).toBe(20);
  expect(played()).toEqual(played());
});

test("no fight is played before it is asked for", () => {
  let played = 0;
  const trials = trialsOf(() => fight(++played));
  trials.next();
  expect(played).toBe(1);
});

test("the rounds are the median and the range without the shortest and longest tenths", () => {
  const results = [20, 3, 10, 2, 1, 4, 4, 3, 5, 12, 6].map((rounds) => fight(rounds));
  expect(forecastFrom(results)).toEqual({
    rounds: { likely: 4, fewest: 2, most: 12 },
    anyFalls: 0,
    defeat: 0,
    stalemate: 0,
    mostAtRisk: undefined,
  });
});

test("a fight in which two fall counts once", () => {
  const results = [
    fight(2, { winner: "opponents", fallen: ["ann", "bo"] }),
    fight(3, { fallen: ["bo"] }),
    fight(20, { winner: undefined }),
    fight(20, { winner: undefined }),
    fight(3),
  ];
  expect(forecastFrom(results)).toMatchObject({ anyFalls: 0.4, defeat: 0.2, stalemate: 0.4, mostAtRisk: "bo" });
});
