import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable, untilReady } from "../support/table.ts";
import { axeFaults } from "./support/axe.ts";
import { button, expectText, lastCard, sheetOf } from "./support/dark-fantasy.ts";
import { confirmRoll, fixDice, lastRequest, MARKUP, rollDialog, seatParty } from "./support/gm-table.ts";
import { answerOf } from "./support/requests.ts";

const reader = (page) => (code) => expect.poll(() => macro(page, `return ${code}`));
const prompt = (page) => page.locator(".dfs-prompt");
const warning = (page, words) => page.locator("#notifications").getByText(words).first().waitFor();

test.each(CORES)("a sorcerer levels up, and takes it back, on v%i", async (core) => {
  const table = await openTable(core);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const read = reader(gm);
  const stored = `[ivy._source.system.chart.physical, ivy._source.system.chart.property, ivy._source.system.tracks.physical.max]`;
  await seatParty(gm);
  await macro(gm, `await ivy.update({ system: { xp: 10, chart: { athletics: 4, property: 3 } } })`);
  await macro(player, `await game.actors.getName("Ivy").sheet.render(true)`);
  const [sheet, dialog] = [sheetOf(player, "Ivy"), rollDialog(player)];

  // Level 2 has 23 points, of which 5 are spent.
  await button(sheet, "Level up: 18 unspent").click();
  expect(await button(dialog, "Lower Athletics").isDisabled()).toBe(true);
  await dialog.getByLabel("Physical", { exact: true }).fill("0");
  await expectText(dialog, "Physical must be a whole number from 1 to 12");
  await dialog.getByLabel("Physical", { exact: true }).fill("4");
  await button(dialog, "Raise Property").click();
  await expectText(dialog, "Body row: one more die.", "Maximum HP 30 → 120.", "build points left: 14");
  await read(stored).toEqual([1, 3, 30]);
  expect(await axeFaults(player, ".dfs-level-up")).toEqual([]);
  await button(dialog, "Confirm").dblclick();
  await expectText(lastCard(gm), "Level up", "Body row: one more die.", "Raise Physical 1 → 4 and Property 3 → 4");
  await read(stored).toEqual([4, 4, 120]);
  await expectText(sheet.locator(".dfs-history"), "Level 2 Physical 1 → 4 and Property 3 → 4");
  expect(await axeFaults(player, ".dfs-history")).toEqual([]);

  // Undo takes back its own ranks, and leaves a later level-up and a hand edit.
  await macro(gm, `await ivy.levelUp({ physical: 5 })`);
  await button(sheet, "Edit ratings").click();
  await button(sheet, "Raise Property").click();
  await read(stored).toEqual([5, 5, 150]);
  await macro(gm, `await ivy.takeDamage(140)`);
  await button(sheet, /^Undo Physical\s1/).click();
  await warning(player, "Undoing this would kill Ivy");
  await button(lastCard(gm), "Undo").click();
  await read(`ivy.tracks.physical.value`).toBe(150);
  await button(sheet, /^Undo Physical\s1/).click();
  await read(stored).toEqual([2, 4, 60]);
  await expectText(player.locator("#chat"), "The chart has changed since this was picked.");

  // The history outlasts its cards, and an unlinked token's level-up is its own.
  await macro(gm, `for (const card of game.messages.contents) await card.delete()`);
  await read(`Object.values(ivy.levelUps)`).toEqual([{ level: 2, raises: [{ cell: "physical", from: 4, to: 5 }] }]);
  const ratings = await macro(
    gm,
    `const token = { ...(await ivy.getTokenDocument()).toObject(), actorLink: false };
    const [one, other] = await game.scenes.active.createEmbeddedDocuments("Token", [token, token]);
    const all = () => [one.actor, other.actor, ivy].map(({ system }) => system.chart.physical);
    const card = await one.actor.levelUp({ physical: 4 });
    const raised = all();
    await card.system.undo();
    return [raised, all()];`,
  );
  expect(ratings).toEqual([
    [4, 2, 2],
    [2, 2, 2],
  ]);
  await macro(gm, `await zed.levelUp({ fame: 12, wealth: 4 })`);
  await expectText(lastCard(gm), "Build points over the budget: 2.");
  await expect(macro(player, `await game.actors.getName("Zed").levelUp({ mental: 2 })`)).rejects.toThrow("do not own");
});

