import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable, untilReady } from "../support/table.ts";
import { button, expectText, openSheet, setting, textOf } from "./support/dark-fantasy.ts";
import { makeSorcerer } from "./support/sorcery-builder.ts";
import {
  act,
  cardById,
  closeSheets,
  confirmAction,
  actionDialog,
  expectMage,
  fillAction,
  loadD6,
  posting,
} from "./support/sorcery.ts";

const ADULT = { physical: 2, athletics: 2, mental: 2, spiritual: 2, providential: 2 };
const NAMES = `const [mara, theo, ghoul] = ["Mara", "Theo", "Ghoul"].map((name) => game.actors.getName(name));`;
const run = (page, body) => macro(page, NAMES + body);
const attack = async (page, aim) => String(await run(page, `return (await ${aim}).id`));

async function muster(core, ...users) {
  const table = await openTable(core);
  const gm = await table.join("gm");
  await makeSorcerer(gm, { name: "Mara", chart: ADULT, items: ["Leather Jacket", "Antivenom"] });
  await makeSorcerer(gm, { name: "Theo", owner: "player2", chart: ADULT });
  await makeSorcerer(gm, { name: "Ghoul", type: "creature", owner: "gm", chart: ADULT });
  const players = [];
  for (const user of users) players.push(await table.join(user));
  return [gm, ...players];
}

describe.each(CORES)("Sorcery's actions on v%i", (core) => {
  test("nobody answers for another, a hidden roll still asks, and creatures can defend themselves", async () => {
    const [gm, one, two] = await muster(core, "player1", "player2");
    const result = (page, id) => macro(page, `return game.messages.get("${id}").system.result`);
    await loadD6(one, 5, 5);
    const open = await attack(one, `mara.rollAction({ cells: ["physical", "athletics"], target: theo })`);
    await expect(macro(one, `await game.messages.get("${open}").system.defend()`)).rejects.toThrow(
      "You do not own Theo",
    );
    const forged = await attack(
      one,
      `ChatMessage.create({ type: "action", rolls: game.messages.get("${open}").rolls,
        system: { actor: theo.uuid, answers: "${open}", plan: { title: "Defense", icon: "fa-dice", reply: { role: "defend" } } } })`,
    );
    await expectText(cardById(gm, forged), "does not count");
    expect(await result(gm, open)).toBeNull();

    // No rule names the cells, so Theo picks Social twice.
    await button(cardById(two, open), "Defend").click();
    await fillAction(two, { Trait: "Social", With: "Social" });
    await confirmAction(two, 4, 4);
    await expect.poll(() => result(one, open)).toBe(14 - 10);
    await one.reload();
    await untilReady(one);
    await expectText(cardById(one, open), "14 − 10 (Theo)");

    await gm.getByLabel("Roll mode").selectOption({ index: 1 });
    await loadD6(gm, 6, 5);
    const ambush = await attack(gm, "ghoul.attack({ target: theo })");
    await button(cardById(two, ambush), "Defend").click();
    expect(await textOf(actionDialog(two))).not.toContain("%");
    const parry = await confirmAction(two, 1, 1);
    await expectText(cardById(gm, ambush), "15 − 6 (Theo)");
    expect(await macro(one, `return game.messages.get("${parry}")?.isContentVisible ?? false`)).toBe(false);
    expect(await cardById(two, ambush).locator(".dfs-card").count()).toBe(0);

    await setting(gm, "creatureDefense", "automatic");
    await loadD6(gm, 2, 2);
    await loadD6(one, 6, 6);
    const swing = await attack(one, "mara.attack({ target: ghoul })");
    await expectText(cardById(one, swing), "16 − 8 (Ghoul)");
    expect(await textOf(one.locator("#chat .chat-message").last())).not.toContain("Athletics");

    await loadD6(one, 3, 3);
    const heave = await attack(one, `mara.rollAction({ cells: ["physical", "physical"], tn: 9, group: [theo] })`);
    await button(cardById(one, heave), "Leave out").click();
    await expect.poll(() => result(gm, heave)).toBe(1);
  });
});

