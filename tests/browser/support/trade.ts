/* Loot, money and shops, by clicks. A `sheet` is a container's unless it says otherwise. */
import { expect } from "vitest";
import { button, sheetOf } from "./dark-fantasy.ts";

const prompt = (page) => page.locator(".dfs-prompt");

/** Waits for the card of a click that moves something, and for all of it that can be applied. */
async function transferring(page, click) {
  const count = () => page.evaluate(() => game.messages.filter(({ type }) => type === "transfer").length);
  const before = await count();
  await click();
  await expect.poll(count).toBe(before + 1);
  await page.waitForFunction(() => !game.messages.some((one) => one.isAuthor && one.flags[game.system.id]?.claim));
  return page.locator("#chat .dfs-transfer").last();
}

/** Clicks Loot on a fallen one's sheet or row, and returns the sheet of its remains. */
export async function loot(gm, scope) {
  await transferring(gm, () => button(scope, /^Loot/).click());
  const sheet = sheetOf(gm, "Remains");
  await sheet.waitFor();
  return sheet;
}

/** Opens a container from the Actors sidebar, as a player without a map does. */
export async function openContainer(page, name) {
  await page.evaluate(() =>
    Promise.all(game.actors.map(({ sheet }) => sheet.rendered && sheet.close())).then(() => {}),
  );
  await page.getByRole("tab", { name: "Actors" }).click();
  await button(page.locator("#actors"), name).click();
  const sheet = sheetOf(page, name);
  await sheet.waitFor();
  return sheet;
}

export const actAs = (sheet, name) => sheet.getByLabel("Acting as").selectOption({ label: name });

export const take = (page, sheet, name) => transferring(page, () => button(sheet, `Take ${name}`).click());

export const buy = (page, sheet, name) => transferring(page, () => button(sheet, `Buy ${name}`).click());

async function offer(page, sheet, name, opener, verb) {
  await button(sheet, opener).click();
  const list = prompt(page).getByLabel("Item");
  await list.selectOption(await list.locator("option", { hasText: name }).first().getAttribute("value"));
  return transferring(page, () => button(prompt(page), verb).click());
}

export const stash = (page, sheet, name) => offer(page, sheet, name, "Put in an item", "Put in");

export const sell = (page, sheet, name) => offer(page, sheet, name, "Sell an item", "Sell");

/** Splits all the money on any sheet. A share for another player's character then waits on the card for its Apply. */
export async function split(page, sheet) {
  await button(sheet, "Split among the party").click();
  return transferring(page, () => button(prompt(page), "Split").click());
}

/** Pays from any sheet, to nobody unless a receiver is named. */
export async function pay(page, sheet, amount, receiver) {
  await button(sheet, "Pay").click();
  await prompt(page).getByLabel("Amount").fill(String(amount));
  if (receiver) await prompt(page).getByLabel("To", { exact: true }).selectOption({ label: receiver });
  return transferring(page, () => button(prompt(page), "Pay").click());
}

export const expectMoney = (page, amounts) =>
  expect
    .poll(() =>
      page.evaluate(
        (names) => Object.fromEntries(names.map((name) => [name, game.actors.getName(name).money])),
        Object.keys(amounts),
      ),
    )
    .toEqual(amounts);
