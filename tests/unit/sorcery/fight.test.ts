import { describe, expect, test } from "vitest";
import { seededDie, trialsOf } from "../../../src/core/rules/simulation.ts";
import { matchupOf, sorceryTrial } from "../../../src/sorcery/rules/fight.ts";
import { adult, typeOf } from "./mage.ts";

const AVERAGE = { dice: 2, bonus: 4 };

/** Against no defense, it always has this result. */
const strike = (result, { type = "slashing", bonus = 0, ...rest } = {}) => ({
  attack: { type: typeOf(type), bonus, location: "" },
  pool: { dice: 0, bonus: result },
  area: false,
  ...rest,
});

/** It has one action and no defense, and goes in the order of the list unless a test says otherwise. */
const fighter =
  (role) =>
  (id, strikes = [], { hp = 60, allowance = 1, armor = 0, ...rest } = {}) => ({
    id,
    role,
    strikes,
    state: adult({ hp: hp - 60, allowance, protection: { armor, against: {} } }),
    defenses: {},
    initiative: 0,
    initiativeBonus: 0,
    ...rest,
  });
const [hero, ally, foe] = ["character", "ally", "opponent"].map(fighter);

const play = (fighters, die = seededDie(1), initiative = "once") => sorceryTrial({ fighters, initiative })(die);

describe("one attack", () => {
  const against = (type, bonus, armor = 0) =>
    matchupOf(strike(0, { type, bonus, pool: AVERAGE }), foe("foe", [], { armor, defenses: { [type]: AVERAGE } }));

  test("between equals hits in 575 of 1,296 rolls, whose results add up to 1,778", () => {
    expect(against("slashing", 0).expected).toBeCloseTo(1778 / 1296, 10);
    expect(against("slashing", 14, 3).expected).toBeCloseTo((1778 + 575 * 11) / 1296, 10);
  });

  test("takes its result and bonus less armor, and nothing on a tie", () => {
    expect([-3, 0, 1, 10].map((result) => against("slashing", 5, 3).lossAt(result))).toEqual([0, 0, 3, 12]);
    expect(against("slashing", 0, 6).lossAt(2)).toBe(0);
  });

  test.each([
    ["slashing", 9],
    ["energy", 12],
    ["kinetic", 15],
    ["poison", 0],
    ["fear", 0],
  ])("of %s with a result of 5 and a bonus of 10 takes %i HP through armor 6", (type, loss) => {
    expect(against(type, 10, 6).lossAt(5)).toBe(loss);
  });
});

describe("a fight", () => {
  test.each([
    [1, 6],
    [2, 3],
    [3, 2],
  ])("with %i attacks of 10 a round takes 60 HP in %i rounds", (allowance, rounds) => {
    const fighters = [hero("ann", [strike(10)], { allowance }), foe("foe")];
    expect(play(fighters)).toEqual({ rounds, winner: "party", fallen: [] });
  });

  test("goes to whoever is first, and a tie in initiative to the higher bonus", () => {
    const duel = (own) => play([hero("ann", [strike(60)]), foe("foe", [strike(60)], own)]);
    const lost = { rounds: 1, winner: "opponents", fallen: ["ann"] };
    expect(duel({ initiative: -1, initiativeBonus: 9 }).winner).toBe("party");
    expect([duel({ initiative: 1 }), duel({ initiativeBonus: 1 })]).toEqual([lost, lost]);
  });

  test("rolls initiative again in the second round only under that setting", () => {
    const fighters = [hero("ann", [strike(30)], { initiative: 30 }), foe("foe", [strike(30)], { initiativeBonus: 11 })];
    expect(["once", "everyRound"].map((rule) => play(fighters, seededDie(1), rule).winner)).toEqual([
      "party",
      "opponents",
    ]);
  });

  test("ends a turn when its target falls", () => {
    expect(play([hero("ann", [strike(60)], { allowance: 3 }), foe("a"), foe("b"), foe("c")]).rounds).toBe(3);
  });

  test("has the party finish off the weakest, who then never strikes", () => {
    const fighters = [hero("ann", [strike(20)]), foe("whole"), foe("hurt", [strike(60)], { hp: 20 })];
    expect(play(fighters)).toEqual({ rounds: 4, winner: "party", fallen: [] });
  });

  test("has an opponent pick its victim by a die, and counts no ally as fallen", () => {
    const fighters = [foe("foe", [strike(60)]), ally("dog"), hero("ann"), hero("bo", [strike(60)])];
    expect([1, 2].map((face) => play(fighters, () => face).fallen)).toEqual([[], ["ann"]]);
  });

  test("uses the best weapon until it runs out, and gives the next fight its uses and HP back", () => {
    const fighters = [hero("ann", [strike(5), strike(20, { uses: 2 })]), foe("foe")];
    const fights = [...trialsOf(sorceryTrial({ fighters, initiative: "once" }), 2)];
    // 60 is 2 × 20 + 4 × 5.
    expect(fights.map(({ rounds }) => rounds)).toEqual([6, 6]);
  });

  test("catches three enemies in an area, and no friend", () => {
    const against = (...ids) =>
      play([hero("ann", [strike(60, { area: true })]), hero("bo"), ...ids.map((id) => foe(id))]);
    expect(against("a", "b", "c")).toEqual({ rounds: 1, winner: "party", fallen: [] });
    expect(against("a", "b", "c", "d").rounds).toBe(2);
  });

  test("that nobody can win stops after 20 rounds", () => {
    const fighters = [hero("ann", [strike(5)]), foe("foe", [strike(9, { type: "fear" })], { armor: 5 })];
    expect(play(fighters)).toEqual({ rounds: 20, winner: undefined, fallen: [] });
  });

  test("with real dice ends in the first round as often as one of three attacks hits", () => {
    const fighters = [
      hero("ann", [strike(0, { pool: AVERAGE })], { allowance: 3 }),
      foe("foe", [], { hp: 1, defenses: { slashing: AVERAGE } }),
    ];
    const fights = [...trialsOf(sorceryTrial({ fighters, initiative: "once" }), 4000)];
    const share = fights.filter(({ rounds }) => rounds === 1).length / fights.length;
    // Three standard deviations are 0.018.
    expect(Math.abs(share - (1 - (721 / 1296) ** 3))).toBeLessThan(0.018);
  });
});