describe.each(CORES)("Sorcery's actions on v%i", (core) => {
  test("odds, damage, hazards and rest", async () => {
    const [gm] = await muster(core);
    await setting(gm, "hitLocations", "on");
    const sheet = await openSheet(gm, "Mara");

    // Two equal pools of 2d6 tie in 146 of 1,296 throws.
    await act(sheet, "Attack");
    await fillAction(gm, { Target: "Ghoul", "Hit location": "Head", "Damage type": "Fire" });
    await expectText(actionDialog(gm), "44.4% Success", "11.3% Hitch", "44.4% Failure");
    const blow = await confirmAction(gm, 6, 6);
    await closeSheets(gm);
    await loadD6(gm, 1, 2);
    await button(cardById(gm, blow), "Defend").click({ modifiers: ["Shift"] });
    for (const [choice, hp] of [
      ["Half", 56],
      ["Double", 42],
    ]) {
      await button(cardById(gm, blow), choice).click();
      await expectMage(gm, "Ghoul", { hp });
      expect(await run(gm, "return ghoul.system.locations.head.value")).toBe(60 - hp);
      await button(cardById(gm, blow), "Undo").click();
    }
    await button(cardById(gm, blow), "Edit…").click();
    await gm.locator(".dfs-prompt").getByLabel("Amount").fill("7");
    await gm.locator(".dfs-prompt").getByLabel("Track").selectOption({ label: "Mental Points" });
    await button(gm.locator(".dfs-prompt"), "Apply").click();
    await expectMage(gm, "Ghoul", { hp: 60, mp: 53 });

    // Antivenom adds 6 to Mara's 7 + 4, and Theo has none.
    await loadD6(gm, 3, 4, 3, 4);
    const gas = await attack(
      gm,
      `game.system.api.hazard({ targets: [mara, theo], tn: 16, type: " Poison" }).then((card) => card.system.defend())`,
    );
    await expectText(cardById(gm, gas), "Unharmed TN 16 − 17 (Mara)", "Hit TN 16 − 11 (Theo)");
    await button(cardById(gm, gas), "Apply").click();
    await expectMage(gm, "Theo", { hp: 60, statuses: ["poison"] });

    await act(await openSheet(gm, "Mara"), "Take damage");
    await fillAction(gm, { Amount: 13, "Damage type": "Slashing" });
    await expectText(cardById(gm, await confirmAction(gm)), "Protection stops 3. Lost 10 HP.");
    await act(sheet, "Rest");
    await fillAction(gm, { Nights: 3 });
    await confirmAction(gm);
    await expectMage(gm, "Mara", { hp: 56 });

    const fatal = await attack(gm, "mara.takeDamage(237)");
    await expectMage(gm, "Mara", { hp: 56 });
    await run(gm, `await game.messages.get("${fatal}").system.apply()`);
    await expectMage(gm, "Mara", { hp: -181, state: "bones", statuses: ["bones", "dead"] });
  });

  test("actions are spent by every kind, and an extended one is the GM's to stop", async () => {
    const [gm, one] = await muster(core, "player1");
    await loadD6(gm, 6, 6, 1, 1, 2, 2);
    await run(
      gm,
      `const hero = await Actor.create({ name: "Hero", type: "adventurer" });
      const combat = await Combat.create({ active: true, combatants: [mara, theo, hero].map(({ id }) => ({ actorId: id })) });
      await combat.rollAll();
      await combat.startCombat();`,
    );
    const sheet = await openSheet(one, "Mara");
    await expectText(sheet, "ACTIONS 3/3");
    await act(sheet, "Move");
    await fillAction(one, { "Run 8 yd": true });
    await expectText(cardById(one, await confirmAction(one)), "Run 8 yd");
    await act(sheet, "No-roll action");
    await fillAction(one, { "What for": "<b>Opens</b> the door" });
    await expectText(cardById(one, await confirmAction(one)), "<b>Opens</b> the door");
    await act(sheet, "Roll");
    await fillAction(one, { TN: 24, "What for": "Crack the safe", "Extended action": true });
    await confirmAction(one, 1, 1);
    await expectText(sheet, "ACTIONS 0/3", "Result −18");
    await expect(run(one, "await mara.attack({ interrupt: true })")).rejects.toThrow("no action left");
    await button(sheet, "Action 2").click();
    await expectMage(gm, "Mara", { actions: 2 });

    const task = (page) => page.getByRole("group", { name: "Crack the safe" });
    expect(await task(one).getByRole("button").allInnerTexts()).toEqual(["Complete"]);
    await openSheet(gm, "Mara");
    await button(task(gm), "Set the time").click();
    await gm.locator(".dfs-prompt").getByLabel("Time it takes").fill("an hour");
    await button(gm.locator(".dfs-prompt"), "Set the time").click();
    await button(task(gm), "Interrupt").click();
    await expectText(task(one), "Interrupted", "an hour");
    await button(task(gm), "Resume").click();
    await button(task(one), "Complete").waitFor();
    await posting(gm, () => button(task(gm), "Cancel").click());
    await task(one).waitFor({ state: "detached" });
  });

  test("the API refuses bad input with its cause, and changes nothing", async () => {
    const [gm] = await muster(core);
    const causes = {
      "mara.rollAction()": "options",
      "mara.rollAction({ cells: ['physical'] })": "exactly two cells",
      "mara.rollAction({ cells: ['physical', 'luck'] })": "not “luck”",
      "mara.rollAction({ cells: ['athletics', 'fame'] })": "must be a trait",
      "mara.rollAction({ cells: ['mental', 'fame'], tn: 1.5 })": "TN must be a whole number",
      "mara.rollAction({ cells: ['mental', 'fame'], modifer: 1 })": "modifer",
      "mara.rollAction({ cells: ['mental', 'fame'], target: mara })": "oppose themselves",
      "mara.rollAction({ cells: ['mental', 'fame'], target: 'Theo' })": "sorcerer or a creature",
      "mara.takeDamage(-1)": "from 0 to 9,999",
      "mara.takeDamage(NaN)": "whole number",
      "mara.takeDamage(3, { type: 'ennui' })": "not “ennui”",
      "mara.takeDamage(3, { track: 'wealth' })": "not “wealth”",
      "mara.attack({ weapon: 'Leather Jacket' })": "no weapon",
      "mara.cast('Bless')": "does not know the Manifestation school",
      "game.system.api.odds.action({ dice: 0 })": "from 1 to 100",
    };
    const before = await run(gm, "return mara.toObject()");
    for (const [call, cause] of Object.entries(causes))
      await expect(run(gm, `await ${call}`), call).rejects.toThrow(cause);
    expect(await run(gm, "return [mara.toObject(), game.messages.size]")).toEqual([before, 0]);

    // Old receipts fold into the track, which must come out the same.
    await run(gm, "for (let hit = 0; hit < 110; hit++) await theo.takeDamage(1, { track: 'Mental' })");
    await expectMage(gm, "Theo", { hp: 60, mp: -50 });
    expect(await run(gm, "return Object.keys(theo.system.receipts).length")).toBe(100);
    expect(await run(gm, "return (await Actor.create(theo.toObject())).system.tracks.mental")).toMatchObject({
      value: -50,
      max: 60,
    });
    const given = {
      name: "Hurt",
      type: "creature",
      system: { chart: { physical: 3 }, tracks: { physical: { value: 12 } } },
    };
    expect(await macro(gm, `return (await Actor.create(${JSON.stringify(given)})).system.tracks.physical.value`)).toBe(
      12,
    );
  });
});
