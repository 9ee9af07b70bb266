import { expect, test } from "vitest";
import { adjust, numberIn } from "../../../src/core/rules/adjustment.ts";

const changes = (...all) => all.map(([name, type, value]) => ({ name, type, value }));

test.each([
  ["nothing", [], 3, {}],
  [
    "two bonuses",
    [
      ["Ring", "add", 2],
      ["Rage", "add", 1],
    ],
    6,
    { Ring: 2, Rage: 1 },
  ],
  [
    "one effect twice",
    [
      ["Ring", "multiply", 2],
      ["Ring", "subtract", 1],
    ],
    5,
    { Ring: 2 },
  ],
  ["a floor that is already met", [["Belt", "upgrade", 2]], 3, {}],
  [
    "a floor, a cap and a fixed value",
    [
      ["A", "upgrade", 6],
      ["B", "downgrade", 5],
      ["C", "override", 1],
    ],
    1,
    { A: 3, B: -1, C: -4 },
  ],
  ["a fraction", [["Half", "multiply", 0.5]], 2, { Half: -1 }],
  [
    "two halves",
    [
      ["A", "add", 0.5],
      ["B", "add", 0.5],
    ],
    4,
    { A: 1 },
  ],
  [
    "a penalty below zero, then a bonus",
    [
      ["Curse", "add", -9],
      ["Ring", "add", 2],
    ],
    0,
    { Curse: -3 },
  ],
  [
    "the same in the other order",
    [
      ["Ring", "add", 2],
      ["Curse", "add", -9],
    ],
    0,
    { Ring: 2, Curse: -5 },
  ],
  ["a huge number", [["God", "multiply", 1e308]], 20, { God: 17 }],
  [
    "infinity times zero",
    [
      ["God", "multiply", 1e308],
      ["Void", "multiply", 0],
    ],
    0,
    { God: 17, Void: -20 },
  ],
])("3 with %s", (_, all, total, terms) => {
  expect(adjust(3, changes(...all), { min: 0, max: 20 })).toEqual({
    base: 3,
    total,
    terms: Object.entries(terms).map(([label, value]) => ({ label, value })),
  });
});

test("only a number is read as one", () => {
  expect(["+2", " −3 ", 1.5, "0"].map(numberIn)).toEqual([2, -3, 1.5, 0]);
  for (const value of ["", "lots", "1d6", "1e999", null, true, {}]) expect(numberIn(value)).toBeUndefined();
});
