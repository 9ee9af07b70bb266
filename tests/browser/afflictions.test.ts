import { describe, expect, test } from "vitest";
import { CORES } from "../support/table.ts";
import { armedTable, expectValue, run, startFight } from "./support/afflictions.ts";
import { button, expectText, lastCard, openSheet } from "./support/dark-fantasy.ts";
import {
  actionDialog,
  cardById,
  closeSheets,
  confirmAction,
  expectMage,
  fillAction,
  loadD6,
} from "./support/sorcery.ts";

describe.each(CORES)("weapons and afflictions on v%i", (core) => {
  test("a firebomb is spent on all targets, and their Burning ticks until a roll ends it", async () => {
    const [gm] = await armedTable(core);
    await startFight(gm);
    await run(
      gm,
      `await game.combat.nextTurn();
      for (const name of ["Left", "Right"]) canvas.scene.tokens.getName(name).object.setTarget(true, { releaseOthers: false });`,
    );
    const sheet = await openSheet(gm, "Mara");
    await button(sheet, "Gear").click();
    await button(sheet, "Attack with Firebomb").click();
    const id = await confirmAction(gm, 4, 4);
    await expectText(cardById(gm, id), "0 left");
    await expectValue(gm, "bomb._source.system.quantity", 0);
    await expect(run(gm, `await mara.attack({ weapon: bomb, target: left })`)).rejects.toThrow("No Firebomb is left");
    await closeSheets(gm);

    // 8 + 4 against 2 + 4 is 6 damage, and Burning takes 3 more.
    await loadD6(gm, 1, 1, 1, 1);
    await run(gm, `const { system } = game.messages.get("${id}"); await system.defend(); await system.apply();`);
    await run(gm, "await game.combat.nextTurn()");
    await expectValue(gm, "[left, right].map(({ tracks }) => tracks.physical.value)", [54, 51]);
    await button(lastCard(gm), "Roll to end it").click();
    // 2d6 + 4 beats 9 in 26 of 36 throws.
    await expectText(actionDialog(gm), "72.2% Success");
    await confirmAction(gm, 3, 3);
    await expectValue(gm, `[left, right].map(({ statuses }) => statuses.has("burning"))`, [true, false]);
  });

  test("a disease is added on the sheet, hinders rolls, and strikes on the Pass time card", async () => {
    const [gm] = await armedTable(core);
    const sheet = await openSheet(gm, "Mara");
    await button(sheet, "Add an affliction").click();
    await fillAction(gm, { Status: "Diseased", Called: "Marsh fever", "Damage each time": 5 });
    await confirmAction(gm);
    await expectText(sheet.getByRole("group", { name: "Marsh fever" }), "5 damage each day and −1 to rolls");
    await expectValue(gm, `mara.pool(["physical", "athletics"]).bonus`, 3);
    await run(gm, "await game.system.api.passTime({ days: 3, rest: [mara] })");
    await expectMage(gm, "Mara", { hp: 60 - 3 * (5 - 2), statuses: ["disease"] });
    await button(lastCard(gm), "Undo").click();
    await expectMage(gm, "Mara", { hp: 60 });
    await run(gm, `await mara.toggleStatusEffect("disease")`);
    await expectValue(gm, `mara.pool(["physical", "athletics"]).bonus`, 4);
  });
});
