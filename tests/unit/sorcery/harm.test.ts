import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { atOnce } from "../../../src/core/rules/settle.ts";
import { stateIn, trackOf } from "../../../src/sorcery/rules/consequences/state.ts";
import { DAMAGE_TYPES } from "../../../src/sorcery/rules/damage-types.ts";
import { attackEffects, treatmentEffects } from "../../../src/sorcery/rules/harm.ts";
import { LOCATIONS } from "../../../src/sorcery/rules/tracks.ts";
import { adult, after, typeOf } from "./mage.ts";

const THEO = { actor: "Actor.theo", name: "Theo" };
const hp = (state) => trackOf(state, "physical").value;
const marks = (state) => Object.values(state.marks);
const blow = (id, result, bonus = 0, location = "") =>
  attackEffects({ type: typeOf(id), bonus, location }, result, THEO);
const treat = (state, result, rest = {}) =>
  after(
    state,
    treatmentEffects({ amount: 10, track: "physical", care: "medicine", healsDeclared: false, ...rest }, result, THEO)
      .drafts,
  );
const rested = (state, nights = 1) => after(state, [{ kind: "rest", data: { nights } }]);

describe("damage", () => {
  // A result of 6 with a bonus of 4, against body armor of 5.
  const TYPES = [
    ["crushing", "physical athletics", 5, [], 0],
    ["disease", "physical providential", 0, ["disease"], 0],
    ["electrical", "physical mental", 10, [], 6],
    ["energy", "physical athletics", 8, [], 0],
    ["fear", "spiritual mental", 0, ["fear"], 0],
    ["fire", "physical spiritual", 10, ["burning"], 0],
    ["kinetic", "physical providential", 10, [], 0],
    ["ordnance", "physical providential", 5, [], 12],
    ["piercing", "physical athletics", 5, [], 0],
    ["poison", "physical physical", 0, ["poison"], 0],
    ["psychic", "mental spiritual", 10, [], 0],
    ["slashing", "physical athletics", 5, [], 0],
  ] as const;

  test("has twelve types", () => expect(DAMAGE_TYPES.map(({ id }) => id)).toEqual(TYPES.map(([id]) => id)));

  test.each(TYPES)("%s is met with %s", (id, pair, lost, statuses, feet) => {
    const { drafts, notes } = blow(id, 6, 4);
    const hit = after(adult({ protection: { armor: 5, against: {} } }), drafts);
    expect(typeOf(id).defense.join(" ")).toBe(pair);
    expect([60 - hp(hit), marks(hit), notes[0]?.text.data.feet ?? 0]).toEqual([lost, statuses, feet]);
    expect([blow(id, 0, 4), blow(id, -3, 4)]).toEqual([
      { drafts: [], notes: [] },
      { drafts: [], notes: [] },
    ]);
  });

  test("protection counts against its own type, and never heals", () => {
    const vested = adult({ protection: { armor: 0, against: { kinetic: 9 } } });
    expect(
      [blow("kinetic", 12), blow("kinetic", 2), blow("fire", 12)].map(({ drafts }) => hp(after(vested, drafts))),
    ).toEqual([57, 60, 48]);
  });

  test.each([
    ["half", 57],
    ["double", 46],
  ])("%s is of what gets past the armor", (id, left) => {
    const pick = ({ options }) => options.find((option) => option.id === id);
    expect(hp(after(adult({ protection: { armor: 3, against: {} } }), blow("slashing", 10).drafts, pick))).toBe(left);
  });

  test("what only knocks out applies at once, and what kills waits", () => {
    expect([120, 121].map((result) => stateIn(after(adult(), blow("crushing", result).drafts, atOnce)))).toEqual([
      "unconscious",
      "conscious",
    ]);
  });

  test.each([
    [11, 1],
    [12, 0],
  ])("Physical %i catches %i poisons and diseases", (physical, count) => {
    for (const id of ["poison", "disease"])
      expect(marks(after(adult({ chart: { physical } }), blow(id, 5).drafts))).toHaveLength(count);
  });
});

describe("healing", () => {
  const hurt = adult({ hp: -30, marks: { a: "infected", b: "burning", c: "fear" } });

  test.each([
    [-4, 26, ["infected", "burning", "fear"]],
    [0, 30, ["fear", "stabilized"]],
    [4, 34, ["fear", "stabilized"]],
    [45, 60, ["fear", "stabilized"]],
  ])("a result of %i leaves %i HP", (result, left, statuses) => {
    expect([hp(treat(hurt, result)), marks(treat(hurt, result))]).toEqual([left, statuses]);
  });

  test("the house setting heals the declared amount, on a success only", () => {
    expect([1, 0, -1].map((result) => hp(treat(hurt, result, { healsDeclared: true })))).toEqual([40, 30, 29]);
  });

  test.each([
    [-60, ["medicine", "trauma", "sorcery"]],
    [-61, ["trauma", "sorcery"]],
    [-120, ["trauma", "sorcery"]],
    [-121, ["sorcery"]],
    [-999, ["sorcery"]],
  ])("%i HP is within reach of %s", (value, cares) => {
    const helps = (care) => hp(treat(adult({ hp: value - 60 }), 5, { care })) === value + 5;
    expect(["medicine", "trauma", "sorcery"].filter(helps)).toEqual(cares);
  });
});

describe("rest", () => {
  test("restores each track by its trait, and at least 1", () => {
    const offsets = { physical: -10, mental: -10, spiritual: -10, social: -1, providential: 0 };
    const tired = adult({ chart: { mental: 5, spiritual: 0 }, offsets });
    expect(rested(tired).offsets).toEqual({ physical: -8, mental: -5, spiritual: -9, social: 0, providential: 0 });
  });

  test("Physical 9 heals fully in a week, 10 in a day, and the dead not at all", () => {
    const low = (physical) => adult({ chart: { physical }, hp: -60 * physical });
    const week = Array.from({ length: 7 }).reduce((state) => rested(state), low(9));
    expect([hp(rested(low(8), 7)), hp(week), hp(rested(low(10)))]).toEqual([-240 + 56, 270, 300]);
    expect(hp(rested(low(9), 6))).toBeLessThan(270);
    expect(hp(rested(adult({ hp: -121 }), 30))).toBe(-61);
  });
});

test("no run of blows and healing lifts HP past its maximum, or leaves more in the hit locations than HP has lost", () => {
  const step = fc.tuple(fc.boolean(), fc.integer({ min: 1, max: 50 }), fc.constantFrom("", ...LOCATIONS));
  const check = (steps) => {
    let [state, expected] = [adult(), 60];
    for (const [heals, amount, location] of steps) {
      state = heals
        ? treat(state, amount, { care: "sorcery" })
        : after(state, blow("crushing", amount, 0, location).drafts);
      expected = heals ? Math.min(60, expected + amount) : expected - amount;
      expect(hp(state)).toBe(expected);
      expect(Object.values(state.locations).reduce((a, b) => a + b)).toBeLessThanOrEqual(60 - expected);
    }
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 20 }), check), { seed: 4, numRuns: 150 });
});
