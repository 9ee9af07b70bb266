import { type Browser, chromium, type Page } from "playwright-core";
import { oddsOf, resultSpread } from "../../src/sorcery/rules/odds.ts";
import { browserPath } from "../../tests/support/browser-path.ts";
import { macro } from "../../tests/support/macro.ts";
import { startPreview } from "../preview/main.ts";
import { countTokenActors, countWork, furnish, furnishScenes, type Size, timeRolls, timeSheets } from "./macros.ts";
import { costOf, FIGHTS } from "./rounds.ts";
import { BUDGETS, measureSizes } from "./sizes.ts";

const USUAL: Size = { actors: 50, cards: 500, items: 20 };
const TENFOLD: Size = { actors: 500, cards: 5000, items: 200 };
const ROUNDS = 7;
const RUNS = 9;
const GAMES = ["adventurer", "sorcerer"] as const;

type Game = (typeof GAMES)[number];
type ByGame<Value> = Record<Game, Value>;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Two pools of 14d6, the defender's doubled. */
function timeOdds(): number {
  const pool = { dice: 14, bonus: 24 };
  const once = (): number => {
    const start = performance.now();
    oddsOf(resultSpread([pool], pool, 2));
    return performance.now() - start;
  };
  return median(Array.from({ length: 501 }, once));
}

async function load(page: Page, url: string): Promise<number> {
  await page.goto(url, { timeout: 0 });
  return Number(
    await (await page.waitForFunction("globalThis.game?.ready && performance.now()", null, { timeout: 0 })).jsonValue(),
  );
}

async function megabytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

async function openWorld(browser: Browser, address: string, size: Size) {
  const url = `${address}?core=14&world=bench-${size.actors}`;
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await load(page, url);
  await macro(page, furnish(size));
  const loads = [await load(page, url), await load(page, url), await load(page, url)];
  return { page, load: median(loads), memory: await megabytes(page) };
}

async function joinManyScenes(browser: Browser, address: string): Promise<{ time: number; built: number }> {
  const url = `${address}?core=14&world=bench-scenes`;
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await load(page, url);
  await macro(page, furnishScenes);
  const time = await load(page, `${url}&user=player1`);
  return { time, built: Number(await macro(page, countTokenActors)) };
}

/** The tasks take turns, so that a slow spell of the machine falls on all of them. The first round only warms up. */
async function timeInTurns<Name extends string>(
  tasks: Record<Name, [Page, string]>,
): Promise<(name: Name, type: Game) => number> {
  const rounds: Record<string, ByGame<number>>[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const times: Record<string, ByGame<number>> = {};
    for (const [name, [page, script]] of Object.entries<[Page, string]>(tasks))
      times[name] = (await macro(page, script)) as ByGame<number>;
    rounds.push(times);
  }
  return (name, type) => median(rounds.slice(1).map((times) => times[name]?.[type] ?? NaN));
}

function print(what: string, value: number, unit: string, limit: number, detail = ""): void {
  const shown = `${Number(value.toPrecision(3))}${unit}`;
  console.log(
    `${what.padEnd(44)}${shown.padStart(10)}   ${value <= limit ? "within" : "OVER  "} ${limit}${unit}  ${detail}`,
  );
}

const preview = await startPreview({ port: 0 });
const browser = await chromium.launch({ executablePath: browserPath() });
try {
  const sizes = measureSizes();
  print("Script, gzipped", sizes.script / 1000, " kB", BUDGETS.script / 1000);
  print("Styles, gzipped", sizes.styles / 1000, " kB", BUDGETS.styles / 1000);
  print("Zip", sizes.zip / 1000, " kB", BUDGETS.zip / 1000);
  print("Odds of the largest opposed pools", timeOdds(), " ms", 1);

  for (const fight of FIGHTS) {
    const { name, target } = fight;
    const { gmClicks, playerClicks, cards, height } = await costOf(fight, browser, preview.url);
    print(`A round of ${name}: GM's clicks`, gmClicks, "", target.gmClicks);
    print(`A round of ${name}: players' clicks`, playerClicks, "", target.playerClicks);
    print(`A round of ${name}: cards`, cards, "", target.cards, `(${height.toFixed(0)} px of chat)`);
  }

  const usual = await openWorld(browser, preview.url, USUAL);
  const tenfold = await openWorld(browser, preview.url, TENFOLD);
  const work = (await macro(usual.page, countWork)) as ByGame<Record<string, number>>;
  const timeOf = await timeInTurns({
    sheet: [usual.page, timeSheets(RUNS)],
    roll: [usual.page, timeRolls(RUNS)],
    tenfoldRoll: [tenfold.page, timeRolls(RUNS)],
  });
  const growth = (what: string, from: number, to: number, unit: string, limit: number): void =>
    print(`${what}, tenfold world`, to / from, "×", limit, `(${from.toFixed(1)} to ${to.toFixed(1)} ${unit})`);
  for (const type of GAMES) {
    for (const [what, count] of Object.entries(work[type])) print(`One roll, ${type}: ${what}`, count, "", 1);
    print(`Sheet redraw, ${type}`, timeOf("sheet", type), " ms", 16);
    growth(`Roll, ${type}`, timeOf("roll", type), timeOf("tenfoldRoll", type), "ms", 1.5);
  }
  growth("Load time", usual.load, tenfold.load, "ms", 10);
  growth("Memory", usual.memory, tenfold.memory, "MB", 10);
  const { time, built } = await joinManyScenes(browser, preview.url);
  print("Token actors built off the scene, on a join", built, "", 0, `(${time.toFixed(0)} ms, 50 scenes of 40 tokens)`);
} finally {
  await browser.close();
  await preview.close();
}
