import { describe, expect, test } from "vitest";
import { tempFolder } from "../package/fixtures.ts";
import { macro } from "../support/macro.ts";
import { BOTH_CORES, openTable } from "../support/table.ts";

const PICTURE = "icons/svg/aura.svg";

const PROBE = {
  "module.json": JSON.stringify({ id: "probe", esmodules: ["probe.js"] }),
  "probe.js": `globalThis.seen = [];
    Hooks.once("init", () => game.keybindings.register("probe", "key", { editable: [{ key: "KeyJ" }], onDown: () => seen.push("key") }));
    Hooks.on("getChatMessageContextOptions", (_chat, entries) => entries.push(game.release.generation === 13
      ? { name: "Probe", callback: (row) => seen.push(row.tagName) }
      : { label: "Probe", onClick: (_event, row) => seen.push(row.tagName) }));`,
};

describe.each(BOTH_CORES)("the preview's map on v%i", (core) => {
  test("views one scene of several, and shows a player only what their tokens see", async () => {
    const table = await openTable(core);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    const made = await macro(
      gm,
      `const source = { name: "Cave", width: 1000, height: 1000, padding: 0.1, background: { src: "${PICTURE}" } };
      const scenes = [{ ...source, _id: "cave000000000000", _stats: { coreVersion: "13.347" } }];
      await new Adventure({ name: "Tale", scenes }).import();
      const raw = await Scene.create({ ...source, name: "Raw" });
      const rat = await Actor.create({ name: "Rat", type: "foe", ownership: { default: 3 } });
      await rat.update({ prototypeToken: { actorLink: false, appendNumber: true, lockRotation: false, sight: { enabled: false } } });
      for (const x of [0, 100]) await canvas.scene.createEmbeddedDocuments("Token", [await rat.getTokenDocument({ x })]);
      const [far] = await game.scenes.getName("Cave").createEmbeddedDocuments("Token", [{ name: "Far", actorId: rat.id, x: 200, y: 200 }]);
      return [rat.getActiveTokens().map(({ name }) => name), rat.getDependentTokens().length, far.object,
        (${core} === 13 ? raw : raw.levels.contents[0]).background.src];`,
    );
    expect(made).toEqual([["Rat (1)", "Rat (2)"], 3, null, core === 13 ? PICTURE : null]);
    await player.waitForFunction(`game.scenes.getName("Cave")?.tokens.size`);
    expect(await player.evaluate("previewCounts.tokenActors")).toBe(2);

    await gm.getByLabel("Viewed scene").selectOption({ label: "Cave" });
    expect(await gm.locator(".map-picture img").getAttribute("src")).toBe(PICTURE);
    expect(await player.evaluate("canvas.scene.name")).toBe("Preview");
    await gm.getByLabel("Activate this scene").click();
    await player.locator("[data-scene-id=cave000000000000][data-sight=none]").waitFor();
    expect(await player.evaluate("game.scenes.map(({ active }) => active)")).toEqual([false, true, false]);
    await macro(gm, `await canvas.scene.tokens.contents[0].update({ "sight.enabled": true, "light.dim": 10 })`);
    await player.locator("[data-sight=some] .map-light").waitFor();

    await macro(
      player,
      `CONFIG.Token.rulerClass = class extends foundry.canvas.placeables.tokens.TokenRuler {
        _getGridHighlightStyle({ measurement }) { return { color: measurement.cost > 5 ? 0xff0000 : 0x00ff00 }; }
      };`,
    );
    const token = player.getByLabel("Far on the map");
    await token.click({ button: "right" });
    await token.click();
    expect(await player.evaluate("[game.user.targets.size, canvas.tokens.controlled.length]")).toEqual([1, 1]);
    const { x, y, width } = (await token.boundingBox())!;
    await player.mouse.down();
    await player.mouse.move(x + 2.5 * width, y + width / 2);
    const colors = await player.locator(".ruler-square").evaluateAll((all) => all.map(({ style }) => style.background));
    expect(colors).toEqual(["rgb(0, 255, 0)", "rgb(0, 255, 0)", "rgb(255, 0, 0)"]);
    await player.mouse.up();
    const place = () => gm.evaluate("canvas.scene.tokens.map(({ x, y, rotation }) => [x, y, rotation])[0]");
    await expect.poll(place).toEqual([400, 200, 270]);
    await token.press("ArrowUp");
    await expect.poll(place).toEqual([400, 100, 180]);

    await gm
      .locator("#actors [data-uuid]")
      .dragTo(gm.locator(".map-picture"), { force: true, targetPosition: { x: 5, y: 5 } });
    await expect.poll(() => gm.evaluate("canvas.scene.tokens.contents[1]?.x")).toBe(100);
  });

  test("moves the clock with the rounds, and edits, times and copies an effect", async () => {
    const gm = await (await openTable(core)).join("gm");
    await macro(
      gm,
      `CONFIG.time.roundTime = 6;
      const rat = await Actor.create({ name: "Rat", type: "foe" });
      [globalThis.effect] = await rat.createEmbeddedDocuments("ActiveEffect", [{ name: "Haste", duration: { seconds: 10 } }]);
      await (await Combat.create({ active: true })).startCombat();
      await game.combat.nextRound();
      await effect.sheet.render({ force: true });`,
    );
    expect(await gm.locator("#clock").textContent()).toBe("Day 1, 00:00:06");
    await gm.getByRole("button", { name: "Add a change" }).click();
    await gm.getByLabel("Key of change 1").fill("flags.world.speed");
    await gm.getByLabel("Value of change 1").fill("2");
    await gm.getByRole("button", { name: "Save changes" }).click();
    await expect
      .poll(() => gm.evaluate("[effect.target.flags.world?.speed, effect.duration.remaining]"))
      .toEqual([2, 4]);

    const drop = (type: string, subType: string) =>
      macro(
        gm,
        `globalThis.taker = await ${type}.create({ name: "Taker", type: "${subType}" });
        const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
        class Bare extends ${type}SheetV2 { async _renderHTML() {} _replaceHTML() {} }
        const sheet = await new Bare({ document: taker }).render({ force: true });
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", JSON.stringify(effect.toDragData()));
        sheet.element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
        for (const name of ["A", "B"]) await taker.update({ name });
        return taker.effects.size;`,
      );
    expect([await drop("Actor", "foe"), await drop("Item", "damageType")]).toEqual([1, core === 14 ? 1 : 0]);
    await macro(gm, "await game.time.advance(4)");
    // v14 marks the effect as expired. v13 writes nothing, and it is the system that suppresses the effect there.
    await expect
      .poll(() => gm.evaluate("[effect.active, effect.disabled, effect._source.duration.expired ?? null]"))
      .toEqual([false, false, core === 14 ? true : null]);
  });

  test("has toasts, a context menu, keys and embeds, and is as unkind as Foundry", async () => {
    const gm = await (await openTable(core, { modules: [tempFolder(PROBE)] })).join("gm");
    await gm.clock.install();
    await gm.getByLabel("Toggle chat").click();
    await macro(
      gm,
      `await game.keybindings.set("probe", "key", [{ key: "KeyK", modifiers: ["Shift"] }]);
      const rat = await Actor.create({ name: "Rat", type: "foe" });
      rat._buildEmbedHTML = async ({ mood }) => Object.assign(document.createElement("b"), { textContent: mood });
      await ChatMessage.create({ content: '@Embed[' + rat.uuid + ' mood="very cross" cite=false]{A rat}' });`,
    );
    expect(await gm.locator("#chat-notifications figure").textContent()).toBe("very crossA rat");
    await gm.clock.fastForward(5000);
    await gm.locator("#chat-notifications li").waitFor({ state: "detached" });
    await gm.getByLabel("Toggle chat").click();
    await gm.locator("#map").click();
    for (const key of ["j", "k", "Shift+K"]) await gm.keyboard.press(key);
    await gm.locator(".chat-message").click({ button: "right" });
    await gm.getByRole("menuitem", { name: "Probe" }).click();
    await gm.getByLabel("Delete message").press("ContextMenu");
    await gm.getByRole("menuitem", { name: "Probe" }).press("Enter");
    expect(await gm.evaluate("seen")).toEqual(["key", "LI", "LI"]);

    const found = await macro(
      gm,
      `const mage = await Actor.create({ name: "Mage", type: "sorcerer" });
      const options = {};
      await mage.createEmbeddedDocuments("ActiveEffect", [{ name: "Calm" }], options);
      await mage.update({ "system.languages.a": { name: "Elvish" } });
      document.querySelector(".chat-message").style.height = "3000px";
      await new Promise((resolve) => setTimeout(resolve, 50));
      return [options.parentUuid === mage.uuid, "grade" in mage._source.system.languages.a, document.querySelector(".chat-scroll").scrollTop];`,
    );
    expect(found).toEqual([true, core === 14, 0]);
  });
});
