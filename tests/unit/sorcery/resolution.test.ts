import { expect, test } from "vitest";
import { resolve } from "../../../src/sorcery/rules/resolution.ts";
import { typeOf } from "./mage.ts";

const party = (name) => ({ actor: name, name });
const call = (name, role = "defend") => ({ ...party(name), role });
const thrown = (dice, bonus = 4) => ({ dice, bonus });
const reply = (name, role, dice, rest = {}) => ({ ...party(name), role, thrown: thrown(dice), ...rest });

/** Mara rolls 8 + 4. */
const resolved = (plan, ...replies) => resolve({ actor: party("Mara"), ...plan }, [thrown(8)], replies);
const resultOf = (...args) => resolved(...args).contests[0].result;

const DUEL = { calls: [call("Theo")] };
const GROUP = { tn: 9, calls: [call("Ivy", "join"), call("Jo", "join")] };

test("an open roll's result is its total less the TN", () => {
  expect([6, 12, 16].map((tn) => resultOf({ tn }))).toEqual([6, 0, -4]);
});

test("an opposed roll waits for the defender, whose first total is the TN", () => {
  expect(resultOf(DUEL)).toBeNull();
  expect(resultOf(DUEL, reply("Ivy", "defend", 2), reply("Theo", "join", 2))).toBeNull();
  expect(resultOf(DUEL, reply("Theo", "defend", 5), reply("Theo", "defend", 12))).toBe(3);
  expect(resultOf({ ...DUEL, doubled: true }, reply("Theo", "defend", 5))).toBe(-6);
});

test("a group adds its results, or by the house setting its totals", () => {
  const joined = [reply("Ivy", "join", 2), reply("Jo", "join", 7)];
  expect(resultOf({ ...GROUP, group: { adds: "results" } }, joined[0])).toBeNull();
  expect(resultOf({ ...GROUP, group: { adds: "results" } }, ...joined)).toBe(3 - 3 + 2);
  expect(resultOf({ ...GROUP, group: { adds: "house" } }, ...joined)).toBe(12 + 6 + 11 - 9);
  const opposed = { calls: [...GROUP.calls, call("Theo")], group: { adds: "results" } };
  expect(resultOf(opposed, ...joined, reply("Theo", "defend", 4))).toBe(4 - 2 + 3);
});

test("a hazard's targets resolve one by one, and a later answer renumbers nothing", () => {
  const plan = { tn: 16, calls: [call("Ivy"), call("Jo")], blow: { type: typeOf("fire"), bonus: 5, location: "" } };
  const first = resolve(plan, [], [reply("Jo", "defend", 4)]);
  const both = resolve(plan, [], [reply("Jo", "defend", 4), reply("Ivy", "defend", 9)]);
  expect(first.awaited.map(({ name }) => name)).toEqual(["Ivy"]);
  expect(both.contests.map(({ result }) => result)).toEqual([3, 8]);
  expect(both.drafts.map(({ name, data }) => [name, data.amount ?? data.status.status])).toEqual([
    ["Ivy", 8],
    ["Ivy", "burning"],
    ["Jo", 13],
    ["Jo", "burning"],
  ]);
  expect(both.drafts.slice(2)).toEqual(first.drafts);
  expect(new Set(both.drafts.map(({ slot }) => slot)).size).toBe(4);
});

test("an extended action holds back even a failure until it is completed", () => {
  const treatment = { amount: 20, track: "physical", care: "medicine" };
  const [begun, ...others] = resolved({ tn: 20, extended: "an hour", subject: party("Theo"), treatment }).drafts;
  expect(others).toEqual([]);
  expect(begun).toMatchObject({
    name: "Mara",
    kind: "begin",
    data: { result: -8, outcome: [{ name: "Theo", data: { amount: 8 } }] },
  });
});

test.each([
  ["a better reroll", reply("Mara", "reroll", 11), 6],
  ["a worse reroll", reply("Mara", "reroll", 3), 3],
  ["a worse reroll that is kept", reply("Mara", "reroll", 3, { keep: "lower" }), -2],
  ["a better forced reroll", reply("Mara", "forcedReroll", 11, { keep: "higher" }), 3],
  ["the defender's reroll", reply("Theo", "reroll", 10), -2],
  ["an onlooker's reroll", reply("Ivy", "reroll", 12), 3],
  ["an Exchange", reply("Ivy", "exchange", 2, { of: "Mara", exchange: "swap" }), -3],
  ["a failed Exchange", reply("Ivy", "exchange", 2, { of: "Mara", exchange: "higher" }), 3],
  ["an Exchange that awaits its defense", reply("Ivy", "exchange", 2, { of: "Mara" }), 3],
])("%s changes a result of 3 to what the rulings say", (_, amendment, result) => {
  expect(resultOf(DUEL, reply("Theo", "defend", 5), amendment)).toBe(result);
});
