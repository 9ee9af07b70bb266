import fc from "fast-check";
import { expect, test } from "vitest";
import { dispositionOf, portraitFor, stanceAt, STANCES } from "../../../src/core/rules/stance.ts";
import { chartAt, THREAT_LEVELS, woundsAt } from "../../../src/gm-tools/rules/people.ts";
import { CELLS, recordOf } from "../../../src/sorcery/rules/terms.ts";

test("a stance is one of Foundry's dispositions, and a secret token is an opponent", () => {
  expect(STANCES.map(dispositionOf)).toEqual([-1, 0, 1]);
  expect([-2, -1, 0, 1].map(stanceAt)).toEqual(["opponent", "opponent", "bystander", "follower"]);
});

test("only a default portrait follows the stance", () => {
  const defaults = { opponent: "skull.svg", bystander: "farmer.svg", follower: "porter.svg" };
  expect(portraitFor("follower", "skull.svg", defaults)).toBe("porter.svg");
  expect(portraitFor("opponent", "farmer.svg", defaults)).toBe("skull.svg");
  expect(portraitFor("follower", "mine.webp", defaults)).toBe("mine.webp");
});

test("a foe takes more Wounds at each level of threat, and always one", () => {
  expect(THREAT_LEVELS.map((level) => woundsAt(level, 2))).toEqual([1, 2, 4, 6]);
  expect(woundsAt("weak", 1)).toBe(1);
});

test("a higher threat lowers no cell, and no threat leaves the chart's range or makes a new 0", () => {
  const charts = fc.record(recordOf(CELLS, () => fc.integer({ min: 0, max: 12 })));
  const property = fc.property(charts, (chart) => {
    expect(chartAt("ordinary", chart)).toEqual(chart);
    for (const cell of CELLS) {
      const ratings = THREAT_LEVELS.map((level) => chartAt(level, chart)[cell]);
      expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
      expect(ratings[0]).toBeGreaterThanOrEqual(Math.min(chart[cell], 1));
      expect(ratings[3]).toBe(Math.min(chart[cell] + 3, 12));
    }
  });
  fc.assert(property, { seed: 14, numRuns: 40 });
});
