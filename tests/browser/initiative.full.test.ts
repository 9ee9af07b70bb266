import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable, untilReady } from "../support/table.ts";
import { button } from "./support/dark-fantasy.ts";
import { current, messages, muster, order, turns } from "./support/initiative.ts";
import { loadD6 } from "./support/sorcery.ts";

const roll = (page, name, options = "{}") =>
  macro(
    page,
    `await game.combat.rollInitiative(game.combat.turns.find(({ name }) => name === "${name}").id, ${options})`,
  );

describe.each(CORES)("the card of initiative on v%i", (core) => {
  const privately = core === 13 ? `{ messageOptions: { rollMode: "gmroll" } }` : `{ messageMode: "gm" }`;

  test("keeps a private roll to its readers, and outlives a deleted message and a reload", async () => {
    const table = await openTable(core);
    const [gm, player, other] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
    await muster(gm, player, other);
    await loadD6(player, 6, 6);
    await roll(player, "Ash", privately);
    await expect.poll(() => turns(gm)).toEqual(["14 Ash 6 6 +2"]);
    await loadD6(gm, 1, 1, 2, 2);
    await roll(gm, "Rat");
    await roll(gm, "Trap");
    await expect.poll(() => turns(player)).toEqual(["14 Ash 6 6 +2", "7 Rat", "4 Trap"]);
    await expect.poll(() => turns(other)).toEqual(["7 Rat", "4 Trap"]);
    for (const page of [gm, player, other]) await expect.poll(() => messages(page).count()).toBe(1);

    await macro(gm, `await game.messages.contents[1].delete()`);
    await expect.poll(() => turns(other)).toEqual(["4 Trap"]);
    await macro(gm, `await game.combat.delete()`);
    await player.reload();
    await untilReady(player);
    await expect.poll(() => turns(player)).toEqual(["14 Ash 6 6 +2", "4 Trap"]);
    expect(await messages(player).count()).toBe(1);
  });

  test("takes a macro's options, rolls once for a double click, and shows a second roll as one", async () => {
    const table = await openTable(core);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await muster(gm, player);
    await loadD6(gm, 1, 1, 2, 2, 3, 3, 6, 6, 6);
    await macro(
      gm,
      `await Promise.all([game.combat.rollAll(), game.combat.rollAll()]); await game.combat.startCombat()`,
    );
    await expect.poll(() => order(gm)).toEqual(["Rat9", "Trap6", "Ash4"]);
    await roll(gm, "Ash", `{ formula: "1d6 + 10", messageOptions: { flavor: "<b>Ambush</b>" } }`);
    await expect.poll(() => turns(gm)).toContain("16 Ash Rolled again, after 4 6 +10");
    expect(await messages(gm).locator(".dfs-hint").textContent()).toBe("Ambush");
    expect(await current(gm)).toEqual(["Rat"]);
    await roll(gm, "Trap", `{ updateTurn: false }`);
    await expect.poll(() => current(gm)).toEqual(["Trap"]);

    await expect(roll(gm, "Ash", `{ formula: "fast" }`)).rejects.toThrow(/not a dice formula/);
    await expect(roll(gm, "Ash", `{ messageMode: "loud" }`)).rejects.toThrow(/loud/);
    await roll(player, "Rat");
    expect(await order(player)).toEqual(["Ash16", "Trap12", "Rat9"]);
  });

  test("numbers unlinked tokens, and leaves out a hidden one", async () => {
    const table = await openTable(core);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await macro(
      gm,
      `const rat = await Actor.create({ name: "Rat", type: "creature" });
      const tokens = await Promise.all([0, 1, 2].map((x) => rat.getTokenDocument({ x: x * 100, hidden: x === 2 })));
      const placed = await canvas.scene.createEmbeddedDocuments("Token", tokens.map((token) => token.toObject()));
      await Combat.create({ active: true, combatants: placed.map(({ id }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId: rat.id })) });`,
    );
    await gm.getByRole("tab", { name: "Combat" }).click();
    await loadD6(gm, 1, 1, 2, 2, 6, 6);
    await button(gm, "Roll all").click();
    await expect.poll(() => turns(gm)).toHaveLength(3);
    await expect
      .poll(() => turns(player))
      .toEqual([expect.stringMatching(/^6 Rat.*2/), expect.stringMatching(/^4 Rat.*1/)]);
    await expect.poll(() => messages(player).count()).toBe(1);
  });
});
