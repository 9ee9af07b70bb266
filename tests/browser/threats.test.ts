import { describe, expect, test } from "vitest";
import { CORES } from "../support/table.ts";
import { button, dialog, DICE, expectState, expectText, loadRolls, openSheet, roll } from "./support/dark-fantasy.ts";
import { lastRequest } from "./support/gm-table.ts";
import { pickedIn } from "./support/scene.ts";
import { houndTable, openHound, woundsOf } from "./support/threats.ts";

describe.each(CORES)("threats on v%i", (core) => {
  test("a threat names its token, suggests the best Stat and Skill, and that token takes the Wound", async () => {
    const hero = { stats: { might: 2 }, items: ["Bastion", "Athletics"], remember: ["Athletics"] };
    const { gm, player } = await houndTable(core, { hero });
    await player.getByLabel("Target Hound").first().click();
    await gm.getByLabel("Target Hero").click();
    await button(await openHound(gm, 1), "Threaten: Bites").click();

    await expectText(lastRequest(player), "Bites", "Hound #2 · Defend");
    await button(lastRequest(player), "Roll for Hero").click();
    expect(await pickedIn(player, "Opponent")).toBe("Hound #2");
    for (const name of [/^Might/, "Athletics"])
      expect(await dialog(player).getByRole("radio", { name }).isChecked()).toBe(true);
    await loadRolls(player, [1, 4, 6, 6]);
    await roll(player);

    await button(lastRequest(gm), "Apply").click();
    await expect.poll(() => woundsOf(gm)).toEqual([0, 1, 0, 0]);
    expect((await lastRequest(player).innerText()).match(/Success|Bites|Hero/g)).toEqual(["Bites", "Hero", "Success"]);
  });

  test("in quick combat, one click answers every threat from then on, and foes take their Wounds", async () => {
    const { gm, player } = await houndTable(core, { quick: true });
    await loadRolls(player, DICE.mixed, DICE.failure, DICE.mixed);
    await gm.getByLabel("Target Hero").click();
    const bite = button(await openHound(gm, 2), "Threaten: Bites");
    await bite.click();
    await button(lastRequest(player), /Always defend/).click();
    await expect.poll(() => woundsOf(gm)).toEqual([0, 0, 1, 0]);
    await bite.click();
    await expectState(gm, { wounds: 2 });

    await player.getByLabel("Target Hound").first().click();
    await button(await openSheet(player, "Hero"), "Attack").click();
    await roll(player);
    await expect.poll(() => woundsOf(gm)).toEqual([1, 0, 1, 0]);
    await expectState(gm, { wounds: 2, fatigue: 1 });
    expect(await gm.locator("#chat .chat-message").filter({ visible: true }).count()).toBe(3);
  });
});
