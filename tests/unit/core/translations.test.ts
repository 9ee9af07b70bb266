import { expect, test } from "vitest";
import { compare, recordOf } from "../../../tools/lang/compare.ts";
import { flatten, readWords, translations } from "../../../tools/lang/files.ts";

const english = readWords("en");

test("English has every form that it needs, and no (s)", () => {
  const faults = compare(english, english, "en", recordOf(english, english));
  expect(faults).toEqual({ missing: [], stale: [], mismatched: [], forms: [] });
  expect(Object.values(english).filter((words) => /\w\(e?s\)/.test(words))).toEqual([]);
});

test("every language has the placeholders, tags and roll links of English", () => {
  const faults = translations().flatMap(({ lang }) =>
    compare(english, readWords(lang), lang, {}).mismatched.map((fault) => `${lang}: ${fault}`),
  );
  expect(faults).toEqual([]);
});

const SOURCE = {
  "A.days": "{count} days for {name}",
  "A.days_count_one": "A day for {name}",
  "A.gain": "Gain {count} {harm}",
  "A.wound.name": "<b>Wound</b>",
  "A.usage": "/move defend",
};
const DAYS = { "A.days": "{count} {name}", "A.days_count_one": "{name}" };
const check = (words, lang = "de") => compare(SOURCE, words, lang, recordOf(SOURCE, words));

test("a key is missing until it is translated, and stale once its English changes or goes", () => {
  expect(check(DAYS)).toEqual({
    missing: ["A.gain: Gain {count} {harm}", "A.wound.name: <b>Wound</b>", "A.usage: /move defend"],
    stale: [],
    mismatched: [],
    forms: [],
  });
  const record = recordOf(SOURCE, DAYS);
  const changed = { ...SOURCE, "A.days_count_one": "One day for {name}" };
  expect(compare(changed, { ...DAYS, "A.old": "Alt" }, "de", record).stale).toEqual([
    "A.old is no longer in English",
    "A.days now reads: {count} days for {name}",
  ]);
  expect(compare(SOURCE, DAYS, "de", {}).stale).toEqual(["A.days is not recorded"]);
});

test("placeholders, tags and roll links must match", () => {
  expect(check({ "A.gain": "{Anzahl} {harm}", "A.wound.name": "Wunde", "A.usage": "/zug" }).mismatched).toEqual([
    "A.gain lacks {count}",
    "A.gain has {Anzahl}, which English has not",
    "A.wound.name has other tags than English",
    "A.usage is a roll link, and must stay /move defend",
  ]);
});

const GAIN = { "A.gain": "{count} {harm}" };

test.each([
  ["pl", DAYS, ["A.days_count_many is lacking", "A.days_count_few is lacking"]],
  ["pt-BR", DAYS, []],
  ["ja", { "A.days": "{count} {name}" }, []],
  ["de", { "A.days": "{count} {name}" }, ["A.days needs plural forms by {count}"]],
  ["de", { ...GAIN, "A.gain_harm_wound": "{count}", "A.gain_harm_wound_count_one": "x" }, []],
  ["de", { ...GAIN, "A.gain_harm_wound_count_one": "x" }, [/needs A.gain_harm_wound$/]],
  ["de", { ...GAIN, "A.gain_count_few": "{harm}" }, [/never chosen/]],
  ["de", { ...GAIN, "A.gain_harm_wunde": "{count}" }, [/never chosen/]],
  ["de", { ...GAIN, "A.gain_count_other": "{harm}" }, [/is not used/]],
  ["de", { ...GAIN, "A.gain_one": "{count} {harm}" }, [/must end in one of its placeholders/]],
  ["de", { ...DAYS, "A.days_name_one": "{count}" }, [/by two values/]],
])("the forms of %s in %o", (lang, words, faults) => {
  expect(check(words, lang).forms).toEqual(faults.map((fault) => expect.stringMatching(fault)));
});

test("a file with a dotted key or a value that is not text is refused", () => {
  expect(() => flatten({ A: { b: "x", "b.c": "y" } })).toThrow("without dots");
  expect(() => flatten({ A: { b: ["x"] } })).toThrow("A.b must be text");
});
