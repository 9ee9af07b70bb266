import { expect, test } from "vitest";
import language from "../../../lang/en.json" with { type: "json" };
import { levelOf, pointsAt, scopeAt, xpFor } from "../../../src/sorcery/rules/advancement.ts";

test.each([
  [2, 10, 11, 23, "neighborhood"],
  [3, 20, 10, 33, "district"],
  [4, 50, 9, 42, "quarter"],
  [5, 100, 8, 50, "half"],
  [6, 150, 7, 57, "a city"],
  [7, 200, 6, 63, "capital"],
  [8, 300, 5, 68, "county"],
  [9, 400, 4, 72, "state"],
  [10, 500, 3, 75, "country"],
  [11, 600, 2, 77, "continent"],
  [12, 800, 1, 78, "world"],
  [13, 1000, 1, 79, "solar system"],
  [14, 1200, 1, 80, "solar system"],
  [30, 4400, 1, 96, "solar system"],
])("level %i needs %i XP and gives %i points, %i in all", (level, xp, gained, total, scope) => {
  expect(xpFor(level)).toBe(xp);
  expect([xp - 1, xp, xp + 1].map((near) => levelOf({ xp: near }))).toEqual([level - 1, level, level]);
  expect([pointsAt(level) - pointsAt(level - 1), pointsAt(level)]).toEqual([gained, total]);
  expect(language.SORCERY.StoryScope[scopeAt(level)]).toContain(scope);
});

test("a character starts at level 1 with 12 points", () => {
  expect([levelOf({ xp: 0 }), pointsAt(1), language.SORCERY.StoryScope[scopeAt(1)]]).toEqual([1, 12, "game start"]);
});

test("the GM can hold a character at level 0, with 6 points, whatever their XP", () => {
  expect([0, 50].map((xp) => levelOf({ xp, backHistory: true }))).toEqual([0, 0]);
  expect([pointsAt(0), language.SORCERY.StoryScope[scopeAt(0)]]).toEqual([6, "back history"]);
});
