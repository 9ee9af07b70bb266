/* Changing one's mind on a sheet, a link or a gift leaves nothing behind. */
import { expect, test } from "vitest";
import { polled, run, seat } from "./support/cast.ts";
import { button, expectText } from "./support/dark-fantasy.ts";
import { act, actionDialog } from "./support/sorcery.ts";

const zIndex = (locator) => locator.evaluate((element) => Number(getComputedStyle(element).zIndex));

test("a sorcerer takes back a gift, a closed hazard leaves no card, and nothing needed is covered", async () => {
  const [gm, player] = await seat(14, "player1");
  await run(
    player,
    `const [rope] = await ivy.createEmbeddedDocuments("Item", [{ name: "Rope", type: "equipment" }]);
    await (await ivy.give(rope, zed)).delete();
    await ivy.sheet.render(true);`,
  );
  const sheet = player.locator(".application.sheet");
  await button(sheet.getByRole("group", { name: "Rope" }), "Take back").click();
  await polled(player, "[names(ivy), ivy.openGifts]").toEqual([["Rope"], []]);

  await button(sheet.getByRole("group", { name: "Actions", exact: true }), "Attack").dblclick({ delay: 150 });
  await expect.poll(async () => (await zIndex(actionDialog(player))) > (await zIndex(sheet))).toBe(true);
  await button(actionDialog(player), "Close window").click();

  await run(gm, `await ChatMessage.create({ content: "[[/hazard fire tn=16]]" })`);
  await button(player.locator("#chat"), /^Fire hazard/).click();
  await polled(gm, "game.messages.size").toBe(2);
  await button(actionDialog(player), "Close window").click();
  await polled(gm, "game.messages.size").toBe(1);

  await run(gm, `await game.system.api.hazard({ targets: [ivy], tn: 16, type: "fire" })`);
  await button(player, "Toggle chat").press("Enter");
  await expect.poll(async () => (await zIndex(player.locator("#dfs-tray"))) > (await zIndex(sheet))).toBe(true);

  const refused = await run(
    gm,
    `const gift = await maud.give(maud.items.getName("Relic"), bo);
    await maud.delete();
    const ghoul = await Actor.create({ name: "Ghoul", type: "creature" });
    await place(ghoul);
    await ghoul.sheet.render(true);
    return [await refusal(gift.system.undo()), names(bo)];`,
  );
  expect(refused).toEqual([expect.stringContaining("Maud no longer exists"), ["Relic"]]);
  await act(gm.locator(".application.sheet"), "Attack");
  await expectText(actionDialog(gm), "This is Ghoul in the sidebar");
});
