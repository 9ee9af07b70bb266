import { expect } from "vitest";
import { openTable } from "../../support/table.ts";
import { button, openSheet } from "./dark-fantasy.ts";
import { cardById } from "./sorcery.ts";
import { showPage } from "./sorcery-builder.ts";

export const dialog = (page) => page.locator(".dfs-action-dialog");
export const effectOn = (sheet, name) => sheet.locator(".dfs-effects").getByRole("group", { name, exact: true });

/** Every d6 that the page rolls from now on shows 3. */
export const rollThrees = (page) => page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.6));

export async function join(table, user, options = {}) {
  const page = await table.join(user, options);
  await rollThrees(page);
  return page;
}

/**
 * A world with three actors and their tokens. Mara (player1) has 3 in each trait and in Sorcery, and every school as
 * a primary one: on threes she casts with 12, and her radius is 45 ft. Rook (player2) and the Ghoul have 1 in every
 * cell, so on threes they total 8.
 */
export async function spellTable(core, options = {}) {
  const table = await openTable(core);
  const gm = await join(table, "gm", options);
  await gm.evaluate(async () => {
    const all = (keys, value) => Object.fromEntries(keys.split(" ").map((key) => [key, value]));
    const chart = all("physical mental spiritual social providential sorcery", 3);
    const schools = all("augmentation elemental wards conjuring manifestation", "primary");
    const owned = (user) => ({ [game.users.getName(user).id]: 3 });
    await Actor.create({ name: "Mara", type: "sorcerer", system: { chart, schools }, ownership: owned("player1") });
    await Actor.create({ name: "Rook", type: "sorcerer", ownership: owned("player2") });
    await Actor.create({ name: "Ghoul", type: "creature", prototypeToken: { actorLink: true, disposition: -1 } });
  });
  for (const name of ["Mara", "Rook", "Ghoul"]) {
    await button(gm, `Place a token of ${name}`).click();
    await button(gm, `Target ${name}`).waitFor();
  }
  return { table, gm };
}

export async function openSpells(page, name = "Mara") {
  const sheet = await openSheet(page, name);
  await showPage(sheet, "Sorcery");
  return sheet;
}

/** Sets controls by their labels: a number or words for a box, an option's words for a list, or `true` to check. */
export async function fill(scope, answers) {
  for (const [label, value] of Object.entries(answers)) {
    const control = scope.getByLabel(label, { exact: true });
    if (value === true) await control.check();
    else if (await control.evaluate(({ tagName }) => tagName === "SELECT"))
      await control.selectOption({ label: value });
    else await control.fill(String(value));
  }
}

export const cardAt = cardById;

/** Clicks something, and returns the card that it posts. Its `id` finds it on other pages. */
export async function posting(page, control, options = {}) {
  const before = await page.evaluate(() => game.messages.size);
  await control.click(options);
  const id = await (await page.waitForFunction((index) => game.messages.contents[index]?.id, before)).jsonValue();
  return Object.assign(cardAt(page, id), { id });
}

export const confirm = (page) => posting(page, dialog(page).locator("[type=submit]"));

export async function prepare(sheet, spell, { tier, ...answers } = {}) {
  const form = dialog(sheet.page());
  await button(sheet, `Cast ${spell}`).click();
  if (tier) await form.locator(`[name=tier][value="${tier}"]`).check();
  await fill(form, answers);
  return form;
}

export async function cast(sheet, spell, answers = {}) {
  await prepare(sheet, spell, answers);
  return confirm(sheet.page());
}

export const defend = (page, card) => posting(page, button(cardAt(page, card.id), "Defend"), { modifiers: ["Shift"] });

export async function act(sheet, action, answers = {}) {
  await button(sheet.getByRole("group", { name: "Actions", exact: true }), action).click();
  await fill(dialog(sheet.page()), answers);
  return confirm(sheet.page());
}

/** Polls a property of an actor's, such as `system.tracks.physical.value`. */
export const poll = (page, name, path) =>
  expect.poll(() =>
    page.evaluate((args) => foundry.utils.getProperty(game.actors.getName(args[0]), args[1]), [name, path]),
  );

export const hpOf = (page, name) => poll(page, name, "system.tracks.physical.value");

/** The names of the icons on an actor's token, in alphabetical order. */
export function iconsOn(page, name) {
  const row = page.locator("#tokens [data-token-id]", { has: button(page, `Target ${name}`) });
  return expect.poll(() =>
    row.locator(".token-effects img").evaluateAll((icons) => icons.map(({ alt }) => alt).toSorted()),
  );
}
