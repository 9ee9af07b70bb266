import { describe, expect, test } from "vitest";
import { CORES } from "../support/table.ts";
import {
  button,
  dialog,
  DICE,
  expectState,
  expectText,
  lastCard,
  loadRolls,
  makeHero,
  openSheet,
  roll,
  textOf,
} from "./support/dark-fantasy.ts";
import { lastRequest, MARKUP } from "./support/gm-table.ts";
import { pickedIn, setMode } from "./support/scene.ts";
import { houndTable, openHound, play, woundsOf } from "./support/threats.ts";

const threaten = (gm, index, threat = 0) =>
  play(gm, `await hounds[${index}].threaten({ targets: [hero], threat: ${JSON.stringify(threat)} })`);
const optIn = (player) => play(player, `await hero.setFlag(game.system.id, "quickCombat", "quick")`);

describe.each(CORES)("threats on v%i", (core) => {
  test("are added, renamed and deleted on the sheet, and one with no target asks for its token and victims", async () => {
    const { gm } = await houndTable(core);
    await makeHero(gm, { name: "Other", owner: "player2" });
    const sheet = await openSheet(gm, "Hound");
    const threats = () => play(gm, "return hound.system.threats");

    await button(sheet, "Add a threat").click();
    await expect.poll(() => sheet.getByLabel("Name of threat 3").evaluate((box) => box.matches(":focus"))).toBe(true);
    await gm.keyboard.type(` ${MARKUP} `);
    await button(sheet, "Delete the threat Bites").click();
    await sheet.getByLabel("Name of threat 3").waitFor({ state: "detached" });
    await sheet.getByLabel("Roll against threat 2").selectOption("Might");
    await sheet.getByLabel("Name of threat 1").fill(" ");
    await gm.keyboard.press("Tab");
    await expect.poll(threats).toEqual([
      { name: "Howls", stat: "spirit" },
      { name: MARKUP, stat: "might" },
    ]);

    await button(sheet, `Threaten: ${MARKUP}`).click();
    const prompt = gm.locator(".dfs-prompt");
    await prompt.getByLabel("Token").selectOption("Hound #3");
    await button(prompt, "Continue").click();
    await prompt.getByLabel("Other").check();
    await button(prompt, "Threaten").click();
    await expectText(lastRequest(gm), MARKUP, "Hound #3 · Might Challenge", "Other");
    expect(await textOf(lastRequest(gm))).not.toContain("Hero");
  });

  test("refuse bad input with its cause", async () => {
    const { gm, player } = await houndTable(core);
    const refusal = (page, call) => play(page, `return ${call}.then(() => "", ({ message }) => message)`);
    const cases = {
      "hound.threaten({ targets: [hero] })": "has several tokens",
      "hounds[0].threaten({ targets: [] })": "at least one",
      "hounds[0].threaten({ targets: [hounds[1]] })": "an adventurer",
      "hounds[0].threaten({ targets: [hero], threat: 'Flies' })": "It has: Bites, Howls",
      "hounds[0].threaten({ target: hero })": "target",
      "hounds[0].threaten()": "undefined",
    };
    for (const [call, cause] of Object.entries(cases)) expect(await refusal(gm, call)).toContain(cause);
    expect(await refusal(player, "hounds[0].threaten({ targets: [hero] })")).toContain("GM");
    expect(await gm.evaluate(() => game.messages.size)).toBe(0);
  });

  test("keep a hidden token's name, and wound nobody once it is deleted", async () => {
    const { gm, player } = await houndTable(core);
    await player.getByLabel("Target Hound").first().click();
    await play(gm, "await hounds[2].token.update({ hidden: true })");
    await threaten(gm, 2);
    await button(lastRequest(player), "Roll for Hero").click();
    expect(await pickedIn(player, "Opponent")).toBe("Someone unseen");
    await loadRolls(player, DICE.success);
    await roll(player);
    await button(lastRequest(gm), "Apply").click();
    await expect.poll(() => woundsOf(gm)).toEqual([0, 0, 1, 0]);
    expect(await player.locator("#chat").textContent()).not.toContain("Hound");

    await threaten(gm, 1);
    await play(gm, "await hounds[1].token.delete()");
    await expect.poll(() => woundsOf(player)).toHaveLength(3);
    await button(lastRequest(player), "Roll for Hero").click();
    expect(await dialog(player).getByLabel("Opponent", { exact: true }).inputValue()).toBe("");
  });

  test("are answered by a macro, and an answer that is deleted and given again wounds once", async () => {
    const { gm, player } = await houndTable(core, { quick: true });
    await loadRolls(player, DICE.mixed, DICE.failure);
    await threaten(gm, 1, " BITES ");
    await lastRequest(player).waitFor();
    const answer = () => play(player, `await hero.makeMove("Defend", { request: game.messages.contents[0] })`);
    await answer();
    await expect.poll(() => woundsOf(gm)).toEqual([0, 1, 0, 0]);

    await button(lastRequest(gm), "Delete the answer of Hero").click();
    await button(lastRequest(player), "Roll for Hero").waitFor();
    await expect.poll(() => woundsOf(gm)).toEqual([0, 0, 0, 0]);
    await expectState(gm, { wounds: 0 });
    await answer();
    await expect.poll(() => woundsOf(gm)).toEqual([0, 0, 0, 0]);
    await expectState(gm, { wounds: 1 });
  });

  test("in quick combat leave a choice, a death and a blind roll waiting, and an Undo undone", async () => {
    const { table, gm, player } = await houndTable(core, { quick: true, hero: { suffer: Array(4).fill("fatigue") } });
    await table.join("gm2");
    await optIn(player);
    await loadRolls(player, DICE.mixed, DICE.failure, DICE.failure, DICE.success);

    await threaten(gm, 0);
    await expect.poll(() => woundsOf(gm)).toEqual([1, 0, 0, 0]);
    await expectState(gm, { wounds: 1 });
    const first = gm.locator("#chat .dfs-request").first();
    await threaten(gm, 1, "Howls");
    await button(lastRequest(player), "Gain Stress").waitFor();
    await threaten(gm, 1);
    await lastRequest(player).locator(".dfs-button.is-grave").first().waitFor();
    await setMode(gm, "blind");
    await threaten(gm, 2);
    await button(lastRequest(gm), "Apply").waitFor();
    await expectState(gm, { wounds: 1, stress: 0, statuses: [] });

    await button(first, "Undo").click();
    await expectState(gm, { wounds: 0 });
    await expect.poll(() => woundsOf(gm)).toEqual([0, 0, 0, 0]);
  });

  test("in quick combat give a hand-made card nothing that its dice do not show", async () => {
    const { gm, player } = await houndTable(core, { quick: true });
    await loadRolls(player, DICE.failure, DICE.success, DICE.success);
    await play(
      player,
      `const wound = (foe) => ({ actor: foe.uuid, name: "Hound", kind: "foeWounds", data: { amount: 1 } });
      const copy = ({ rolls, system }, consequences, changes) => ChatMessage.create({
        type: "move", rolls, system: { ...system.toObject(), consequences, ...changes } });
      const miss = await hero.makeMove("attack");
      const hit = await hero.makeMove("attack");
      await copy(miss, [wound(hounds[0])]);
      await copy({ rolls: [], system: hit.system }, [wound(hounds[0])]);
      await copy(hit, [wound(hounds[0])], { move: "practice" });
      await copy(hit, [wound(hounds[1]), wound(hounds[1]), wound(hounds[0])]);
      await ChatMessage.create({ type: "request", system: {
        command: "move defend", asked: [{ actor: hero.uuid }], attacker: { actor: hounds[0].uuid } } });
      await hero.setFlag(game.system.id, "quickCombat", "quick");
      await hero.makeMove("attack", { target: hounds[2] });`,
    );
    await expectText(lastCard(gm), "Wounded.");
    expect(await woundsOf(gm)).toEqual([0, 1, 1, 0]);
    expect(await gm.locator("#chat .dfs-answer").count()).toBe(0);
  });

  test("a foe without threats asks for Defend", async () => {
    const { gm } = await houndTable(core);
    await play(gm, "await hound.update({ system: { threats: [] } })");
    await gm.getByLabel("Target Hero").click();
    await button(await openHound(gm, 0), "Threaten").click();
    await expectText(lastRequest(gm), "Defend", "Hound #1 attacks");
  });
});