test.each(CORES)("each player picks a move in downtime on v%i", async (core) => {
  const table = await openTable(core);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const tray = player.locator(".dfs-tray");
  const call = (game) => button(gm.locator(".dfs-party").getByRole("group", { name: game }), "Downtime").click();
  const offered = (page) => expect.poll(() => prompt(page).locator("option").allTextContents());
  const choose = async (page, label) => {
    await prompt(page).getByRole("combobox").selectOption({ label });
    await button(prompt(page), "Continue").click();
  };
  await seatParty(gm);
  await fixDice(player, 0.5);
  await button(gm, "Party").click();

  await call("Dark Fantasy");
  await expectText(tray, "Downtime", "Maud");
  await button(tray, "Choose").click();
  await offered(player).toEqual(["Tend Wounds", "Lift Spirits", "Moment's Rest", "Night's Rest", "Practice", "Train"]);
  await choose(player, "Train");
  await confirmRoll(player);
  await expectText(answerOf(gm, "Maud"), "Train");
  await tray.waitFor({ state: "detached" });
  await expectText(lastRequest(player), `${MARKUP} Waiting`);
  expect(await axeFaults(gm, ".dfs-request")).toEqual([]);

  // What is offered follows the character, and the actions' own entries.
  await macro(player, `CONFIG.DFS.actions["sorcery.move"].downtime = true`);
  await macro(gm, `await zed.afflict("burning"); await zed.update({ "system.chart": { fame: 12, wealth: 2 } })`);
  await call("Sorcery");
  await button(lastRequest(player), "Choose for Ivy").click();
  await offered(player).toEqual(["Roll", "Move", "Heal", "Rest", "Cast", "Level up"]);
  await choose(player, "Cast");
  await rollDialog(player).getByLabel("Spell", { exact: true }).waitFor();
  await button(lastRequest(player), "Choose for Ivy").click();
  await choose(player, "Level up");
  await button(rollDialog(player), "Raise Mental").click();
  await expectText(rollDialog(player), "Mental 1 → 2");
  await confirmRoll(player);
  await expectText(answerOf(gm, "Ivy"), "Another action: 3 a round.");
  await button(lastRequest(gm), "Choose for Zed").click();
  await offered(gm).toEqual(["Roll", "Heal", "Rest", "End an affliction"]);
  await choose(gm, "End an affliction");
  await confirmRoll(gm);
  await expectText(answerOf(player, "Zed"), "Burning");

  await macro(gm, `await zed.toggleStatusEffect("dead")`);
  const asked = `(await game.system.api.downtime([maud, ivy, zed])).system.asked.map(({ name }) => name)`;
  expect(await macro(gm, `return ${asked}`)).toEqual(["Maud", "Ivy"]);
  await expect(macro(gm, `await game.system.api.downtime(["Ivy"])`)).rejects.toThrow("not “Ivy”");
  await expect(macro(player, `await game.system.api.downtime(game.actors.contents)`)).rejects.toThrow("Only a GM");
});

test.each(CORES)("two GMs keep clocks, and a player sees the shown ones, on v%i", async (core) => {
  const table = await openTable(core);
  const [gm, second, player] = await Promise.all([table.join("gm"), table.join("gm2"), table.join("player1")]);
  const panel = (page) => page.locator(".dfs-clock-panel");
  const party = gm.locator(".dfs-party");
  const states = (page) => reader(page)(`game.system.api.clocks.list().map((c) => [c.name, c.value, c.size])`);

  const content = "<p>[[/clock 7 Candles]] [[/clock seven Candles]]</p>";
  await macro(
    second,
    `await (await JournalEntry.create({ name: "Road", pages: [{ name: "Night", text: { content: "${content}" } }] })).sheet.render(true)`,
  );
  await expectText(second.locator(".dfs-link.is-wrong"), "Size must be a whole number from 1 to 50, not “seven”.");
  const link = button(second, "Candles (7)");
  await link.click();
  await expectText(panel(gm), "Candles (hidden) 0 / 7");

  await button(gm, "Party").click();
  await button(party, "New clock…").click();
  await prompt(gm).getByLabel("Name").fill("candles ");
  await prompt(gm).getByLabel("Size").fill("4");
  await button(prompt(gm), "Make the clock").click();
  await warning(gm, "There is already a clock called candles.");
  await expect.poll(() => prompt(gm).count()).toBe(1);
  await prompt(gm).getByLabel("Name").fill(MARKUP);
  await button(prompt(gm), "Make the clock").click();
  await expectText(party, `${MARKUP} (hidden) 0 / 4`);
  expect(await panel(player).count()).toBe(0);
  await button(party, `Show ${MARKUP} to the players`).click();
  await expect.poll(() => panel(player).getByRole("listitem").count()).toBe(1);
  await states(player).toEqual([[MARKUP, 0, 4]]);
  expect(await panel(player).getByRole("button").count()).toBe(0);

  const ticking = `await Promise.all([1, 2, 3].map(() => game.system.api.clocks.tick(NAME)))`;
  await Promise.all([
    macro(gm, ticking.replace("NAME", JSON.stringify(MARKUP))),
    macro(second, ticking.replace("NAME", `" candles"`)),
  ]);
  await button(party, "Tick Candles up").dblclick();
  await button(party, `Tick ${MARKUP} down`).click();
  await expectText(panel(player), `${MARKUP} 2 / 4`);
  await expectText(panel(second), "Candles (hidden) 5 / 7");
  expect(await axeFaults(gm, ".dfs-clock-panel, .dfs-party")).toEqual([]);
  expect(await axeFaults(player, ".dfs-clock-panel")).toEqual([]);

  await button(party, "Rename or resize Candles").click();
  await prompt(gm).getByLabel("Name").fill("Torches");
  await prompt(gm).getByLabel("Size").fill("3");
  await button(prompt(gm), "Save").click();
  await expectText(panel(second), "Torches (hidden) 3 / 3");
  await link.press("Enter");
  await reader(second)(`document.activeElement.ariaLabel`).toBe("Tick Torches up");
  await states(second).toEqual([
    ["Torches", 3, 3],
    [MARKUP, 2, 4],
  ]);

  await player.reload();
  await untilReady(player);
  await expectText(panel(player), `${MARKUP} 2 / 4`);
  await expect(macro(player, `await game.system.api.clocks.tick("Torches")`)).rejects.toThrow("Only a GM");
  await button(party, `Delete ${MARKUP}`).click();
  await button(gm, "Yes").click();
  await panel(player).waitFor({ state: "detached" });
  await states(gm).toEqual([["Torches", 3, 3]]);
});
