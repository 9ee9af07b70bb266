import { expect, test } from "vitest";
import { obstacleToUndo } from "../../../src/core/rules/balance.ts";
import { countOf } from "../../../src/core/rules/counter.ts";
import { TRANSFER_TYPES } from "../../../src/core/rules/gifts.ts";
import { holdingsAfter, moneyIn } from "../../../src/core/rules/holdings.ts";
import { offerFor, shareOf } from "../../../src/core/rules/prices.ts";
import { Book } from "./book.ts";

const supply = (counter, left) => ({ counter, left, paid: {} });
const holder = (more = {}) => ({
  cash: undefined,
  ids: [],
  dropped: [],
  pledged: [],
  reserved: [],
  coins: {},
  stock: {},
  ...more,
});
const purses = holder({ ids: ["a", "b"], coins: { a: supply("coinsA", 3), b: supply("coinsB", 10) } });
const choices = (holdings, data) => TRANSFER_TYPES.handOver.choices(holdings, data, "card-0");
const change = (holdings, data) => choices(holdings, data).options[0].change;
const why = (holdings, data) => choices(holdings, data).hint?.key.split(".").at(-1);

test("a payment of any size takes exactly that much, from loose money first, or is refused", () => {
  const rich = { ...purses, cash: 2 };
  for (let pays = 1; pays <= 15; pays++)
    expect(moneyIn(holdingsAfter(rich, change(rich, { name: "", pays }), ""))).toBe(15 - pays);
  expect(change(rich, { name: "", pays: 6 }).counts).toEqual({ money: -2, coinsA: 3, coinsB: 1 });
  expect(why(rich, { name: "", pays: 16 })).toBe("cannotPay");
  expect(why({ ...purses, dropped: ["b"] }, { name: "", pays: 4 })).toBe("cannotPay");
});

test("coins go into a purse with room, and someone without one gets one", () => {
  const newPurse = { name: "Purse", system: {} };
  expect(change(purses, { gains: 5 }).counts).toEqual({ gainedcoinsA: 5 });
  expect(change(holder({ newPurse }), { gains: 5 }).grants).toMatchObject([{ name: "Purse", system: { coins: 5 } }]);
  expect(why({ ...purses, newPurse }, { gains: 1_000_001 })).toBe("tooMuch");
});

test("an Item is handed over only as its card describes it", () => {
  const shop = holder({ cash: 0, ids: ["a"], stock: { a: supply("stockA", 2) } });
  expect(change(shop, { name: "", part: { id: "a", count: 1 }, gains: 4, got: "" }).counts).toEqual({
    stockA: 1,
    money: 4,
  });
  expect(why(shop, { name: "", part: { id: "a", count: 3 } })).toBe("noLongerHeld");
  expect(why(shop, { name: "", ids: ["a"], amounts: { a: { quantity: 3 } } })).toBe("changed");
  expect(why(purses, { name: "", ids: ["a"], amounts: { a: { coins: 9 } } })).toBe("changed");
  expect(why({ ...shop, pledged: ["a"] }, { name: "", ids: ["a"] })).toBe("pledged");
  expect(why({ ...shop, reserved: ["a"] }, { name: "", part: { id: "a", count: 1 } })).toBe("pledged");
});

test("each Spell arrives in the book before it", () => {
  const [book, spell] = [
    { name: "Book", system: {} },
    { name: "Spell", system: { book: "" } },
  ];
  const { grants } = change(holder(), { items: [book, spell, book, spell] });
  expect([grants[1].system.book, grants[3].system.book]).toEqual([grants[0]._id, grants[2]._id]);
});

test("an Undo that would leave less than nothing names the card that spent the money", () => {
  const receipt = (amount) => ({ granted: [], setAside: [], deltas: [{ counter: "money", amount }] });
  const [income, spending] = [receipt(10), receipt(-4)];
  expect(obstacleToUndo(holder({ cash: 6 }), [income], [spending]).later).toBe(spending);
  expect(obstacleToUndo(holder({ cash: 10 }), [income], [spending])).toBeUndefined();
});

test("an Undo out of order takes back just its own money", () => {
  const book = new Book();
  for (const [card, money] of Object.entries({ a: 10, b: -10, c: 20 })) book.apply(card, { counts: { money } });
  book.undo("a");
  expect(countOf(book.ledger, "money")).toBe(10);
});

test("a payment that nobody takes can be taken back after its amount has been compacted", () => {
  const book = new Book({ upkeep: { keeps: (key) => key === "paid-0", isStale: () => false } });
  book.apply("earned", { counts: { money: 10 } }).apply("paid", { counts: { money: -4 } });
  for (let card = 0; card < 110; card++) book.apply(`later${card}`, {});
  expect(countOf(book.ledger, "money")).toBe(6);
  book.undo("paid");
  expect(countOf(book.ledger, "money")).toBe(10);
});

test("a shop rounds down, and so does a share", () => {
  expect([offerFor(301, 50), offerFor(1, 50), offerFor(7), shareOf(21, 2), shareOf(2, 3)]).toEqual([150, 0, 7, 10, 0]);
});
