import { describe, expect, test } from "vitest";
import { dangers, forecastOutcomes } from "../../../src/dark-fantasy/rules/moves/forecast.ts";
import { FAILURE, Hero, MIXED, refusalOf, SUCCESS } from "./hero.ts";

const foe = { uuid: "Actor.wolf", name: "Wolf", foe: true, wounds: 0, falls: false };
const brief = (drafts) => drafts.map(({ kind, data }) => data.harms?.join("/") ?? kind);
const outcomes = (make, move, request = {}) =>
  [SUCCESS, MIXED, FAILURE].map((dice) => brief(make().play(move, request, dice)));
const harmed = (hero, ...harms) => (hero.suffer(...harms), hero);

function student() {
  const hero = new Hero();
  hero.known.skills = [{ kind: "skill", name: "Stealth", source: "s1", stat: "agility" }];
  hero.known.spells = [
    { kind: "spell", name: "Hex", source: "p1", readable: true },
    { kind: "spell", name: "Lost", source: "p2", readable: false },
  ];
  return hero;
}

describe("Challenges", () => {
  test.each([
    ["might", "fatigue"],
    ["agility", "fatigue/stress"],
    ["intellect", "stress"],
    [" Spirit ", "stress/fatigue"],
  ])("%s has the Drawback %s", (stat, drawback) => {
    expect(outcomes(() => new Hero(), "challenge", { stat })).toEqual([[], [drawback], [drawback]]);
  });

  test("a Basic Challenge offers all four harms and applies none", () => {
    const hero = new Hero({ might: 3 });
    expect(hero.plan("challenge").challenges[0].rating).toBe(0);
    expect(brief(hero.play("challenge", {}, FAILURE))).toEqual(["fatigue/wound/stress/trauma"]);
    expect(hero.data.receipts).toEqual({});
  });

  test("only a Skill in the Psyche gives the second die", () => {
    const hero = student().think("spell", "Hex").think("trait", "Calm");
    expect(hero.plan("challenge", { skill: " CALM" }).challenges[0].skill).toBe("Calm");
    expect(refusalOf(() => hero.plan("challenge", { skill: "Stealth" }))).toBe("DARK.Why.notInPsyche");
    expect(refusalOf(() => hero.plan("challenge", { skill: "Hex" }))).toBe("DARK.Why.notInPsyche");
  });

  test.each([
    ["challenge", { stat: "luck" }, "DFS.Error.notOneOf"],
    ["challenge", { modifier: 1.5 }, "DFS.Error.notInRange"],
    ["challenge", { modifier: 21 }, "DFS.Error.notInRange"],
    ["attack", { stat: "agility" }, "DARK.Why.statNotOffered"],
    ["defend", { stat: "might" }, "DARK.Why.statNotOffered"],
    ["attack", { edge: true }, "DARK.Why.noTalent"],
    ["attack", { quarry: "Wolf" }, "DARK.Why.noTalent"],
    ["castSpell", {}, "DARK.Why.noSpell"],
    ["castSpell", { subject: "Hex" }, "DARK.Why.notMemorized"],
    ["tendWounds", {}, "DARK.Why.noWound"],
    ["tendWounds", { target: foe }, "DARK.Why.noTalent"],
    ["momentsRest", {}, "DARK.Why.noRation"],
    ["nightsRest", { ate: true }, "DARK.Why.noRation"],
    ["nightsRest", { slept: "no" }, "DFS.Error.notFlag"],
    ["practice", { subject: "Lost" }, "DARK.Why.noBook"],
    ["practice", { subject: "Juggling" }, "DARK.Why.notKnown"],
    ["practice", { subject: "Hex", copies: 2 }, "DFS.Error.notInRange"],
    ["practice", { topic: "Axes" }, "DARK.Why.noTalent"],
    ["train", {}, "DARK.Why.noLesson"],
  ])("%s with %j is refused", (move, request, why) => {
    expect(refusalOf(() => student().plan(move, request))).toBe(why);
  });

  test.each(["momentsRest", "nightsRest"])("%s checks a Skill and a modifier even when it makes no roll", (move) => {
    const hero = new Hero().carry("ration").think("skill", "Nature");
    hero.suffer("fatigue");
    expect(hero.plan(move, { skill: "Nature" }).challenges).toEqual([]);
    expect(refusalOf(() => hero.plan(move, { skill: "Juggling" }))).toBe("DARK.Why.notInPsyche");
    expect(refusalOf(() => hero.plan(move, { skill: "Nature", edge: true }))).toBe("DARK.Why.noTalent");
    expect(refusalOf(() => hero.plan(move, { modifier: 1.5 }))).toBe("DFS.Error.notInRange");
  });
});

