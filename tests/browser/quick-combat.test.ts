import { expect, test } from "vitest";
import { CORES } from "../support/table.ts";
import { button, expectText, textOf } from "./support/dark-fantasy.ts";
import { fight, polled, post, run, shownCards } from "./support/fight.ts";
import { act, actionDialog, cardById, confirmAction, loadD6 } from "./support/sorcery.ts";

test.each(CORES)("a turn is one card, which one Undo takes back, on v%i", async (core) => {
  const [gm, player] = await fight(core, ["gm", "player1"]);
  await button(player, "Target Ghoul 2").click();
  await run(player, "await mara.sheet.render(true)");
  await act(player.locator(".application.sheet"), "Attack");
  await expectText(actionDialog(player), "3 attacks");

  // 15 against 5 twice is 19 + 19, so the third attack is not needed.
  await loadD6(gm, 1, 1, 1, 1, 1, 1);
  const turn = await confirmAction(player, 6, 6, 6, 6, 6, 6);
  await polled(gm, "[hp(one), hp(two), two.state, mara.actions.left]").toEqual([30, -8, "unconscious", 1]);
  await expectText(cardById(player, turn), "Ghoul 2 falls. Attacks not needed: 1.", "15 − 5 (Ghoul 2)");
  expect(await cardById(player, turn).locator(".dfs-verdict").count()).toBe(2);
  expect(await textOf(cardById(player, turn))).not.toMatch(/Spend|Keep the/);
  for (const page of [gm, player]) expect(await shownCards(page).count()).toBe(1);

  await button(cardById(gm, turn), "Undo").click();
  await polled(gm, "[hp(two), [...two.statuses], mara.actions.left]").toEqual([30, [], 3]);
  await expectText(cardById(gm, turn), "This was undone", "Apply all");
  expect(await textOf(cardById(gm, turn))).not.toMatch(/Spend|Keep the/);

  // The player opts in from the first prompt. Ghoul 1 hits with 9 against 7 and 10 against 7, for 11 and 12.
  await loadD6(gm, 3, 3, 1, 1, 3, 4);
  await loadD6(player, 2, 2, 2, 2, 2, 2);
  const bite = await post(gm, `one.attack({ target: mara, weapon: "Knife", times: 3 })`);
  await button(cardById(player, bite), "Always defend Mara for me").click();
  await polled(gm, "[hp(mara), one.actions.left, hp(two)]").toEqual([7, 0, 30]);

  // 7 − 38 would be death, so the Ghoul's last blow waits for her player.
  await run(gm, `await mara.update({ "system.tracks.physical.value": 1 })`);
  await loadD6(gm, 6, 6);
  await loadD6(player, 1, 1);
  const last = await post(gm, `two.attack({ target: mara, bonus: 40 })`);
  await button(cardById(player, last), "Take 50").waitFor();
  expect(await run(gm, "return hp(mara)")).toBe(1);
  expect(await shownCards(player).count()).toBe(3);
});
