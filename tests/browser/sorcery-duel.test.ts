import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { button, dragFromPack, expectText, openSheet } from "./support/dark-fantasy.ts";
import { buildSorcerer, cellOf, makeSorcerer, showPage } from "./support/sorcery-builder.ts";
import {
  act,
  cardById,
  closeSheets,
  confirmAction,
  actionDialog,
  expectMage,
  fillAction,
  loadD6,
  posting,
} from "./support/sorcery.ts";

/** A sheet is wider than the room between the sidebar and the chat. */
const joinWide = async (table, user, options?) => {
  const page = await table.join(user, options);
  await page.setViewportSize({ width: 1600, height: 950 });
  return page;
};

test.each(CORES)("two players build, duel, heal, work together and advance on v%i", async (core) => {
  const table = await openTable(core);
  const [gm, one, two] = [
    await joinWide(table, "gm"),
    await joinWide(table, "player1"),
    await joinWide(table, "player2", { theme: "dark" }),
  ];
  await makeSorcerer(gm, { name: "Unnamed" });
  await makeSorcerer(gm, { name: "Theo", owner: "player2", chart: { athletics: 2, academics: 3 } });

  // Mara: Physical 4, Athletics 4, Mental 4, Academics 4, so 120 HP and 3 actions. Theo has 30 HP and 3 actions.
  await one.waitForFunction(() => game.actors.size === 2);
  await buildSorcerer(one, {
    name: "Mara",
    raise: { Physical: 3, Athletics: 3, Mental: 3, Academics: 3 },
    knacks: ["Fencing"],
  });
  await dragFromPack(gm, "sorcery-gear", "Sword", (await openSheet(gm, "Mara")).locator(".dfs-chart"));
  await closeSheets(gm);
  const [mara, theo] = [await openSheet(one, "Mara"), await openSheet(two, "Theo")];

  await gm.getByRole("tab", { name: "Actors" }).click();
  for (const name of ["Mara", "Theo"]) {
    await button(gm, `Place a token of ${name}`).click();
    await gm.getByLabel(`Bar value of ${name}`).waitFor();
  }
  await gm.getByRole("tab", { name: "Combat" }).click();
  await button(gm, "Begin combat with all tokens").click();
  await loadD6(gm, 3, 3, 6, 4);
  await button(gm, "Roll all").click();
  await expect.poll(() => gm.locator("#combat .combatant").allTextContents()).toEqual(["Mara14", "Theo13"]);
  await button(gm, "Start combat").click();

  await showPage(mara, "Gear");
  await button(mara, "Attack with Sword").click();
  await fillAction(one, { Target: "Theo", Attacks: 1, "Fencing +3": true });
  await expectText(actionDialog(one), "2d6 + 11", "someone you cannot see");
  const thrust = await confirmAction(one, 6, 6);
  await expectMage(one, "Mara", { actions: 2 });
  expect(await button(cardById(one, thrust), "Defend").count()).toBe(0);

  // Theo goes first: 12 + 3 against Mara's 2 + 8.
  await button(cardById(two, thrust), "Interrupt").click();
  const punch = await confirmAction(two, 6, 6);
  await expectText(cardById(one, thrust), "Interrupted by Theo");
  await button(cardById(one, punch), "Defend").click();
  await confirmAction(one, 1, 1);
  await button(cardById(one, punch), "Take 5").click();
  await expectMage(two, "Mara", { hp: 115 });
  await expectMage(two, "Theo", { actions: 2 });

  // 23 against 2 + 3 is 18, and the Sword adds 16.
  await button(cardById(two, thrust), "Defend").click();
  await expectText(actionDialog(two), "100% They succeed");
  await confirmAction(two, 1, 1);
  await expectText(cardById(one, thrust), "Hit", "+18", "Waiting for whoever plays Theo");
  await button(cardById(two, thrust), "Take 34").click();
  await expectMage(gm, "Theo", { hp: -4, state: "unconscious", statuses: ["unconscious"] });
  await expect.poll(() => gm.getByLabel("Bar value of Theo").inputValue()).toBe("-4");

  await button(cardById(two, thrust), "Undo").click();
  await expectMage(gm, "Theo", { hp: 30, statuses: [] });
  await button(cardById(two, thrust), "Take 34").click();
  await expectMage(one, "Theo", { hp: -4 });

  // 7 + 8 against a declared 6 heals 9, once it is completed.
  await act(mara, "Heal");
  await fillAction(one, { Target: "Theo", "Declared amount": 6, "Time it takes": "a minute" });
  const care = await confirmAction(one, 3, 4);
  await expectMage(one, "Mara", { actions: 1 });
  const done = await posting(one, () => button(cardById(one, care), "Complete").click());
  await button(cardById(two, done), "Apply").click();
  await expectMage(gm, "Theo", { hp: 5, state: "conscious", statuses: ["stabilized"] });
  await button(cardById(gm, done), "Undo").click();
  await expectMage(two, "Theo", { hp: -4, statuses: ["unconscious"] });
  await button(cardById(gm, done), "Apply all").click();
  await expectMage(two, "Theo", { hp: 5 });

  await button(gm, "Next round").click();
  await expectText(mara, "ACTIONS 3/3");

  // (5 + 8 − 12) + (10 + 4 − 12) = 3.
  await showPage(mara, "Chart");
  await cellOf(mara, "mental").click();
  await cellOf(mara, "academics").click();
  await button(actionDialog(one), "TN: 12").click();
  await fillAction(one, { "Group action": true, Theo: true });
  const group = await confirmAction(one, 2, 3);
  await button(cardById(two, group), "Join in").click();
  await confirmAction(two, 5, 5);
  await expectText(cardById(gm, group), "Success 27 − 2 × TN 12 +3", "initiative 13");
  await expectText(theo, "ACTIONS 2/3");

  await mara.getByLabel("XP").fill("10");
  await one.keyboard.press("Tab");
  await expectText(mara, "Level 2", "11");
  expect(await macro(gm, `return game.actors.getName("Mara").level`)).toBe(2);
});
