import { describe, expect, test } from "vitest";
import { grantId } from "../../../src/core/rules/consequence.ts";
import { activeRecords, compact, enter, reverse } from "../../../src/core/rules/ledger.ts";
import { baseFor, compactTally, tallied } from "../../../src/core/rules/tally.ts";

const receipt = (time, extra = {}) => ({
  actor: "a",
  card: `c${time}`,
  time,
  wrote: [],
  setAside: [],
  granted: [],
  ...extra,
});
const receiptsUpTo = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`c${n + 1}-0`, receipt(n + 1)]));

test("a consequence writes only under its own key, and its reversal deletes just that", () => {
  const option = { note: { key: "done" }, change: { records: { harm: { slot: 1 } }, setAside: ["harm.old"] } };
  const { set, unset } = enter([{ key: "c-0", option }], { actor: "Actor.a", card: "c", time: 1 });
  expect([Object.keys(set), unset]).toEqual([["harm.c-0", "receipts.c-0"], []]);

  const ledger = { receipts: { "c-0": set["receipts.c-0"] }, records: { harm: { old: {}, "c-0": {} } } };
  expect(Object.keys(activeRecords(ledger.receipts, "harm", ledger.records.harm))).toEqual(["c-0"]);
  expect(reverse(ledger, ["c-0"])).toEqual({ set: {}, unset: ["harm.c-0", "receipts.c-0"] });
});

test("when two owners answer one consequence differently, only the last receipt's record counts", () => {
  const receipts = { "c-0": receipt(1, { wrote: ["psyche"] }) };
  const records = { harm: { "c-0": "fatigue" }, psyche: { "c-0": "stress" } };
  expect(activeRecords(receipts, "harm", records.harm)).toEqual({});
  expect(activeRecords(receipts, "psyche", records.psyche)).toEqual({ "c-0": "stress" });
  expect(reverse({ receipts, records }, ["c-0"]).unset).toEqual(["harm.c-0", "psyche.c-0", "receipts.c-0"]);
});

describe("folding", () => {
  const folding = (receipts, records = {}, time = 1000) =>
    compact({ receipts, records, foldedUntil: 0 }, { count: 1, time });

  test("starts past 100 receipts, with the oldest", () => {
    expect(folding(receiptsUpTo(99)).keys).toEqual([]);
    expect(folding(receiptsUpTo(100))).toMatchObject({ set: { foldedUntil: 1 }, unset: ["receipts.c1-0"] });
  });

  test("takes a card whole, keeps what it wrote, and removes what it set aside", () => {
    const receipts = {
      ...receiptsUpTo(99),
      "c1-0": receipt(1, { wrote: ["harm"] }),
      "c1-1": receipt(1, { setAside: ["harm.old", "items.ration"] }),
    };
    expect(folding(receipts, { harm: { old: {}, "c1-0": {} } })).toMatchObject({
      items: ["ration"],
      unset: ["harm.old", "receipts.c1-0", "receipts.c1-1"],
    });
  });

  test("never closes the card that is being applied", () => {
    expect(folding(receiptsUpTo(100), {}, 1).keys).toEqual([]);
  });
});

test("a tally shows the same after folding, and a hand edit leaves its deltas alone", () => {
  const tally = { value: 1, deltas: { a: 2, b: -1, c: 4 } };
  expect(tallied(tally)).toBe(6);
  expect(compactTally("hp", tally, ["a", "b"])).toEqual({
    set: { "hp.value": 2 },
    unset: ["hp.deltas.a", "hp.deltas.b"],
  });
  expect(baseFor(0, tally)).toBe(-5);
});

test("granted Items get valid ids that differ by consequence and position", () => {
  const ids = [
    ["0", 0],
    ["0", 1],
    ["1", 0],
    ["40", 40],
  ].map(([index, nth]) => grantId(`AbCdEfGh12345678-${index}`, nth));
  expect(new Set(ids).size).toBe(4);
  for (const id of ids) expect(id).toMatch(/^[a-zA-Z\d]{16}$/);
});
