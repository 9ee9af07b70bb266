import type { Scene } from "./studio.ts";

interface Sheeted {
  name: string;
  sheet: { render(force: true): Promise<unknown> };
}

/** The page's globals, as far as this scene uses them. */
declare const game: { packs: { get(id: string): { getDocuments(): Promise<Sheeted[]> } } };
declare const Actor: { create(source: object): Promise<Sheeted> };

/** Runs in the page: opens the sheet of a seasoned elementalist. */
async function openElementalist(): Promise<void> {
  const chart = { physical: 2, mental: 7, academics: 4, wealth: 4, spiritual: 4, sorcery: 7, contacts: 4 };
  const system = { chart, schools: { elemental: "primary" } };
  await (await Actor.create({ name: "Ines Calloway", type: "sorcerer", system })).sheet.render(true);
}

async function readPsychicSurgery(): Promise<void> {
  const spells = await game.packs.get("dark-fantasy-sorcery.sorcery-spells").getDocuments();
  await spells.find(({ name }) => name === "Psychic surgery")?.sheet.render(true);
}

export const sorcerySpellScene: Scene = async (studio) => {
  const page = await studio.open({ seed: 3, theme: "dark" });
  await page.evaluate(openElementalist);
  await page.getByRole("group", { name: "Pages" }).getByRole("button", { name: "Sorcery" }).click();
  await page.getByRole("button", { name: "Cast Manipulate fire" }).click();
  const dialog = page.locator(".dfs-action-dialog");
  await dialog.getByRole("radio", { name: /^2 ft across/ }).check();
  await dialog.getByText("against TN 24").waitFor();
  await studio.shoot("sorcery-spell-dialog", dialog);

  await page.evaluate(readPsychicSurgery);
  await studio.shoot("sorcery-spell-sheet", page.locator(".dfs-spell-sheet"));
};