test("a Skirmish wounds the opponent on a Success, before its Drawback", () => {
  const hero = () => new Hero();
  expect(outcomes(hero, "attack", { target: foe })).toEqual([["foeWounds"], ["foeWounds", "fatigue"], ["fatigue"]]);
  expect(outcomes(hero, "defend", { target: foe })).toEqual([["foeWounds"], ["foeWounds", "wound"], ["wound"]]);
  expect(outcomes(hero, "defend")).toEqual([[], ["wound"], ["wound"]]);
});

describe("Cast Spell", () => {
  test("a Drawback clears one copy, and the Stress takes its slot", () => {
    const hero = new Hero().think("skill", "A").think("spell", "Hex", "Hex");
    hero.play("castSpell", {}, SUCCESS);
    expect(hero.thoughts).toEqual(["A", "Hex", "Hex", "", ""]);
    hero.play("castSpell", {}, MIXED);
    expect(hero.thoughts).toEqual(["A", "stress", "Hex", "", ""]);
  });

  test.each([
    ["total", 1, "trauma"],
    ["total", 2, "stress"],
    ["die", 2, "trauma"],
    ["die", 3, "stress"],
  ])("with Intellect 1 and three harms, testing the %s, a die of %i gives %s", (traumaTest, die, harm) => {
    const hero = harmed(new Hero({ intellect: 1 }), "stress", "stress", "trauma").think("spell", "Hex");
    hero.known.options.traumaTest = traumaTest;
    const drafts = hero.play("castSpell", {}, [die, 8, 8]);
    expect(brief(drafts)).toEqual(["forget", harm]);
    expect(drafts[1].reason.key).toBe(`DARK.Reason.${harm}`);
  });

  test("the forecast splits a failure into Trauma and Stress", () => {
    const plan = harmed(new Hero(), "stress", "stress").think("spell", "Hex").plan("castSpell");
    const [trauma, stress] = forecastOutcomes(plan, plan.challenges[0])[2].branches;
    // Only a 1 is under two harms, and it misses both d8s in 7 × 7 ways.
    expect(trauma.chance).toBeCloseTo(49 / 384);
    expect(stress.chance).toBeCloseTo((139 - 49) / 384);
  });
});

describe("recovery", () => {
  test("Tend Wounds removes one Wound, at the risk of Stress", () => {
    const hero = harmed(new Hero(), "wound", "wound");
    hero.play("tendWounds", {}, MIXED);
    expect(hero.character).toMatchObject({ inventory: { wounds: 1 }, psyche: { stress: 1 } });
  });

  test("Lift Spirits removes up to two Stress and never Trauma, at the risk of Fatigue", () => {
    const hero = harmed(new Hero(), "trauma", "stress", "stress", "stress");
    hero.play("liftSpirits", {}, MIXED);
    expect(hero.character).toMatchObject({ inventory: { fatigue: 1 }, psyche: { stress: 1, trauma: 1 } });
    hero.play("liftSpirits", {}, SUCCESS);
    expect(hero.character.psyche).toMatchObject({ stress: 0, trauma: 1 });
  });

  test("two rations give two Moment's Rests, and Fatigue in armor goes first", () => {
    const hero = harmed(new Hero().carry("leather", "ration", "ration"), "fatigue", "wound", "stress");
    hero.play("momentsRest", {});
    expect(hero.slots).toEqual(["leather", "", "ration", "fatigue", ""]);
    hero.play("momentsRest", { relieve: "Stress" });
    expect(hero.slots).toEqual(["leather", "", "", "fatigue", ""]);
    expect(hero.character.psyche.stress).toBe(0);
  });
});

