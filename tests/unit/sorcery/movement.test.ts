import { expect, test } from "vitest";
import { attackEffects } from "../../../src/sorcery/rules/harm.ts";
import { paceOf, pushPath } from "../../../src/sorcery/rules/movement.ts";
import { typeOf } from "./mage.ts";

/** An average adult: Physical 2 + Athletics 2 yards at a walk, and twice that at a run. */
const SPEEDS = { walk: 4, run: 8, swim: 2, climb: 2, jump: 0, fly: 10 };

test.each([
  ["walk", 12, "ft", "walk"],
  ["walk", 13, "ft", "run"],
  ["walk", 24, "ft", "run"],
  ["walk", 25, "ft", "tooFar"],
  ["walk", 8, "yd", "run"],
  ["walk", 4, "m", "run"],
  ["walk", 1, "mi", undefined],
  ["swim", 6, "ft", "walk"],
  ["swim", 10, "ft", "tooFar"],
  ["climb", 5, "ft", "tooFar"],
  ["fly", 30, "ft", "walk"],
  ["blink", 5, "ft", undefined],
])("to %s %i %s is: %s", (way, distance, units, pace) => {
  expect(paceOf(SPEEDS, way, distance, units)).toBe(pace);
});

test("a push leads straight away from its source", () => {
  expect(pushPath({ x: 100, y: 100 }, { x: 300, y: 200 }, 2, 2)).toEqual([
    { x: 200, y: 100 },
    { x: 400, y: 200 },
  ]);
});

test.each([
  ["electrical", 6],
  ["ordnance", 12],
])("%s pushes %i ft on a result of 6, and that is no consequence", (type, feet) => {
  const target = { actor: "Actor.a", name: "Ghoul" };
  const { drafts, notes } = attackEffects({ type: typeOf(type), bonus: 3, location: "" }, 6, target);
  expect(drafts.map(({ kind }) => kind)).toEqual(["damage"]);
  expect(notes.map(({ pushes }) => pushes)).toEqual([{ ...target, feet }]);
});
