import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES } from "../support/table.ts";
import { button, expectText } from "./support/dark-fantasy.ts";
import { cast, defend, fill, hpOf, iconsOn, openSpells, spellTable } from "./support/spells.ts";

/** Each change is saved and the sheet redrawn, so the next one waits for that. */
async function saving(sheet, change) {
  const page = await sheet.locator(".dfs-page").elementHandle();
  await change();
  await page.waitForElementState("hidden");
}

async function edit(sheet, scope, answers) {
  for (const [label, value] of Object.entries(answers)) {
    await saving(sheet, async () => {
      await scope.getByLabel(label, { exact: true }).focus();
      await fill(scope, { [label]: value });
      await sheet.page().keyboard.press("Tab");
    });
  }
}

test.each(CORES)("a GM builds a fireball on the sheet and casts it, on v%i", async (core) => {
  const { gm } = await spellTable(core, { theme: core === 13 ? "light" : "dark" });
  await macro(gm, `await (await Item.create({ name: "Fireball", type: "sorcerySpell" })).sheet.render(true);`);
  const sheet = gm.locator(".dfs-spell-sheet");
  const outcome = (name) => sheet.getByRole("group", { name, exact: true });
  const click = (scope, name) => saving(sheet, () => button(scope, name).click());

  await edit(sheet, sheet, { "Rolled against": "A ladder of TNs", "TN per tier": 12 });
  for (const [index, words] of ["a spark", "a torch", "a bonfire"].entries()) {
    await click(sheet, "Add a tier");
    await edit(sheet, sheet, { [`What tier ${index + 1} does`]: words });
  }
  await click(sheet, "Remove tier 1");
  await expectText(sheet, "Elemental", "Mental + Sorcery", "TN 12 to 24");

  await click(outcome("Below 0"), "Add an effect");
  await edit(sheet, outcome("Exactly 0"), { "Words on the card": "Only smoke." });
  const success = outcome("Above 0");
  await edit(sheet, success, { "Words on the card": "{caster} hurls {tier} at <i>{target}</i>." });
  await click(success, "Add an effect");
  await edit(sheet, success, { "Plus, per tier": 5, "Plus, per result": 1.5, "Damage type": "Fire" });
  await expectText(success, "The target: Damage to HP (Fire): 5 × tier + 1.5 × result.");

  await click(success, "Add an effect");
  const extra = success.locator(".dfs-effect").last();
  await edit(sheet, extra, { Effect: "Picks from a list", "Options, one a line": "Soot\n\n Singed  hair\nSoot" });
  expect(await extra.getByLabel("Option that is armor").locator("option").allTextContents()).toEqual([
    "None",
    "Soot",
    "Singed hair",
  ]);
  expect(await extra.getByLabel("Damage type").count()).toBe(0);
  await click(extra, "Remove this effect");
  await button(sheet, "Close window").click();

  const mara = await openSpells(gm);
  const card = await cast(mara, "Fireball", { tier: 2, Target: "Ghoul", Modifier: 15 });
  await expectText(card, "27 − TN 24", "Mara hurls a bonfire at <i>Ghoul</i>.", "Lose 14 HP (Fire)");
  await button(card, "Apply all").click();
  await hpOf(gm, "Ghoul").toBe(16);
  await iconsOn(gm, "Ghoul").toEqual(["Burning"]);
  await expectText(await cast(mara, "Fireball"), "Only smoke.");
  await expectText(await cast(mara, "Fireball", { Modifier: -3 }), "Lost 3 MP");

  await button(mara, "Read Fireball").click();
  await edit(sheet, sheet, {
    "Rolled against": "The target’s defense",
    "Defender’s second cell": "Spiritual",
    "Defender’s bonus": 2,
  });
  await expectText(sheet, "Opposed by Physical + Spiritual + 2");
  await button(sheet, "Close window").click();
  const dodged = await cast(mara, "Fireball", { Target: "Rook" });
  await defend(gm, dodged);
  await expectText(dodged, "12 − 10 (Rook)", "Lose 8 HP (Fire)");

  await button(mara, "Read Mutation - Moderate").click();
  await expectText(sheet, "Physical + Sorcery", "TN 9 to 72", "8 72 144 8 moderate mutations", "Armor skin +2");
  expect(await sheet.locator(".dfs-field").count()).toBe(0);
});
