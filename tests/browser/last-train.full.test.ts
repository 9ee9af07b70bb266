import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { button, expectText, lastCard, sheetOf } from "./support/dark-fantasy.ts";
import { forecastOf, panelOf, rowOf } from "./support/encounter.ts";
import { fixDice, lastRequest } from "./support/gm-table.ts";
import { answerOf } from "./support/requests.ts";
import { act, confirmAction, expectMage, fillAction } from "./support/sorcery.ts";
import { openContainer, take } from "./support/trade.ts";

/** The value for `fixDice` that makes every d6 a 1. */
const ONES = 0.99;

const onMap = (page, name) => page.getByLabel(`${name} on the map`, { exact: true });
const journalOf = (page, title) =>
  page.locator(".journal-sheet", { has: page.locator(".window-title", { hasText: title }) });
const close = (window) => button(window, "Close window").click();

/** What the Storyteller does again and again, with one player watching. */
function storyteller(gm, player) {
  const story = journalOf(gm, "The 11:52");
  const link = (name) => story.getByRole("link", { name, exact: true }).first();
  return {
    story,
    link,
    activate: async (scene) => {
      await gm.getByLabel("Viewed scene").selectOption({ label: scene });
      await button(gm, "Activate this scene").click();
      await expect.poll(() => player.evaluate("canvas.scene?.name")).toBe(scene);
    },
    openPin: async (label, page) => {
      await gm.getByLabel(`Pin: ${label}`, { exact: true }).click();
      await story.getByRole("heading", { name: page, exact: true, level: 2 }).waitFor();
      expect(await player.getByLabel(/^Pin: /).count()).toBe(0);
    },
    show: async (handout, caption) => {
      await link(handout).click();
      await button(journalOf(gm, handout), /^Show players$/i).click();
      const shown = journalOf(player, handout);
      await expectText(shown, caption);
      await expect.poll(() => shown.locator("figure img").evaluate((img) => img.naturalWidth)).toBeGreaterThan(700);
      await Promise.all([close(shown), close(journalOf(gm, handout))]);
    },
    /** Posts a roll link as a request, which the player answers with two sixes. */
    ask: async (label, verdict) => {
      await button(story, `Ask the players for ${label}`).click();
      await expectText(lastRequest(player), label);
      await button(lastRequest(player), "Roll").click();
      await confirmAction(player, 6, 6);
      await expectText(answerOf(gm, "Noor Haddad"), verdict);
    },
    open: async (container) => {
      await link(container).click();
      await sheetOf(gm, container).getByLabel("Open to players").check();
      await close(sheetOf(gm, container));
      return openContainer(player, container);
    },
    reveal: (name) => button(gm, `Hide the token of ${name}`).click(),
  };
}

