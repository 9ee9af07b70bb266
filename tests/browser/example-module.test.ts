import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import {
  button,
  DICE,
  expectState,
  expectText,
  lastCard,
  loadRolls,
  makeHero,
  openSheet,
} from "./support/dark-fantasy.ts";
import { confirmRoll, rollDialog } from "./support/gm-table.ts";
import { expectMage, loadD6 } from "./support/sorcery.ts";

async function seat(core) {
  const table = await openTable(core, { modules: ["docs/example-module"] });
  return Promise.all([table.join("gm"), table.join("player1")]);
}

/** Puts a sheet's button on the hotbar, closes the sheet, and clicks the macro. */
async function runFromHotbar(player, sheet, actor, name) {
  await button(sheet, name).dragTo(player.locator('#hotbar [data-slot="1"]'));
  await button(sheet, "Close window").click();
  await player.getByLabel(`Hotbar 1: ${actor}: ${name}`).click();
}

async function followLink(gm, player, command, name) {
  await macro(gm, `await ChatMessage.create({ content: "<p>[[/${command}]]</p>" })`);
  await button(lastCard(player), name).click();
}

describe.each(CORES)("the example module on v%i", (core) => {
  test("its Dark Fantasy move has a button, odds, a card, Undo, a hotbar macro and a link", async () => {
    const [gm, player] = await seat(core);
    await makeHero(gm, { stats: { spirit: 1 }, suffer: ["stress", "stress"] });
    const sheet = await openSheet(player, "Hero");

    // With a Stat of 1, the three outcomes come up 139, 154 and 91 times in 384.
    await button(sheet, "Keep Watch").click();
    await expectText(rollDialog(player), "A Success removes one Stress", "36.2%", "40.1%", "23.7%", "Gain Fatigue");
    await loadRolls(player, DICE.mixed);
    await confirmRoll(player);
    await expectText(lastCard(gm), "Keep Watch", "Success with a Drawback");
    await expectState(gm, { stress: 1, fatigue: 1 });
    await button(lastCard(player), "Undo").click();
    await expectState(gm, { stress: 2, fatigue: 0 });

    await runFromHotbar(player, sheet, "Hero", "Keep Watch");
    await loadRolls(player, DICE.success);
    await confirmRoll(player);
    await expectState(gm, { stress: 1, fatigue: 0 });

    await followLink(gm, player, "move keep watch", "Keep Watch");
    await loadRolls(player, DICE.failure);
    await confirmRoll(player);
    await expectState(gm, { stress: 1, fatigue: 1 });

    await loadRolls(player, DICE.success);
    await macro(player, `await game.actors.getName("Hero").perform("campfire-actions.keepWatch")`);
    await player.getByLabel("Hotbar 1: Hero: Keep Watch").click();
    await expectText(rollDialog(player), "Only someone with Stress lies awake");
  });

  test("so has its Sorcery action", async () => {
    const [gm, player] = await seat(core);
    await macro(
      gm,
      `const ivy = await Actor.create({ name: "Ivy", type: "sorcerer", ownership: { default: 3 } });
      await ivy.takeDamage(10, { track: "mental" });`,
    );
    const sheet = await openSheet(player, "Ivy");

    // 2d6 + 2 is above 9 in 15 throws of 36, and equal to it in 6.
    await button(sheet, "Meditate").click();
    await expectText(rollDialog(player), "against TN 9", "2d6 + 2", "41.7%", "16.7%", "Regain 4 + Spiritual MP");
    await loadD6(player, 6, 6);
    await confirmRoll(player);
    await expectText(lastCard(gm), "Meditate", "Success");
    await expectMage(gm, "Ivy", { mp: 25 });
    await button(lastCard(player), "Undo").click();
    await expectMage(gm, "Ivy", { mp: 20 });

    await runFromHotbar(player, sheet, "Ivy", "Meditate");
    await loadD6(player, 1, 1);
    await confirmRoll(player);
    await expectMage(gm, "Ivy", { mp: 18 });

    await followLink(gm, player, "sorcery meditate", "Meditate");
    await loadD6(player, 5, 5);
    await confirmRoll(player);
    await expectMage(gm, "Ivy", { mp: 23 });
    expect(await macro(gm, `return game.messages.contents.at(-1).system.result`)).toBe(3);
  });
});
