import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { bundleSystem } from "../../tools/build/bundle.ts";
import { listFiles } from "../../tools/build/files.ts";
import { emitIcons } from "../../tools/build/icons.ts";
import { tempFolder } from "./fixtures.ts";

test("the bundle is one script, which runs once when its URL has a query, and classes keep their names", async () => {
  const root = tempFolder({
    "package.json": '{ "type": "module" }',
    "src/roll.ts": 'console.log("loaded"); export class ChallengeRoll {}',
    "src/lazy.ts": 'import { ChallengeRoll } from "./roll.ts"; export const roll = new ChallengeRoll();',
    "src/main.ts": `import { ChallengeRoll } from "./roll.ts";
      import("./lazy.ts").then(({ roll }) => console.log(ChallengeRoll.name, String(roll instanceof ChallengeRoll)));`,
  });
  await bundleSystem(path.join(root, "dist"), root);

  expect(listFiles(path.join(root, "dist"))).toEqual(["dark-fantasy-sorcery.js"]);
  const entry = `${pathToFileURL(path.join(root, "dist/dark-fantasy-sorcery.js")).href}?v=1`;
  const output = execFileSync(process.execPath, ["-e", `import(${JSON.stringify(entry)})`], { encoding: "utf8" });
  expect(output).toBe("loaded\nChallengeRoll true\n");
});

test("a glyph named in a Sass partial is drawn beside the stylesheet", async () => {
  const root = tempFolder({
    "src/main.ts": 'import "../styles/main.scss";',
    "styles/main.scss": '@use "core/slots";',
    "styles/core/_slots.scss": '@each $name in rat, fog { .#{$name} { mask: url("glyphs/#{$name}.svg"); } }',
  });
  const dist = path.join(root, "dist");
  await bundleSystem(dist, root);
  emitIcons(dist, []);

  expect(readFileSync(path.join(dist, "dark-fantasy-sorcery.css"), "utf8")).toContain("url(glyphs/rat.svg)");
  expect(listFiles(path.join(dist, "glyphs"))).toEqual(["fog.svg", "rat.svg"]);
  expect(readFileSync(path.join(dist, "glyphs/rat.svg"), "utf8")).not.toContain("<rect");
});

test("a glyph that the script names by its path is drawn too", () => {
  const dist = tempFolder({ "main.js": 'const icon = "systems/dark-fantasy-sorcery/glyphs/lyre.svg";' });
  emitIcons(dist, []);

  expect(listFiles(path.join(dist, "glyphs"))).toEqual(["lyre.svg"]);
  expect(readFileSync(path.join(dist, "glyphs/lyre.svg"), "utf8")).not.toContain("<rect");
});

test("only the icons in use are drawn, each with the size that a token texture needs", () => {
  const dist = tempFolder({ "templates/a.hbs": '<img src="systems/dark-fantasy-sorcery/icons/anvil.svg">' });
  emitIcons(dist, []);

  expect(listFiles(path.join(dist, "icons"))).toEqual(["anvil.svg"]);
  expect(readFileSync(path.join(dist, "icons/anvil.svg"), "utf8")).toMatch(/^<svg [^>]*width="512" height="512"/);
});

test("an unknown icon fails the build, naming the file", () => {
  const dist = tempFolder({ "templates/a.hbs": '<img src="systems/dark-fantasy-sorcery/icons/anvill.svg">' });
  expect(() => emitIcons(dist, [])).toThrow('templates/a.hbs: game-icons has no icon named "anvill".');
});
