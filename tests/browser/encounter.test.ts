import { expect, test } from "vitest";
import { CORES } from "../support/table.ts";
import { button, expectText } from "./support/dark-fantasy.ts";
import { cardsOf, encounterTable, forecastOf, panelOf, rowOf, run } from "./support/encounter.ts";
import { fixDice, rollDialog } from "./support/gm-table.ts";

test.each(CORES)("a GM runs Sorcery's opponents from the encounter panel on v%i", async (core) => {
  const { gm } = await encounterTable(core, "sorcery");
  await fixDice(gm, 0.5);
  await gm.getByRole("tab", { name: "Combat" }).click();
  await button(gm, "Begin combat with all tokens").click();
  await button(gm, "Start combat").click();
  await button(gm.locator("#combat"), "Encounter").click();
  await expectText(rowOf(gm, "Ghoul (1)"), "HP 60 / 60", "Actions 3/3");
  await expectText(forecastOf(gm), "A party of 2 against 3", "Likely rounds", "A character falls", "no spells");

  await button(panelOf(gm), "Ghoul (1): Claws…").click();
  await rollDialog(gm).waitFor();
  await gm.keyboard.press("Escape");

  await button(gm, "Target Ivy").click();
  await button(panelOf(gm), "Ghoul (1): Claws ×3 against Ivy (44.4% to hit)").dblclick();
  await expectText(rowOf(gm, "Ghoul (1)"), "Actions 0/3");
  expect(await cardsOf(gm)).toEqual([["Ghoul (1)", "Ivy", 3]]);

  // The boxes follow the map, and the targets are dealt out among the chosen.
  await button(gm, "Select Ghoul (2)").click();
  await expect.poll(() => rowOf(gm, "Ghoul (2)").getByRole("checkbox").isChecked()).toBe(true);
  await rowOf(gm, "Ghoul (3)").getByRole("checkbox").check();
  await button(panelOf(gm), "Aim at Zed").click({ modifiers: ["Shift"] });
  await expectText(panelOf(gm), "against Zed (44.4% to hit)");
  await button(panelOf(gm), "Act together (2)").click();
  await expect.poll(async () => (await cardsOf(gm)).length).toBe(3);
  expect((await cardsOf(gm)).slice(1).map(([, whom, rolls]) => `${whom} ${rolls}`)).toEqual(["Ivy 3", "Zed 3"]);

  await run(gm, `await tokenOf("Ghoul (3)").actor.takeDamage(60)`);
  await expectText(rowOf(gm, "Ghoul (3)"), "HP 0 / 60", "Unconscious");
  expect(await button(rowOf(gm, "Ghoul (3)"), /Claws/).count()).toBe(0);
  await expectText(forecastOf(gm), "A party of 2 against 2");
});

test.each(CORES)("one click on a threat asks the targeted victims on v%i", async (core) => {
  const { gm } = await encounterTable(core, "darkFantasy");
  await button(gm.locator("#actors"), "Encounter").click();
  await button(panelOf(gm), "Aim at Maud").click();
  // Spirit 2 has a full success in 199 of 384 rolls.
  await button(panelOf(gm), "Leech (2): Drags you under against Maud (48.2% to be harmed)").click();
  await expect.poll(() => cardsOf(gm)).toEqual([["Leech (2)", "Maud", "challenge spirit"]]);
  await expectText(forecastOf(gm), "A party of 2 against 2", "one threat for each foe");
});
