import { expect, test } from "vitest";
import { trialsOf } from "../../../src/core/rules/simulation.ts";
import { darkFantasyTrial, rollAgainst } from "../../../src/dark-fantasy/rules/fight.ts";
import { Hero } from "./hero.ts";

/** Dice whose d6s and d8s repeat these faces. Any other die picks the first of a list. */
function dice(d6s, d8s) {
  const faces = { 6: d6s, 8: d8s };
  const rolled = { 6: 0, 8: 0 };
  return (sides) => faces[sides]?.[rolled[sides]++ % faces[sides].length] ?? 1;
}
const success = () => dice([6], [1]);
const mixed = () => dice([1], [1, 8]);
const failure = () => dice([1], [8]);

const foe = (max, { taken = 0, threats = [] } = {}) => ({ wounds: { taken, max }, threats });
const trial = (heroes, foes) =>
  darkFantasyTrial({ party: heroes.map(({ profile }, index) => ({ id: `hero${index}`, profile })), foes });
const DREAD = { threats: [{ name: "Howls", stat: "spirit" }] };

test("a Success wounds the foe on both Attack and Defend, counting from the Wounds that it has", () => {
  expect(trial([new Hero()], [foe(6)])(success())).toEqual({ rounds: 3, winner: "party", fallen: [] });
  expect(trial([new Hero()], [foe(6, { taken: 4 })])(success()).rounds).toBe(1);
});

test("a Stat Challenge against a threat wounds nobody", () => {
  expect(trial([new Hero()], [foe(6, DREAD)])(success()).rounds).toBe(6);
});

test.each([
  [0, 3],
  [2, 4],
])("with Might %i, a Fatigue and a Wound each round kill in round %i", (might, rounds) => {
  expect(trial([new Hero({ might })], [foe(1)])(failure())).toEqual({ rounds, winner: "opponents", fallen: ["hero0"] });
});

test("harm already taken counts, and gear is dropped before anyone dies", () => {
  const hero = new Hero().carry("sword", "rope");
  hero.suffer("wound", "wound");
  expect(trial([hero], [foe(1)])(failure()).rounds).toBe(2);
});

test("a Success with a Drawback does both, and five harms are not fatal", () => {
  expect(trial([new Hero()], [foe(5)])(mixed())).toEqual({ rounds: 3, winner: "party", fallen: [] });
  expect(trial([new Hero()], [foe(7)])(mixed())).toEqual({ rounds: 3, winner: "opponents", fallen: ["hero0"] });
});

test("a player with a choice takes the harm that does not break them", () => {
  const hero = new Hero();
  hero.suffer(...Array(5).fill("stress"));
  // Spirit's Drawback is Stress or Fatigue, so the sixth Fatigue comes in round 3.
  expect(trial([hero], [foe(1, DREAD)])(failure()).rounds).toBe(3);
});

test("the party attacks the weakest foe, and a fallen foe makes no threat", () => {
  // The five Wounds cost five harms. One Defend against the weak foe would be a sixth.
  expect(trial([new Hero()], [foe(4), foe(1)])(mixed())).toEqual({ rounds: 3, winner: "party", fallen: [] });
});

test("one character can fall while the party wins", () => {
  const spent = new Hero();
  spent.suffer(...Array(5).fill("wound"));
  expect(trial([spent, new Hero()], [foe(2)])(mixed())).toEqual({ rounds: 1, winner: "party", fallen: ["hero0"] });
});

test("a weapon in the Psyche gives the higher of two d6s", () => {
  const roundsFor = (hero) => trial([hero], [foe(2)])(dice([1, 6], [6])).rounds;
  expect([roundsFor(new Hero()), roundsFor(new Hero().think("weapon", "Swords"))]).toEqual([2, 1]);
});

test("a threat is met with its own Stat, or with the best that a Talent allows for Defend", () => {
  const statOf = (hero, stat) => rollAgainst(hero.profile, { name: "", stat })[0].stat;
  const [plain, bastion] = [new Hero({ might: 3 }), new Hero({ might: 3 }).talent("Bastion")];
  expect([statOf(plain, ""), statOf(bastion, ""), statOf(bastion, "spirit")]).toEqual(["agility", "might", "spirit"]);
});

test("a fight stops after 20 rounds, and the next starts afresh", () => {
  const play = trial([new Hero()], [foe(41)]);
  const stalemate = { rounds: 20, winner: undefined, fallen: [] };
  expect([play(success()), play(success())]).toEqual([stalemate, stalemate]);
});

test("with real dice, a foe of one Wound outlasts the first round only if both rolls fail", () => {
  const fights = [...trialsOf(trial([new Hero({ might: 1 })], [foe(1)]), 2000)];
  const share = fights.filter(({ rounds }) => rounds > 1).length / fights.length;
  // Might 1 fails in 91 of 384 rolls and Agility 0 in 139. Three standard deviations are 0.019.
  expect(Math.abs(share - (91 / 384) * (139 / 384))).toBeLessThan(0.019);
});
