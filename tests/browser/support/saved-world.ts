import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { currentFormat } from "../../../src/core/rules/format.ts";
import { World } from "../../../tools/preview/server/world.ts";
import { openTable } from "../../support/table.ts";

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

const systemsOf = ({ Actor, Item, ChatMessage }) =>
  [...Actor, ...Actor.flatMap(({ items }) => items), ...Item, ...ChatMessage].map(({ system }) => system);

/** Runs in the page. Cleans and validates stored data as loading it does in Foundry, and throws if any is invalid. */
function load(world) {
  const loaded = Object.entries(world).map(([name, sources]) => [
    name,
    ["User", "Setting"].includes(name) ? sources : sources.map((one) => new CONFIG[name].documentClass(one).toObject()),
  ]);
  return Object.fromEntries(loaded);
}

/** The fixture of a stored format: its documents, the id of a card by its label, and a way to open it. */
export function savedWorld(format) {
  const saved = readJson(`tests/fixtures/world-${format}.json`);
  const idOf = (label) => saved.ChatMessage.find(({ flags }) => flags.world?.label === label)._id;

  /** The page of an empty world, and a GM's page in the saved one. */
  async function openSaved(core) {
    const table = await openTable(core);
    const empty = await table.join("gm");
    const loaded = await empty.evaluate(load, saved);
    expect(systemsOf(loaded)).toMatchObject(systemsOf(saved));

    const world = new World(readJson("dist/system.json"), core, false, loaded);
    const serve = (socket) => {
      const client = world.join("gm", (message) => socket.send(JSON.stringify(message)));
      socket.onMessage((message) => world.receive(client, JSON.parse(message)));
    };
    const gm = await table.join("gm", { before: (page) => page.routeWebSocket(/world=/, serve) });
    await gm.waitForFunction((current) => game.settings.get(game.system.id, "format") === current, currentFormat());
    return { empty, gm };
  }
  return { saved, idOf, openSaved };
}
