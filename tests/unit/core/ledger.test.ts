import { describe, expect, test } from "vitest";
import { grantId } from "../../../src/core/rules/consequence.ts";
import { dueItems, forgetItems, goneItems } from "../../../src/core/rules/ledger-items.ts";
import { activeRecords, closedUntil } from "../../../src/core/rules/ledger.ts";
import { Book } from "./book.ts";

const active = (book, collection) => Object.values(activeRecords(book.ledger, collection));

describe.each([true, false])("where deleting a key works: %s", (deletes) => {
  test("a consequence writes only under its own key, and Undo brings back what it set aside", () => {
    const book = new Book({ deletes }).apply("old", { records: { harm: "wound" } });
    const edits = book.applying("c", { records: { harm: "fatigue" }, setAside: ["harm.old-0"] });
    expect(edits.flatMap(({ set }) => Object.keys(set))).toEqual(["harm.c-0", "receipts.c-0"]);
    book.write(edits);
    expect(active(book, "harm")).toEqual(["fatigue"]);
    expect(active(book.undo("c"), "harm")).toEqual(["wound"]);
  });

  test("when two owners answer one consequence differently, only the last receipt's record counts", () => {
    const book = new Book({ deletes });
    const both = [{ harm: "fatigue" }, { psyche: "stress" }].map((records) => book.applying("c", { records }));
    book.write(both.flat());
    expect([active(book, "harm"), active(book, "psyche")]).toEqual([[], ["stress"]]);
    book.undo("c");
    expect([active(book, "harm"), active(book, "psyche")]).toEqual([[], []]);
  });

  test("an Undo out of order brings back no second daily trait", () => {
    const rivalry = () => "trait";
    const book = new Book({ deletes })
      .apply("first", { records: { psyche: "Brave" } })
      .apply("rest", { records: { psyche: "Greedy" }, setAside: ["psyche.first-0"] })
      .apply("day", { records: { psyche: "Jaded" }, setAside: ["psyche.rest-0"] });
    expect(active(book.undo("rest", rivalry), "psyche")).toEqual(["Jaded"]);
    expect(active(book.undo("day", rivalry), "psyche")).toEqual(["Brave"]);
  });

  test("compacting takes a card whole, keeps what it wrote, and what it set aside stays gone", () => {
    const book = new Book({ deletes })
      .apply("old", { records: { harm: "old" } })
      .apply("c", { records: { harm: "new" } }, { setAside: ["harm.old-0", "items.ration"] })
      .play(97);
    expect(closedUntil(book.ledger)).toBe(0);
    expect(closedUntil(book.play(1).ledger)).toBe(1);
    expect(closedUntil(book.play(1).ledger)).toBe(2);
    expect([active(book, "harm"), dueItems(book.data.receipts, "a")]).toEqual([["new"], []]);
    expect(Object.keys(book.data.receipts)).toHaveLength(deletes ? 99 : 102);
  });
});

test("compacting never closes the card that is being applied", () => {
  const book = new Book().play(100);
  book.time = 0;
  expect(closedUntil(book.apply("late", {}).ledger)).toBe(0);
});

test("a late write of an earlier compaction reopens no card", () => {
  const book = new Book().play(100);
  const late = book.applying("late", {});
  book.play(3).write(late);
  expect(closedUntil(book.ledger)).toBe(3);
});

test("receipts say which Items are gone, and which are due", () => {
  const sword = { _id: "sword", name: "Sword", system: {} };
  const book = new Book().apply("gift", { grants: [sword] });
  const items = () => [
    dueItems(book.data.receipts, "a").map(({ source }) => source._id),
    [...goneItems(book.data.receipts)],
  ];
  expect(items()).toEqual([["sword"], []]);
  book.apply("on", { setAside: ["items.sword"] });
  expect(items()).toEqual([[], ["sword"]]);
  book.undo("on");
  expect(items()).toEqual([["sword"], []]);
  book.write(forgetItems(book.data.receipts, "a", ["sword"]));
  expect(items()).toEqual([[], []]);
  book.undo("gift");
  expect(items()).toEqual([[], ["sword"]]);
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
