import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, loadDice, openTable } from "../support/table.ts";
import { button, DICE, expectText, lastCard, loadRolls } from "./support/dark-fantasy.ts";
import { confirmRoll, fixDice, lastRequest, MARKUP, rollDialog, seatParty } from "./support/gm-table.ts";
import { answerOf } from "./support/requests.ts";

const PAGE = `<p>[[/CHALLENGE&nbsp; Might]]{Force the &lt;i&gt;door} [[/move night's rest]] [[/move practice spirit]]
  [[/action physical athletics tn=12]] [[/damage 10 mental]] [[/hazard fire tn=16 bonus=10]] [[/challenge mite]]</p>`;

async function openJournal(page) {
  await page.getByRole("tab", { name: "Journal" }).click();
  await button(page, "Dungeon").click();
  return page.locator(".journal-page-content");
}

test.each(CORES)("roll links roll for players and become requests on v%i", async (core) => {
  const table = await openTable(core);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1", { theme: "dark" })]);
  const source = { name: "Dungeon", ownership: { default: 2 }, pages: [{ name: "Door", text: { content: PAGE } }] };
  await macro(gm, `await JournalEntry.create(${JSON.stringify(source)})`);
  const [notes, handout] = [await openJournal(gm), await openJournal(player)];
  await expectText(handout, "/challenge mite: Stat must be one of might, agility, intellect, spirit, not “mite”.");
  expect(await button(handout, /^Ask the players/).count()).toBe(0);
  await button(handout, "Force the <i>door").click();
  await player.getByText("This needs an adventurer, and you own none.").waitFor();
  await seatParty(gm);
  await player.waitForFunction("game.actors.size === 4");

  await loadRolls(player, DICE.success);
  await button(handout, "Force the <i>door").press("Enter");
  await confirmRoll(player);
  await expectText(lastCard(gm), "Maud", "Might Challenge", "Success");

  await fixDice(player, 0.5);
  await button(handout, "10 MP damage").click({ modifiers: ["Shift"] });
  await expect.poll(() => macro(gm, `return ivy.system.tracks.mental.value`)).toBe(20);
  await button(handout, /^Fire hazard/).click({ modifiers: ["Shift"] });
  await expect.poll(() => macro(gm, `return game.messages.contents.at(-2).system.result`)).toBe(8);

  // The GM owns everyone, so is asked who rolls until a token is selected.
  await button(notes, "Night's Rest").click();
  await gm.getByLabel("Character", { exact: true }).selectOption({ label: MARKUP });
  await button(gm, "Continue").click();
  await expectText(rollDialog(gm), `${MARKUP}: Night's Rest`);
  await button(rollDialog(gm), "Close window").click();
  await gm.getByRole("tab", { name: "Actors" }).click();
  await gm.getByLabel("Place a token of Zed").click();
  await gm.getByLabel("Select Zed").click();
  await button(notes, /^Fire hazard/).click({ modifiers: ["Shift"] });
  await expectText(lastCard(gm), "Fire, +10 damage", "Zed");

  await button(notes, /^Ask the players for Physical \+ Athletics, TN\s12$/).click();
  await loadDice(player, [
    [6, 6],
    [6, 6],
  ]);
  await button(lastRequest(player), "Roll").click();
  expect(await rollDialog(player).getByLabel("TN", { exact: true }).inputValue()).toBe("12");
  await confirmRoll(player);
  await expectText(answerOf(gm, "Ivy"), "Success 14 − TN 12 +2");
  await button(lastRequest(player), "Roll").click();
  await player.getByText("All of your characters have answered.").waitFor();

  await macro(gm, `await game.messages.contents.at(-1).delete()`);
  await expect.poll(() => lastRequest(player).innerText()).not.toContain("Ivy");
  await expect(macro(player, `await game.system.api.request("challenge")`)).rejects.toThrow("Only a GM");
  await expect(macro(gm, `await game.system.api.request("challenge", { actors: [ivy] })`)).rejects.toThrow(
    "Basic Challenge is for an adventurer",
  );
});
