import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const keysOf = (node, prefix = "") =>
  Object.entries(node).flatMap(([key, value]) =>
    typeof value === "string" ? prefix + key : keysOf(value, `${prefix}${key}.`),
  );
const keys = readdirSync("lang").flatMap((file) => keysOf(JSON.parse(readFileSync(`lang/${file}`, "utf8"))));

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
      `^${key.replace(/\.$/, "").replaceAll(".", "\\.").replaceAll("*", "\\w*")}(\\.\\w+){0,${key.search(/(Setting|ItemField|SPELL.Field|SPELL.Part)$/) >= 0 ? 4 : 1}}$`,
    ),
);

test("every key that the code mentions is in the language file", () => {
  expect(mentions.length).toBeGreaterThan(100);
  expect(mentions.filter((mention) => !keys.some((key) => mention.test(key)))).toEqual([]);
});

test("the language file has no key that nothing mentions", () => {
  const own = keys.filter((key) => !key.startsWith("TYPES."));
  expect(own.filter((key) => !mentions.some((mention) => mention.test(key)))).toEqual([]);
});
