import fc from "fast-check";
import { expect, test } from "vitest";
import { DAMAGE_TYPES } from "../../../src/sorcery/rules/damage-types.ts";
import { resolve } from "../../../src/sorcery/rules/resolution.ts";

const mara = { actor: "Mara", name: "Mara" };
const ghoul = { actor: "Ghoul", name: "Ghoul" };
const totals = (...all) => all.map((dice) => ({ dice, bonus: 0 }));
const planOf = (type = "piercing", more = {}) => ({
  title: "Knife",
  icon: "",
  actor: mara,
  calls: [{ ...ghoul, role: "defend", cells: ["physical", "athletics"], free: false, purpose: {} }],
  blow: { type: DAMAGE_TYPES.find(({ id }) => id === type), bonus: 9, location: "" },
  series: { count: 3, round: "fight 1" },
  ...more,
});
const defense = (hp, protection, [thrown, ...further]) => ({
  ...ghoul,
  role: "defend",
  thrown,
  further,
  endures: { hp, protection },
});
const listed = ({ drafts }) => drafts.map(({ actor, kind, data }) => `${actor} ${kind} ${data.amount ?? data.count}`);

test("each attack meets its own defense, and a hit does result + bonus", () => {
  const own = totals(12, 5, 9);
  expect(resolve(planOf(), own, []).awaited).toHaveLength(1);
  const resolution = resolve(planOf(), own, [defense(99, 0, totals(8, 5, 7))]);
  expect(resolution.contests.map(({ result }) => result)).toEqual([4, 0, 2]);
  expect(listed(resolution)).toEqual(["Ghoul damage 13", "Ghoul damage 11"]);
});

test.each([
  [13, 0, ["Mara spend -2", "Ghoul damage 13"]],
  [14, 0, ["Mara spend -1", "Ghoul damage 13", "Ghoul damage 13"]],
  [20, 3, ["Mara spend -1", "Ghoul damage 13", "Ghoul damage 13"]],
  [21, 3, ["Ghoul damage 13", "Ghoul damage 13", "Ghoul damage 13"]],
])("against %i HP and %i protection it stops when the target falls", (hp, protection, expected) => {
  expect(listed(resolve(planOf(), totals(12, 12, 12), [defense(hp, protection, totals(8, 8, 8))]))).toEqual(expected);
});

test("harm that does no damage fells nobody", () => {
  expect(resolve(planOf("fear"), totals(12, 12, 12), [defense(1, 0, totals(2, 2, 2))]).contests).toHaveLength(3);
});

test("a reroll changes one attack, and with it where the series stops", () => {
  const answers = [defense(13, 0, totals(8, 8, 8)), { ...mara, role: "reroll", nth: 1, thrown: totals(12)[0] }];
  expect(listed(resolve(planOf(), totals(2, 2, 12), answers))).toEqual(["Mara spend -1", "Ghoul damage 13"]);
});

test("each avoided attack takes a charge, and the rest are still defended", () => {
  const avoid = (nth) => ({ ...ghoul, role: "avoid", nth });
  const own = totals(12, 11, 10);
  expect(resolve(planOf(), own, [avoid(0)]).awaited).toHaveLength(1);
  expect(resolve(planOf(), own, [0, 1, 2].map(avoid)).awaited).toEqual([]);
  const defended = resolve(planOf(), own, [avoid(0), defense(99, 0, totals(8, 8, 8))]);
  expect(listed(defended)).toEqual(["Ghoul damage 12", "Ghoul damage 11"]);
});

test("a stopped series costs one action and does nothing", () => {
  const stopped = resolve(planOf("piercing", { stopped: true }), totals(12, 12, 12), []);
  expect([listed(stopped), stopped.awaited]).toEqual([["Mara spend -2"], []]);
});

test("no attack is ever made on a target that has fallen, and none is left out before that", () => {
  const three = fc.array(fc.integer({ min: 2, max: 24 }), { minLength: 3, maxLength: 3 });
  const check = (own, theirs, hp, armor) => {
    const { contests } = resolve(planOf(), totals(...own), [defense(hp, armor, totals(...theirs))]);
    const after = (count) =>
      own
        .slice(0, count)
        .reduce((left, one, n) => left - (one > theirs[n] ? Math.max(0, one - theirs[n] + 9 - armor) : 0), hp);
    expect(after(contests.length - 1)).toBeGreaterThan(0);
    expect(contests.length === 3 || after(contests.length) <= 0).toBe(true);
  };
  fc.assert(fc.property(three, three, fc.integer({ min: 1, max: 60 }), fc.nat(15), check), { seed: 13 });
});
