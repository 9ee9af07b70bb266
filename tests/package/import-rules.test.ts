import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { listFiles, ROOT } from "../../tools/build/files.ts";
import { tempFolder } from "./fixtures.ts";

/** A folder under src/, and a line of code in it. */
type Case = [string, string];

const imports = (from: string) => `import { a } from "${from}"; export const b = a;`;

const ALLOWED: Case[] = [
  [".", imports("./gm-tools/index.ts")],
  ["gm-tools", imports("../sorcery/documents/a.ts")],
  ["gm-tools", imports("../dark-fantasy/apps/a.ts")],
  ["dark-fantasy/apps", imports("../documents/a.ts")],
  ["dark-fantasy/apps", imports("../../core/apps/a.ts")],
  ["dark-fantasy/apps", imports("../actions/a.ts")],
  ["sorcery/actions", imports("../documents/a.ts")],
  ["sorcery/actions", imports("../rules/a.ts")],
  ["sorcery/documents", imports("../dice/a.ts")],
  ["core/documents", imports("../models/a.ts")],
  ["sorcery/models", imports("../rules/a.ts")],
  ["sorcery/rules", imports("./a.ts")],
  ["sorcery/rules", imports("./spells/a.ts")],
  ["sorcery/rules", imports("../../core/rules/a.ts")],
  ["dark-fantasy/rules/moves", imports("../a.ts")],
  ["dark-fantasy/rules/moves", imports("../consequences/a.ts")],
  ["dark-fantasy/rules/moves", imports("../../../core/rules/a.ts")],
  ["sorcery/dice", "export const a = [game, Math.random()];"],
];

const FORBIDDEN: Case[] = [
  [".", imports("../tools/preview/a.ts")],
  ["gm-tools", imports("../../tools/preview/a.ts")],
  ["core/models", imports("../../../tools/preview/a.ts")],
  ["core", imports("../sorcery/index.ts")],
  ["core/apps", imports("../../gm-tools/a.ts")],
  ["core/documents", imports("../../dark-fantasy/rules/a.ts")],
  ["sorcery/models", imports("../../dark-fantasy/models/a.ts")],
  ["dark-fantasy/rules", imports("../../sorcery/rules/a.ts")],
  ["dark-fantasy/actions", imports("../apps/a.ts")],
  ["sorcery/actions", imports("../../core/apps/a.ts")],
  ["sorcery/actions", imports("../../dark-fantasy/actions/a.ts")],
  ["sorcery/documents", imports("../actions/a.ts")],
  ["sorcery/models", imports("../actions/a.ts")],
  ["dark-fantasy/documents", imports("../apps/a.ts")],
  ["dark-fantasy/documents", 'export const a = () => import("../apps/a.ts");'],
  ["sorcery/dice", imports("../../core/documents/a.ts")],
  ["core/models", 'import type { A } from "../documents/a.ts"; export type B = A;'],
  ["core/models", 'export type B = import("../documents/a.ts").A;'],
  ["core/models", 'export * from "../apps/a.ts";'],
  ["core/rules", imports("../models/a.ts")],
  ["core/rules", imports("../settings.ts")],
  ["core/rules", imports("yaml")],
  ["dark-fantasy/rules/moves", imports("../../dice/a.ts")],
  ["dark-fantasy/rules/moves", imports("../../index.ts")],
  ...["game", "foundry", "CONFIG", "document", "window", "ui", "Hooks", "Math.random()"].map((name): Case => [
    "sorcery/rules",
    `export const a = ${name};`,
  ]),
  ["core", "export const a: any = 1;"],
];

function rejected(cases: Case[]): Case[] {
  const files = cases.map(([folder, code], index) => [`src/${folder}/case-${index}.ts`, code]);
  const cwd = tempFolder({
    ".oxlintrc.json": readFileSync(path.join(ROOT, ".oxlintrc.json"), "utf8"),
    ...Object.fromEntries(files),
  });
  const oxlint = path.join(ROOT, "node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "--format", "json"], { cwd, encoding: "utf8" });
  const { diagnostics } = JSON.parse(stdout) as { diagnostics: { filename: string }[] };
  return cases.filter((_, index) => diagnostics.some(({ filename }) => filename.endsWith(`case-${index}.ts`)));
}

test("the linter lets imports run down the layers", () => {
  expect(rejected(ALLOWED)).toEqual([]);
});

test("the linter stops imports that run up or across, and rules that reach for Foundry", () => {
  expect(rejected(FORBIDDEN)).toEqual(FORBIDDEN);
});

test("the linter stops a cycle of imports, even one of types", () => {
  const cycle: Case[] = [
    ["core/rules", 'import type { B } from "./case-1.ts"; export type A = B[];'],
    ["core/rules", 'import type { A } from "./case-0.ts"; export interface B { a: A }'],
  ];
  expect(rejected(cycle)).toEqual(cycle);
});

/** Every match in src/, each with the name of its file. */
function inSource(pattern: RegExp): string[] {
  const src = path.join(ROOT, "src");
  return listFiles(src).flatMap((file) =>
    [...readFileSync(path.join(src, file), "utf8").matchAll(pattern)].map(([found]) => `${file}: ${found}`),
  );
}

// The linter has no rule for these two.
test("every import is static", () => {
  expect(inSource(/(?<![.\w])import\s*\(.*/g)).toEqual([]);
  expect(inSource(/import\.meta\.glob[^;]*/g).filter((glob) => !glob.includes("eager: true"))).toEqual([]);
});

test("at most 15 casts go through unknown, never or object", () => {
  const casts = inSource(/\bas (unknown|never|object)\b/g);
  expect(casts.length, casts.join("\n")).toBeLessThanOrEqual(15);
});
