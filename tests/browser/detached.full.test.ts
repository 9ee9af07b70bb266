import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { ONLY_V14, openTable } from "../support/table.ts";
import {
  button,
  dialog,
  DICE,
  expectSlots,
  expectText,
  lastCard,
  loadRolls,
  makeHero,
  openSheet,
  slot,
  thing,
  useTool,
} from "./support/dark-fantasy.ts";
import { cellOf, makeSorcerer, showPage } from "./support/sorcery-builder.ts";
import { actionDialog, expectMage, loadD6 } from "./support/sorcery.ts";
import { poll } from "./support/spells.ts";

async function detach(page, name) {
  await openSheet(page, name);
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    macro(page, `await game.actors.getName("${name}").sheet.detachWindow()`),
  ]);
  const errors: Error[] = [];
  popup.on("pageerror", (error) => errors.push(error));
  return { popup, sheet: popup.locator(".application.sheet"), errors };
}

test.each(ONLY_V14)("both character sheets roll, edit and print from a window of their own on v%i", async (core) => {
  const gm = await (await openTable(core)).join("gm");
  await makeHero(gm, { items: ["Mace"] });
  await makeSorcerer(gm, { schools: { wards: "primary" } });

  const hero = await detach(gm, "Hero");
  await hero.sheet.getByLabel("Might", { exact: true }).fill("1");
  await hero.popup.keyboard.press("Tab");
  await poll(gm, "Hero", "system.stats.might").toBe(1);
  await expectSlots(hero.sheet, "Inventory", ["Mace", "", "", "", "", ""]);
  expect(await hero.popup.locator(":focus").getAttribute("data-focus")).toBe("roll-agility");
  await thing(hero.sheet, "Mace").dragTo(slot(hero.sheet, "Inventory", 3));
  await expectSlots(hero.sheet, "Inventory", ["", "", "Mace", "", "", ""]);
  await useTool(hero.sheet, thing(hero.sheet, "Mace"), "Drop");
  await loadRolls(gm, DICE.mixed);
  await button(hero.sheet, "Might Challenge").click();
  await button(dialog(hero.popup), "Roll").click();
  await expectSlots(hero.sheet, "Inventory", ["Fatigue", "", "", "", "", ""]);

  await useTool(hero.sheet, thing(hero.sheet, "Mace"), "Delete");
  await button(hero.popup, "No").click();

  const mara = await detach(gm, "Mara");
  await mara.sheet.getByLabel("Health Points").fill("12");
  await cellOf(mara.sheet, "physical").click();
  await expectMage(gm, "Mara", { hp: 12 });
  await cellOf(mara.sheet, "athletics").click();
  await loadD6(gm, 3, 4);
  await actionDialog(mara.popup).locator("[type=submit]").click();
  await expectText(lastCard(gm), "Physical + Athletics");
  await showPage(mara.sheet, "Sorcery");
  await mara.sheet.getByRole("searchbox").fill("exorcism");
  await expect.poll(() => mara.sheet.locator(".dfs-spell:visible").count()).toBe(1);

  await mara.popup.addInitScript(
    "window.print = () => { top.printed = getComputedStyle(document.querySelector('h1')).fontFamily }",
  );
  await button(mara.sheet, "Print").click();
  expect(await (await mara.popup.waitForFunction("globalThis.printed")).jsonValue()).toContain("DFS Quantum");
  expect([...hero.errors, ...mara.errors]).toEqual([]);
});
