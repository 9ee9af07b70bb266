import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { measureSizes } from "../../tools/bench/sizes.ts";
import { listFiles, ROOT } from "../../tools/build/files.ts";

test("the system ships one script", () => {
  expect(listFiles(path.join(ROOT, "dist")).filter((file) => /\.m?js$/.test(file))).toEqual([
    "dark-fantasy-sorcery.js",
  ]);
});

test("the styles and the zip are within their budgets, and the script grows no further past its own", () => {
  const { script, styles, zip } = measureSizes();
  expect(script, "the script is counted").toBeGreaterThan(10_000);
  // The budget is 160 kB. docs/speed.md says why the script is over it.
  expect(script).toBeLessThanOrEqual(180_000);
  expect(styles).toBeLessThanOrEqual(20_000);
  expect(zip).toBeLessThanOrEqual(6_000_000);
});

// Either makes the browser restyle all that is inside, and together they tripled the time of a sheet's redraw.
test("no `:has` is on the whole page, or leads to an element with no name", () => {
  const css = readFileSync(path.join(ROOT, "dist/dark-fantasy-sorcery.css"), "utf8");
  const selectors = css.match(/[^{};]*:has\([^{}]*(?=\{)/g);
  expect(selectors.length).toBeGreaterThan(10);
  expect(selectors.filter((one) => /(body|html|:root):has\(|:has\(.*\)\s*[ >]\s*(:(?!is)|\*)/.test(one))).toEqual([]);
});
