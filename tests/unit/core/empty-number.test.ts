import { expect, test } from "vitest";
import { wholeNumber } from "../../../src/core/rules/input.ts";
import { text } from "../../../src/core/rules/text.ts";

test("an empty box is asked to be filled in, and its null is not quoted", () => {
  expect(() => wholeNumber(null, { min: 1, max: 9 }, text("XP"))).toThrow("DFS.Error.noNumber");
  expect(() => wholeNumber(10, { min: 1, max: 9 }, text("XP"))).toThrow("DFS.Error.notInRange");
});
