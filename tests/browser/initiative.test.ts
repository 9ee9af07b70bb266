import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, loadDice, openTable } from "../support/table.ts";

const d6 = (...faces: number[]) => faces.map((face): [number, number] => [face, 6]);
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const order = (page: Page) => page.locator("#combat .combatant").allTextContents();
const current = (page: Page) => page.locator("#combat [aria-current] .entry-name").allTextContents();

/** Ash belongs to player1 and has a bonus of -1, the Rat has +2, and the Trap has no actor. */
async function muster(gm: Page, ...others: Page[]): Promise<void> {
  await macro(
    gm,
    `const ownership = { [game.users.getName("player1").id]: 3 };
    const [ash, rat] = await Actor.create([{ name: "Ash", type: "adventurer", ownership }, { name: "Rat", type: "foe" }]);
    await Combat.create({ active: true, combatants: [{ actorId: ash.id }, { actorId: rat.id }, { name: "Trap" }] });`,
  );
  for (const page of [gm, ...others]) {
    await page.getByRole("tab", { name: "Combat" }).click();
    await expect.poll(() => order(page)).toHaveLength(3);
    await macro(
      page,
      `for (const [name, value] of [["Ash", -1], ["Rat", 2]])
        Object.defineProperty(game.actors.getName(name), "initiativeBonus", { value });`,
    );
  }
}

describe.each(CORES)("initiative on v%i", (core) => {
  test("is 2d6 plus the bonus, ties go to the higher bonus, and it lasts", async () => {
    const table = await openTable(core);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await muster(gm, player);
    expect(await button(player, "Roll initiative for Rat").count()).toBe(0);
    await loadDice(player, d6(4, 4));
    await button(player, "Roll initiative for Ash").click();
    await expect.poll(() => order(gm)).toContain("Ash7");
    await loadDice(gm, d6(2, 3, 3, 4));
    await button(gm, "Roll all").click();
    await expect.poll(() => order(player)).toEqual(["Rat7", "Trap7", "Ash7"]);
    await expect.poll(() => gm.locator(".dice-formula").allTextContents()).toEqual(["2d6 - 1", "2d6 + 2", "2d6"]);

    await button(gm, "Start combat").click();
    await expect.poll(() => current(player)).toEqual(["Rat"]);
    expect(await button(player, "Next turn").count()).toBe(0);
    await macro(gm, `await game.combat.nextTurn(); await game.combat.nextTurn();`);
    await button(player, "Next turn").click();
    await gm.getByRole("heading", { name: "Round 2" }).waitFor();
    expect(await order(gm)).toEqual(["Rat7", "Trap7", "Ash7"]);
    await expect(macro(player, `await game.combat.turns[0].update({ initiative: 1 })`)).rejects.toThrow(
      /lacks permission/,
    );
  });

  test("can be rolled anew each round, by one of two GMs, with the turn at the top", async () => {
    const table = await openTable(core);
    const [gm, gm2] = [await table.join("gm"), await table.join("gm2")];
    await muster(gm, gm2);
    await macro(gm, `await game.settings.set(game.system.id, "initiative", "everyRound")`);
    await loadDice(gm2, []);
    await loadDice(gm, d6(6, 6, 1, 1, 1, 1, 1, 1, 3, 3, 6, 6));
    await button(gm, "Roll all").click();
    await expect.poll(() => order(gm2)).toEqual(["Ash11", "Rat4", "Trap2"]);
    await button(gm2, "Start combat").click();
    await expect.poll(() => current(gm2)).toEqual(["Ash"]);

    await button(gm2, "Next round").click();
    await expect.poll(() => order(gm2)).toEqual(["Trap12", "Rat8", "Ash1"]);
    await expect.poll(() => macro(gm2, `return game.messages.size`)).toBe(6);
    expect(await current(gm2)).toEqual(["Trap"]);
    await macro(gm, `await game.combat.previousRound(); await game.combat.resetAll();`);
    expect(
      await macro(
        gm,
        `return [game.combat.round, game.messages.size, game.combat.combatant.name, game.combat.combatant.initiative]`,
      ),
    ).toEqual([1, 6, "Ash", null]);
  });
});
