import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, loadDice, openTable } from "../support/table.ts";
import { button } from "./support/dark-fantasy.ts";
import { current, messages, muster, order, turns } from "./support/initiative.ts";
import { loadD6 } from "./support/sorcery.ts";

describe.each(CORES)("initiative on v%i", (core) => {
  test("is 2d6 plus the bonus on one card, ties go to the higher bonus, and it lasts", async () => {
    const table = await openTable(core);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await muster(gm, player);
    await macro(gm, `await game.combat.createEmbeddedDocuments("Combatant", [{ name: "Lurker", hidden: true }])`);
    expect(await button(player, "Roll initiative for Rat").count()).toBe(0);
    await loadD6(player, 4, 3);
    await button(player, "Roll initiative for Ash").click();
    await expect.poll(() => order(gm)).toContain("Ash9");
    await loadD6(gm, 1, 3, 5, 4, 1, 1);
    await button(gm, "Roll all").click();
    await expect.poll(() => order(player)).toEqual(["Rat9", "Ash9", "Trap9"]);
    await expect.poll(() => turns(gm)).toEqual(["9 Rat 1 3 +5", "9 Ash 4 3 +2", "9 Trap 5 4 +0", "2 Lurker 1 1 +0"]);
    await expect.poll(() => turns(player)).toEqual(["9 Rat", "9 Ash 4 3 +2", "9 Trap"]);
    for (const page of [gm, player]) await expect.poll(() => messages(page).count()).toBe(1);
    await player.locator("#chat summary").press("Enter");
    expect(await messages(player).getByRole("listitem").allInnerTexts()).toEqual(
      expect.arrayContaining(["Physical +1", "Athletics +1"]),
    );

    await button(gm, "Start combat").click();
    await expect.poll(() => current(player)).toEqual(["Rat"]);
    await button(gm, "Next round").click();
    await gm.getByRole("heading", { name: "Round 2" }).waitFor();
    expect(await order(gm)).toEqual(["Rat9", "Ash9", "Trap9", "Lurker2"]);
  });

  test("can be rolled anew each round, by one of two GMs, with the turn at the top", async () => {
    const table = await openTable(core);
    const [gm, gm2] = [await table.join("gm"), await table.join("gm2")];
    await muster(gm, gm2);
    await macro(gm, `await game.settings.set(game.system.id, "initiative", "everyRound")`);
    await loadDice(gm2, []);
    await loadD6(gm, 6, 6, 1, 1, 1, 1, 1, 1, 3, 3, 6, 6);
    await button(gm, "Roll all").click();
    await expect.poll(() => order(gm2)).toEqual(["Ash14", "Rat7", "Trap2"]);
    await button(gm2, "Start combat").click();
    await expect.poll(() => current(gm2)).toEqual(["Ash"]);

    await button(gm2, "Next round").click();
    await expect.poll(() => order(gm2)).toEqual(["Trap12", "Rat11", "Ash4"]);
    await expect
      .poll(() => gm2.locator("#chat .dfs-initiative h4").allTextContents())
      .toEqual(["Initiative, round 1", "Initiative, round 2"]);
    expect(await current(gm2)).toEqual(["Trap"]);
    await macro(gm, `await game.combat.previousRound(); await game.combat.resetAll();`);
    expect(
      await macro(
        gm,
        `return [game.combat.round, game.messages.size, game.combat.combatant.name, game.combat.combatant.initiative]`,
      ),
    ).toEqual([1, 2, "Ash", null]);
  });

  test("is not rolled in Dark Fantasy, where the GM can type another order", async () => {
    const gm = await (await openTable(core)).join("gm");
    await macro(
      gm,
      `const made = await Actor.create([["Wolf", "foe"], ["Maud", "adventurer"], ["Bo", "adventurer"]].map(([name, type]) => ({ name, type })));
      await Combat.create({ active: true, combatants: [{ name: "Trap" }, ...made.map(({ id }) => ({ actorId: id }))] });
      await game.settings.set(game.system.id, "initiative", "everyRound");`,
    );
    await loadDice(gm, []);
    await gm.getByRole("tab", { name: "Combat" }).click();
    await button(gm, "Roll all").click();
    await expect.poll(() => order(gm)).toEqual(["Bo20", "Maud20", "Wolf10", "Trap0"]);
    await macro(gm, `await game.combat.turns[2].update({ initiative: 25 })`);
    await button(gm, "Start combat").click();
    await button(gm, "Next round").click();
    await gm.getByRole("heading", { name: "Round 2" }).waitFor();
    await macro(gm, `await game.combat.rollInitiative(game.combat.turns.map(({ id }) => id))`);
    expect(await order(gm)).toEqual(["Wolf25", "Bo20", "Maud20", "Trap0"]);
    expect(await macro(gm, `return game.messages.size`)).toBe(0);
  });
});
