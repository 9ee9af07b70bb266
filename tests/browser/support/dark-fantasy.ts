import { expect } from "vitest";
import { loadDice, openTable } from "../../support/table.ts";

/** Dice that give each outcome for any Stat up to 3. */
export const DICE = { success: [4, 1, 1], mixed: [4, 1, 8], failure: [4, 8, 8] };
export const OUTCOME_NAMES = {
  success: "Success",
  mixed: "Success with a Drawback",
  failure: "Failure with a Drawback",
};

/** Loads Challenges, each as its d6s followed by its two d8s, and any other die as a pair of face and sides. */
export function loadRolls(page, ...rolls) {
  const faces = (roll) =>
    roll.length === 2 ? [roll] : roll.map((face, index) => [face, index < roll.length - 2 ? 6 : 8]);
  return loadDice(page, rolls.flatMap(faces));
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const dialog = (page) => page.locator(".dfs-move-dialog");
export const lastCard = (page) => page.locator("#chat .chat-message:not(.dfs-inside)").last();
export const sheetOf = (page, name) =>
  page.locator(".application.sheet", { has: page.locator(".window-title", { hasText: name }) });
export const grid = (sheet, name) => sheet.getByRole("group", { name, exact: true });
export const slot = (sheet, name, number) =>
  grid(sheet, name)
    .locator(".dfs-slot")
    .nth(number - 1);
export const toolbar = (sheet) => sheet.getByRole("group", { name: /^Actions for/ });

export const textOf = async (locator) => (await locator.innerText()).replaceAll(/\s+/g, " ").trim();

export function expectText(locator, ...parts) {
  return Promise.all(parts.map((part) => expect.poll(() => textOf(locator)).toContain(part)));
}

/** What each slot of a grid shows, such as "Chainmail+Fatigue". */
export function slotsOf(sheet, name) {
  return grid(sheet, name)
    .locator(".dfs-slot")
    .evaluateAll((slots) =>
      slots.map((one) => [...one.querySelectorAll(".dfs-thing-name")].map((thing) => thing.textContent).join("+")),
    );
}

export function expectSlots(sheet, name, expected) {
  return expect.poll(() => slotsOf(sheet, name)).toEqual(expected);
}

export async function useTool(sheet, thing, tool) {
  if ((await thing.getAttribute("aria-pressed")) !== "true") await thing.click();
  await button(toolbar(sheet), tool).click();
}

export const thing = (scope, name) =>
  button(scope, new RegExp(`^${name}`))
    .and(scope.locator("[data-ref]"))
    .first();

/** Clicks Roll in the open dialog, and waits for its card. */
export async function roll(page, label = "Roll") {
  const before = await page.evaluate(() => game.messages.size);
  await button(dialog(page), label).click();
  await expect.poll(() => page.locator("#chat .chat-message").count()).toBe(before + 1);
  const id = await page.locator("#chat .chat-message").nth(before).getAttribute("data-message-id");
  return page.locator(`#chat [data-message-id="${id}"]:not(.dfs-inside), #chat .dfs-answer[data-card="${id}"]`);
}

/** Makes an adventurer for player1 from pack entries, and returns its id. */
export function makeHero(
  gm,
  { name = "Hero", owner = "player1", items = [], remember = [], suffer = [], ...system } = {},
) {
  return gm.evaluate(
    async (wanted) => {
      const packs = game.packs.filter(
        (pack) => pack.documentName === "Item" && pack.collection.includes(".dark-fantasy-"),
      );
      const entries = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const ownership = { [game.users.getName(wanted.owner).id]: 3 };
      const actor = await Actor.create({ name: wanted.name, type: "adventurer", system: wanted.system, ownership });
      for (const item of wanted.items) {
        await actor.createEmbeddedDocuments("Item", [entries.find((entry) => entry.name === item).toObject()]);
      }
      for (const item of wanted.remember) await actor.remember(actor.items.getName(item));
      for (const harm of wanted.suffer) await (await actor.suffer(harm)).system.apply();
      return actor.id;
    },
    { name, owner, items, remember, suffer, system },
  );
}

export function makeFoe(gm, name, max) {
  return gm.evaluate(async (data) => (await Actor.create(data)).id, { name, type: "foe", system: { wounds: { max } } });
}

/** Opens a sheet beside the sidebar and the chat, and closes every other. */
export async function openSheet(page, name) {
  await page.waitForFunction((wanted) => game.actors.getName(wanted), name);
  await page.evaluate(async (wanted) => {
    await Promise.all(game.actors.map((actor) => actor.sheet.rendered && actor.sheet.close()));
    const { sheet } = game.actors.getName(wanted);
    await sheet.render(true);
    sheet.setPosition({ left: 235, top: 10 });
  }, name);
  return sheetOf(page, name);
}

/** A new world in which the GM has one adventurer's sheet open. */
export async function playSolo(core, hero) {
  const table = await openTable(core);
  const gm = await table.join("gm");
  await makeHero(gm, hero);
  return { table, gm, sheet: await openSheet(gm, "Hero") };
}

export function stateOf(page, name = "Hero") {
  return page.evaluate((wanted) => {
    const { inventory, psyche, statuses } = game.actors.getName(wanted);
    return { ...psyche, ...inventory, statuses: [...statuses] };
  }, name);
}

export function expectState(page, expected, name) {
  return expect.poll(() => stateOf(page, name)).toMatchObject(expected);
}

export async function dragFromPack(gm, pack, name, target) {
  await gm.getByRole("tab", { name: "Compendia" }).click();
  const list = gm.locator(`[data-pack$=".${pack}"]`);
  if ((await list.getAttribute("open")) === null) await list.locator("> summary").click();
  await button(list, name).dragTo(target, { sourcePosition: { x: 10, y: 10 } });
}

export const setting = (gm, key, value) =>
  gm.evaluate((args) => game.settings.set("dark-fantasy-sorcery", ...args).then(() => {}), [key, value]);
