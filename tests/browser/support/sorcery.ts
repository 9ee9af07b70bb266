import { expect } from "vitest";
import { loadDice } from "../../support/table.ts";
import { button } from "./dark-fantasy.ts";

export const loadD6 = (page, ...faces) =>
  loadDice(
    page,
    faces.map((face) => [face, 6]),
  );
export const actionDialog = (page) => page.locator(".dfs-action-dialog");
/** A card in the log, or an answer inside the card that it answers. */
export const cardById = (page, id) =>
  page.locator(`#chat [data-message-id="${id}"], #chat .dfs-answer[data-card="${id}"]`).filter({ visible: true });
export const act = (sheet, name) => button(sheet.getByRole("group", { name: "Actions", exact: true }), name).click();

/** Fills the open dialog by its labels: true ticks a box, a number is typed, and words are picked or typed. */
export async function fillAction(page, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const control = actionDialog(page).getByLabel(label, { exact: true });
    if (typeof value === "boolean") await control.setChecked(value);
    else if (await control.evaluate((element) => element.matches("select")))
      await control.selectOption({ label: value });
    else await control.fill(String(value));
  }
}

/** Does something that posts a card from this page, and returns the card's id. */
export async function posting(page, task) {
  const mine = () => page.evaluate(() => game.messages.filter(({ isAuthor }) => isAuthor).map(({ id }) => id));
  const before = await mine();
  await task();
  await expect.poll(async () => (await mine()).length).toBeGreaterThan(before.length);
  return (await mine()).find((id) => !before.includes(id));
}

/** Submits the open dialog with these d6. */
export async function confirmAction(page, ...faces) {
  await loadD6(page, ...faces);
  return posting(page, () => actionDialog(page).locator("[type=submit]").click());
}

export function expectMage(page, name, expected) {
  const read = (wanted) => {
    const { system, state, statuses, actions, level } = game.actors.getName(wanted);
    const [hp, mp] = [system.tracks.physical.value, system.tracks.mental.value];
    return { hp, mp, state, level, actions: actions.left, statuses: [...statuses].sort((a, b) => a.localeCompare(b)) };
  };
  return expect.poll(() => page.evaluate(read, name)).toMatchObject(expected);
}

export const closeSheets = (page) =>
  page.evaluate(() => Promise.all(game.actors.map(({ sheet }) => sheet.rendered && sheet.close())).then(() => {}));
