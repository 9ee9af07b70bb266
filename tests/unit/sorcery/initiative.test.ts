import { expect, test } from "vitest";
import { turnOrder } from "../../../src/sorcery/rules/initiative.ts";

const roll = (combatant, total, bonus) => ({ combatant, total, bonus });

test("the highest goes first, and the higher bonus wins a tie", () => {
  const order = turnOrder([roll("a", 9, 2), roll("b", 9, 6), roll("c", 12, 0)]);
  expect(order.map(({ combatant }) => combatant)).toEqual(["c", "b", "a"]);
});

test("a second roll replaces the first, which is remembered", () => {
  expect(turnOrder([roll("a", 12, 2), roll("b", 9, 6), roll("a", 4, 2)])).toMatchObject([
    { combatant: "b", earlier: [] },
    { combatant: "a", total: 4, earlier: [12] },
  ]);
});
