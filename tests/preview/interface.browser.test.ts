import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, ONLY_V14, openTable } from "../support/table.ts";

describe.each(CORES)("the preview's interface on v%i", (core) => {
  test("gives a player a character and a hotbar, but not the GM's macros", async () => {
    const table = await openTable(core);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await macro(
      gm,
      `await Actor.create({ name: "Ash", type: "foe", ownership: { default: 3 } }); await Macro.create({ name: "Secret" })`,
    );
    await gm.getByRole("tab", { name: "Settings" }).click();
    await gm.getByLabel("Character of player1").selectOption("Ash");
    await expect.poll(() => player.evaluate("game.user.character?.name")).toBe("Ash");
    await macro(
      player,
      `globalThis.runs = [];
      Hooks.once("hotbarDrop", (bar, { type }, slot) => {
        Macro.create({ name: type, type: "script", command: "runs.push(actor.name)" }).then((made) => game.user.assignHotbarMacro(made, slot));
        return false;
      });`,
    );
    const ash = player.locator("#actors .directory-item");
    await ash.dragTo(player.getByLabel("Hotbar 2"));
    await player.getByLabel("Hotbar 2: Actor").click();
    await player.keyboard.press("2");
    await player.getByLabel("Chat message").press("2");
    expect(await player.evaluate("runs")).toEqual(["Ash", "Ash"]);
    await ash.dragTo(player.getByLabel("Hotbar 3"));
    await player.getByLabel("Hotbar 3: Ash").click();
    await player.locator(".application.sheet").waitFor();

    expect(await macro(player, `return game.macros.getName("Secret").canExecute`)).toBe(false);
    await expect(macro(player, `await game.macros.getName("Secret").delete()`)).rejects.toThrow(/lacks permission/);
  });

  test("lets a system arrange its settings and limit the types on offer", async () => {
    const gm = await (await openTable(core)).join("gm");
    const button = (name: string) => gm.getByRole("button", { name, exact: true });
    await macro(
      gm,
      `class Menu extends foundry.applications.api.ApplicationV2 { render() { globalThis.opened = true; } }
      game.settings.registerMenu("world", "menu", { name: "Menu", label: "Open it", type: Menu, restricted: true });
      for (const key of ["shown", "dropped"]) game.settings.register("world", key, { name: key, scope: "world", config: true, type: Boolean, default: false });
      Hooks.on("renderSettingsConfig", (app, html) => html.querySelector('[name="world.dropped"]').closest(".form-group").remove());
      const { createDialog } = Actor;
      Actor.implementation.createDialog = function (data, options) { return createDialog.call(this, data, options, { types: ["foe"] }); };`,
    );
    await button("Create Actor").click();
    await expect.poll(() => gm.getByRole("dialog").getByRole("option").allTextContents()).toEqual(["Foe"]);
    await gm.keyboard.press("Escape");

    await gm.getByRole("tab", { name: "Settings" }).click();
    await button("Game settings").click();
    await button("Open it").click();
    expect(await gm.getByLabel("dropped", { exact: true }).count()).toBe(0);
    await gm.getByLabel("shown", { exact: true }).check();
    await button("Save changes").click();
    await expect.poll(() => macro(gm, `return [opened, game.settings.get("world", "shown")]`)).toEqual([true, true]);
  });

  test("floats text over the selected token", async () => {
    const gm = await (await openTable(core)).join("gm");
    await macro(gm, `await Actor.create({ name: "Rat", type: "foe" })`);
    await gm.getByLabel("Place a token of Rat").click();
    await gm.getByLabel("Select Rat").click();
    const shown = gm.locator("#tokens .scrolling-text").textContent();
    await macro(gm, `await canvas.interface.createScrollingText(canvas.tokens.controlled[0].center, "-3")`);
    expect(await shown).toBe("-3");
    await gm.locator(".scrolling-text").waitFor({ state: "detached" });
    expect(await macro(gm, `return [canvas.ready, previewScrollingTexts.length, game.modules.size]`)).toEqual([
      true,
      1,
      0,
    ]);
  });
});

test.each(ONLY_V14)("a sheet works in a window of its own on v%i", async (core) => {
  const gm = await (await openTable(core)).join("gm");
  const opened = gm.waitForEvent("popup");
  await macro(
    gm,
    `globalThis.rat = await Actor.create({ name: "Rat", type: "foe" });
    await rat.sheet.render(true);
    await rat.sheet.detachWindow();`,
  );
  const popup = await opened;
  expect(await gm.locator(".application.sheet").count()).toBe(0);
  await popup.locator('[name="name"]').fill("Mouse");
  await popup.keyboard.press("Tab");
  await expect.poll(() => popup.locator(".window-title").textContent()).toContain("Mouse");
  await popup.getByLabel("Edit text").first().waitFor();
  await macro(gm, `await rat.sheet.attachWindow()`);
  await expect.poll(() => popup.isClosed()).toBe(true);
  expect(await gm.locator('.sheet [name="name"]').inputValue()).toBe("Mouse");
});
