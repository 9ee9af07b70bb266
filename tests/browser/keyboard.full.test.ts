import { expect, test } from "vitest";
import { CORES, openTable } from "../support/table.ts";
import {
  button,
  DICE,
  dialog,
  expectSlots,
  expectState,
  expectText,
  lastCard,
  loadRolls,
  makeHero,
  sheetOf,
  thing,
  toolbar,
} from "./support/dark-fantasy.ts";
import { cellOf, makeSorcerer } from "./support/sorcery-builder.ts";
import { actionDialog, expectMage, loadD6 } from "./support/sorcery.ts";

const MOST_TABS = 150;

const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);
const expectFocus = (control) => expect.poll(() => hasFocus(control)).toBe(true);

/** Tabs forward or back until a control has the focus, which must show, and then presses some keys. */
async function use(control, ...keys) {
  const { keyboard } = control.page();
  const nextKey = (element) => {
    const { activeElement } = document;
    if (!element.isConnected) return undefined;
    if (element === activeElement) return "";
    return element.compareDocumentPosition(activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab";
  };
  // A handle is quicker to ask than a locator, but a redraw leaves it behind.
  let handle = await control.elementHandle();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    const key = await handle.evaluate(nextKey);
    if (key === "") break;
    if (key) await keyboard.press(key);
    else handle = await control.elementHandle();
  }
  expect(await hasFocus(control), "Tab reaches it").toBe(true);
  expect(await control.evaluate((element) => getComputedStyle(element).outlineStyle)).not.toBe("none");
  for (const key of keys) await keyboard.press(key);
}

test.each(CORES)("an adventurer's turn is played by keyboard alone, on v%i", async (core) => {
  const table = await openTable(core);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await makeHero(gm, { items: ["Mace", "Athletics"], remember: ["Athletics"] });
  await use(button(player.locator("#actors"), "Hero"), "Enter");
  const sheet = sheetOf(player, "Hero");

  await use(thing(sheet, "Mace"), "Space");
  await use(button(toolbar(sheet), "Move"), "Enter");
  await use(button(sheet, "Move to slot 3"), "Enter");
  await expectSlots(sheet, "Inventory", ["", "", "Mace", "", ""]);
  await expectFocus(thing(sheet, "Mace"));

  await use(button(sheet, "Defend"), "Enter");
  await expectFocus(button(dialog(player), "Roll"));
  await player.keyboard.press("Escape");
  await expectFocus(button(sheet, "Defend"));

  await player.keyboard.press("Enter");
  await use(dialog(player).getByLabel("None"), "ArrowRight");
  await expectText(dialog(player), "2d6");
  await loadRolls(player, [2, ...DICE.failure]);
  await use(button(dialog(player), "Roll"), "Enter");
  await expectState(gm, { wounds: 1 });
  await expectFocus(button(sheet, "Defend"));

  await use(button(lastCard(player), "Undo"), "Enter");
  await expectState(gm, { wounds: 0 });
  await use(lastCard(player).locator("[data-card-action=choose]").first(), "Enter");
  await expectState(gm, { wounds: 1 });
});

test.each(CORES)("a sorcerer's turn, and the answer to it, are played by keyboard alone, on v%i", async (core) => {
  const table = await openTable(core);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await makeSorcerer(gm, { items: ["Sword"] });
  await makeSorcerer(gm, { name: "Theo", owner: "player2" });
  await use(button(player.locator("#actors"), "Mara"), "Enter");
  const sheet = sheetOf(player, "Mara");

  await use(cellOf(sheet, "physical"), "Enter");
  await use(cellOf(sheet, "athletics"), "Enter");
  await loadD6(player, 4, 4);
  await use(actionDialog(player).getByLabel("TN", { exact: true }), "9", "Enter");
  await expectText(lastCard(gm), "Success", "+1");
  await expectFocus(cellOf(sheet, "athletics"));

  await use(button(sheet, "Gear"), "Enter");
  await use(button(sheet, "Attack with Sword"), "Enter");
  await use(actionDialog(player).getByLabel("Target", { exact: true }), "t");
  await loadD6(player, 6, 6);
  await use(button(actionDialog(player), "Roll"), "Enter");

  // 14 against 4 is 10, and the Sword adds 16.
  const attack = gm.locator("#chat .chat-message").nth(1);
  await use(button(attack, "Defend"), "Enter");
  await loadD6(gm, 1, 1);
  await use(button(actionDialog(gm), "Roll"), "Enter");
  await use(button(attack, "Take 26"), "Enter");
  await expectMage(player, "Theo", { hp: 4 });
  expect(await attack.locator(":focus").count()).toBe(1);
});
