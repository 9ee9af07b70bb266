import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES } from "../support/table.ts";
import { button, expectText } from "./support/dark-fantasy.ts";
import { join, openSpells, prepare, spellTable } from "./support/spells.ts";

test.each(CORES)("the list of spells shows what a caster can cast, on v%i", async (core) => {
  const { table, gm } = await spellTable(core);
  const schools = { augmentation: "secondary", elemental: "none", wards: "none", conjuring: "none" };
  await macro(gm, `await game.actors.getName("Mara").update({ "system.schools": ${JSON.stringify(schools)} })`);
  const player = await join(table, "player1");
  const sheet = await openSpells(player);
  const headings = () => sheet.locator(".dfs-school:visible").evaluateAll((all) => all.map((one) => one.ariaLabel));
  const tile = (name) => button(sheet, `Cast ${name}`);
  await expect.poll(headings).toEqual(["Manifestation", "Augmentation"]);

  // Mara rolls 2d6 + 6. She beats 12 with 7 or more, and 2d6 + 4 in 861 cases of 1,296.
  await expectText(tile("Bless"), "58.3% against TN 12, tier 1 of");
  await expectText(tile("Mutation - Mild"), "58.3% against TN 12");
  await expectText(tile("Curse"), "66.4% against an average adult");
  await expectText(await prepare(sheet, "Bless"), "58.3%");
  await player.keyboard.press("Escape");

  // Doubled, Resize starts at TN 24.
  expect(await tile("Resize").isVisible()).toBe(false);
  await sheet.getByLabel("Search the spells").fill(" RESIZE");
  await expectText(tile("Resize"), "0% against TN 24");
  await sheet.getByLabel("Search the spells").fill("");
  expect(await headings()).toEqual(["Manifestation", "Augmentation"]);

  await button(sheet, "Favorite: Curse").press("Enter");
  await expect.poll(headings).toEqual(["Favorites", "Manifestation", "Augmentation"]);
  expect(await sheet.locator(":focus").getAttribute("aria-pressed")).toBe("true");
  await expect.poll(() => macro(gm, `return game.actors.getName("Mara").system.favoriteSpells`)).toEqual(["curse"]);

  await sheet.getByText(/^Spells out of reach/).press("Enter");
  await button(sheet, "Favorite: Curse").press("Space");
  await expect
    .poll(headings)
    .toEqual(["Manifestation", "Augmentation", "Augmentation", "Elemental", "Wards", "Conjuring"]);
  await expectText(tile("Manipulate fire"), "School not known");
});
