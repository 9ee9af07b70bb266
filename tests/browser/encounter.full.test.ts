import { describe, expect, test } from "vitest";
import { CORES } from "../support/table.ts";
import { axeFaults } from "./support/axe.ts";
import { button, expectText, textOf } from "./support/dark-fantasy.ts";
import { cardsOf, encounterTable, forecastOf, panelOf, rowOf, run } from "./support/encounter.ts";
import { fixDice } from "./support/gm-table.ts";
import { layoutFaults } from "./support/layout.ts";

const OPEN = "await game.system.api.openEncounter()";

async function openPanel(core, ...games) {
  const { table, gm } = await encounterTable(core, ...games);
  await fixDice(gm, 0.5);
  await run(gm, OPEN);
  return { table, gm, panel: panelOf(gm) };
}

const arm = (gm, name, system) =>
  run(
    gm,
    `await tokenOf("Ghoul (1)").actor.createEmbeddedDocuments("Item", [${JSON.stringify({ name, type: "equipment", system })}])`,
  );

describe.each(CORES)("the encounter panel on v%i", (core) => {
  test("is closed to a player by button, key and macro", async () => {
    const { table } = await encounterTable(core, "sorcery");
    const player = await table.join("player1");
    expect(await player.locator("[data-dfs-button=encounter]").count()).toBe(0);
    await player.keyboard.press("Shift+O");
    await expect(run(player, OPEN)).rejects.toThrow("Only a GM can do that.");
    expect(await panelOf(player).count()).toBe(0);
  });

  test("has no row for a combatant whose token is gone, and the sidebar's actor does not take its turn", async () => {
    const { gm } = await openPanel(core, "sorcery");
    await gm.getByRole("tab", { name: "Combat" }).click();
    await button(gm, "Begin combat with all tokens").click();
    await gm.waitForFunction(() => game.combat?.combatants.size === 5);
    await run(gm, `await game.combat.startCombat(); await tokenOf("Ghoul (1)").delete();`);
    await expectText(forecastOf(gm), "A party of 2 against 2");
    expect(await rowOf(gm, "Ghoul").count()).toBe(0);
    const left = `await game.actors.getName("Ghoul").takeAutomatic("Howls"); return tokenOf("Ghoul (2)").actor.actions.left`;
    expect(await run(gm, left)).toBe(3);
  });

  test("marks a hidden opponent, whose attack does not give its name away", async () => {
    const { table, gm, panel } = await openPanel(core, "sorcery");
    const player = await table.join("player1");
    await run(gm, `await tokenOf("Ghoul (2)").update({ hidden: true })`);
    await expectText(rowOf(gm, "Ghoul (2)"), "Hidden");
    expect(await textOf(rowOf(gm, "Ghoul (1)"))).not.toContain("Hidden");
    await expectText(forecastOf(gm), "A party of 2 against 3");

    await button(panel, "Aim at Ivy").click();
    await button(panel, /^Ghoul \(2\): Claws.* against Ivy/).click();
    const card = player.locator("#chat .chat-message").first();
    await button(card, /^Defend/)
      .first()
      .waitFor();
    expect(await card.evaluate((element) => element.outerHTML)).not.toContain("Ghoul");
  });

  test("forgets a deleted opponent and a deleted victim", async () => {
    const { gm, panel } = await openPanel(core, "sorcery");
    await button(panel, "Aim at Ivy").click();
    await button(panel, "Choose all").click();
    await button(panel, "Act together (3)").waitFor();
    await run(gm, `await tokenOf("Ghoul (3)").delete()`);
    await button(panel, "Act together (2)").waitFor();
    expect(await rowOf(gm, "Ghoul (3)").count()).toBe(0);
    await expectText(forecastOf(gm), "A party of 2 against 2");

    await run(gm, `await tokenOf("Ivy").delete()`);
    await button(panel, "Ghoul (1): Claws…").waitFor();
    expect(await button(panel, "Act together (0)").isDisabled()).toBe(true);
    await expectText(forecastOf(gm), "A party of 1 against 2");

    await run(gm, `for (const name of ["Ghoul (1)", "Ghoul (2)"]) await tokenOf(name).delete()`);
    await expectText(panel, "No opponents here");
    await expect.poll(() => textOf(forecastOf(gm))).toBe("");
    expect(await cardsOf(gm)).toEqual([]);
  });

  test("fires only the shots that are left, and then offers bare hands", async () => {
    const { gm, panel } = await openPanel(core, "sorcery");
    await run(gm, `await tokenOf("Ghoul (1)").actor.items.getName("Claws").update({ "system.damageType": "" })`);
    await arm(gm, "Gun", { damageType: "kinetic", spends: "shots", shots: { value: 2, max: 6 } });
    const row = rowOf(gm, "Ghoul (1)");
    await button(panel, "Aim at Ivy").click();
    await expectText(row, "2 left");
    await button(panel, "Ghoul (1): Gun ×2 against Ivy (44.4% to hit)").click();
    await expectText(row, "0 left", "Bare hands");
    await button(row, /Gun has no shots left/).waitFor();
    expect(await cardsOf(gm)).toEqual([["Ghoul (1)", "Ivy", 2]]);
    expect(await textOf(rowOf(gm, "Ghoul (2)"))).not.toContain("Gun");
  });

  test("rolls an area weapon once against every victim, and any other against one", async () => {
    const { gm, panel } = await openPanel(core, "sorcery");
    await arm(gm, "Bomb", { damageType: "ordnance", area: true, spends: "quantity", quantity: 2 });
    await button(panel, "Aim at Ivy").click();
    await button(panel, "Aim at Zed").click({ modifiers: ["Shift"] });
    await button(panel, /^Ghoul \(1\): Bomb against Ivy \(44.4% to hit\).* Zed \(44.4% to hit\)/).click();
    await expectText(rowOf(gm, "Ghoul (1)"), "1 left");
    expect(await cardsOf(gm)).toEqual([["Ghoul (1)", "Ivy,Zed", 1]]);
    await expectText(button(panel, "Ghoul (2): Claws ×3 against Ivy (44.4% to hit)"), "Ivy");
  });

  test("keeps the two games of one world apart", async () => {
    const { gm, panel } = await openPanel(core, "sorcery", "darkFantasy");
    await expectText(forecastOf(gm), "Dark Fantasy · A party of 2 against 2", "Sorcery · A party of 2 against 3");
    await button(panel, "Aim at Maud").click();
    await button(panel, "Aim at Zed").click({ modifiers: ["Shift"] });
    await button(rowOf(gm, "Sorcery"), "Choose all").click();
    await button(rowOf(gm, "Dark Fantasy"), "Choose all").click();
    await button(rowOf(gm, "Dark Fantasy"), "Act together (2)").click();
    await expect.poll(async () => (await cardsOf(gm)).length).toBe(2);
    await button(rowOf(gm, "Sorcery"), "Act together (3)").click();
    await expect
      .poll(() => cardsOf(gm))
      .toEqual([
        ...[1, 2].map((number) => [`Leech (${number})`, "Maud", "move defend"]),
        ...[1, 2, 3].map((number) => [`Ghoul (${number})`, "Zed", 3]),
      ]);
  });

  test("passes axe and fits, at its usual width and its narrowest", async () => {
    const { gm, panel } = await openPanel(core, "sorcery", "darkFantasy");
    await run(
      gm,
      `await tokenOf("Ghoul (2)").update({ hidden: true }); await tokenOf("Ghoul (3)").actor.takeDamage(70)`,
    );
    await button(panel, "Aim at Ivy").click();
    await button(rowOf(gm, "Sorcery"), "Choose all").click();
    await expectText(forecastOf(gm), "Dark Fantasy · A party of 2 against 2", "Sorcery · A party of 2 against 2");
    expect(await axeFaults(gm, ".dfs-encounter")).toEqual([]);
    for (const width of [740, 384]) {
      await run(gm, `foundry.applications.instances.get("dfs-encounter").setPosition({ width: ${width} })`);
      expect(await layoutFaults(gm, ".dfs-encounter .window-content > *"), `${width} wide`).toEqual([]);
    }
  });

  test("works by keyboard alone, and keeps the focus as it redraws", async () => {
    const { gm } = await encounterTable(core, "sorcery");
    await fixDice(gm, 0.5);
    await gm.keyboard.press("Shift+O");
    const panel = panelOf(gm);
    const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);
    const use = async (control, key) => {
      await control.waitFor();
      for (let tabs = 0; tabs < 30 && !(await hasFocus(control)); tabs++) await gm.keyboard.press("Tab");
      expect(await hasFocus(control)).toBe(true);
      await gm.keyboard.press(key);
    };

    await expect.poll(() => panel.locator(":focus").count()).toBe(1);
    await use(button(panel, "Aim at Zed"), "Enter");
    await use(button(panel, "Ghoul (1): Claws ×3 against Zed (44.4% to hit)"), "Enter");
    await expect.poll(() => cardsOf(gm)).toEqual([["Ghoul (1)", "Zed", 3]]);
    expect(await rowOf(gm, "Ghoul (1)").locator("[data-action=act]:focus").count()).toBe(1);

    const box = rowOf(gm, "Ghoul (2)").getByRole("checkbox");
    await use(box, "Space");
    await button(panel, "Act together (1)").waitFor();
    expect(await hasFocus(box)).toBe(true);
    await use(button(panel, "Act together (1)"), "Space");
    await expect.poll(async () => (await cardsOf(gm))[1]).toEqual(["Ghoul (2)", "Zed", 3]);

    await gm.evaluate("document.activeElement.blur()");
    await gm.keyboard.press("Shift+P");
    await gm.locator("#dfs-party :focus").waitFor();
  });
});
