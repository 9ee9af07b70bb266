import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { currentKey } from "../../../src/core/rules/wording.ts";
import { baseOf } from "../../../tools/lang/compare.ts";
import { readWords } from "../../../tools/lang/files.ts";

const keys = [...new Set(Object.keys(readWords("en")).map(baseOf))];

const code = ["src", "templates"]
  .flatMap((root) => readdirSync(root, { recursive: true, encoding: "utf8" }).map((file) => `${root}/${file}`))
  .filter((file) => /\.(ts|hbs)$/.test(file))
  .map((file) => readFileSync(file, "utf8"))
  .join("\n")
  // A template's `(concat "A." part ".b")` is the key `A.*.b`.
  .replaceAll(/\.["'] [\w./]+ ["']\./g, ".*.");

/** Every key in the code. A part that is filled in at run time matches any word, and so does the end of a prefix. */
const mentions = [
  ...code
    .replaceAll(/\$\{[^}]+\}/g, "*")
    .matchAll(/["'`]((?:DFS|DARK|SORCERY|ACTION|SPELL|TABLE|CHECK|TYPES)\.[\w.*]+)["'`]/g),
].map(
  ([, key]) =>
    new RegExp(
      `^${currentKey(key).replace(/\.$/, "").replaceAll(".", "\\.").replaceAll("*", "\\w*")}(\\.\\w+){0,${key.search(/(Setting|ItemField|SPELL.Field|SPELL.Part)$/) >= 0 ? 4 : 1}}$`,
    ),
);

test("every key that the code mentions is in the English file", () => {
  expect(mentions.length).toBeGreaterThan(100);
  expect(mentions.filter((mention) => !keys.some((key) => mention.test(key)))).toEqual([]);
});

test("the English file has no key that nothing mentions", () => {
  const own = keys.filter((key) => !key.startsWith("TYPES."));
  expect(own.filter((key) => !mentions.some((mention) => mention.test(key)))).toEqual([]);
});

test("a template passes a number through dfsText, since Foundry's localize has no plural forms", () => {
  const words = "action character label money name player raises receiver scope stat successor title what who";
  const passed = [...code.matchAll(/\{\{localize [^}]*\}\}/g)].flatMap(([call]) => call.match(/\w+(?==)/g) ?? []);
  expect(passed.length).toBeGreaterThan(20);
  expect(passed.filter((name) => !words.split(" ").includes(name))).toEqual([]);
});
