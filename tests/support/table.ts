import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "playwright-core";
import { expect, inject, onTestFinished } from "vitest";
import type { UserName } from "../../tools/preview/common/protocol.ts";
import { returnWindow, type Screen, takeWindow } from "./windows.ts";

export type Core = 13 | 14;

/** The versions for most tests: v14 in `npm test`, and v13 in `npm run test:full`. */
export const CORES = inject("cores");

/** For a test of something that the versions do differently: both in `npm test`. */
export const BOTH_CORES = inject("bothCores");

/** For a test of something that only v14 has. */
export const ONLY_V14 = CORES.filter((core) => core === 14);

export interface Table {
  /** Opens a page as this user and waits for `game.ready`. `before` can add scripts or routes first. */
  join(
    user: UserName,
    options?: { theme?: "light" | "dark"; lang?: string; screen?: Screen; before?: (page: Page) => Promise<unknown> },
  ): Promise<Page>;
  /** Excuses matching console errors, console warnings and page errors. The test fails if none occurs. */
  expectError(pattern: RegExp): void;
  /** Excuses them whether or not any occurs. */
  allowError(pattern: RegExp): void;
}

const LOAD_TIMEOUT = 60_000;

export async function untilReady(page: Page): Promise<void> {
  await page.waitForFunction("globalThis.game?.ready || document.querySelector('.fatal')", null, {
    timeout: LOAD_TIMEOUT,
  });
  const [failure] = await page.locator(".fatal").allTextContents();
  if (failure) throw new Error(`The preview did not start. ${failure}`);
}

/** Serves a module's folder where Foundry would, and resolves to its id. */
async function serveModule(page: Page, folder: string): Promise<string> {
  const { id } = JSON.parse(readFileSync(path.join(folder, "module.json"), "utf8")) as { id: string };
  const prefix = `${inject("previewUrl")}modules/${id}/`;
  await page.route(`${prefix}**`, (route) =>
    route.fulfill({ path: path.join(folder, route.request().url().slice(prefix.length)) }),
  );
  return id;
}

interface TableOptions {
  /** "" is the furnished world, which all tests share. */
  world?: string;
  /** The folders of the modules that are active in it, each with a `module.json`. */
  modules?: string[];
}

/** A new, empty world for the current test. */
export async function openTable(core: Core, { world = randomUUID(), modules = [] }: TableOptions = {}): Promise<Table> {
  const pages: Page[] = [];
  const problems: string[] = [];
  const wanted: RegExp[] = [];
  const allowed: RegExp[] = [];

  onTestFinished(async ({ task }) => {
    // A round trip to each page lets what it has already logged arrive.
    await Promise.allSettled(pages.flatMap((page) => page.context().pages()).map((page) => page.evaluate("0")));
    const seen = [...problems];
    await Promise.all(pages.map((page) => returnWindow(page, task.result?.state === "fail")));
    const matches = (problem: string, pattern: RegExp) => problem.search(pattern) >= 0;
    expect(
      seen.filter((problem) => ![...wanted, ...allowed].some((pattern) => matches(problem, pattern))),
      "browser errors",
    ).toEqual([]);
    expect(
      wanted.filter((pattern) => !seen.some((problem) => matches(problem, pattern))),
      "errors that never came",
    ).toEqual([]);
  });

  return {
    expectError: (pattern) => void wanted.push(pattern),
    allowError: (pattern) => void allowed.push(pattern),
    async join(user, { theme = "light", screen, lang = "en", before } = {}) {
      const page = await takeWindow(screen);
      pages.push(page);
      page.on("pageerror", (error) => problems.push(`${user}: ${error.stack ?? error.message}`));
      page.on("console", (message) => {
        if (["error", "warning"].includes(message.type()))
          problems.push(`${user}: ${message.text()} (${message.location().url})`);
      });
      await before?.(page);
      const query = new URLSearchParams({ user, core: String(core), world, theme, lang });
      for (const folder of modules) query.append("module", await serveModule(page, folder));
      await page.goto(`${inject("previewUrl")}?${query}`, { timeout: LOAD_TIMEOUT });
      await untilReady(page);
      return page;
    },
  };
}

/** Fixes the next dice that this page rolls, in order. One die too many throws. */
export async function loadDice(page: Page, dice: [face: number, sides: number][]): Promise<void> {
  const uniforms = dice.map(([face, sides]) => 1 - (face - 0.5) / sides);
  await page.evaluate((queue) => {
    const { Dice } = Reflect.get(globalThis, "CONFIG") as { Dice: { randomUniform(): number } };
    Dice.randomUniform = () => {
      const next = queue.shift();
      if (next === undefined) throw new Error("More dice were rolled than the test loaded.");
      return next;
    };
  }, uniforms);
}
