/* The Dark Fantasy compendia's shops, loot, relics and tables, used by clicks. */
import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, loadDice, openTable } from "../support/table.ts";
import {
  button,
  dialog,
  expectState,
  expectText,
  lastCard,
  makeHero,
  openSheet,
  sheetOf,
  thing,
  useTool,
} from "./support/dark-fantasy.ts";
import { poll } from "./support/spells.ts";
import { buy, expectMoney, loot, openContainer, sell, take } from "./support/trade.ts";

async function unfold(gm, pack) {
  await gm.getByRole("tab", { name: "Compendia" }).click();
  const list = gm.locator(`[data-pack$=".dark-fantasy-${pack}"]`);
  await list.locator("> summary").click();
  return list;
}

test.each(CORES)("a foe's relic is looted and pawned, and a scroll bought with its Spell on v%i", async (core) => {
  const table = await openTable(core);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1", { theme: "dark" })]);
  await makeHero(gm);
  await button(await unfold(gm, "foes"), "Import Grave Scholar").click();
  await button(await unfold(gm, "shops"), "Import The Dead Pledge").click();

  const scholar = await openSheet(gm, "Grave Scholar");
  await macro(gm, `await game.actors.getName("Grave Scholar").update({ "system.wounds.value": 3 })`);
  await expectText(scholar, "Intellect +1");
  await loot(gm, scholar);
  await expectMoney(gm, { "Remains of Grave Scholar": 16 });
  await take(player, await openContainer(player, "Remains of Grave Scholar"), "Tutor's Skull");
  await poll(gm, "Hero", "system.stats.intellect").toBe(1);

  await (await openSheet(gm, "The Dead Pledge")).getByLabel("Open to players").check();
  const shop = await openContainer(player, "The Dead Pledge");
  // It buys back at 40% of 125, and a scroll costs 25.
  await expectText(await sell(player, shop, "Tutor's Skull"), "for 50 coins");
  await poll(gm, "Hero", "system.stats.intellect").toBe(0);
  await buy(player, shop, "Scroll of Salt Line");
  await expectMoney(gm, { Hero: 25, "The Dead Pledge": 275 });
  expect(await macro(gm, `return game.actors.getName("Hero").items.getName("Salt Line")?.type`)).toBe("spell");
});

test.each(CORES)("relics take their cost, and a table links to its foe on v%i", async (core) => {
  const table = await openTable(core);
  const gm = await table.join("gm");
  const items = ["Famine Bowl", "Headsman's Whetstone", "Peddler's Last Pack"];
  await makeHero(gm, { items, suffer: ["fatigue", "fatigue"] });
  await expectState(gm, { capacity: 8, fatigue: 2 });
  await button(await unfold(gm, "foes"), "Import Turnskin").click();
  await gm.getByRole("tab", { name: "Actors" }).click();
  await button(gm, "Place a token of Turnskin").click();
  await gm.getByLabel(/^Target Turnskin/).click();

  const sheet = await openSheet(gm, "Hero");
  await useTool(sheet, thing(sheet, "Famine Bowl"), "Use");
  await expectState(gm, { fatigue: 0, stress: 1 });
  await useTool(sheet, thing(sheet, "Headsman's Whetstone"), "Use");
  await button(dialog(gm), "Use").click();
  await expectState(gm, { trauma: 1 });
  await expectText(lastCard(gm), "Uses left: 2");
  await button(lastCard(gm), /^Apply all/).click();
  await expect.poll(() => gm.evaluate("canvas.scene.tokens.contents[0].actor.system.wounds.value")).toBe(2);
  await button(sheet, "Close window").click();

  await button(await unfold(gm, "play-tables"), "Encounters in the Forest (House)").click();
  await loadDice(gm, [[6, 8]]);
  await button(gm, "Draw result").click();
  await gm.locator("#chat .table-draw .content-link", { hasText: "Assize Oak" }).waitFor();
  await gm.locator("#chat .table-draw .content-link", { hasText: "Assize Oak" }).click();
  await expectText(sheetOf(gm, "Assize Oak"), "Hard, alone.");
});
