import { expect, test } from "vitest";
import { stateIn, trackOf } from "../../../src/sorcery/rules/consequences/state.ts";
import { poolOf } from "../../../src/sorcery/rules/pool.ts";
import { CELLS, recordOf, TRAITS } from "../../../src/sorcery/rules/terms.ts";
import { adult, lasting } from "./mage.ts";

/** Rated 4 throughout, with a Belt that has added 1 to one cell. */
function roller(cell, bonusTerms = []) {
  const chart = recordOf(CELLS, () => 4);
  const ratingTerms = recordOf(CELLS, (id) => (id === cell ? [{ label: "Belt", value: 1 }] : []));
  return { chart, ratings: chart, ratingTerms, bonusTerms, knacks: [], effects: [], lines: "both", inCombat: false };
}

const named = (terms) => terms.map(({ label, value }) => `${label.data?.name ?? label.key ?? label} ${value}`);

test("an effect on a rating is named in the bonus, and in the dice of its row and column", () => {
  const pool = poolOf(roller("physical", [{ label: "Curse", value: -2 }]), ["physical", "athletics"], { kind: "open" });
  expect(pool).toMatchObject({ dice: 5, bonus: 6 });
  expect(named(pool.terms)).toEqual(["SORCERY.Cell.physical 3", "Belt 1", "SORCERY.Cell.athletics 4", "Curse -2"]);
  expect(named(pool.lines)).toEqual(["Belt 1", "Belt 1", "SORCERY.Line.skills 1"]);
});

test("an effect on the Knacks rating moves dice, and adds nothing", () => {
  const pool = poolOf(roller("knacks"), ["providential", "knacks"], { kind: "open" });
  expect(pool).toMatchObject({ dice: 5, bonus: 4 });
  expect(named(pool.terms)).toEqual(["SORCERY.Cell.providential 4", "SORCERY.Cell.knacks 0"]);
});

test("the rules use the maximum that effects have changed, after a spell's rating", () => {
  const maximums = { ...recordOf(TRAITS, () => []), physical: [{ name: "Giant", type: "multiply", value: 2 }] };
  const state = adult({ hp: -100, maximums });
  expect([trackOf(state, "physical"), stateIn(state)]).toEqual([{ value: 20, max: 120 }, "conscious"]);
  expect(trackOf({ ...state, lasting: { a: lasting("Drug", { physical: 1 }) } }, "physical").max).toBe(180);
  expect(trackOf(state, "mental").max).toBe(60);
});
