import { expect } from "vitest";
import { macro } from "../../support/macro.ts";
import { openTable } from "../../support/table.ts";
import { joinWired, planFaults, quiet } from "./wire.ts";

const NAMES = `const [ivy, zed, maud, bo] = game.actors.contents;
  const card = (id) => game.messages.get(id).system;
  const hp = () => ivy.tracks.physical.value;
  const statuses = () => [...ivy.statuses];
  const names = (actor) => actor.items.map(({ name }) => name).sort();
  const refusal = (task) => task.then(() => "done", ({ message }) => message);
  const place = async (actor, more) =>
    (await game.scenes.contents[0].createEmbeddedDocuments("Token", [(await actor.getTokenDocument(more)).toObject()]))[0];`;

/** Runs a macro that knows the four characters, and a few short names. */
export const run = (page, body) => macro(page, NAMES + body);
export const post = async (page, call) => String(await run(page, `return (await ${call}).id`));
export const polled = (page, value) => expect.poll(() => run(page, `return ${value}`));

/** The GM's page, then some players'. Ivy and Maud are player1's, and Zed and Bo are player2's. Everyone rolls threes. */
export async function seat(core, ...players) {
  const table = await openTable(core);
  const pages = await Promise.all(["gm", ...players].map((user) => joinWired(table, user)));
  await macro(
    pages[0],
    `const make = (name, type, player, more) => Actor.create({ name, type, ownership: { [game.users.getName(player).id]: 3 }, ...more });
    await make("Ivy", "sorcerer", "player1");
    await make("Zed", "sorcerer", "player2");
    await make("Maud", "adventurer", "player1", { items: [{ name: "Relic", type: "gear" }] });
    await make("Bo", "adventurer", "player2");`,
  );
  for (const page of pages) await macro(page, "CONFIG.Dice.randomUniform = () => 0.6");
  await quiet(pages);
  return pages;
}

/** Starts something whose last planned write is held back while `meanwhile` runs. */
export async function racing(page, faults, body, meanwhile) {
  await page.evaluate(() => delete wire.release);
  await planFaults(page, ...faults, "hold");
  const running = run(page, body);
  await page.waitForFunction(() => wire.release);
  await meanwhile();
  await page.evaluate(() => wire.release());
  return running;
}
