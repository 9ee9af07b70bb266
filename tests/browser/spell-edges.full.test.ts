import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES } from "../support/table.ts";
import { button, expectText, textOf } from "./support/dark-fantasy.ts";
import { cardAt, cast, dialog, hpOf, iconsOn, join, openSpells, poll, spellTable } from "./support/spells.ts";

const NAMES = `const [mara, rook, ghoul] = ["Mara", "Rook", "Ghoul"].map((name) => game.actors.getName(name));
  const hurt = async (amount) => { const card = await mara.takeDamage(amount); await card.system.apply(); return card; };`;
const run = (page, body) => macro(page, NAMES + body);
const posted = async (page, call) => cardAt(page, await run(page, `return (await ${call}).id`));

describe.each(CORES)("on v%i", (core) => {
  test("picks outlast a redraw, and Apply all takes them", async () => {
    const { gm } = await spellTable(core);
    const card = await cast(await openSpells(gm), "Mutation - Mild", { tier: 3, Modifier: 20 });
    const picks = ["Armor skin +1", "New eye color", "Poison fangs"];
    for (const [index, pick] of picks.entries()) await card.getByRole("combobox").nth(index).selectOption(pick);
    await button(card, "Apply").first().click();
    await expect.poll(() => card.getByRole("combobox").count()).toBe(2);
    await button(card, "Apply all").click();
    await iconsOn(gm, "Mara").toEqual(picks);
  });

  test("neither Undo nor the end of a scene kills unasked", async () => {
    const { gm } = await spellTable(core);
    // With 90 HP, Mara is dead below −90. Her heal is 12 + 29 − 1 = 40.
    const heal = `mara.cast("Heal physical injury", { amount: 1, modifier: 29 })`;
    await run(gm, `await hurt(80)`);
    const healing = await posted(gm, heal);
    const blow = await posted(gm, `hurt(120)`);
    await hpOf(gm, "Mara").toBe(-70);
    await button(healing, "Undo").click();
    await gm.getByText("Undoing this would kill Mara").waitFor();
    await hpOf(gm, "Mara").toBe(-70);
    await button(blow, "Undo").click();
    await hpOf(gm, "Mara").toBe(50);
    await button(healing, "Undo").click();
    await hpOf(gm, "Mara").toBe(10);

    await run(gm, `await hurt(110)`);
    const revival = await posted(gm, heal);
    await run(gm, `await hurt(1)`);
    await poll(gm, "Mara", "state").toBe("unconscious");
    await button(revival, "Undo").click();
    await poll(gm, "Mara", "state").toBe("dead");

    // Grown by 2 ft she has 120 HP, so 200 damage kills her only once she shrinks back.
    await run(
      gm,
      `await mara.update({ "system.tracks.physical.value": 90 });
      await mara.cast("Resize", { tier: 2, modifier: 13 });
      await rook.addEffect({ name: "Tipsy" });
      await hurt(200);`,
    );
    const ending = await posted(gm, `game.system.api.endScene()`);
    await iconsOn(gm, "Rook").toEqual([]);
    await poll(gm, "Mara", "state").toBe("unconscious");
    await button(ending, "Apply").click();
    await expectText(ending, "Now: Dead");
    await hpOf(gm, "Mara").toBe(-110);
  });

  test("answers read from the answerer's side, and keep a hidden name", async () => {
    const { table, gm } = await spellTable(core);
    const player = await join(table, "player1");
    await button(gm, "Hide the token of Ghoul").click();
    await player.getByLabel("Target Ghoul").waitFor({ state: "detached" });
    const blow = String(await run(gm, `return (await ghoul.attack({ target: mara, modifier: 7 })).id`));
    await button(cardAt(player, blow), "Interrupt").click();
    await expectText(dialog(player).getByLabel("Target", { exact: true }).locator(":checked"), "Someone unseen");
    expect(await dialog(player).textContent()).not.toContain("Ghoul");
    await button(dialog(player), "Close window").click();

    await run(player, `await mara.cast("Bless", { modifier: 1 }); await game.messages.get("${blow}").system.defend();`);
    await expectText(player.locator("#chat .dfs-inside").last(), "Beaten", "15 − 10 (Mara)", "by 5");
    const defense = cardAt(player, blow).locator(".dfs-answer").last();
    await button(defense, "Reroll").click();
    await button(defense, "Take back").waitFor();
    expect(await textOf(defense)).not.toContain("Undo");
    await iconsOn(gm, "Mara").toEqual([]);
    await button(defense, "Take back").click();
    await iconsOn(gm, "Mara").toEqual(["Bless"]);
  });

  test("a macro meets the dead, the deleted and a typed defense", async () => {
    const { gm } = await spellTable(core);
    const corpse = `{ name: "Corpse", type: "creature", system: { tracks: { physical: { value: -31 } } } }`;
    expect(await run(gm, `return [...(await Actor.create(${corpse})).statuses]`)).toEqual(["dead"]);

    const exchanged = `const roll = await rook.rollAction({ cells: ["physical", "athletics"], tn: 9 });
      CONFIG.Dice.randomUniform = () => 0.01;
      await mara.cast("Exchange", { tn: 3, roll });
      return roll.system.result;`;
    expect(await run(gm, exchanged)).toBe(12 + 2 - 9);

    const orphaned = `const card = await mara.attack({ target: ghoul }); await ghoul.delete(); await card.system.defend();`;
    await expect(run(gm, orphaned)).rejects.toThrow("no longer exists");
  });
});
