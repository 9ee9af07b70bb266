import path from "node:path";
import { expect, test } from "vitest";
import { measureSizes } from "../../tools/bench/sizes.ts";
import { listFiles, ROOT } from "../../tools/build/files.ts";

test("the system ships one script", () => {
  expect(listFiles(path.join(ROOT, "dist")).filter((file) => /\.m?js$/.test(file))).toEqual([
    "dark-fantasy-sorcery.js",
  ]);
});

test("the script, the styles and the zip are within their budgets", () => {
  const { script, styles, zip } = measureSizes();
  expect(script, "the script is counted").toBeGreaterThan(10_000);
  expect(script).toBeLessThanOrEqual(160_000);
  expect(styles).toBeLessThanOrEqual(20_000);
  expect(zip).toBeLessThanOrEqual(6_000_000);
});
