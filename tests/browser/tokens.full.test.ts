import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { BOTH_CORES, openTable } from "../support/table.ts";
import { button, expectText, makeHero, openSheet, thing, useTool } from "./support/dark-fantasy.ts";
import { run } from "./support/scene.ts";
import { showPage } from "./support/sorcery-builder.ts";
import { spellTable } from "./support/spells.ts";

const ours = (file) => `systems/dark-fantasy-sorcery/${file}.svg`;

const PLACE = `const place = async (actor, scene = canvas.scene, more = {}) =>
  (await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument(more)).toObject()]))[0];`;

/** Polls something of each of an actor's tokens, on every scene. */
const tokensOf = (page, name, path) =>
  expect.poll(() =>
    macro(page, `return game.actors.getName("${name}").getDependentTokens().map((token) => token.${path})`),
  );

describe.each(BOTH_CORES)("tokens on v%i", (core) => {
  test("new and migrated tokens see, keep still, are numbered and round, and offer their own statuses", async () => {
    const table = await openTable(core);
    const gm = await table.join("gm");
    await macro(
      gm,
      `for (const type of ["adventurer", "sorcerer", "foe", "creature"]) await Actor.create({ name: type, type });`,
    );
    for (const name of ["adventurer", "sorcerer", "foe", "foe", "creature"]) {
      const before = await gm.locator(".map-token").count();
      await button(gm, `Place a token of ${name}`).click();
      await gm.locator(".map-token").nth(before).waitFor();
    }
    const read = `(token) => [token.name, token.texture.src, token.sight.enabled, token.lockRotation]`;
    expect(await gm.evaluate(`canvas.scene.tokens.map(${read})`)).toEqual([
      ["adventurer", ours("tokens/friendly/cowled"), true, true],
      ["sorcerer", ours("tokens/friendly/third-eye"), true, true],
      ["foe (1)", ours("tokens/hostile/daemon-skull"), false, true],
      ["foe (2)", ours("tokens/hostile/daemon-skull"), false, true],
      ["creature (1)", ours("tokens/hostile/alien-stare"), false, true],
    ]);

    for (const [name, offered] of Object.entries({
      adventurer: ["Dead", "Broken"],
      "foe (1)": ["Dead"],
      sorcerer: ["Dead", "Unconscious", "Possessed"],
      "creature (1)": ["Dead", "Unconscious", "Possessed"],
    })) {
      await button(gm, `Statuses of ${name}`).click();
      for (const status of ["Dead", "Broken", "Unconscious", "Possessed"])
        await expect.poll(() => button(gm, `${status}: ${name}`).count()).toBe(Number(offered.includes(status)));
    }

    const pictures = await macro(
      gm,
      `const foe = game.actors.getName("foe");
      const seen = [];
      for (const changes of [{ img: "${ours("icons/hound")}" }, { "prototypeToken.disposition": 0 }, { img: "icons/svg/aura.svg" }]) {
        await foe.update(changes);
        seen.push(foe.prototypeToken.texture.src);
      }
      return seen;`,
    );
    expect(pictures).toEqual([ours("tokens/hostile/hound"), ours("tokens/neutral/hound"), "icons/svg/aura.svg"]);

    // An old actor is migrated with its tokens on every scene. One has art of its own.
    await macro(
      gm,
      `const old = { actorLink: true, disposition: 1, lockRotation: false, sight: { enabled: false }, texture: { src: "${ours("icons/cowled")}" } };
      const token = { ...old, name: "Maud", actorId: "maud000000000000" };
      await Scene.create({ name: "Cave", tokens: [token, { ...token, texture: { src: "icons/svg/aura.svg" } }] });
      await Actor.create({ _id: token.actorId, name: "Maud", type: "adventurer", system: { format: 1 }, prototypeToken: { ...old, name: "Maud" } }, { keepId: true });`,
    );
    await gm.waitForFunction(`game.actors.getName("Maud").system.format === 2`);
    const maud = `game.actors.getName("Maud")`;
    expect(await gm.evaluate(`[${maud}.prototypeToken, ...${maud}.getDependentTokens()].map(${read})`)).toEqual([
      ["Maud", ours("tokens/friendly/cowled"), true, true],
      ["Maud", ours("tokens/friendly/cowled"), true, true],
      ["Maud", "icons/svg/aura.svg", true, false],
    ]);
  });

  test("a torch lights its bearer on every scene, until it is put out, dropped or given", async () => {
    const table = await openTable(core);
    const gm = await table.join("gm");
    await makeHero(gm, { items: ["Torch"] });
    await makeHero(gm, { name: "Bo" });
    await macro(
      gm,
      `${PLACE}
      await place(game.actors.getName("Hero"), canvas.scene, { light: { dim: 5, color: "#0000ff" } });
      await place(game.actors.getName("Hero"), await Scene.create({ name: "Cave", grid: { distance: 1, units: "yd" } }));`,
    );
    const player = await table.join("player1");
    const sheet = await openSheet(player, "Hero");
    const use = (tool) => useTool(sheet, thing(sheet, "Torch"), tool);
    for (const [tool, isLit] of Object.entries({ Light: true, Drop: false, "Pick up": true, "Put out": false })) {
      await use(tool);
      await tokensOf(gm, "Hero", "light.dim").toEqual(isLit ? [40, 13.33] : [5, 0]);
    }
    await tokensOf(gm, "Hero", "light.color").toEqual(["#0000ff", null]);

    await use("Light");
    await tokensOf(player, "Hero", "light.dim").toEqual([40, 13.33]);
    await macro(
      player,
      `const hero = game.actors.getName("Hero");
      await (await hero.give(hero.items.getName("Torch"), game.actors.getName("Bo"))).system.apply();`,
    );
    await tokensOf(gm, "Hero", "light.dim").toEqual([5, 0]);
    await button(gm, "Place a token of Bo").click();
    await tokensOf(gm, "Bo", "light.dim").toEqual([40]);
  });

  test("a flashlight, a charm that ends on another scene, and the ruler", async () => {
    const { gm } = await spellTable(core);
    await run(
      gm,
      `const lamp = await fromUuid("Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearFlashlight00");
      await mara.createEmbeddedDocuments("Item", [lamp.toObject()]);`,
    );
    const sheet = await openSheet(gm, "Mara");
    await showPage(sheet, "Gear");
    await button(sheet, "Light Flashlight").click();
    await tokensOf(gm, "Mara", "light.dim").toEqual([60]);
    await expectText(sheet, "Lit, to 60 ft");
    await button(sheet, "Put out Flashlight").press("Enter");
    await tokensOf(gm, "Mara", "light.dim").toEqual([0]);
    await button(sheet, "Close window").click();

    // Physical 3 + Athletics 1 is 12 ft at a walk, and 24 ft at a run.
    const { x, y, width } = await gm.getByLabel("Mara on the map").boundingBox();
    await gm.mouse.move(x + width / 2, y + width / 2);
    await gm.mouse.down();
    await gm.mouse.move(x + width / 2, y + 5.5 * width);
    const [walk, runs, tooFar] = ["rgb(47, 191, 113)", "rgb(255, 201, 51)", "rgb(229, 56, 59)"];
    const colors = await gm.locator(".ruler-square").evaluateAll((all) => all.map(({ style }) => style.background));
    expect(colors).toEqual([walk, walk, walk, runs, runs, tooFar]);
    await gm.mouse.up();

    await run(
      gm,
      `const card = await mara.cast("Charm animal", { target: ghoul });
      await card.system.defend();
      await card.system.apply();`,
    );
    await tokensOf(gm, "Ghoul", "texture.src").toEqual([ours("tokens/friendly/alien-stare")]);
    await run(gm, `await (await Scene.create({ name: "Cave" })).view(); await ghoul.dismiss(keyOf(ghoul));`);
    await tokensOf(gm, "Ghoul", "disposition").toEqual([-1]);
    await tokensOf(gm, "Ghoul", "texture.src").toEqual([ours("tokens/hostile/alien-stare")]);
  });
});
