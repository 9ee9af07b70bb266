import { describe, expect, test } from "vitest";
import { provenOutcome } from "../../../src/dark-fantasy/rules/moves/claimed-roll.ts";
import { bestStat, skillAgainstThreat } from "../../../src/dark-fantasy/rules/moves/suggestions.ts";
import { commandFor, threatAmong } from "../../../src/dark-fantasy/rules/threats.ts";
import { Hero, refusalOf } from "./hero.ts";

describe("a foe's threats", () => {
  const threats = [
    { name: "Bites", stat: "" },
    { name: "Drags you under", stat: "spirit" },
  ];
  const asked = (wanted, among = threats) => commandFor(threatAmong(among, wanted, "Leech"));

  test("are found by name in any case, or by index, and the first is the default", () => {
    expect([undefined, 0, "bites"].map((wanted) => asked(wanted))).toEqual(Array(3).fill("move defend"));
    expect([1, " drags  YOU under "].map((wanted) => asked(wanted))).toEqual(Array(2).fill("challenge spirit"));
    expect(asked(undefined, [])).toBe("move defend");
  });

  test.each(["Flies", "", 2, -1, 0.5, null, {}])("do not include %j", (wanted) => {
    expect(refusalOf(() => asked(wanted))).toMatch(/noThreat$/);
    expect(refusalOf(() => asked(wanted, []))).toMatch(/noThreats$/);
  });
});

describe("what is suggested against a threat", () => {
  const skills = [
    { name: "Acrobatics", stat: "agility" },
    { name: "Athletics", stat: "might" },
    { name: "Religion", stat: "spirit" },
  ];
  const holding = (...entries) => ({ skills, psyche: { entries: entries.map(([kind, name]) => ({ kind, name })) } });

  test("is a Skill of the rolled Stat, and only if it is in the Psyche", () => {
    const profile = holding(["trait", "Brave"], ["skill", "Athletics"], ["skill", "Acrobatics"]);
    expect(skillAgainstThreat(profile, "defend", "agility")).toBe("Acrobatics");
    expect(skillAgainstThreat(profile, "defend", "might")).toBe("Athletics");
    expect(skillAgainstThreat(profile, "challenge", "spirit")).toBeUndefined();
  });

  test("is a weapon type for Defend alone", () => {
    const profile = holding(["weapon", "Swords"]);
    expect(skillAgainstThreat(profile, "defend", "agility")).toBe("Swords");
    expect(skillAgainstThreat(profile, "challenge", "agility")).toBeUndefined();
  });

  test("is the higher Stat, and a Skill only breaks a tie", () => {
    const best = (stats, skilled) => bestStat({ stats }, ["agility", "might"], (stat) => stat === skilled);
    expect(best({ agility: 1, might: 2 }, "agility")).toBe("might");
    expect(best({ agility: 2, might: 2 }, "might")).toBe("might");
    expect(best({ agility: 2, might: 2 })).toBe("agility");
  });
});

describe("the outcome that an Attack's dice prove", () => {
  const { profile } = new Hero({ might: 2, spirit: 3 });
  const proven = ({ own = [3], opposing = [5, 6], sides = [6, 8], total = 5, ...terms }) =>
    provenOutcome(profile, "attack", {
      terms: { stat: "might", rating: 2, modifier: 0, skill: null, ...terms },
      dice: [own, opposing].map((faces, index) => ({ sides: sides[index], faces })),
      total,
    });

  test("follows the rulebook, with a Skill or a modifier too", () => {
    expect(proven({})).toBe("mixed");
    expect(proven({ opposing: [6, 6] })).toBe("failure");
    expect(proven({ own: [1, 4], skill: "Athletics", total: 6 })).toBe("success");
    expect(proven({ modifier: 1, total: 6 })).toBe("success");
  });

  test.each([
    { total: 9 },
    { own: [7], total: 9 },
    { own: [3, 1] },
    { opposing: [] },
    { opposing: [0, 0] },
    { sides: [6, 4], opposing: [1, 1] },
    { rating: 5, total: 8 },
    { bonus: 3, total: 8 },
    { modifier: 21, total: 26 },
    { stat: "spirit", rating: 3, total: 6 },
  ])("is nothing for %j", (claim) => {
    expect(proven(claim)).toBeUndefined();
  });
});
