import { expect, test } from "vitest";
import { CORES, openTable, untilReady } from "../support/table.ts";
import { makeCast } from "./storm/cast.ts";
import { Count } from "./storm/count.ts";
import { installPlayer } from "./storm/player.ts";
import { dealer, USERS } from "./storm/rounds.ts";
import { joinWired, quiet } from "./support/wire.ts";

const isLong = process.env.npm_lifecycle_event === "storm";
const ACTIONS = Number(process.env.STORM_ACTIONS ?? (isLong ? 2000 : 120));
const SEED = Number(process.env.STORM_SEED ?? 1);
const CORE = CORES[SEED % CORES.length];

const RELICS = [1, 2, 3, 4].map((number) => `Relic ${number}`);
const LOG_SIZE = 24;

/** The failures that a user may be shown: the test's own, and losing a race to create or delete something. */
const FAILURES = /Injected failure|server has stopped|does not exist|already exists/;

const use = (page, id, method) => page.evaluate(([card, name]) => game.messages.get(card).system[name](), [id, method]);

async function reload(page) {
  await page.reload();
  await untilReady(page);
  await page.evaluate(installPlayer);
}

/** Plays a round until all is still, then mends the connections and brings back whoever was cut off. */
async function play(pages, round) {
  const outcomes = await Promise.all(pages.map((page, seat) => page.evaluate((own) => storm.play(own), round[seat])));
  await quiet(pages);
  await Promise.all(pages.map((page) => page.evaluate(() => void Object.assign(wire, { faults: [], lag: 0 }))));
  for (const page of pages.filter((_, seat) => round[seat].reloads)) await reload(page);
  await quiet(pages);
  return outcomes.flat();
}

/** The GM deletes old messages. Effects and Fatigue would pile up, so their cards are undone first. */
async function trimLog(gm, count) {
  const old = await gm.evaluate((size) => game.messages.map(({ id }) => id).slice(0, -size), LOG_SIZE);
  for (const card of old.flatMap((id) => count.cards.get(id) ?? [])) {
    if (/bestow|harm/.test(card.gauge) && card.applied) {
      await use(gm, card.id, "undo");
      card.applied = false;
    }
    count.retire(card);
  }
  await gm.evaluate((ids) => ChatMessage.deleteDocuments(ids).then(() => {}), old);
}

test(
  `a storm of ${ACTIONS} actions with seed ${SEED} on v${CORE}`,
  { retry: 0, timeout: 120_000 + ACTIONS * 1500 },
  async () => {
    const table = await openTable(CORE);
    table.allowError(FAILURES);
    const pages = await Promise.all(USERS.map((user) => joinWired(table, user)));
    const [gm] = pages;
    await gm.evaluate(makeCast, RELICS);
    await Promise.all(pages.map((page) => page.evaluate(installPlayer)));
    await quiet(pages);

    const deck = dealer(SEED);
    const count = new Count();
    const totals = { done: 0, refused: 0, failed: 0, cut: 0, reloads: 0, doubts: 0 };
    const succeeded = {};
    const played = () => totals.done + totals.refused + totals.failed + totals.cut;

    for (let number = 1; played() < ACTIONS; number++) {
      const where = `round ${number}`;
      const cut = number % 6 === 3;
      const outcomes = await play(pages, deck.round({ size: 10, cards: [...count.cards.values()], cut }));
      for (const { end, name } of outcomes) {
        totals[end]++;
        if (end === "done") succeeded[name] = (succeeded[name] ?? 0) + 1;
      }
      if (cut) totals.reloads++;
      const crashes = outcomes.filter(({ end, message }) => end === "failed" && !FAILURES.test(message));
      expect(crashes, where).toEqual([]);
      await expect.poll(() => gm.evaluate(() => storm.outOfStep()), { message: where }).toEqual([]);

      // Someone who saw an error, or had to reload, clicks again.
      for (const card of count.review(outcomes, await gm.evaluate(() => storm.countedCards()))) {
        card.applied = deck.random() < 0.7;
        await use(gm, card.id, card.applied ? "apply" : "undo");
        totals.doubts++;
      }
      const gauges = await gm.evaluate(() => storm.gauges());
      expect(gauges, where).toEqual(Object.fromEntries(Object.keys(gauges).map((id) => [id, count.expected(id)])));

      const typed = outcomes.find(({ name }) => name === "countTyped");
      if (typed.end === "done") expect(await gm.evaluate(() => storm.typed()), where).toBe(typed.amount);

      // A token may go with a deleted guest. Nothing ever exists twice.
      const held = (await gm.evaluate(() => storm.holdings())).filter((name) => /^(Relic|Token)/.test(name));
      expect(held, where).toHaveLength(new Set([...held, ...RELICS]).size);
      expect(held, where).toEqual(expect.arrayContaining(RELICS));
      await expect.poll(() => gm.evaluate(() => storm.untrue()), { message: where }).toEqual([]);
      for (const player of pages.slice(2)) expect(await player.evaluate(() => storm.leaks()), where).toEqual([]);

      await trimLog(gm, count);
      await quiet(pages);
    }

    await reload(gm);
    const [fresh, ...others] = await Promise.all(pages.map((page) => page.evaluate(() => storm.view())));
    for (const view of others) expect(view).toEqual(fresh);
    expect(totals.done).toBeGreaterThan(ACTIONS / 2);
    expect(totals.failed).toBeGreaterThan(0);
    expect(await gm.evaluate(`game.actors.getName("Tally").system.foldedUntil`)).toBeGreaterThan(0);
    if (isLong) console.log(totals, succeeded);
  },
);
