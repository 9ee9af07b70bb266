import { expect, test } from "vitest";
import { parseCommand } from "../../../src/core/rules/link.ts";
import { outcomeOf } from "../../../src/dark-fantasy/rules/item-effects.ts";
import { LINKS } from "../../support/links.ts";
import { FAILURE, Hero, MIXED, refusalOf, SUCCESS } from "./hero.ts";

const effect = (type, more = {}) => ({ type, who: "self", harm: "wound", amount: 1, label: "", ...more });
const FOE = { uuid: "foe", name: "Wolf", foe: true };
const ALLY = { uuid: "ally", name: "Maud", foe: false };
const brief = (drafts) => drafts.map(({ kind, to }) => `${kind} ${to?.name ?? "self"}`);

function caster(...effects) {
  const hero = new Hero().think("spell", "Hex");
  hero.known.spells = [{ kind: "spell", name: "Hex", source: "Hex", effects }];
  return hero;
}

test.each([
  [SUCCESS, ["foeWounds Wolf", "foeWounds Wolf"]],
  [MIXED, ["foeWounds Wolf", "foeWounds Wolf", "forget self", "harm self"]],
  [FAILURE, ["forget self", "harm self"]],
])("a Spell's effects follow a Success, before its Drawback: %j", (dice, expected) => {
  const hero = caster(effect("wound", { amount: 2 }));
  expect(brief(hero.play("castSpell", { recipient: FOE }, dice))).toEqual(expected);
});

test("a Spell's second die is a Skill in the Psyche", () => {
  const hero = caster(effect("skill", { label: "Cat's eyes" }));
  hero.play("castSpell", {}, SUCCESS);
  expect(hero.plan("challenge", { skill: "cat's eyes" }).challenges[0].skill).toBe("Cat's eyes");
});

test("without a target, only an Item that harms nobody works on its user", () => {
  const relief = effect("relieve", { who: "target" });
  expect(brief(outcomeOf([relief], "Salve").drafts)).toEqual(["relieve self"]);
  const { drafts, notes } = outcomeOf([relief, effect("harm")], "Leech");
  expect([brief(drafts), notes.length]).toEqual([["harm self"], 1]);
});

test("an adventurer takes every harm, and a foe only Wounds", () => {
  const effects = [effect("wound"), effect("harm", { who: "target", harm: "stress" })];
  expect(brief(outcomeOf(effects, "Hex", ALLY).drafts)).toEqual(["harm Maud", "harm Maud"]);
  expect(brief(outcomeOf(effects, "Hex", FOE).drafts)).toEqual(["foeWounds Wolf"]);
});

test.each([
  [false, 0],
  [true, 1],
])("armor that is pierced (%s) lets %i Wounds through, even when its slot is the last", (pierces, wounds) => {
  const hero = new Hero().carry("leather", "rope", "rope", "rope", "rope");
  hero.apply(outcomeOf([effect("harm", { pierces })], "Hex").drafts);
  expect(hero.character.inventory).toMatchObject({ wounds, fatigue: 1 - wounds });
});

test("a relic's second die costs a use, unless a Skill gives the die", () => {
  const hero = new Hero().think("skill", "Stealth");
  hero.known.effects.push({ type: "edge", move: "any", label: "", talent: "Coin", spends: "coin" });
  expect(hero.plan("attack", { edge: "coin" })).toMatchObject({
    opening: [{ kind: "spendUse", data: { item: "coin" } }],
    challenges: [{ skill: "Coin" }],
  });
  expect(hero.plan("attack", { edge: "coin", skill: "Stealth" }).opening).toEqual([]);
  expect(hero.plan("attack").opening).toEqual([]);
});

test.each([
  ["harm stress", "suffer", "stress", 1],
  [" HARM  Trauma 2 ", "suffer", "trauma", 2],
  ["harm 3 wounds", "suffer", "wound", 3],
  ["relieve fatigue 2", "relieve", "fatigue", 2],
])("the link “%s” is read", (source, action, harm, count) => {
  expect(parseCommand(source, LINKS)).toEqual({ action: `darkFantasy.${action}`, options: { harm, count } });
});

test.each([
  ["harm", "TABLE.Link.tooFew"],
  ["harm 2", "DFS.Error.notOneOf"],
  ["harm dread", "DFS.Error.notOneOf"],
  ["harm stress 0", "DFS.Error.notInRange"],
  ["relieve 11 stress", "DFS.Error.notInRange"],
  ["releive stress", "TABLE.Link.meant"],
])("the link “%s” is refused", (source, key) => {
  expect(refusalOf(() => parseCommand(source, LINKS))).toBe(key);
});
