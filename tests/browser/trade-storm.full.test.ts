/* Four users move Items and money at once, through chests, a shop and each other, while their writes fail. */
import { expect, test } from "vitest";
import { CORES, openTable, untilReady } from "../support/table.ts";
import { USERS } from "./storm/rounds.ts";
import { installTrader, makeMarket } from "./storm/trader.ts";
import { joinWired, quiet } from "./support/wire.ts";

const isLong = process.env.npm_lifecycle_event === "storm";
const ACTIONS = Number(process.env.STORM_ACTIONS ?? (isLong ? 1000 : 100));
const SEED = Number(process.env.STORM_SEED ?? 1);
const CORE = CORES[SEED % CORES.length];

const FAILURES = /Injected failure|server has stopped|does not exist|already exists/;
const WEIGHTS = {
  take: 4,
  put: 3,
  give: 2,
  buy: 4,
  sell: 3,
  pay: 3,
  draw: 2,
  split: 2,
  loot: 2,
  shut: 1,
  apply: 3,
  undo: 6,
  takeBack: 2,
  deleteCard: 2,
};
const DECK = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

let state = 1 + ((SEED * 2_654_435) % 2_147_483_646);
const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
const upTo = (most) => 1 + Math.floor(random() * most);
const pick = (list) => list[upTo(list.length) - 1];

/** What one user does in a round, and what their connection does to it. */
function deal(isCut) {
  const faults = Array.from({ length: 24 }, () => (random() < 0.06 ? "refuse" : pick([0, 0, upTo(40)])));
  if (isCut) faults[1 + upTo(7)] = pick(["cut", "cutAfter"]);
  const actions = Array.from({ length: 1 + upTo(2) }, () => ({ name: pick(DECK), clicks: random() < 0.2 ? 2 : 1 }));
  return { seed: upTo(2 ** 30), actions, faults, lag: pick([0, 0, upTo(30)]) };
}

test(
  `a storm of ${ACTIONS} trades with seed ${SEED} on v${CORE}`,
  { retry: 0, timeout: 120_000 + ACTIONS * 3000 },
  async () => {
    const table = await openTable(CORE);
    table.allowError(FAILURES);
    const pages = await Promise.all(USERS.map((user) => joinWired(table, user)));
    const [gm] = pages;
    await gm.evaluate(makeMarket);
    await Promise.all(pages.map((page) => page.evaluate(installTrader)));
    await quiet(pages);
    const totalsOn = (page) => page.evaluate(() => market.totals());
    const start = await totalsOn(gm);
    expect(start).toMatchObject({ money: 720, Rope: 6, Axe: 2, Hush: 1 });

    const outcomes = [];
    for (let round = 1; outcomes.length < ACTIONS; round++) {
      const victim = round % 3 === 2 && pick(pages);
      const hands = pages.map((page) => deal(page === victim));
      const played = await Promise.all(
        pages.map((page, seat) => page.evaluate((hand) => market.play(hand), hands[seat])),
      );
      outcomes.push(...played.flat());
      await quiet(pages);
      await Promise.all(pages.map((page) => page.evaluate(() => void Object.assign(wire, { faults: [], lag: 0 }))));
      if (victim) {
        await victim.reload();
        await untilReady(victim);
        await victim.evaluate(installTrader);
      }
      await quiet(pages);
      const message = `round ${round}`;
      expect(
        outcomes.filter((one) => one.end === "failed" && !FAILURES.test(one.message)),
        message,
      ).toEqual([]);

      // What is under way is on no sheet, so there is never more than at the start. In some rounds it stays under way.
      const surplus = async () => Object.entries(await totalsOn(gm)).filter(([name, total]) => !(total <= start[name]));
      await expect.poll(surplus, { message }).toEqual([]);
      if (round % 2 === 1 && outcomes.length < ACTIONS) continue;
      await gm.evaluate(() => market.takeAllBack());
      for (const page of pages) await expect.poll(() => totalsOn(page), { message }).toEqual(start);
    }

    const count = (wanted) => outcomes.filter(({ end }) => end === wanted).length;
    expect(count("done")).toBeGreaterThan(ACTIONS / 3);
    expect(count("failed")).toBeGreaterThan(0);
    expect(await gm.evaluate(`game.actors.getName("Chest").system.foldedUntil`)).toBeGreaterThan(0);
  },
);