describe("Night's Rest", () => {
  const tired = () => harmed(new Hero().carry("ration"), "fatigue", "fatigue", "fatigue");

  test("a ration and sleep remove two Fatigue, and one alone removes none", () => {
    const hero = tired();
    hero.play("nightsRest", {});
    expect(hero.slots.filter(Boolean)).toEqual(["fatigue"]);
    expect(brief(tired().play("nightsRest", { slept: false }, FAILURE))).toEqual(["eat", "stress"]);
  });

  test("each thing missed is its own Challenge", () => {
    const { challenges } = tired().plan("nightsRest", { ate: false, slept: false });
    expect(challenges.map(({ stat }) => stat)).toEqual(["might", "spirit"]);
  });

  test.each([
    ["written", [["fatigue"], ["fatigue", "stress"], ["stress"]]],
    ["house", [["fatigue"], ["fatigue", "stress"], ["fatigue", "stress"]]],
  ])("going hungry, %s", (nightChallenge, expected) => {
    const hero = () => Object.assign(new Hero(), { known: { ...new Hero().known, options: { nightChallenge } } });
    expect(outcomes(hero, "nightsRest")).toEqual(expected);
  });
});

test("Practice suggests a Stat, and has the Drawback of the one used", () => {
  expect(outcomes(student, "practice", { subject: "Stealth" })[1]).toEqual(["remember", "fatigue/stress"]);
  expect(outcomes(student, "practice", { subject: "hex" })).toEqual([["remember"], ["remember", "stress"], ["stress"]]);
  expect(outcomes(student, "practice", { subject: "p1", stat: "might" })[2]).toEqual(["fatigue"]);
  expect(refusalOf(() => student().think("spell", "Hex").plan("practice", { subject: "Hex" }))).toBe(
    "DARK.Memory.held",
  );
});

test("training risks Trauma for a Talent and nothing for a Skill", () => {
  const lesson = (talent) => ({ lesson: { source: { _id: "x", name: "X", system: {} }, talent, known: false } });
  expect(outcomes(student, "train", lesson(true))).toEqual([["learn"], ["learn", "trauma"], ["trauma"]]);
  expect(outcomes(student, "train", lesson(false))).toEqual([["learn"], ["learn"], []]);
  expect(refusalOf(() => student().plan("train", { ...lesson(true), stat: "might" }))).toBe("DARK.Why.statNotOffered");
});

describe("warnings", () => {
  const warned = (hero, move, request) => dangers(hero.state, hero.plan(move, request));
  const worn = (count, harm) => harmed(new Hero(), ...Array(count).fill(harm));

  test("name a fate only when a Drawback could bring it", () => {
    expect(warned(worn(4, "wound"), "defend")).toEqual([]);
    expect(warned(worn(5, "wound"), "defend")).toEqual(["dead"]);
    expect(warned(worn(5, "wound"), "challenge", { stat: "intellect" })).toEqual([]);
    expect(warned(worn(5, "stress"), "challenge", { stat: "agility" })).toEqual(["broken"]);
    expect(warned(worn(5, "wound"), "defend", { modifier: 7 })).toEqual([]);
  });

  test("count both Challenges of a bad night", () => {
    expect(warned(worn(4, "fatigue"), "nightsRest")).toEqual([]);
    expect(warned(worn(4, "fatigue"), "nightsRest", { slept: false })).toEqual(["dead"]);
  });
});

