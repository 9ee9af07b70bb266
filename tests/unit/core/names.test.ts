import { expect, test } from "vitest";
import { clipped, numberAmong } from "../../../src/core/rules/names.ts";

test("a long name is cut to 80 characters, and a short one is left alone", () => {
  expect([clipped("x".repeat(10_000)), clipped("x".repeat(80))]).toEqual([`${"x".repeat(79)}…`, "x".repeat(80)]);
});

test.each([
  ["a lone token has no number", [false], [undefined]],
  ["namesakes are counted in order", [false, false, false], [1, 2, 3]],
  ["no number that players read betrays a hidden token", [true, false, false], [3, 1, 2]],
  ["nor does the only one that they see have a number", [true, false], [2, undefined]],
])("%s", (_title, hidden, numbers) => {
  const tokens = hidden.map((one) => ({ hidden: one }));
  expect(tokens.map((token) => numberAmong(token, tokens))).toEqual(numbers);
});