test.each(CORES)("The 11:52 is played on its scenes, from the welcome to Alder Street, on v%i", async (core) => {
  const table = await openTable(core);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1", { theme: "dark" })]);
  await fixDice(gm, ONES);
  const { story, link, activate, openPin, show, ask, open, reveal } = storyteller(gm, player);
  const noor = sheetOf(player, "Noor Haddad");
  const carried = () => macro(player, "return game.user.character.items.map(({ name }) => name)");
  const clocks = (page) => page.locator(".dfs-clocks");

  const welcome = gm.locator(".dfs-welcome");
  for (const name of [/^Sorcery/, "Import The 11:52", "Give Noor Haddad to player1", "Close the welcome"]) {
    await button(welcome, name).click();
  }
  await close(noor);
  expect(await player.evaluate("canvas.scene.name")).toBe("The 11:52");
  await openPin("Start here", "The 11:52");
  await button(story, /Cars lost/).click();
  await close(story);

  // Car 6. The door ahead is locked, and hides the next car.
  await activate("The Rear Cars");
  await onMap(player, "Walt Brandvold").waitFor();
  for (const name of ["Mrs. Adeyemi", "Something Outside"]) expect(await onMap(player, name).count()).toBe(0);
  await openPin("Car 6", "The rear cars");
  const locker = await open("Emergency Locker");
  await take(player, locker, "Crash Axe");
  await close(locker);
  // Physical 4 and Athletics 2.
  await ask("Force the door", "Success 18 − TN 12 +6");
  await show("A Cracked Phone", "we stopped just past alder st.");
  await close(story);
  await gm.getByLabel("Door 1, locked").click({ button: "right" });
  await player.waitForFunction("canvas.scene.walls.find(({ door }) => door).ds === 0");
  await player.getByLabel("Door 1, closed").click();
  await onMap(player, "Mrs. Adeyemi").waitFor();
  expect(await clocks(player).count()).toBe(0);
  await button(gm, "Tick Cars lost up").click();
  await button(gm, "Show Cars lost to the players").click();
  await expectText(clocks(player), "Cars lost 1 / 6");

  // Cars 5 and 4. Noor cuts one Collector down, and pays the others.
  expect(await onMap(player, "Collector (1)").count()).toBe(0);
  await reveal("Collector (1)");
  await onMap(player, "Collector (1)").click({ button: "right" });
  await button(gm.locator("#actors"), "Encounter").click();
  await expectText(forecastOf(gm), "A party of 4 against 6");
  await onMap(player, "Noor Haddad").dblclick();
  // 18 against 4 with the axe's 14 is 28, and a Collector has 30 HP.
  for (const left of [2, -26]) {
    await act(noor, "Attack");
    await fillAction(player, { Weapon: "Crash Axe" });
    await confirmAction(player, 6, 6);
    await expectText(rowOf(gm, "Collector (1)"), `HP ${left} / 30`);
  }
  await expectText(forecastOf(gm), "A party of 4 against 5");
  await Promise.all([close(noor), close(panelOf(gm))]);
  await openPin("Cars 5 and 4", "The rear cars");
  await show("Somebody's Memory", "Two red tail lights");
  const satchel = await open("Conductor's Satchel");
  await expectText(satchel, "$212");
  await take(player, satchel, "Unclaimed Memory");
  await close(satchel);
  await link("Punched Ticket").hover();
  await gm.mouse.down();
  await gm.mouse.move(10, 10);
  await macro(gm, `await game.actors.getName("Noor Haddad").sheet.render(true)`);
  await sheetOf(gm, "Noor Haddad").hover();
  await gm.mouse.up();
  await expect.poll(carried).toEqual(expect.arrayContaining(["Crash Axe", "Unclaimed Memory", "Punched Ticket"]));
  await close(sheetOf(gm, "Noor Haddad"));
  await close(story);

  // Car 3. Voss is in no forecast until she is made an opponent.
  await activate("The Front Cars");
  await onMap(player, "Woman in Gray").waitFor();
  await openPin("Car 3", "The front cars");
  const side = async (name) => {
    await link("Agent Voss").click();
    await button(sheetOf(gm, "Agent Voss"), name).click();
    await sheetOf(gm, "Agent Voss").getByRole("button", { name, pressed: true }).waitFor();
    await close(sheetOf(gm, "Agent Voss"));
  };
  await side("Opponent");
  await button(gm.locator("#actors"), "Encounter").click();
  await expectText(forecastOf(gm), "A party of 4 against 1");
  await close(panelOf(gm));
  await ask("Tell the woman in gray what you know", "Success 15 − TN 9 +6");
  await side("Follower");
  await show("The Evening Crossword", "What no last train ever is");
  await close(story);

  // The cab. Three jobs leave 10 mph.
  await activate("The Cab");
  await reveal("Woman in Gray");
  await gm.getByLabel("Door 1, closed").click();
  await onMap(player, "Girl in a Blazer").waitFor();
  await openPin("The cab", "The cab");
  await link("Luis Reyes").click();
  await expectText(sheetOf(gm, "Luis Reyes"), "Unconscious");
  await close(sheetOf(gm, "Luis Reyes"));
  await button(story, /Jobs done/).click();
  await ask("Bypass the valve", "Success 17 − TN 12 +5");
  await ask("Wind the hand brake", "Success 18 − TN 12 +6");
  await ask("Radio the other driver", "Success 15 − TN 12 +3");
  await button(gm, "Select Noor Haddad").click();
  await button(story, "A jolt").click({ modifiers: ["Shift"] });
  await expectText(lastCard(player), "Crushing, +5 damage", "Noor Haddad");
  await button(lastCard(player), "Defend").click();
  // TN 12 against 2 + 6 is 4, and the jolt adds 5.
  await confirmAction(player, 1, 1);
  await button(lastCard(player), "Take 9").click();
  await expectMage(player, "Noor Haddad", { hp: 111, state: "conscious" });
  await close(story);
  for (const done of [1, 2, 3]) {
    await button(gm, "Tick Jobs done up").click();
    await expectText(clocks(gm), `${done} / 4`);
  }

  await activate("Alder Street");
  await button(gm, "Party").click();
  await button(gm, /^Award XP/).click();
  await button(gm, "Award").click();
  await expectText(lastCard(player), "Now at 3 XP.");
  expect(await player.locator("body").innerText()).not.toMatch(/Voss|The Double|Thing Between|Jobs done/);
});
