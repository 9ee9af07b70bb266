import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { bundleSystem } from "../../tools/build/bundle.ts";
import { ROOT } from "../../tools/build/files.ts";
import { macro } from "../support/macro.ts";
import { CORES, openTable, untilReady } from "../support/table.ts";
import { expectText } from "./support/dark-fantasy.ts";
import { joinWired, quiet } from "./support/wire.ts";

/** Neither gives the same result when it runs twice, or in the other order. */
const LATER_MIGRATIONS = `MIGRATIONS.push(
  ({ system }) => {
    if (system.jump === 66) throw new Error("Cursed data");
    if (system.jump !== undefined) system.jump += 1;
    if (system.bonus !== undefined) system.bonus += 1;
    delete system.protection?.fire;
  },
  ({ system }) => {
    if (system.jump !== undefined) system.jump *= 10;
    if (system.bonus !== undefined) system.bonus *= 10;
  },
);`;

/** The script of a later release: today's source, built with those migrations in its list. */
let laterRelease = "";

beforeAll(async () => {
  const folder = mkdtempSync(path.join(tmpdir(), "later-release-"));
  const transform = (code, id) => (id.endsWith("src/core/rules/format.ts") ? code + LATER_MIGRATIONS : null);
  try {
    await bundleSystem(folder, ROOT, [{ name: "later-migrations", transform }]);
    laterRelease = readFileSync(path.join(folder, "dark-fantasy-sorcery.js"), "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
});

/** A world pack, which the preview lacks. Its one Item is updated in memory. */
const PACKS = `Hooks.once("setup", () => {
  for (const locked of [false, true]) {
    const item = new Item.implementation({ name: "Packed", type: "equipment", system: { format: 1, bonus: 7 } });
    item.update = async (changes) => item.updateSource(changes);
    (globalThis.packed ??= []).push(item);
    const pack = { metadata: { packageType: "world" }, locked, documentName: "Item", getDocuments: async () => [item] };
    Hooks.once("ready", () => game.packs.set("world.pack" + locked, pack));
  }
});`;

const upgrade =
  (script = "") =>
  (page) =>
    page.route("**/dark-fantasy-sorcery.js*", (route) =>
      route.fulfill({ contentType: "text/javascript", body: `${laterRelease};${script}` }),
    );

const WORLD = `
  const knife = (name, bonus) => ({ name, type: "equipment", system: { bonus, protection: { fire: 1, poison: 2 } } });
  await Item.create(knife("Loose", 1));
  await Actor.create({ name: "Mara", type: "sorcerer", system: { jump: 2 }, items: [knife("Owned", 2)] });
  const ghoul = await Actor.create({
    name: "Ghoul", type: "creature", system: { jump: 3 }, items: [knife("Claw", 3), knife("Fang", 4)],
  });
  const place = async (name) =>
    (await game.scenes.contents[0].createEmbeddedDocuments("Token", [(await ghoul.getTokenDocument({ name })).toObject()]))[0].actor;
  const [, veteran, hurt] = [await place("Plain"), await place("Veteran"), await place("Hurt")];
  await veteran.update({ "system.jump": 5 });
  await veteran.items.getName("Fang").update({ "system.bonus": 5 });
  await veteran.createEmbeddedDocuments("Item", [knife("Loot", 6)]);
  await hurt.takeDamage(4);`;

const MIGRATED = {
  Loose: 20,
  Mara: { jump: 30, hp: 30, Owned: 30 },
  Ghoul: { jump: 40, hp: 30, Claw: 40, Fang: 50 },
  Plain: { jump: 40, hp: 30, Claw: 40, Fang: 50 },
  Veteran: { jump: 60, hp: 30, Claw: 40, Fang: 60, Loot: 70 },
  Hurt: { jump: 40, hp: 26, Claw: 40, Fang: 50 },
};

const expectWorld = (page) =>
  expect.poll(() =>
    page.evaluate(() => {
      const bonuses = (items) => Object.fromEntries(items.map(({ name, system }) => [name, system.bonus]));
      const actors = [...game.actors, ...game.scenes.contents[0].tokens.map(({ actor }) => actor)];
      const read = ({ system, items }) => ({ jump: system.jump, hp: system.tracks.physical.value, ...bonuses(items) });
      return { ...bonuses(game.items), ...Object.fromEntries(actors.map((actor) => [actor.tableName, read(actor)])) };
    }),
  );

const formatOfWorld = (page) => macro(page, `return game.settings.get("dark-fantasy-sorcery", "format")`);
const notices = (page) => page.locator("#notifications");

/** A world that today's release has saved, and left. */
async function oldWorld(core, more = "") {
  const table = await openTable(core);
  const gm = await table.join("gm");
  await macro(gm, WORLD + more);
  const loaded = await macro(gm, `return performance.getEntriesByType("resource").map(({ name }) => name).join()`);
  expect(loaded).toContain("dark-fantasy-sorcery.js");
  await expect.poll(() => formatOfWorld(gm)).toBe(2);
  await gm.close();
  return table;
}

describe.each(CORES)("migrations on v%i", (core) => {
  test("run once over actors, Items, tokens and unlocked packs, then over whatever is imported", async () => {
    const table = await oldWorld(core);
    const player = await table.join("player1", { before: upgrade() });
    const old = String(await macro(player, `return JSON.stringify(game.actors.getName("Mara"))`));
    const gm = await table.join("gm", { before: upgrade(PACKS) });
    await expectText(notices(gm), "Documents updated: 6");
    expect(await gm.locator("#notifications progress").getAttribute("value")).toBe("1");
    await expectWorld(player).toEqual(MIGRATED);
    expect(await macro(gm, `return packed.map(({ system }) => system.bonus)`)).toEqual([80, 7]);
    expect(await macro(gm, `return game.items.getName("Loose").system.protection`)).toEqual({ poison: 2 });
    expect(await formatOfWorld(gm)).toBe(4);

    // Tokens still inherit what they did, and a new document needs nothing.
    await macro(
      gm,
      `const ghoul = game.actors.getName("Ghoul");
      await ghoul.update({ "system.jump": 9 });
      await ghoul.items.getName("Claw").update({ "system.bonus": 9 });
      await Item.create({ name: "New", type: "equipment", system: { bonus: 1 } });
      await Actor.create({ ...${old}, name: "Copy" });
      const blank = await Actor.create({ name: "Blank", type: "sorcerer" });
      await blank.importFromJSON(JSON.stringify({ ...${old}, name: "Imported" }));
      await game.actors.getName("Mara").createEmbeddedDocuments("Item", [{ ...packed[1].toObject(), name: "Gift" }]);`,
    );
    await expectWorld(gm).toMatchObject({
      New: 1,
      Copy: MIGRATED.Mara,
      Imported: MIGRATED.Mara,
      Mara: { ...MIGRATED.Mara, Gift: 80 },
      Hurt: { jump: 9, Claw: 9 },
      Veteran: { jump: 60, Claw: 9 },
    });
  });

  test("are finished by a second GM, wherever the first is cut off", async () => {
    const table = await oldWorld(core);
    const cutAfter = (writes) => upgrade(`wire.faults = [...Array(${writes - 1}).fill(0), "cutAfter"];`);
    for (const writes of [1, 2, 2]) {
      const gm = await joinWired(table, "gm", cutAfter(writes));
      await gm.evaluate(() => wire.death);
      expect(await formatOfWorld(gm)).toBe(2);
      await gm.close();
    }

    // The second GM is in the middle of a write when the first comes back, and takes over.
    const gm2 = await joinWired(table, "gm2", upgrade(`wire.faults = ["hold"];`));
    await gm2.waitForFunction(() => wire.release);
    const gm = await joinWired(table, "gm", upgrade(`wire.faults = [0, "hold"];`));
    await gm.waitForFunction(() => wire.release);
    await gm2.evaluate(() => wire.release());
    await quiet([gm2]);
    expect(await formatOfWorld(gm2)).toBe(2);

    await gm.close();
    await expect.poll(() => formatOfWorld(gm2)).toBe(4);
    await expectWorld(gm2).toEqual(MIGRATED);
  });

  test("hold back a token that fails and its base actor, and leave newer data alone", async () => {
    const table = await oldWorld(
      core,
      `await hurt.update({ "system.jump": 66 });
      await Actor.create({ name: "Future", type: "sorcerer", system: { format: 5, jump: 1 } });`,
    );
    table.expectError(/Cursed data/);
    const gm = await table.join("gm", { before: upgrade() });
    await expectText(
      notices(gm),
      "could not be updated, and will be tried again at the next start: Ghoul",
      "newer release",
    );
    await expectWorld(gm).toMatchObject({ Mara: MIGRATED.Mara, Hurt: { jump: 66 } });
    // The base actor reads as migrated, and what it stores has not changed.
    expect(await macro(gm, `return game.actors.getName("Ghoul").toObject().system`)).toMatchObject({
      format: 2,
      jump: 3,
    });
    expect(await formatOfWorld(gm)).toBe(2);

    await macro(gm, `await game.scenes.contents[0].tokens.getName("Hurt").actor.update({ "system.jump": 3 })`);
    await gm.reload();
    await untilReady(gm);
    await expectWorld(gm).toEqual({ ...MIGRATED, Future: { jump: 1, hp: 30 } });
  });
});
