import { expect, test } from "vitest";
import { atOnce } from "../../../src/core/rules/settle.ts";
import { DAY, HOUR } from "../../../src/core/rules/time.ts";
import { HOUSE_AFFLICTIONS } from "../../../src/sorcery/rules/afflictions.ts";
import { roundTick } from "../../../src/sorcery/rules/consequences/afflictions.ts";
import { afflictionsOf, stateIn } from "../../../src/sorcery/rules/consequences/state.ts";
import { attackEffects } from "../../../src/sorcery/rules/harm.ts";
import { passingTime } from "../../../src/sorcery/rules/passing-time.ts";
import { afflictionTerms, dueThisTurn } from "../../../src/sorcery/rules/suffering.ts";
import { adult, after, typeOf } from "./mage.ts";

const IVY = { actor: "ivy", name: "Ivy" };
const at = (round, turn) => ({ time: 0, combat: { id: "fight", round, turn } });
const mark = (status, own = {}) => ({ kind: "mark", data: { status: { ...HOUSE_AFFLICTIONS[status], ...own } } });
const hit = (state, type) => after(state, attackEffects({ type: typeOf(type), bonus: 0, location: "" }, 5, IVY).drafts);
const penalties = (state) => afflictionTerms(afflictionsOf(state)).map(({ value }) => value);

function turn(state, now, pick?) {
  const data = roundTick(dueThisTurn(afflictionsOf(state), now), now);
  return after({ ...state, now }, [{ kind: "tick", data }], pick);
}

function pass(state, seconds, nights = 0) {
  const { first, last } = passingTime(IVY, [], { now: state.now, seconds, nights, afflictions: afflictionsOf(state) });
  return { ...after(state, [...first, ...last]), now: { time: state.now.time + seconds, combat: null } };
}

test("fire burns for 3 a round and poison for 2, once in each round, however many hits brought them", () => {
  const struck = ["fire", "fire", "poison"].reduce(hit, adult({ now: at(1, 0) }));
  expect(struck.offsets.physical).toBe(-10);
  expect(penalties(struck)).toEqual([-1]);
  expect(dueThisTurn(afflictionsOf(struck), at(1, 0))).toEqual([]);
  const once = turn(struck, at(1, 1));
  expect(once.offsets.physical).toBe(-15);
  expect(turn(once, at(1, 1)).offsets.physical).toBe(-15);
  expect(turn(once, at(2, 1)).offsets.physical).toBe(-20);
});

test("a bare status does nothing, and Physical 12 is immune to poison and disease but not to fire", () => {
  expect(afflictionsOf(after(adult(), [{ kind: "mark", data: { status: "burning" } }]))).toEqual([]);
  const titan = after(adult({ chart: { physical: 12 } }), [mark("poison"), mark("disease"), mark("burning")]);
  expect(Object.values(titan.marks)).toEqual(["burning"]);
});

test("a weaker dose does not replace a stronger, and one that worsens adds its modifier with each tick", () => {
  const dosed = after(adult(), [mark("poison", { damage: 7, modifier: -2, worsens: true }), mark("poison")]);
  const later = turn(turn(dosed, at(1, 0)), at(2, 0));
  expect([later.offsets.physical, ...penalties(later)]).toEqual([-14, -6]);
});

test("a tick that kills waits for a click", () => {
  const dying = after(adult({ hp: -119 }), [mark("burning")]);
  expect(turn(dying, at(1, 0), atOnce).offsets.physical).toBe(-119);
  expect(stateIn(turn(dying, at(1, 0)))).toBe("dead");
});

test("a cure ends every dose of one affliction, and healing ends them all", () => {
  const sick = after(adult(), [mark("poison"), mark("poison"), mark("poison", { name: "Venom" }), mark("disease")]);
  const cured = after(sick, [{ kind: "cure", data: { status: "poison", name: "" } }]);
  expect(afflictionsOf(cured).map(({ status, name }) => name || status)).toEqual(["Venom", "disease"]);
  const healed = after(sick, [{ kind: "heal", data: { amount: 1, track: "physical", care: "medicine" } }]);
  expect(Object.values(healed.marks)).toEqual(["stabilized"]);
});

test("a disease strikes for each whole day since it began, and a fire runs out in an hour", () => {
  const noon = pass(after(adult(), [mark("disease"), mark("burning")]), 12 * HOUR);
  expect([noon.offsets.physical, ...Object.values(noon.marks)]).toEqual([0, "disease"]);
  expect(pass(noon, 12 * HOUR).offsets.physical).toBe(-2);
  expect(pass(noon, 3 * DAY).offsets.physical).toBe(-6);
});

test("days of disease alternate with nights of rest, and stop at death", () => {
  expect(pass(after(adult({ hp: -10 }), [mark("disease")]), 100 * DAY, 100).offsets.physical).toBe(-10);
  expect(pass(after(adult(), [mark("disease", { damage: 5 })]), 7 * DAY, 7).offsets.physical).toBe(-21);
  expect(pass(after(adult(), [mark("disease", { damage: 50 })]), 30 * DAY).offsets.physical).toBe(-150);
});

test("a card spends no more uses than a weapon has, and gives back no more than it spent", () => {
  const use = (count) => ({ kind: "useWeapon", data: { item: "gun", name: "Gun", count, had: 2 } });
  const left = (...counts) =>
    after(adult({ supplies: { gun: { counter: "gun", left: 2, paid: {} } } }), counts.map(use)).supplies.gun.left;
  expect([left(1), left(3), left(2, -1), left(1, -5), left(-1)]).toEqual([1, 0, 1, 2, 2]);
});
