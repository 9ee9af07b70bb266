import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { button, DICE, expectText, lastCard, loadRolls } from "./support/dark-fantasy.ts";
import { confirmRoll, fixDice, lastRequest, MARKUP, rollDialog, seatParty } from "./support/gm-table.ts";
import { answerOf } from "./support/requests.ts";

test.each(CORES)("the GM runs both games from the party window on v%i", async (core) => {
  const table = await openTable(core);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const party = gm.locator(".dfs-party");
  const row = (name) => party.getByRole("group", { name, exact: true });
  const order = (game, name) => button(row(game), name).click();
  const read = (code) => expect.poll(() => macro(gm, `return ${code}`));
  await button(gm, "Party").click();
  await expectText(party, "No adventurers yet.", "No sorcerers yet.");
  await seatParty(gm);
  await macro(gm, `await Actor.create({ name: "Extra", type: "adventurer" })`);

  await macro(
    player,
    `const [maud, ivy] = ["Maud", "Ivy"].map((name) => game.actors.getName(name));
    for (let count = 0; count < 6; count++) await maud.suffer("stress");
    await maud.suffer("wound");
    await ivy.addEffect({ name: "Adrenaline", amount: 2 });
    await ivy.takeDamage(34);`,
  );
  await expectText(row("Maud"), "player1", "Survives 5 more", "The next harm breaks");
  await expectText(row("Ivy"), "HP -4 / 30", "Unconscious", "Adrenaline", "Actions 2/2");
  await expectText(row(MARKUP), MARKUP, "player2 (away)");
  expect(await row("Maud").getByRole("img", { name: "Stress" }).count()).toBe(6);
  expect(await row("Extra").getByRole("checkbox").isChecked()).toBe(false);

  // One card collects the answers. A player answers for their own, and the GM for whoever is away.
  await order("Dark Fantasy", "Might");
  await loadRolls(player, DICE.success);
  await button(lastRequest(player), "Roll for Maud").click();
  await confirmRoll(player);
  await expectText(lastRequest(player), `${MARKUP} Waiting`);
  await expectText(answerOf(player, "Maud"), "Success");
  await macro(
    player,
    `await ChatMessage.create({ type: "move", system: { title: { key: "DARK.title" }, actor: game.actors.find((actor) => !actor.isOwner).uuid, answers: game.messages.find(({ type }) => type === "request").id } })`,
  );
  await loadRolls(gm, DICE.failure);
  await button(lastRequest(gm), `Roll for ${MARKUP}`).click({ modifiers: ["Shift"] });
  await expectText(answerOf(player, MARKUP), "Failure with a Drawback");

  // A private request reaches only those it asks, and so do its answers.
  await gm.getByLabel("Roll mode").selectOption({ index: 1 });
  await row(MARKUP).getByRole("checkbox").uncheck();
  await order("Dark Fantasy", "Defend");
  await loadRolls(player, DICE.success);
  await button(lastRequest(player), "Roll for Maud").click({ modifiers: ["Shift"] });
  await expectText(lastRequest(gm), "Defend");
  await expectText(answerOf(gm, "Maud"), "Success");
  await read(`game.messages.contents.at(-1).whisper.map((id) => game.users.get(id).name).sort()`).toEqual([
    "gm",
    "gm2",
    "player1",
  ]);
  await gm.getByLabel("Roll mode").selectOption({ index: 0 });
  await row("Maud").getByRole("checkbox").uncheck();
  await order("Dark Fantasy", "New day");
  await gm.getByText("Choose at least one character.").waitFor();

  await row(MARKUP).getByRole("checkbox").check();
  await fixDice(gm, 0.5);
  await order("Dark Fantasy", "New day");
  await read(`bo.psyche.names`).toEqual(["Greedy"]);
  await button(lastCard(gm), "Undo").click();
  await read(`bo.psyche.names`).toEqual([]);
  await row("Maud").getByRole("checkbox").check();
  await order("Dark Fantasy", "Night's Rest");
  await button(lastRequest(gm), "Answer for all the rest").click();
  await read(`game.messages.contents.at(-1).question?.answers.length`).toBe(2);

  await order("Sorcery", "Action roll…");
  await gm.getByLabel("TN", { exact: true }).fill("9");
  await gm.getByLabel("What for").fill(MARKUP);
  await button(gm, "Ask").click();
  await button(lastRequest(gm), "Answer for all the rest").click();
  await expectText(lastRequest(player), MARKUP);
  await expectText(answerOf(player, "Ivy"), "Success 10 − TN 9 +1");
  await expectText(answerOf(player, "Zed"), "Failure 8 − TN 9 −1");

  await order("Sorcery", "Hazard…");
  await expect.poll(() => rollDialog(gm).getByRole("checkbox", { checked: true }).count()).toBe(2);
  await confirmRoll(gm);
  await expectText(lastCard(player), "Hazard", "Ivy", "Zed");
  await order("Sorcery", "End the scene");
  await expect.poll(() => row("Ivy").innerText()).not.toContain("Adrenaline");
  await order("Sorcery", "Rest a night");
  await expectText(row("Ivy"), "HP -3 / 30");

  // XP stays a plain number. Undo takes back the award and leaves a later edit.
  await macro(gm, `await ivy.update({ "system.xp": 8 })`);
  await order("Sorcery", "Award XP…");
  await button(gm, "Award").click();
  await expectText(lastCard(player), "Now at 11 XP, enough for level 2!", "Now at 3 XP.");
  await expectText(row("Ivy"), "Level 2", "11/20 XP");
  await macro(gm, `await ivy.update({ "system.xp": 15 }); await zed.update({ system: { xp: 0 } })`);
  await read(`[ivy.system.xp, zed.system.xp]`).toEqual([15, 0]);
  await button(lastCard(gm), "Undo").click();
  await read(`[ivy.system.xp, zed.system.xp]`).toEqual([12, 0]);
  expect(await macro(gm, `await game.system.api.awardXp([zed], 2); return zed.system.xp`)).toBe(2);
  await expect(macro(gm, `await game.system.api.awardXp([maud], 2)`)).rejects.toThrow(
    "a sorcerer of this world, not “Maud”",
  );
  await expect(macro(gm, `await game.system.api.awardXp([zed], 1.5)`)).rejects.toThrow("a whole number");
  await expect(macro(player, `await game.system.api.openParty()`)).rejects.toThrow("Only a GM");
});
