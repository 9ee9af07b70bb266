import { expect, test } from "vitest";
import { isArea } from "../../../src/sorcery/rules/casting.ts";
import { resolve } from "../../../src/sorcery/rules/resolution.ts";

const effect = (type, more = {}) => ({
  type,
  who: "target",
  flat: 0,
  perTier: 0,
  perResult: 0,
  track: "physical",
  ...more,
});
const party = (name) => ({ actor: name, name });

/** It deals the result, and costs its caster 1 HP and its targets 1 more. A failure brings backlash. */
const spell = {
  name: "Wave",
  roll: "opposed",
  area: true,
  tiers: [],
  outcomes: {
    below: { text: "", effects: [effect("backlash")] },
    zero: { text: "", effects: [effect("backlash")] },
    above: {
      text: "It burns.",
      effects: [effect("damage", { perResult: 1 }), effect("damage", { who: "both", flat: 1 })],
    },
  },
};

/** The caster totals 12. A defense is a total, "avoid", or undefined while it is awaited. */
function cast(defenses, doubled = false) {
  const plan = {
    actor: party("caster"),
    doubled,
    calls: Object.keys(defenses).map((name) => ({ ...party(name), role: "defend" })),
    spell: { casting: { spell, tier: 1, damageTypes: [], backlashTrack: "mental" } },
  };
  const answers = Object.entries(defenses)
    .filter(([, total]) => total !== undefined)
    .map(([name, total]) => ({
      ...party(name),
      ...(total === "avoid" ? { role: "avoid" } : { role: "defend", thrown: { dice: total, bonus: 0 } }),
    }));
  return resolve(plan, [{ dice: 12, bonus: 0 }], answers);
}

const harm = (...args) => cast(...args).drafts.map(({ actor, data }) => `${actor} ${data.amount} ${data.track}`);

test("each target has its own outcome, and the caster's share follows the best result once", () => {
  expect(harm({ a: 8, b: 15, c: 10 })).toEqual([
    "a 4 physical",
    "a 1 physical",
    "c 2 physical",
    "c 1 physical",
    "caster 1 physical",
  ]);
  expect(harm({ a: 15, b: 14 })).toEqual(["caster 2 mental"]);
  expect(harm({ a: 8, b: 7 }, true)).toEqual(["caster 2 mental"]);
});

test("words that name no target are said once", () => {
  expect(cast({ a: 8, b: 9 }).notes).toHaveLength(1);
  expect(cast({ a: 12, b: 12 }).notes).toEqual([{ text: { key: "ACTION.Note.hitch" } }]);
});

test("the caster's share waits for every defense, and a target's does not", () => {
  expect(harm({ a: 15, b: undefined })).toEqual([]);
  expect(harm({ a: 15, b: "avoid" })).toEqual(["caster 3 mental"]);
  expect(harm({ a: "avoid", b: "avoid" })).toEqual([]);
  expect(cast({ a: 9, b: 8 }).drafts).toEqual(expect.arrayContaining(cast({ a: undefined, b: 8 }).drafts));
});

test("only an opposed spell that needs no single target is an area spell", () => {
  expect(isArea(spell)).toBe(true);
  expect(isArea({ ...spell, roll: "fixed" })).toBe(false);
  expect(isArea({ ...spell, outcomes: { ...spell.outcomes, above: { effects: [effect("exchange")] } } })).toBe(false);
});
