import { expect, test } from "vitest";
import { nightsIn, spanOf, timeOwed } from "../../../src/core/rules/time.ts";
import { exemptFromExpiry } from "../../../src/core/versions.ts";
import { nightsOfRest } from "../../../src/dark-fantasy/rules/moves/rest.ts";
import { hasExpired } from "../../../src/sorcery/rules/lasting.ts";
import { passingTime } from "../../../src/sorcery/rules/passing-time.ts";
import { Hero } from "../dark-fantasy/hero.ts";
import { adult, after, lasting } from "../sorcery/mage.ts";

const [HOUR, DAY] = [3600, 86_400];
const at = (time, round?) => ({ time, combat: round ? { id: "c", round, turn: 0 } : null });

test("each whole day holds a night, and so do 8 hours", () => {
  expect([7, 8, 24, 47, 48].map((hours) => nightsIn(hours * HOUR))).toEqual([0, 1, 1, 1, 2]);
});

test.each([
  [1, 0, DAY],
  [1, 60, DAY - 60],
  [1, 8 * HOUR, 0],
  [3, DAY, 2 * DAY],
  [3, 3 * DAY, 0],
  [1, -1, 0],
  [0, 0, 0],
])("a rest of %i nights that began %i seconds ago is owed %i", (nights, since, owed) => {
  expect(timeOwed(nights, since)).toBe(owed);
});

test.each([
  [1, "1 minute"],
  [HOUR + 120, "1 hour, 2 minute"],
  [DAY - 6, "1 day"],
  [2 * DAY + HOUR + 120, "2 day, 1 hour"],
])("%i seconds are shown as %s", (seconds, words) => {
  const parts = spanOf(seconds).map(({ key, data }) => `${Number(data?.count)} ${key.split(".")[2]}`);
  expect(parts.join(", ")).toBe(words);
});

test("a round from outside combat ends with the first round or any time, and one from inside with hours", () => {
  const over = (began, ...moments) =>
    moments.map((now) => hasExpired(lasting("", {}, { duration: "round", began }), now));
  expect(over(at(9), at(9), at(9, 1), at(0), at(10), at(9, 2))).toEqual([false, false, false, true, true]);
  expect(over(at(0, 1), at(60, 1), at(HOUR, 1))).toEqual([false, true]);
});

test("a changed trait heals only for the nights that it lasts", () => {
  const effects = {
    vigor: lasting("vigor", { physical: 3 }, { duration: "day", began: at(-6) }),
    ward: lasting("ward", { armor: 1 }, { duration: "week", began: at(0) }),
    oath: lasting("oath", {}, { duration: "month", began: at(0) }),
    calm: lasting("calm", {}, { duration: "scene", began: at(0) }),
  };
  const passage = { now: at(0), seconds: 10 * DAY, nights: 10 };
  const { first, last } = passingTime({ actor: "", name: "" }, Object.entries(effects), passage);
  const rested = after(adult({ hp: -50, lasting: effects }), [...first, ...last]);
  expect([rested.offsets.physical, Object.keys(rested.lasting)]).toEqual([-50 + 5 + 9 * 2, ["oath", "calm"]]);
});

test.each([
  { rations: 3, nights: 2, outcome: "mixed", left: 1, fatigue: 0, stress: 0 },
  { rations: 1, nights: 3, outcome: "success", left: 0, fatigue: 3, stress: 0 },
  { rations: 0, nights: 2, outcome: "failure", left: 0, fatigue: 3, stress: 2 },
  { rations: 0, nights: 2, outcome: "failure", house: true, left: 0, fatigue: 5, stress: 2 },
  { rations: 1, nights: 30, outcome: "mixed", fed: true, left: 1, fatigue: 0, stress: 0 },
  { rations: 0, nights: 365, outcome: "success", left: 0, fatigue: 5, stress: 0, statuses: ["dead"] },
  { rations: 0, nights: 365, outcome: "failure", left: 0, fatigue: 3, stress: 5, statuses: ["broken"] },
])("an adventurer with 3 Fatigue and $rations rations rests $nights nights ($outcome)", (row) => {
  const { rations, nights, outcome, house, fed = false, statuses = [], ...expected } = row;
  const hero = new Hero({ might: Math.max(0, rations - 2) });
  hero.suffer("fatigue", "fatigue", "fatigue");
  hero.carry(...Array(rations).fill("ration"));
  if (house) hero.known.options.nightChallenge = "house";
  const { opening = [], challenges = [] } = nightsOfRest(hero.profile, nights, fed);
  hero.apply([...opening, ...challenges.flatMap((one) => one.resolve({ outcome, die: 4, total: 4 }))]);
  const { inventory, psyche } = hero.character;
  expect({ left: hero.items.length, fatigue: inventory.fatigue, stress: psyche.stress }).toEqual(expected);
  expect(hero.statuses).toEqual(statuses);
});

test("v14 is left to expire every Active Effect but the exempt", () => {
  class V14 {
    own = false;
    get isExpiryTrackable() {
      return true;
    }
  }
  const Effect = exemptFromExpiry(V14, ({ own }) => own);
  expect([false, true].map((own) => Object.assign(new Effect(), { own }).isExpiryTrackable)).toEqual([true, false]);
});
