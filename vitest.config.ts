import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import type {} from "vitest";

declare module "vitest" {
  interface ProvidedContext {
    cores: (13 | 14)[];
    bothCores: (13 | 14)[];
  }
}

const BROWSER_TESTS = ["tests/browser/**/*.test.ts"];
const LONG_TESTS = ["tests/browser/**/*.full.test.ts", "tests/preview/*.browser.test.ts"];

function inBrowser(test: TestProjectInlineConfiguration["test"]): TestProjectInlineConfiguration {
  return {
    test: {
      globalSetup: "tests/support/global-setup.ts",
      // A worker keeps its browser windows from one file to the next.
      isolate: false,
      maxWorkers: 3,
      testTimeout: 120_000,
      // On a busy machine one page can act before another's write has reached it. The storms look for real races, and get no second try.
      retry: 1,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 15_000, interval: 20 } },
      sequence: { groupOrder: 1 },
      ...test,
    },
  };
}

const usual = { include: BROWSER_TESTS, exclude: LONG_TESTS };

export default defineConfig({
  test: {
    projects: [
      // `npm test` runs these two.
      {
        test: {
          name: "unit",
          include: ["tests/unit/**/*.test.ts", "tests/package/**/*.test.ts", "tests/preview/*.test.ts"],
          exclude: ["**/*.browser.test.ts"],
          maxWorkers: 2,
          testTimeout: 60_000,
          hookTimeout: 60_000,
          sequence: { groupOrder: 0 },
        },
      },
      inBrowser({ name: "browser", ...usual, provide: { cores: [14], bothCores: [13, 14] } }),
      // `npm run test:full` runs these two.
      inBrowser({ name: "v13", ...usual, provide: { cores: [13], bothCores: [] }, sequence: { groupOrder: 2 } }),
      inBrowser({
        name: "long",
        include: LONG_TESTS,
        provide: { cores: [13, 14], bothCores: [13, 14] },
        maxWorkers: 2,
        testTimeout: 300_000,
        sequence: { groupOrder: 3 },
      }),
    ],
    // A file whose tests are all for `BOTH_CORES` has none left for the v13 project.
    passWithNoTests: true,
  },
});
