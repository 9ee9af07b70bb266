import { readFileSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { moneyText, signed, translate } from "../../../src/core/language.ts";
import { text } from "../../../src/core/rules/text.ts";
import { DAY, HOUR, spanOf } from "../../../src/core/rules/time.ts";
import { readWords } from "../../../tools/lang/files.ts";

const english = readWords("en");

/** Foundry's localization as its types describe it, except that a missing key or value throws. */
function reading(lang, own = english) {
  const has = (key, fallback = true) => key in own || (fallback && key in english);
  const localize = (key) => own[key] ?? english[key] ?? expect.unreachable(`${key} is missing`);
  const format = (key, data) =>
    localize(key).replaceAll(/\{(\w+)\}/g, (_, name) => data[name] ?? expect.unreachable(`${key} needs {${name}}`));
  vi.stubGlobal("game", { i18n: { lang, has, localize, format, getListFormatter: () => new Intl.ListFormat(lang) } });
}

afterEach(() => void vi.unstubAllGlobals());

const harm = (kind) => text(`DARK.Harm.${kind}.name`);
const removed = (kind, count) => translate(text("DARK.Relief.note", { harm: harm(kind), count }));

const POLISH = {
  "DFS.Span.hour": "{count} godziny (ułamek)",
  "DFS.Span.hour_count_one": "{count} godzina",
  "DFS.Span.hour_count_few": "{count} godziny",
  "DFS.Span.hour_count_many": "{count} godzin",
  "DFS.Effects.Does.upgrade": "{what}: {value}",
  "DFS.Effects.Does.upgrade_value_few": "{what}: kilka",
  "DARK.Harm.stress.name": "Stres",
  "DARK.Relief.note": "{harm}: −{count}.",
  "DARK.Relief.note_harm_wound": "Usunięto {count} Rany.",
  "DARK.Relief.note_harm_wound_count_one": "Usunięto Ranę.",
  "DARK.Relief.note_harm_wound_count_many": "Usunięto {count} Ran.",
};

test("English has a singular, and only Wounds have a plural", () => {
  reading("en");
  expect(translate(spanOf(DAY + 2 * HOUR))).toBe("1 day and 2 hours");
  expect([removed("wound", 1), removed("wound", 2), removed("stress", 2)]).toEqual([
    "Removed 1 Wound.",
    "Removed 2 Wounds.",
    "Removed 2 Stress.",
  ]);
  const gains = ["wound", "stress"].flatMap((kind) =>
    [1, 2].map((count) => translate(text("DARK.Use.gain", { count, harm: harm(kind) }))),
  );
  expect(gains).toEqual(["Gain a Wound", "Gain 2 Wounds", "Gain Stress", "Gain 2 Stress"]);
});

test("Polish has one, few, many and other", () => {
  reading("pl", POLISH);
  expect([1, 2, 5, 12, 22, 1.5].map((count) => translate(text("DFS.Span.hour", { count })))).toEqual([
    "1 godzina",
    "2 godziny",
    "5 godzin",
    "12 godzin",
    "22 godziny",
    "1,5 godziny (ułamek)",
  ]);
});

test("a language can have forms where English has none, and by a term and then a number", () => {
  reading("pl", POLISH);
  expect(translate(text("DFS.Effects.Does.upgrade", { what: "X", value: 3 }))).toBe("X: kilka");
  expect([removed("wound", 1), removed("wound", 5), removed("stress", 1)]).toEqual([
    "Usunięto Ranę.",
    "Usunięto 5 Ran.",
    "Stres: −1.",
  ]);
});

test("what is not translated is English, by the English rules", () => {
  // French puts 0 in the singular.
  reading("fr", {});
  expect([0, 1].map((amount) => translate(moneyText(amount, "darkFantasy")))).toEqual(["0 coins", "1 coin"]);
});

test("a translated sentence never takes an English form", () => {
  reading("de", { "DFS.Span.day": "Tage: {count}" });
  expect(translate(spanOf(DAY))).toBe("Tage: 1");
});

test("numbers and lists are in the reader's locale", () => {
  reading("pt-BR", {});
  expect([translate([1500, 2.5, -0]), signed(-1200)]).toEqual(["1.500, 2,5 e 0", "−1.200"]);
});

const textsIn = (value) =>
  typeof value !== "object" || !value
    ? []
    : /^[A-Z]+\./.test(value.key)
      ? [value]
      : Object.values(value).flatMap(textsIn);

describe("stored words", () => {
  test.each([1, 2])("everything in the saved world of format %i resolves with the data that it has", (format) => {
    reading("en");
    const texts = textsIn(JSON.parse(readFileSync(`tests/fixtures/world-${format}.json`, "utf8")));
    expect(texts.length).toBeGreaterThan(40);
    expect(texts.map(translate).filter((words) => /\{\w+\}|undefined/.test(words))).toEqual([]);
  });

  test("every key that the first release could store resolves with the values that it had then", () => {
    reading("en");
    const released = Object.entries<string>(JSON.parse(readFileSync("tests/fixtures/stored-keys.json", "utf8")));
    expect(released.length).toBeGreaterThan(100);
    for (const [key, names] of released) {
      const data = Object.fromEntries(names.split(" ").map((name) => [name, "x"]));
      expect(translate(text(key, data))).not.toBe("");
    }
  });

  test("plural forms that had keys of their own read as they did", () => {
    reading("en");
    const stored = [
      text("DFS.Trade.Amount.darkFantasy.one", { amount: "1" }),
      text("DFS.Trade.Amount.darkFantasy.many", { amount: "1,500" }),
      text("DFS.Trade.Amount.sorcery.one", { amount: "1" }),
      text("SORCERY.LevelUp.actions.several", { count: 2, actions: 3 }),
      text("DARK.Relief.note", { count: 2, harm: text("DARK.Use.wounds") }),
    ];
    expect(stored.map(translate)).toEqual([
      "1 coin",
      "1,500 coins",
      "$1",
      "2 more actions: 3 a round.",
      "Removed 2 Wounds.",
    ]);
  });
});
