import { describe, expect, test } from "vitest";
import { CORES, untilReady } from "../support/table.ts";
import { polled, run, seat } from "./support/cast.ts";
import { button, DICE, expectText, loadRolls, textOf } from "./support/dark-fantasy.ts";
import { confirmRoll } from "./support/gm-table.ts";
import { loadD6 } from "./support/sorcery.ts";

const tray = (page) => page.getByRole("complementary", { name: "Waiting on you" });
const gone = (page) => tray(page).waitFor({ state: "detached" });

describe.each(CORES)("the tray on v%i", (core) => {
  test("takes a player through a request, a defense and its damage, and outlasts a reload", async () => {
    const [gm, player, other] = await seat(core, "player1", "player2");
    await run(gm, `await game.system.api.request("challenge might", { actors: [maud], label: "The gate" })`);
    await expectText(tray(player), "Waiting on you: 1", "Might Challenge", "Maud: The gate");
    await player.reload();
    await untilReady(player);
    await loadRolls(player, DICE.success);
    await player.locator("#dfs-tray").waitFor();
    await player.keyboard.press("y");
    await player.keyboard.press("Enter");
    await confirmRoll(player);
    await gone(player);

    // The attack is private, and its maker's token is hidden.
    await gm.getByLabel("Roll mode").selectOption({ label: "Private GM roll" });
    const ambush = `const lurker = await Actor.create({ name: "Lurker", type: "creature" });
      await (await place(lurker, { hidden: true })).actor.attack({ target: ivy, modifier: 5 });`;
    await run(gm, ambush);
    await expectText(tray(player), "A private roll", "Ivy");
    expect(await tray(player).innerHTML()).not.toContain("Lurker");
    await loadD6(player, 3, 3);
    await button(tray(player), "Defend").click({ modifiers: ["Shift"] });
    await gone(player);

    // Only the GM can see that card's damage, so it waits on the GM although the player is here.
    await expectText(tray(gm), "Ivy", "5");
    await tray(gm).locator("[data-option=apply]").click();
    await polled(player, "hp()").toBe(25);
    await gone(gm);
    expect(await tray(other).count()).toBe(0);
  });

  test("leaves a GM only what no player is there for, and a card can be dismissed", async () => {
    const [gm, player] = await seat(core, "player1");
    await run(gm, `await game.system.api.hazard({ targets: [ivy, zed], tn: 16, type: "fire" })`);
    await expectText(tray(gm), "Zed");
    await expectText(tray(player), "Ivy");
    expect([await textOf(tray(gm)), await textOf(tray(player))]).toEqual([
      expect.not.stringContaining("Ivy"),
      expect.not.stringContaining("Zed"),
    ]);

    await button(tray(player), /^Dismiss /).click();
    await gone(player);
    await run(player, "await game.messages.contents[0].system.defend()");
    await expectText(tray(player), "Ivy", "Fire");
    await player.close();
    await expectText(tray(gm), "Ivy");
  });
});
