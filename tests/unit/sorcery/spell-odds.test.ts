import { expect, test } from "vitest";
import { oddsOf } from "../../../src/sorcery/rules/odds.ts";
import { AVERAGE_RATING, spreadAgainst } from "../../../src/sorcery/rules/spell-odds.ts";

const casting = (bonus, secondary) => ({
  spell: { name: "Hex", defense: { first: "mental", second: "sorcery", bonus } },
  secondary,
});
const chance = (rating, caster, cast) => oddsOf(spreadAgainst(rating, caster, cast, "both")).above;

test("an average adult defends with 2d6 + 4 and the spell's bonus", () => {
  // Two equal rolls of 2d6 tie in 146 cases of 1,296.
  expect(chance(AVERAGE_RATING, { dice: 2, bonus: 4 }, casting(0, false))).toBeCloseTo(575 / 1296);
  expect(chance(AVERAGE_RATING, { dice: 2, bonus: 7 }, casting(3, false))).toBeCloseTo(575 / 1296);
});

test("a secondary school doubles the whole defense, of which the weakest is one die", () => {
  // Only 12 + 15 beats 2 × (1 + 12).
  expect(chance(0, { dice: 2, bonus: 15 }, casting(12, true))).toBeCloseTo(1 / 216);
  expect(chance(0, { dice: 2, bonus: 14 }, casting(12, true))).toBe(0);
});
