import { expect, test } from "vitest";
import {
  changedClock,
  CLOCK_LINK,
  linkedClock,
  newClock,
  readClockLink,
  requireClock,
  tickedClock,
} from "../../../src/gm-tools/rules/clocks.ts";

const candles = newClock([], "a", { name: " Seven   candles ", size: 7, value: 5 });

test("a new clock is hidden, and has a tidy name", () => {
  expect(candles).toMatchObject({ name: "Seven candles", size: 7, value: 5, shown: false });
});

test.each([
  [{ name: "" }, "blank"],
  [{ name: "SEVEN candles" }, "taken"],
  [{ name: "Doom", size: 0 }, "notInRange"],
  [{ name: "Doom", size: null }, "noNumber"],
  [{ name: "Doom", size: 4, value: 5 }, "notInRange"],
  [{ name: "Doom", shown: "yes" }, "notFlag"],
  [{ name: "Doom", max: 4 }, "unknownOption"],
])("%j is refused", (options, reason) => {
  expect(() => newClock([candles], "b", options)).toThrow(reason);
});

test("a clock stops at both ends, and keeps the ticks that fit when it shrinks", () => {
  expect([1, 3, -1, -9].map((ticks) => tickedClock(candles, ticks).value)).toEqual([6, 7, 4, 0]);
  expect([3, 9].map((size) => changedClock([candles], candles, { size }).value)).toEqual([3, 5]);
});

test("a link finds its clock after a renaming, unless another now has that name", () => {
  const renamed = changedClock([candles], candles, { name: "Torches" });
  const namesake = newClock([renamed], "b", { name: "Seven candles" });
  expect(linkedClock([renamed], "seven CANDLES")).toBe(renamed);
  expect(linkedClock([renamed, namesake], "Seven candles")).toBe(namesake);
  expect(() => requireClock([renamed], "Seven candles")).toThrow("missing");
});

test("links are read in any letter case and spacing", () => {
  const found = [..."[[/clock 7 Candles]] [[ / CLOCK  4&nbsp;The Tide ]]{Tide} [[/clockwork 3]]".matchAll(CLOCK_LINK)];
  expect(found.map(([, source]) => readClockLink(source))).toEqual([
    { size: 7, name: "Candles" },
    { size: 4, name: "The Tide" },
  ]);
  expect(() => readClockLink("7")).toThrow("tooFew");
  expect(() => readClockLink("Candles 7")).toThrow("notInRange");
});
