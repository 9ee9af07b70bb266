import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { button, openSheet } from "./support/dark-fantasy.ts";
import { showPage } from "./support/sorcery-builder.ts";
import { hpOf, poll } from "./support/spells.ts";

test.each(CORES)("what a player is typing outlasts a redraw that the GM causes, on v%i", async (core) => {
  const table = await openTable(core);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await macro(gm, `await Actor.create({ name: "Mara", type: "sorcerer", ownership: { default: 3 } })`);
  await player.waitForFunction("game.actors.size === 1");
  const sheet = await openSheet(player, "Mara");
  await showPage(sheet, "Story");
  const hurt = async (left) => {
    await macro(gm, `await game.actors.contents[0].takeDamage(1)`);
    await expect.poll(() => sheet.locator('[name="system.tracks.physical.value"]').inputValue()).toBe(String(left));
  };

  const answer = sheet.locator("textarea[name^='system.concept']").first();
  const path = await answer.getAttribute("name");
  await answer.pressSequentially("A port\nby sea");
  for (const _letter of "sea") await player.keyboard.press("ArrowLeft");
  await hurt(29);
  await player.keyboard.type("the ");
  await hurt(28);
  await player.keyboard.press("Tab");
  await poll(gm, "Mara", path).toBe("A port\nby the sea");
  await hurt(27);
  expect(await answer.inputValue()).toBe("A port\nby the sea");

  await sheet.locator('[name="name"]').press("End");
  await player.keyboard.type(" Vo");
  await macro(gm, `await game.actors.getName("Mara").update({ ${JSON.stringify(path)}: "Inland" })`);
  await expect.poll(() => answer.inputValue()).toBe("Inland");
  await player.keyboard.type("ss");
  await player.keyboard.press("Tab");
  await gm.waitForFunction(`game.actors.getName("Mara Voss")`);
  await poll(gm, "Mara Voss", path).toBe("Inland");

  await button(sheet, "Edit text").click();
  await player.keyboard.type("<p>Owes .</p>");
  for (const _letter of ".</p>") await player.keyboard.press("ArrowLeft");
  await hurt(26);
  await macro(gm, `await Combat.create({})`);
  await hurt(25);
  await player.keyboard.type("Rook");
  expect(await sheet.locator("prose-mirror.active textarea").inputValue()).toBe("<p>Owes Rook.</p>");
  await showPage(sheet, "Chart");
  await poll(gm, "Mara Voss", "system.notes").toBe("<p>Owes Rook.</p>");
  await hpOf(gm, "Mara Voss").toBe(25);

  await showPage(sheet, "Story");
  await button(sheet, "Edit text").click();
  await sheet.locator("prose-mirror textarea").fill("<p>Paid.</p>");
  await player.keyboard.press("Escape");
  await poll(gm, "Mara Voss", "system.notes").toBe("<p>Paid.</p>");
});
