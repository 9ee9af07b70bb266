import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { button, DICE, expectText, lastCard, loadRolls, makeFoe, makeHero, openSheet } from "./support/dark-fantasy.ts";
import { rollDialog } from "./support/gm-table.ts";

const run = (page, body) => macro(page, `const hero = game.actors.getName("Hero"); ${body}`);

describe.each(CORES)("doing a thing twice on v%i", (core) => {
  test("a card that is undone and applied again counts, though a later one had cleared it", async () => {
    const gm = await (await openTable(core)).join("gm");
    await makeHero(gm);
    await loadRolls(gm, DICE.success);
    const wounds = await run(
      gm,
      `const card = await hero.suffer("wound");
      const tending = await hero.makeMove("tendWounds");
      const counts = [hero.inventory.wounds];
      for (const step of [() => card.system.undo(), () => card.system.apply(), () => tending.system.undo()]) {
        await step();
        counts.push(hero.inventory.wounds);
      }
      return counts;`,
    );
    expect(wounds).toEqual([0, 0, 1, 1]);
  });

  test("a request that the GM has answered meanwhile is not rolled again", async () => {
    const table = await openTable(core);
    const gm = await table.join("gm");
    await makeHero(gm);
    const player = await table.join("player1");
    await run(gm, `await game.system.api.request("challenge might", { actors: [hero] })`);
    await button(lastCard(player), /^Roll/).click();
    await rollDialog(player).waitFor();
    await button(lastCard(gm), /^Roll/).click({ modifiers: ["Shift"] });
    await player.waitForFunction("game.messages.size === 2");
    await rollDialog(player).locator("[type=submit]").click();
    await player.getByText("Hero has already answered.").waitFor();
    expect(await gm.evaluate("game.messages.size")).toBe(2);
  });

  test("two clicks open one dialog, and a defeated foe has no second last Wound", async () => {
    const gm = await (await openTable(core)).join("gm");
    await makeHero(gm);
    await makeFoe(gm, "Rat", 1);
    const sheet = await openSheet(gm, "Hero");
    await button(sheet, "Might Challenge").evaluate((stat) => [stat.click(), stat.click()]);
    await rollDialog(gm).first().waitFor();
    await loadRolls(gm, DICE.success, DICE.success);
    const attack = `await (await hero.makeMove("attack", { target: game.actors.getName("Rat") })).system.apply();`;
    await run(gm, attack + attack);
    await expectText(lastCard(gm), "defeated already");
    expect(await rollDialog(gm).count()).toBe(1);
  });
});
