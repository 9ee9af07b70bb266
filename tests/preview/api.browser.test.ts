import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { BOTH_CORES, loadDice, openTable, untilReady } from "../support/table.ts";

describe.each(BOTH_CORES)("the preview's API on v%i", (core) => {
  const lacking = /deprecated or absent/;

  test("throws on what this version lacks", async () => {
    const gm = await (await openTable(core)).join("gm");
    const [own, other] = core === 13 ? ["rollMode", "messageMode"] : ["messageMode", "rollMode"];
    expect(await macro(gm, `return ["applyMode" in ChatMessage, "applyRollMode" in ChatMessage]`)).toEqual([
      core === 14,
      core === 13,
    ]);
    expect(await macro(gm, `return game.settings.get("core", "${own}")`)).toMatch(/^public/);
    await expect(macro(gm, `game.settings.get("core", "${other}")`)).rejects.toThrow(/not a registered setting/);
    await expect(macro(gm, `await ChatMessage.create({}, { ${other}: "self" })`)).rejects.toThrow(lacking);
    await expect(macro(gm, `game.tours`)).rejects.toThrow(lacking);
    await expect(macro(gm, `Hooks.on("renderChatMessage", () => {})`)).rejects.toThrow(lacking);
    await expect(macro(gm, `game.i18n.localize("NO.Such")`)).rejects.toThrow(/NO\.Such/);
    await gm.route("**/two-roots.hbs", (route) => route.fulfill({ body: "<p></p><p></p>" }));
    const twoRoots = `
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class App extends HandlebarsApplicationMixin(ApplicationV2) { static PARTS = { body: { template: "two-roots.hbs" } } }
      await new App().render({ force: true });`;
    await expect(macro(gm, twoRoots)).rejects.toThrow(/exactly one root/);
  });

  test("checks ownership, sanitizes, reaches every client and survives a reload", async () => {
    const table = await openTable(core);
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await macro(
      gm,
      `
      await Actor.create({ name: "Mine", type: "adventurer", ownership: { [game.users.getName("player1").id]: 3 } });
      await Actor.create({ name: "Theirs", type: "foe" });
      await ChatMessage.create({ content: "From the GM" });`,
    );
    await player.getByText("From the GM").waitFor();
    for (const refused of [
      `Actor.create({ name: "New", type: "foe" })`,
      `game.actors.getName("Theirs").update({ name: "Taken" })`,
      `game.actors.getName("Theirs").createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }])`,
      `game.messages.contents[0].update({ content: "Edited" })`,
      `ChatMessage.create({ content: "Forged", author: game.users.getName("gm").id })`,
    ]) {
      await expect(macro(player, `await ${refused}`)).rejects.toThrow(/lacks permission/);
    }
    await macro(
      player,
      `await game.actors.getName("Mine").update({ "system.notes": '<p onclick="x()">Hi<svg></svg></p>' })`,
    );
    const notes = `return game.actors.getName("Mine").system.notes`;
    await expect.poll(() => macro(gm, notes)).toBe("<p>Hi</p>");
    await player.reload();
    await untilReady(player);
    expect(await macro(player, notes)).toBe("<p>Hi</p>");
  });

  test("gives each unlinked token its own actor over the base", async () => {
    const gm = await (await openTable(core)).join("gm");
    const deletion =
      core === 13 ? `"flags.world.-=own": null` : `"flags.world.own": new foundry.data.operators.ForcedDeletion()`;
    await macro(
      gm,
      `
      const base = await Actor.create({ name: "Rat", type: "foe", items: [{ name: "Tail", type: "gear" }] });
      const token = (await base.getTokenDocument()).toObject();
      const [{ actor }] = await game.scenes.active.createEmbeddedDocuments("Token", [token, token]);
      await actor.update({ "flags.world": { own: 1, kept: 2 } });
      await actor.update({ ${deletion} });
      await actor.items.getName("Tail").delete();
      await actor.toggleStatusEffect("dead");
      await base.update({ "flags.world.shared": 3 });`,
    );
    const state = `return game.scenes.active.tokens.map(({ actor }) =>
      [actor.flags.world, actor.items.size, [...actor.statuses], fromUuidSync(actor.uuid) === actor])`;
    const expected = [
      [{ kept: 2, shared: 3 }, 0, ["dead"], true],
      [{ shared: 3 }, 1, [], true],
    ];
    expect(await macro(gm, state)).toEqual(expected);
    await gm.reload();
    await untilReady(gm);
    expect(await macro(gm, state)).toEqual(expected);
    const duplicate = `const { actor } = game.scenes.active.tokens.contents[1];
      await actor.createEmbeddedDocuments("Item", actor.items.toObject(), { keepId: true })`;
    await expect(macro(gm, duplicate)).rejects.toThrow(/already exists/);
  });

  test("a loop over an actor's Items is not restarted by a write", async () => {
    const gm = await (await openTable(core)).join("gm");
    const loop = `const items = ["a", "b"].map((name) => ({ name, type: "gear" }));
      const actor = await Actor.create({ name: "Hero", type: "adventurer", items });
      const seen = [];
      for (const { name } of actor.items) if (seen.push(name) < 5) await actor.update({ name });
      return seen;`;
    expect(await macro(gm, loop)).toEqual(["a", "b"]);
  });

  test("rolls loaded dice, and hides a blind roll from its author", async () => {
    const table = await openTable(core);
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await loadDice(player, [
      [2, 6],
      [5, 6],
      [8, 8],
    ]);
    await player.getByLabel("Roll mode").selectOption("Blind GM roll");
    await player.getByLabel("Chat message").fill("/r 2d6kh + 2 - 1 + 1d8 * 0");
    await player.keyboard.press("Enter");
    expect(await gm.locator(".dice-total").textContent()).toBe("6");
    expect(await player.locator(".dice-total").textContent()).toBe("?");
    await expect(macro(player, `await new Roll("1d6").evaluate()`)).rejects.toThrow(/More dice/);
  });
});