describe("Talents", () => {
  test("Weapon Master holds several weapon types", () => {
    const hero = new Hero().talent("Weapon Master");
    for (const topic of ["  Swords", "Great  Axes"]) hero.play("practice", { topic }, SUCCESS);
    expect(hero.character.psyche.names).toEqual(["Swords", "Great Axes"]);
    expect(refusalOf(() => hero.plan("practice", { topic: "x".repeat(81) }))).toBe("DFS.Error.tooLong");
  });

  test("Bastion softens only a mixed Defend with Might", () => {
    const hero = () => new Hero().talent("Bastion");
    expect(outcomes(hero, "defend", { stat: "might" })).toEqual([[], ["fatigue"], ["wound"]]);
    expect(outcomes(hero, "defend")).toEqual([[], ["wound"], ["wound"]]);
  });

  test("Healer treats another with their own Might and Stress", () => {
    const hero = new Hero({ might: 2 }).talent("Healer");
    const target = { ...foe, foe: false, wounds: 1 };
    expect(hero.plan("tendWounds", { target }).challenges[0].rating).toBe(2);
    expect(hero.play("tendWounds", { target }, MIXED).map(({ to }) => Boolean(to))).toEqual([true, false]);
  });

  test("Pious adds several concepts with one Spirit roll", () => {
    const hero = new Hero().talent("Pious");
    hero.known.concepts = ["Fire", "Mercy", "Iron"];
    expect(brief(hero.play("practice", { concepts: ["fire", "Iron"] }, MIXED)).at(-1)).toBe("stress/fatigue");
    expect(hero.thoughts).toEqual(["Fire", "Iron", "stress", "", ""]);
  });

  test("Ambusher attacks with Agility for Fatigue, and needs no slot for the second die", () => {
    const hero = () => new Hero().talent("Ambusher");
    expect(outcomes(hero, "attack", { stat: "agility" })[2]).toEqual(["fatigue"]);
    expect(hero().plan("defend", { edge: true }).challenges[0].skill).toBe("Ambusher");
  });

  test.each(["Wąż", "Волк", "Araignée"])("Hunter knows the quarry %s by a numbered token", (name) => {
    const hero = new Hero().talent("Hunter");
    hero.play("attack", { quarry: name }, SUCCESS);
    expect(hero.plan("attack", { target: { ...foe, name: `${name} (2)` } }).challenges[0].skill).toBe(name);
  });

  test("Hunter keeps one quarry, which helps from the roll that declares it", () => {
    const hero = new Hero().talent("Hunter");
    hero.play("attack", { quarry: "Boar" }, SUCCESS);
    expect(hero.plan("attack", { target: { ...foe, name: "Boar #2" } }).challenges[0].skill).toBe("Boar");
    expect(hero.plan("defend", { quarry: true, target: foe }).challenges[0].skill).toBe("Wolf");
    hero.play("defend", { quarry: true, target: foe }, SUCCESS);
    expect(hero.character.psyche.names).toEqual(["Wolf"]);
    expect(hero.plan("attack", { target: foe }).challenges[0].skill).toBe("Wolf");
    expect(hero.plan("attack", { target: { ...foe, uuid: "Actor.other" } }).challenges[0].skill).toBeNull();
    expect(brief(hero.play("attack", { target: { ...foe, falls: true } }, SUCCESS))).toEqual(["foeWounds", "forget"]);
  });

  test("Magus adds up to Intellect + 2 copies of a Spell, and no second Skill", () => {
    const hero = student().talent("Magus").think("skill", "Stealth");
    hero.stats.intellect = 1;
    hero.play("practice", { subject: "Hex", copies: 3 }, SUCCESS);
    expect(hero.character.psyche.names).toEqual(["Stealth", "Hex", "Hex", "Hex"]);
    expect(refusalOf(() => hero.plan("practice", { subject: "Hex", copies: 4 }))).toBe("DFS.Error.notInRange");
    expect(refusalOf(() => hero.plan("practice", { subject: "Stealth" }))).toBe("DARK.Memory.held");
  });

  test("Occultist casting with Might keeps the Spell, and still risks Trauma", () => {
    const hero = () => harmed(new Hero().talent("Occultist").think("spell", "Hex"), "stress", "stress");
    expect(outcomes(hero, "castSpell", { stat: "might" })).toEqual([[], ["fatigue"], ["fatigue"]]);
    expect(brief(hero().play("castSpell", { stat: "might" }, [1, 8, 8]))).toEqual(["trauma"]);
    expect(outcomes(hero, "castSpell")[2]).toEqual(["forget", "stress"]);
  });
});
