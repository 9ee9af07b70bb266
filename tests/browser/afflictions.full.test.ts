import { describe, expect, test } from "vitest";
import { CORES } from "../support/table.ts";
import { armedTable, expectValue, run, startFight } from "./support/afflictions.ts";
import { button, expectText, lastCard, openSheet, setting } from "./support/dark-fantasy.ts";
import { actionDialog, cardById, expectMage, loadD6 } from "./support/sorcery.ts";

const TICKS = `game.messages.filter(({ system }) => system.consequences?.[0]?.kind === "tick")`;
const shots = (actor) => `${actor}.items.getName("Gun")._source.system.shots.value`;
const fire = (page, actor) => run(page, `return (await ${actor}.attack({ weapon: "Gun", tn: 9 })).id`);
const undo = (page, id) => run(page, `await game.messages.get("${id}").undoConsequences({ refund: true })`);

describe.each(CORES)("a weapon's uses on v%i", (core) => {
  test("each token spends its own, and an Undo out of order keeps what was typed", async () => {
    const [gm] = await armedTable(core);
    const all = `[${["left", "right", "ghoul"].map(shots).join()}]`;
    const [first, second] = [await fire(gm, "left"), await fire(gm, "left")];
    await expectValue(gm, all, [2, 4, 4]);
    await fire(gm, "ghoul");
    await fire(gm, "right");
    await expectValue(gm, all, [2, 2, 3]);
    await undo(gm, first);
    await expectValue(gm, all, [3, 2, 3]);
    await run(gm, `await left.items.getName("Gun").update({ "system.shots.value": 1 })`);
    await undo(gm, second);
    await expectValue(gm, all, [2, 2, 3]);
  });

  test("a weapon keeps its uses when it is given, taken back, or replaced under the same id", async () => {
    const [gm] = await armedTable(core);
    await fire(gm, "mara");
    const gift = await run(gm, `const card = await mara.give(gun, left); await card.system.apply(); return card.id`);
    await expectValue(
      gm,
      `left.items.filter(({ name }) => name === "Gun").map(({ system }) => system.shots.value).sort()`,
      [3, 4],
    );
    await undo(gm, gift);
    await expectValue(gm, shots("mara"), 3);
    await run(
      gm,
      `const data = { ...ghoul.items.getName("Gun").toObject(), _id: gun.id };
      await gun.delete(); await mara.createEmbeddedDocuments("Item", [data], { keepId: true }); await mara.sync();`,
    );
    await expectValue(gm, shots("mara"), 4);
  });

  test("three attacks that stop after one spend one, with the weapon's cells and a warning of its range", async () => {
    const [gm, player] = await armedTable(core, "player1");
    await loadD6(player, 6, 6, 6, 6, 6, 6);
    const id = String(await run(player, "return (await mara.attack({ weapon: gun, target: right, times: 3 })).id"));
    await expectText(cardById(gm, id), "1 left", "10 ft away, beyond the weapon’s range of 5 ft");
    await expectValue(gm, `game.messages.get("${id}").rolls[0].pool.cells`, ["mental", "academics"]);
    await loadD6(gm, 1, 1, 1, 1, 1, 1);
    await run(gm, `await game.messages.get("${id}").system.defend()`);
    await expectValue(gm, shots("mara"), 3);
    await expectText(cardById(player, id), "3 left");
    await undo(player, id);
    await expectValue(gm, shots("mara"), 4);

    await run(player, `await gun.update({ "system.shots.value": 2 })`);
    await expect(run(player, "await mara.attack({ weapon: gun, target: left, times: 3 })")).rejects.toThrow(
      "only 2 left",
    );
    await startFight(gm);
    await run(gm, "await game.combat.nextTurn()");
    const sheet = await openSheet(player, "Mara");
    await button(sheet, "Gear").click();
    await button(sheet, "Attack with Gun").click();
    await actionDialog(player).locator("[name=target]").selectOption({ index: 1 });
    await expect.poll(() => actionDialog(player).locator("[name=times]").inputValue()).toBe("2");
    await player.keyboard.press("Escape");
    await button(sheet, "Reload Gun").click();
    await expectValue(gm, shots("mara"), 6);
  });
});

describe.each(CORES)("afflictions on v%i", (core) => {
  test("a round ticks once with two GMs and a player, however the turns are stepped", async () => {
    const [gm, second, player] = await armedTable(core, "gm2", "player1");
    await run(
      gm,
      `await mara.afflict("burning"); await right.afflict(" Poison "); await left.toggleStatusEffect("burning");
      await right.token.update({ hidden: true });`,
    );
    await startFight(gm);
    const hp = "[left, mara, right].map(({ tracks }) => tracks.physical.value)";
    await second.waitForFunction(() => game.combat?.started);
    await run(second, "await game.combat.nextTurn()");
    await expectValue(gm, hp, [60, 57, 60]);
    await button(lastCard(player), "Undo").click();
    await run(gm, "for (const turn of [0, 1, 2]) await game.combat.update({ turn })");
    await expectValue(gm, hp, [60, 60, 58]);
    await expectValue(player, `${TICKS}.map(({ visible }) => visible)`, [true, false]);
    await run(
      gm,
      `await ${TICKS}[1].delete(); for (const turn of [1, 2]) await game.combat.update({ turn });
      await game.combat.nextTurn(); await game.combat.nextTurn();`,
    );
    await expectValue(gm, hp, [60, 57, 58]);
    await expectValue(gm, `${TICKS}.length`, 2);
  });

  test("with initiative every round, whoever comes first suffers, and a tick that kills waits", async () => {
    const [gm] = await armedTable(core);
    await setting(gm, "initiative", "everyRound");
    await startFight(gm);
    await run(
      gm,
      `await mara.update({ "system.tracks.physical.value": -59 }); await mara.afflict("burning"); await left.afflict("burning");`,
    );
    await loadD6(gm, 1, 1, 6, 6, 2, 2);
    await run(gm, "await game.combat.nextRound()");
    await expectValue(gm, `${TICKS}.map(({ roller }) => roller.name)`, ["Mara"]);
    await expectMage(gm, "Mara", { hp: -59 });
    await button(lastCard(gm), /Apply/).click();
    await expectMage(gm, "Mara", { hp: -62, state: "dead" });
  });

  test("a weapon's own poison is set on its sheet, and bad input is refused", async () => {
    const [gm] = await armedTable(core);
    await run(gm, `await gun.update({ "system.bonus": 0 }); await gun.sheet.render(true)`);
    const item = gm.locator(".dfs-item");
    await item.getByLabel("A hit leaves").selectOption({ label: "Poisoned" });
    await item.getByLabel("Called").fill("Venom");
    await item.getByLabel("Called").press("Tab");
    await expectText(item, "Venom: 2 damage each round, until Physical + Physical beats TN 9");
    await loadD6(gm, 6, 6, 1, 1);
    await run(
      gm,
      `await gun.sheet.close(); const { system } = await mara.attack({ weapon: gun, target: left });
      await system.defend(); await system.apply();`,
    );
    await expectValue(gm, "[left, right].map(({ afflictions }) => afflictions.map(({ name }) => name))", [
      ["Venom"],
      [],
    ]);
    await run(gm, `await left.toggleStatusEffect("poison")`);
    await expectValue(gm, "left.afflictions", []);
    await expect(run(gm, `await left.recover()`)).rejects.toThrow("no such affliction");
    await expect(run(gm, `await left.afflict("fear")`)).rejects.toThrow("fear");
    await expect(run(gm, `await left.afflict("poison", { modifier: 2 })`)).rejects.toThrow("Modifier to rolls");
  });
});
