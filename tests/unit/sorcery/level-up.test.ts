import { expect, test } from "vitest";
import { levelUp } from "../../../src/sorcery/rules/consequences/experience.ts";
import { changesBetween, raisesTo, ranksOf, shifted } from "../../../src/sorcery/rules/level-up.ts";
import { chartOf } from "./charts.ts";

const stature = (ratings, more = {}) => ({ ratings, chart: ratings, maximums: {}, knacks: [], ...more });
const last = ({ key }) => key.split(".").slice(2).join(".");

/** Each sentence as its key and its values, such as "dice body 1". */
function changes(before, after, cap = "capped") {
  return changesBetween(before, after, cap).flatMap((sentence) => {
    const { changes: listed, line, count } = sentence.data;
    if (!listed) return [last(sentence), line && last(line), count].filter(Boolean).join(" ");
    return listed.map(({ data: { name, from, to } }) => `${last(name).split(".")[0]} ${from}>${to}`);
  });
}

const raising = (base, cells, cap?) => changes(stature(base), stature({ ...base, ...cells }), cap);

test("a row gains a die only when its lowest cell reaches 4, 7 or 10, or leaves 0", () => {
  const body = chartOf(1, { physical: 7, athletics: 7 });
  expect(raising(body, { property: 3 })).toEqual([]);
  expect(raising(body, { property: 4 })).toEqual(["dice body 1"]);
  expect(raising(body, { property: 7 })).toEqual(["dice body 2"]);
  expect(raising(chartOf(1, { fame: 0 }), { fame: 1 })).toEqual(["dice personality 1", "dice resources 1"]);
});

test("Physical brings HP, an action and the rulebook's figures", () => {
  expect(raising(chartOf(1), { physical: 2 })).toEqual([
    "actions 1",
    "physical 30>60",
    "lift 50>100",
    "throw 10>20",
    "breath 15>30",
    "initiative 2>3",
    "walk 2>3",
    "run 4>6",
  ]);
});

test("no action is promised beyond the cap", () => {
  const quick = chartOf(1, { physical: 2 });
  expect(raising(quick, { mental: 5 })).not.toContainEqual(expect.stringContaining("actions"));
  expect(raising(quick, { mental: 5 }, "uncapped")).toContain("actions 2");
});

test("the budgets that grow are named", () => {
  expect(raising(chartOf(1), { sorcery: 3, knacks: 2, academics: 3, contacts: 2 })).toEqual([
    "primarySchools 0>1",
    "secondarySchools 0>1",
    "knacks 1>2",
    "degrees 0>1",
    "contacts 2>4",
    "radius 15>25",
  ]);
});

test("a rating that an Active Effect fixes changes nothing", () => {
  const chart = chartOf(1, { physical: 5 });
  expect(changes(stature(chartOf(1), { chart }), stature(chartOf(1, { physical: 2 }), { chart }))).toEqual([]);
});

test("ratings are checked, in any letter case", () => {
  const ratings = chartOf(3);
  expect(raisesTo(ratings, { " Physical ": 5, fame: 3 })).toEqual([{ cell: "physical", from: 3, to: 5 }]);
  for (const rating of [2, 13, 3.5, "4"]) expect(() => raisesTo(ratings, { fame: rating })).toThrow("notInRange");
  expect(() => raisesTo(ratings, { luck: 4 })).toThrow("notOneOf");
  expect(() => raisesTo(ratings, { fame: 3 })).toThrow("nothing");
  expect(() => raisesTo(ratings, "fame")).toThrow("notRatings");
});

test("taking a level-up back removes only its own ranks", () => {
  const first = { raises: [{ cell: "fame", from: 1, to: 3 }] };
  const second = { raises: [{ cell: "fame", from: 3, to: 4 }] };
  expect(shifted(chartOf(1, { fame: 6 }), ranksOf([second]), ranksOf([first, second]))).toEqual(
    chartOf(1, { fame: 4 }),
  );
});

test("a card that was picked on another chart cannot be applied", () => {
  const data = { level: 2, raises: [{ cell: "fame", from: 1, to: 3 }] };
  expect(levelUp.choices({ ratings: chartOf(1) }, data, "C-0").options[0].change).toEqual({
    records: { levelUps: data },
  });
  expect(levelUp.choices({ ratings: chartOf(2) }, data, "C-0").options).toEqual([]);
});
