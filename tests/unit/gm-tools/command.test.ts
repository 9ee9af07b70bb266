import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { linkPattern, parseCommand } from "../../../src/core/rules/link.ts";
import { attempt, Refusal } from "../../../src/core/rules/text.ts";
import { STATS } from "../../../src/dark-fantasy/rules/terms.ts";
import { CELLS, TRAITS } from "../../../src/sorcery/rules/terms.ts";
import { DAMAGE_TYPE_IDS, LINKS, MOVES } from "../../support/links.ts";

const RUNS = { seed: 6, numRuns: 1000 };
const NAMES = JSON.parse(readFileSync("lang/en.json", "utf8")).DARK.Move;
const LINK_PATTERN = linkPattern(LINKS);
const VERBS = LINKS.map(({ verb }) => verb);
const parse = (source) => parseCommand(source, LINKS);
const means = (action, options) => ({ action, options });

const one = (values) => fc.constantFrom(...values);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const setting = (name, value) => (value === undefined ? [] : [`${name}=${value}`]);

/** A valid command's words, and what they mean. */
const commands = fc.oneof(
  maybe(one(STATS)).map((stat) => [["challenge", stat], means("darkFantasy.challenge", { stat })]),
  fc
    .tuple(one(MOVES), fc.boolean(), maybe(one(STATS)))
    .filter(([move, , stat]) => !stat || !/rest|train/i.test(move))
    .map(([move, byName, stat]) => [
      ["move", byName ? NAMES[move].name : move, stat],
      means(`darkFantasy.${move}`, { stat }),
    ]),
  fc
    .tuple(one(TRAITS), one(CELLS), maybe(fc.nat(999)))
    .map(([trait, cell, tn]) => [
      ["action", trait, cell, ...setting("tn", tn)],
      means("sorcery.roll", { cells: [trait, cell], tn }),
    ]),
  fc
    .tuple(fc.nat(9999), maybe(one(DAMAGE_TYPE_IDS)))
    .map(([amount, type]) => [["damage", `${amount}`, type], means("sorcery.damage", { amount, type })]),
  fc
    .tuple(fc.nat(9999), one(TRAITS))
    .map(([amount, track]) => [["damage", `${amount}`, track], means("sorcery.damage", { amount, track })]),
  fc
    .tuple(one(DAMAGE_TYPE_IDS), fc.nat(999), maybe(fc.nat(999)))
    .map(([type, tn, bonus]) => [
      ["hazard", ...setting("bonus", bonus), type, ...setting("tn", tn)],
      means("sorcery.hazard", { type, tn, bonus: bonus ?? 0 }),
    ]),
);

test("letter case and spacing never change what a link means", () => {
  const gaps = fc.infiniteStream(one([" ", "   ", "\u00A0", " \t", "&nbsp;", "\n"]));
  fc.assert(
    fc.property(commands, gaps, fc.infiniteStream(fc.boolean()), ([words, meaning], gap, upper) => {
      const typed = `${words.filter(Boolean).join(" ").replaceAll("=", " = ")} `
        .replaceAll(/[a-z]/g, (letter) => (upper.next().value ? letter.toUpperCase() : letter))
        .replaceAll(" ", () => gap.next().value);
      const [[, source, label]] = [...`Try [[/${typed}]]{Go on}.`.matchAll(LINK_PATTERN)];
      expect([parse(source), label]).toEqual([meaning, "Go on"]);
    }),
    RUNS,
  );
});

test.each(["move train might", "move Night's Rest spirit"])("“%s” names a Stat that the move cannot take", (source) => {
  expect(attempt(() => parse(source)).reason.key).toBe("TABLE.Link.noStat");
});

test("any text is either a command or a refusal", () => {
  const word = fc.oneof(one([...STATS, ...MOVES, ...CELLS, "tn=", "=", "10", "constructor", "__proto__"]), fc.string());
  fc.assert(
    fc.property(fc.oneof(one(VERBS), word), fc.array(word, { maxLength: 4 }), (verb, words) => {
      const parsed = attempt(() => parse([verb, ...words].join(" ")));
      expect(parsed instanceof Refusal ? parsed.reason.key : parsed.action).toMatch(
        /^(darkFantasy|sorcery|DFS|ACTION|TABLE)\.[\w.]+$/,
      );
    }),
    RUNS,
  );
});

test("a word too many is never ignored", () => {
  fc.assert(
    fc.property(commands, one(["nonsense", "7", "speed=3"]), ([words], extra) => {
      expect(() => parse([...words.filter(Boolean), extra].join(" "))).toThrow(Refusal);
    }),
    RUNS,
  );
});

test("cells may come in either order, with a plus between them", () => {
  expect(parse("/action athletics + physical")).toEqual(means("sorcery.roll", { cells: ["physical", "athletics"] }));
});

test.each([
  ["challenge mite", "DFS.Error.notOneOf", { value: "mite" }],
  ["move", "TABLE.Link.tooFew", {}],
  ["move dance", "DFS.Error.notOneOf", { value: "dance" }],
  ["move defend luck", "DFS.Error.notOneOf", { value: "luck" }],
  ["action athletics wealth", "ACTION.Why.noTrait", {}],
  ["action physical athletics 12", "TABLE.Link.tooMany", { word: "12" }],
  ["action physical athletics dc=12", "TABLE.Link.noOption", { option: "dc" }],
  ["action physical athletics tn=1 tn=2", "TABLE.Link.twice", { option: "tn" }],
  ["action physical athletics tn=1.5", "DFS.Error.notInRange", { value: "1.5" }],
  ["damage -1", "DFS.Error.notInRange", { value: "-1" }],
  ["damage 2d6 fire", "DFS.Error.notInRange", { value: "2d6" }],
  ["hazard fire", "DFS.Error.blank", { what: { key: "ACTION.Field.tn" } }],
])("“%s” says what is wrong", (source, key, data) => {
  const { reason } = attempt(() => parse(source));
  expect({ data: {}, ...reason }).toMatchObject({ key, data });
});

test("other commands are left to Foundry and modules", () => {
  expect("[[/r 2d6]] [[/movement]] [[/damage-table]] [[2d6]]".match(LINK_PATTERN)).toBeNull();
});
