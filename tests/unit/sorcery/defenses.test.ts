import { expect, test } from "vitest";
import { isHarmful } from "../../../src/sorcery/rules/casting.ts";
import { resolve } from "../../../src/sorcery/rules/resolution.ts";
import { adult, after, typeOf } from "./mage.ts";

const party = (name) => ({ actor: name, name });
const call = (name, rest = {}) => ({ ...party(name), role: "defend", ...rest });
const thrown = (dice) => ({ dice, bonus: 4 });
const reply = (name, role, dice, rest = {}) => ({ ...party(name), role, thrown: thrown(dice), ...rest });
const amounts = ({ drafts }) => drafts.map(({ name, data }) => `${name} ${data.amount}`);

const part = (type, rest = {}) => ({
  type,
  who: "target",
  flat: 0,
  perTier: 0,
  perResult: 0,
  track: "physical",
  text: "",
  stacking: "replace",
  duration: "scene",
  ...rest,
});

function casting(roll, below, above, rest = {}) {
  const outcomes = { below: { effects: below }, zero: { effects: [] }, above: { effects: above } };
  const spell = { name: "Spell", img: "", identifier: "spell", roll, tiers: [], outcomes };
  return { spell, tier: 1, damageTypes: [], backlashTrack: "mental", ...rest };
}

const HURT = [part("damage", { perResult: 1 })];
const LINK = casting("fixed", [part("release"), part("backlash")], [part("store")]);
const linking = (rest = {}) => ({
  actor: party("Mara"),
  subject: party("Theo"),
  tn: 16,
  spell: { casting: LINK, paired: { casting: casting("opposed", [], HURT, rest), tn: 16, call: call("Theo") } },
});

test("the unconscious defend with 0, whether they fell before the attack or after it", () => {
  const attack = { actor: party("Mara"), blow: { type: typeOf("crushing"), bonus: 0, location: "" } };
  const before = resolve({ ...attack, calls: [call("Theo", { helpless: true })] }, [thrown(8)], []);
  const since = resolve({ ...attack, calls: [call("Theo")] }, [thrown(8)], [call("Theo", { helpless: true })]);
  expect([before.awaited, amounts(before), amounts(since)]).toEqual([[], ["Theo 12"], ["Theo 12"]]);
});

test("an opposed spell that a failed link lets go waits for its target's defense", () => {
  const rolls = [thrown(8), thrown(14)];
  const waiting = resolve(linking(), rolls, []);
  expect([waiting.awaited.map(({ name }) => name), amounts(waiting)]).toEqual([["Theo"], ["Mara 4"]]);
  const defense = [reply("Theo", "defend", 3)];
  expect(amounts(resolve(linking(), rolls, defense))).toEqual(["Mara 4", "Theo 11"]);
  expect(amounts(resolve(linking({ secondary: true }), rolls, defense))).toEqual(["Mara 4", "Theo 4"]);
  expect(resolve(linking(), [thrown(14), thrown(14)], []).awaited).toEqual([]);
});

test("a reroll changes the one of two rolls that was picked", () => {
  const results = (second) => {
    const { contests, paired } = resolve(linking(), [thrown(13), thrown(5)], [reply("Mara", "reroll", 15, { second })]);
    return [contests[0].result, paired.result];
  };
  expect([results(true), results(undefined)]).toEqual([
    [1, 3],
    [3, -7],
  ]);
});

test("a harmful spell without a target harms nobody, and says what it would do", () => {
  const bolt = casting("fixed", [], HURT);
  const { drafts, notes } = resolve(
    { actor: party("Mara"), tn: 6, unaimed: true, spell: { casting: bolt } },
    [thrown(8)],
    [],
  );
  expect([isHarmful(bolt.spell), isHarmful(casting("fixed", HURT, [part("heal")]).spell)]).toEqual([true, false]);
  expect([drafts, notes[0].text.data.amount]).toEqual([[], 6]);
});

test("a blessing that fails leaves the rerolls that its target has", () => {
  const bless = casting(
    "fixed",
    [part("charges", { charge: "forcedReroll" })],
    [part("charges", { charge: "reroll" })],
  );
  const cast = (name, dice) =>
    resolve(
      { actor: party(name), subject: party("Theo"), tn: 12, spell: { casting: bless, signed: true } },
      [thrown(dice)],
      [],
    ).drafts;
  const { lasting } = after(after(adult(), cast("Theo", 12)), cast("Mara", 2));
  expect(Object.values(lasting).map(({ charges, by }) => [charges.kind, by])).toEqual([
    ["reroll", "Theo"],
    ["forcedReroll", "Mara"],
  ]);
});
