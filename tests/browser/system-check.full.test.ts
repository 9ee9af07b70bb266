import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable, untilReady } from "../support/table.ts";
import { axeFaults } from "./support/axe.ts";
import { seatParty } from "./support/gm-table.ts";

const LONG = { timeout: 240_000 };
const INVALID_ON_PURPOSE = /schools\.wards/;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const stepsIn = (page, state) =>
  page.locator(`.dfs-check .is-${state}`).evaluateAll((rows) => rows.map(({ dataset }) => dataset.step));

function snapshot(page) {
  return macro(
    page,
    `const { actors, items, messages, scenes, combats, macros, folders, journal, tables, users } = game;
    return JSON.stringify([
      [actors, items, messages, scenes, combats, macros, folders, journal, tables, users].map(({ contents }) => contents),
      [...game.settings.settings.values()].map(({ namespace, key }) => game.settings.get(namespace, key)),
      game.time.worldTime,
      String(CONFIG.Dice.randomUniform),
    ]);`,
  );
}

async function openSettings(page) {
  await page.getByRole("tab", { name: "Settings" }).click();
  await button(page, "Game settings").click();
  await button(page, "Save changes").waitFor();
}

async function start(gm) {
  await openSettings(gm);
  await button(gm, "Check this Foundry").click();
  await button(gm, "Run the check").press("Enter");
}

async function verdict(gm) {
  await gm.locator(".dfs-check [data-action=copy]:enabled").waitFor(LONG);
  return gm.locator(".dfs-check").getAttribute("data-verdict");
}

describe.each(CORES)("the system check on v%i", (core) => {
  test("passes whatever the settings and dice, tells no player, and leaves the world as it was", LONG, async () => {
    const table = await openTable(core);
    table.expectError(INVALID_ON_PURPOSE);
    const gm = await table.join("gm", { theme: core === 13 ? "light" : "dark" });
    await seatParty(gm);
    await macro(gm, `await maud.suffer("wound"); await Combat.create({ active: true, round: 2 });`);
    if (core === 14) {
      await gm.getByLabel("Roll mode").selectOption("blind");
      await macro(
        gm,
        `CONFIG.Dice.randomUniform = () => 0.999;
        await game.settings.set(game.system.id, "applyAtOnce", false);
        for (const { namespace, key, choices } of game.settings.settings.values())
          if (choices && namespace !== "core") await game.settings.set(namespace, key, Object.keys(choices).at(-1));`,
      );
    }
    const player = await table.join("player1");
    await macro(
      player,
      `globalThis.read = [];
      Hooks.on("createChatMessage", (message) => read.push(message.isContentVisible));`,
    );
    await openSettings(player);
    expect(await button(player, "Check this Foundry").count()).toBe(0);

    const before = await snapshot(gm);
    await start(gm);
    await verdict(gm);
    expect(await gm.locator(".dfs-check .is-failed").allInnerTexts()).toEqual([]);
    expect(await verdict(gm)).toBe("passed");
    const cleans = core === 14 ? ["cleansFirst", "fillsEntries"] : [];
    expect(await stepsIn(gm, "yes")).toEqual([...cleans, "renewsSystem", "passesDeletions"]);
    expect(await snapshot(gm)).toBe(before);
    expect(await gm.locator(".application.dfs").count()).toBe(1);
    expect(new Set(await player.evaluate("read"))).toEqual(new Set([false]));
    expect(await axeFaults(gm, ".dfs-check")).toEqual([]);

    await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await macro(gm, `game.modules.set("a", { id: "dice-tray", version: "2.1", active: true });`);
    await button(gm, "Copy the report").press("Enter");
    await gm.getByText("The report is on the clipboard.").waitFor();
    const report = await gm.evaluate(() => navigator.clipboard.readText());
    expect(report).toContain(`on Foundry VTT ${core}.`);
    expect(report).toContain("Active modules: dice-tray 2.1");
    expect(report.match(/^- \[(Passed|Yes|No)\]/gm)).toHaveLength(await gm.locator("[data-step]").count());
  });
});

describe.each(CORES)("the system check on v%i", (core) => {
  test("names each way in which Foundry misbehaves, and still cleans up", LONG, async () => {
    const table = await openTable(core);
    table.expectError(INVALID_ON_PURPOSE);
    const gm = await table.join("gm");
    await macro(
      gm,
      `Hooks.on("preUpdateActor", (_actor, _changes, options) => void delete options.floatingNumbers);
      Hooks.on("preCreateChatMessage", (message) => void (message.blind && message.updateSource({ blind: false })));
      CONFIG.TextEditor.enrichers.length = 0;
      await game.scenes.active.update({ active: false });
      game.packs.get("dark-fantasy-sorcery.sorcery-races").index.set("lost", { _id: "lost" });
      foundry.applications.sheets.ItemSheetV2.prototype._prepareContext = () => Promise.reject(new Error("No context"));
      Actor.prototype.importFromJSON = async () => {};`,
    );
    const before = await snapshot(gm);
    await start(gm);
    expect(await verdict(gm)).toBe("failed");
    expect(await stepsIn(gm, "failed")).toEqual(["options", "imports", "whispers", "links", "itemSheets", "packs"]);
    expect(await stepsIn(gm, "skipped")).toEqual([
      "unlinked",
      "bars",
      "distance",
      "newToken",
      "light",
      "moves",
      "radius",
      "round",
      "deletesInherited",
      "passesDeletions",
    ]);
    expect(await gm.locator("[data-step=imports] p").innerText()).toBe("Expected 26 but found 21.");
    expect(await gm.locator("[data-step=itemSheets] p").innerText()).toBe("No context");
    expect(await snapshot(gm)).toBe(before);
    expect(await axeFaults(gm, ".dfs-check")).toEqual([]);
  });

  test("cleans up when it is stopped, and after a run that a reload cut off", LONG, async () => {
    const gm = await (await openTable(core)).join("gm");
    const before = await snapshot(gm);
    await start(gm);
    await gm.locator("[data-step=unlinked].is-passed").waitFor(LONG);
    await gm.reload();
    await untilReady(gm);
    expect(await snapshot(gm)).not.toBe(before);

    await start(gm);
    await button(gm, "Stop").press("Enter");
    expect(await verdict(gm)).toBe("partial");
    expect(await snapshot(gm)).toBe(before);
  });
});
