/* A player on a phone, who has no mouse and no keyboard. The GM sets the table by macro. */
import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { axeFaults } from "./support/axe.ts";
import {
  button,
  DICE,
  expectText,
  lastCard,
  loadRolls,
  makeFoe,
  makeHero,
  sheetOf,
  slot,
  slotsOf,
  thing,
  toolbar,
} from "./support/dark-fantasy.ts";
import { fight, polled, run } from "./support/fight.ts";
import { rollDialog } from "./support/gm-table.ts";
import { loadD6 } from "./support/sorcery.ts";

const screen = { viewport: { width: 390, height: 844 }, hasTouch: true };

const showPane = (phone, name) => button(phone.locator("#panes"), name).tap();
const tray = (phone) => phone.getByRole("complementary", { name: "Waiting on you" });
const tooltip = (phone) => phone.locator("#tooltip");
const namesOf = (page, name) =>
  expect.poll(() => macro(page, `return game.actors.getName("${name}").items.map(({ name }) => name).sort()`));

async function tapOpen(phone, name) {
  await showPane(phone, "Sidebar");
  await button(phone.locator("#actors"), name).tap();
  return sheetOf(phone, name);
}

async function tapRoll(phone) {
  await rollDialog(phone).locator("[type=submit]").tap();
  await rollDialog(phone).waitFor({ state: "detached" });
}

/** The tray lies under the sheet, all but its heading. */
async function tapInTray(phone, name) {
  await button(tray(phone), name).waitFor();
  await tray(phone).getByRole("heading", { level: 2 }).tap();
  await button(tray(phone), name).tap();
}

/** Rests a finger on something until its tooltip shows, and lifts it. */
async function hold(phone, target) {
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  const finger = await phone.context().newCDPSession(phone);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await tooltip(phone).waitFor();
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await tooltip(phone).waitFor();
}

describe.each(CORES)("by touch alone, on v%i", (core) => {
  test("an adventurer reads the odds, attacks, defends, and moves and gives an Item", async () => {
    const table = await openTable(core);
    const gm = await table.join("gm");
    await makeHero(gm, { items: ["Mace", "Rope"], stats: { might: 1, agility: 1, intellect: 1, spirit: 1 } });
    await makeHero(gm, { name: "Maud" });
    await makeFoe(gm, "Wolf", 3);
    await macro(
      gm,
      `const token = await game.actors.getName("Wolf").getTokenDocument({ actorLink: true });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);`,
    );
    const phone = await table.join("player1", { screen });
    await showPane(phone, "Sidebar");
    await button(phone, /^Target Wolf/).tap();
    const sheet = await tapOpen(phone, "Hero");

    const might = button(sheet, "Might Challenge");
    await hold(phone, might);
    expect(await tooltip(phone).textContent()).toBe(await might.getAttribute("data-tooltip-text"));
    await thing(sheet, "Rope").tap();
    await toolbar(sheet).waitFor();
    expect([await rollDialog(phone).count(), await tooltip(phone).isVisible()]).toEqual([0, false]);

    await button(toolbar(sheet), "Move").tap();
    await slot(sheet, "Inventory", 6).getByRole("button").tap();
    await expect
      .poll(async () => (await slotsOf(sheet, "Inventory")).slice(0, 6))
      .toEqual(["Mace", "", "", "", "", "Rope"]);
    // A redraw leaves the one long column where it was.
    expect(await sheet.locator(".dfs-columns").evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
    expect(await axeFaults(phone, ".dfs-adventurer, #panes")).toEqual([]);

    await thing(sheet, "Rope").tap();
    await button(toolbar(sheet), "Give").tap();
    await button(phone.locator(".dfs-prompt"), "Give").tap();
    await namesOf(gm, "Maud").toEqual(["Rope"]);
    await namesOf(gm, "Hero").toEqual(["Mace"]);

    await loadRolls(phone, DICE.success, DICE.success);
    await button(sheet.getByRole("group", { name: "Moves" }), "Attack").tap();
    await tapRoll(phone);
    await showPane(phone, "Chat");
    await expectText(lastCard(phone), "Success", "Wolf");

    await macro(gm, `await game.system.api.request("move defend", { actors: [game.actors.getName("Hero")] })`);
    await tapInTray(phone, "Roll");
    await tapRoll(phone);
    await expectText(lastCard(gm), "Defend", "Success");
    await tray(phone).waitFor({ state: "detached" });
  });

  test("a sorcerer reads a formula, rolls from the chart, attacks, takes a hit and gives an Item", async () => {
    const join = (table, user) => table.join(user, user === "gm" ? {} : { screen });
    const [gm, phone] = await fight(core, ["gm", "player1"], { quick: false, join });
    await showPane(phone, "Sidebar");
    await button(phone, "Target Ghoul 1").tap();
    const sheet = await tapOpen(phone, "Mara");

    await sheet.locator("[data-track=physical] strong").tap();
    await tooltip(phone).getByText("Health Points").waitFor();
    await sheet.locator(".dfs-figure[role=group]").first().tap();
    await sheet.getByRole("tooltip").waitFor();
    expect(await axeFaults(phone, ".dfs-sorcerer")).toEqual([]);

    // The roll, an attack for each of the two actions that it leaves, and the defense.
    await loadD6(phone, 4, 4, 5, 4, 5, 4, 2, 2);
    await button(sheet, /^Physical \d/).tap();
    await button(sheet, /^Athletics \d/).tap();
    await tapRoll(phone);
    await polled(gm, "game.messages.contents.at(-1).rolls[0]?.total").toBe(11);

    await button(sheet.getByRole("group", { name: "Pages" }), "Gear").tap();
    await button(sheet, "Attack with Knife").tap();
    await tapRoll(phone);
    await expectText(tray(gm), "Ghoul 1");

    // The Ghoul's 9 beats her 7 by 2, and its knife adds 9.
    await loadD6(gm, 3, 3);
    await run(gm, `await two.attack({ target: mara, weapon: two.items.getName("Knife") })`);
    await tapInTray(phone, "Defend");
    await tapRoll(phone);
    await tapInTray(phone, "Take 11");
    await polled(gm, "hp(mara)").toBe(19);

    await sheet.locator(".window-title").tap({ position: { x: 1, y: 1 } });
    await button(sheet, /^Give Knife/).tap();
    await button(phone.locator(".dfs-prompt"), "Give").tap();
    await expectText(lastCard(gm), "Mara", "Knife", "Rook");
  });
});
