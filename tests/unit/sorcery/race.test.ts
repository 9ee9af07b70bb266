import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../../src/core/rules/text.ts";
import { chartRated } from "../../../src/sorcery/rules/chart.ts";
import {
  balanceOf,
  builderChart,
  changeRace,
  HUMAN,
  startingChart,
  withRating,
} from "../../../src/sorcery/rules/race.ts";
import { chartOf } from "./charts.ts";

const NOTHING = { ...chartOf(0), jump: 0, fly: 0 };
const raceOf = (shifts, more = {}) => ({ ...HUMAN, shifts: chartOf(0, shifts), ...more });
const WINGED = raceOf({ athletics: 1, property: -1, wealth: -1 }, { powers: { wings: { cost: 1 } }, fly: 10 });

test("a Human starts with 1 in all 15 cells, and another race moves them", () => {
  expect(Object.values(startingChart(HUMAN))).toEqual(Array(15).fill(1));
  expect(startingChart(WINGED)).toEqual(chartOf(1, { athletics: 2, property: 0, wealth: 0 }));
});

test("a race's changes and powers must sum to zero", () => {
  const races = [HUMAN, WINGED, raceOf({ physical: 2, fame: -1 }), raceOf({}, { powers: { frail: { cost: -2 } } })];
  expect(races.map(balanceOf)).toEqual([0, 0, 1, -2]);
});

test("a race shifts the chart once, and the next one replaces it", () => {
  const first = changeRace({ ...chartOf(3), jump: 2, fly: 0 }, NOTHING, WINGED);
  expect(first.values).toEqual({ ...chartOf(3, { athletics: 4, property: 2, wealth: 2 }), jump: 2, fly: 10 });
  expect(changeRace(first.values, first.granted, WINGED)).toEqual(first);
  const second = changeRace(first.values, first.granted, raceOf({ physical: 1, fame: -1 }));
  expect(second.values).toEqual({ ...chartOf(3, { physical: 4, fame: 2 }), jump: 2, fly: 0 });
});

test("any run of races, once removed, leaves the chart as it was, even at 0 and 12", () => {
  const shifts = fc.array(fc.integer({ min: -1, max: 11 }), { maxLength: 4 });
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 12 }), shifts, (rating, run) => {
      const before = { values: { ...chartOf(rating), jump: 0, fly: 0 }, granted: NOTHING };
      const races = [...run.map((physical) => raceOf({ physical }, { fly: 5 })), HUMAN];
      expect(races.reduce(({ values, granted }, race) => changeRace(values, granted, race), before)).toEqual(before);
    }),
  );
});

test("the builder's points carry over to another race, and a cell drops by 1 at most", () => {
  const strong = raceOf({ physical: 2 });
  expect(builderChart(strong, withRating(HUMAN, {}, "physical", 4)).physical).toBe(6);
  expect([0, 2.4, 99].map((typed) => builderChart(strong, withRating(strong, {}, "physical", typed)).physical)).toEqual(
    [2, 2, 12],
  );
});

test("one overall rating fills the chart", () => {
  expect([0, 5, 12].map((rating) => chartRated(rating))).toEqual([chartOf(0), chartOf(5), chartOf(12)]);
});

test.each([-1, 13, 2.5, "3", NaN, undefined])("%s is no overall rating", (rating) => {
  expect(() => chartRated(rating)).toThrow(Refusal);
});
