import { describe, expect, test } from "vitest";
import { CORES, openTable } from "../support/table.ts";
import { button, expectText } from "./support/dark-fantasy.ts";
import { fight, polled, post, run, shownCards } from "./support/fight.ts";
import { setMode } from "./support/scene.ts";
import { actionDialog, cardById, confirmAction, fillAction, loadD6 } from "./support/sorcery.ts";

const always = (page, face) => run(page, `CONFIG.Dice.randomUniform = () => 1 - (${face} - 0.5) / 6`);

describe.each(CORES)("quick combat on v%i", (core) => {
  test("an area attack is one roll against each target's own defense", async () => {
    const [gm, player] = await fight(core, ["gm", "player1"]);
    for (const name of ["Ghoul 1", "Ghoul 2"]) await button(player, `Target ${name}`).click();
    await run(player, `game.system.api.shortcut({ actor: mara.uuid, action: "attack" })`);
    await fillAction(player, { "Area attack: one roll against several": true });
    await expectText(actionDialog(player), "each target’s own defense");
    await loadD6(gm, 1, 1, 6, 6);
    const blast = await confirmAction(player, 4, 4);
    await polled(gm, `[hp(one), hp(two), mara.actions.left, card("${blast}").answers.length]`).toEqual([15, 30, 2, 2]);
    expect(await shownCards(player).count()).toBe(1);

    const refused = (options) => run(player, `return refusal(mara.attack(${options}))`);
    expect(await refused("{ targets: [one, two], times: 2 }")).toContain("one roll");
    expect(await refused("{ target: one, targets: [two] }")).toContain("not both");
    expect(await refused("{ targets: [] }")).toContain("at least one");
    for (const times of [0, 4, 1.5, '"3"'])
      expect(await refused(`{ target: one, times: ${times} }`)).toContain("1 to 3");
  });

  test("a hand-made card gains nothing that its dice do not show", async () => {
    const [gm, player] = await fight(core, ["gm", "player1"]);
    await always(gm, 1);
    await always(player, 2);
    const honest = await post(player, `mara.attack({ target: one, weapon: "Knife" })`);
    await polled(gm, "hp(one)").toBe(19);
    const forgeries = [
      "plan.blow.bonus = 99",
      `plan.blow.type.armor = "none"`,
      "plan.stored = 99",
      "plan.calls[0].helpless = true",
      `plan.calls[0].purpose.extra = [{ label: "x", value: -9 }]`,
      "roll.total = 99",
      `plan.outcomes = { above: [{ actor: one.uuid, name: "x", kind: "damage", data: { amount: 9, track: "physical" } }] }`,
      `plan.calls = []; data.system.consequences = [{ actor: one.uuid, name: "x", kind: "damage", data: { amount: 9, track: "physical" } }]`,
    ];
    const forge = (change) =>
      post(
        player,
        `(() => { const data = card("${honest}").toObject(), { plan } = data.system, roll = JSON.parse(data.rolls[0]);
        ${change}; return ChatMessage.create({ ...data, rolls: [JSON.stringify(roll)] }); })()`,
      );
    const ids = [];
    for (const change of forgeries) ids.push(await forge(change));
    // Cards are taken up in order, so the forgeries have been seen to when this one has.
    await post(player, `mara.attack({ target: two, weapon: "Knife" })`);
    await polled(gm, "[hp(one), hp(two)]").toEqual([19, 19]);
    for (const id of ids) await button(cardById(gm, id), /^Take/).waitFor();
  });

  test("someone who has asked to be stopped can interrupt, and the GM can stop the attack", async () => {
    const [gm, player] = await fight(core, ["gm", "player1"]);
    await always(gm, 1);
    await always(player, 6);
    await run(gm, `await one.update({ "system.tracks.physical.value": 5 })`);
    const bite = await post(gm, `one.attack({ target: mara, weapon: "Knife", times: 3 })`);
    await button(cardById(player, bite), "Choose how Mara defends").click();
    await player.getByRole("dialog").getByLabel("Mara").selectOption("stop");
    await button(player, "Save").click();
    await button(cardById(player, bite), "Always defend Mara for me").waitFor({ state: "detached" });

    await button(cardById(player, bite), "Interrupt").click();
    await confirmAction(player, 6, 6);
    await polled(gm, "one.state").toBe("unconscious");
    await expectText(cardById(gm, bite), "Interrupted by Mara", "cannot act", "The GM decides");
    expect(await button(cardById(player, bite), "Rule that it is stopped").count()).toBe(0);
    await button(cardById(gm, bite), "Rule that it is stopped").click();
    await expectText(cardById(player, bite), "Nothing comes of it");
    await polled(gm, `[hp(mara), one.actions.left, card("${bite}").system.resolution.awaited]`).toEqual([30, 2, []]);
    await button(cardById(gm, bite), "Not stopped after all").click();
    await button(cardById(player, bite), "Defend").waitFor();
    await polled(gm, "one.actions.left").toBe(0);

    // With no action left there is nothing to stop for.
    await always(player, 6);
    await run(player, "await mara.setActions(0)");
    const next = await post(gm, "two.attack({ target: mara })");
    await polled(gm, `card("${next}").system.result`).toBe(-10);
  });

  test("answers stay private inside a card, and return to the log when it is deleted", async () => {
    const [gm, player] = await fight(core, ["gm", "player1"], { quick: false });
    await always(gm, 1);
    await always(player, 6);
    const stab = await post(player, "mara.attack({ target: one })");
    expect(await button(cardById(player, stab), /^Always/).count()).toBe(0);
    await setMode(gm, "gm");
    await button(cardById(gm, stab), "Defend").click({ modifiers: ["Shift"] });
    await expectText(cardById(player, stab), "answered in private", "Hit");
    expect(await cardById(player, stab).locator(".dfs-answer .dfs-face").count()).toBe(0);
    expect(await cardById(gm, stab).locator(".dfs-answer .dfs-face").count()).toBe(2);
    expect(await run(gm, "return hp(one)")).toBe(30);

    await button(cardById(gm, stab), "Delete the answer of Ghoul 1").click();
    await button(cardById(gm, stab), "Defend").click({ modifiers: ["Shift"] });
    await cardById(gm, stab).locator(".dfs-answer").waitFor();
    await run(gm, `await card("${stab}").delete()`);
    await expectText(shownCards(gm), "its card is gone");
  });

  test("the welcome turns it on for a new world, and not for one that has been played in", async () => {
    for (const isPlayed of [false, true]) {
      const gm = await (await openTable(core)).join("gm");
      const setting = () => gm.evaluate(() => game.settings.get(game.system.id, "quickCombat"));
      if (isPlayed)
        await gm.evaluate(async () => (await (await Actor.create({ name: "Old", type: "sorcerer" })).attack()).id);
      expect(await setting()).toBe(false);
      await button(gm.locator("#dfs-welcome"), /^Sorcery/).click();
      await gm.waitForFunction(() => game.settings.get(game.system.id, "welcome") === "answered");
      expect(await setting()).toBe(!isPlayed);
    }
  });
});
