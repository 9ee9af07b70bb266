import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { BOTH_CORES, CORES, openTable } from "../support/table.ts";
import { button, DICE, expectText, lastCard, loadRolls, sheetOf, textOf } from "./support/dark-fantasy.ts";
import { fixDice, lastRequest, seatParty } from "./support/gm-table.ts";

const [HOUR, DAY] = [3600, 86_400];
const timeCards = (page) => page.locator("#chat .dfs-time");

/** The GM's macros also know `pass`, `cast` for a lasting effect, and `names` for those that an actor has. */
async function seat(core, ...others) {
  const table = await openTable(core);
  const [gm, ...pages] = await Promise.all(["gm", ...others].map((user) => table.join(user)));
  await seatParty(gm);
  await macro(
    gm,
    `globalThis.pass = game.system.api.passTime;
    globalThis.cast = (actor, name, duration, more) => actor.addEffect({ name, duration, amount: 1, ...more });
    globalThis.names = (actor) => [Object.values(actor.lasting).map(({ name }) => name), actor.effects.size];`,
  );
  const read = (code) => expect.poll(() => macro(gm, `return ${code}`));
  return { gm, pages, read, worldTime: () => read("game.time.worldTime") };
}

test.each(CORES)("one card passes days for both games, and Undo takes them back, on v%i", async (core) => {
  const { gm, pages, read, worldTime } = await seat(core, "player1");
  const [player] = pages;
  await macro(
    gm,
    `globalThis.ghoul = await Actor.create({ name: "Ghoul", type: "creature" });
    await maud.createEmbeddedDocuments("Item", [1, 2].map(() => ({ name: "Ration", type: "gear", system: { category: "ration" } })));
    await maud.suffer("fatigue");
    await ivy.takeDamage(10);
    await cast(ivy, "Enchant", "day");
    await cast(ivy, "Ward", "week");
    await cast(ghoul, "Lurking", "day");
    await bo.toggleStatusEffect("dead");`,
  );
  await macro(player, `await game.actors.getName("Ivy").sheet.render(true)`);
  await button(gm, "Party").click();
  await expectText(gm.locator(".dfs-party"), "Enchant (1 day left)", "Ward (7 days left)");
  await button(gm, "Pass time…").click();
  await gm.getByLabel("Days").fill("3");
  await gm.getByLabel("Hours").fill("2");
  await loadRolls(gm, DICE.mixed, [2, 3]);
  await button(gm, "Pass time").click();

  // Two nights are fed, and the third is a Might Challenge. Physical 1 restores 1 HP a night.
  const state = `[maud.items.size, maud.inventory.fatigue, maud.psyche.stress, maud.psyche.names.includes("Greedy"),
    ivy.tracks.physical.value, names(ivy), names(ghoul)]`;
  const after = [0, 1, 1, true, 23, [["Ward"], 1], [[], 0]];
  await read(state).toEqual(after);
  await worldTime().toBe(3 * DAY + 2 * HOUR);
  await expectText(timeCards(player), "3 days and 2 hours later", "Time is up for Enchant", "No food on night 3");
  await expectText(timeCards(gm), "Lurking", "Time does nothing for the dead");
  expect(await textOf(timeCards(player))).not.toMatch(/Ghoul|Lurking/);
  await expectText(sheetOf(player, "Ivy"), "3 days and 22 hours left");
  await expectText(gm.locator(".dfs-party"), "Ward (3 days and 22 hours left)");

  // A player's Undo leaves world time and what it ended.
  await button(timeCards(player), "Undo").click();
  await read(state).toEqual([2, 1, 0, false, 20, [["Ward"], 1], [[], 0]]);
  await worldTime().toBe(3 * DAY + 2 * HOUR);
  await button(timeCards(gm), "Undo").click();
  await read(state).toEqual([2, 1, 0, false, 20, [expect.arrayContaining(["Enchant", "Ward"]), 2], [["Lurking"], 1]]);
  await worldTime().toBe(0);
  await button(timeCards(gm), "Let the time pass").click();
  await read(state).toEqual(after);
  await macro(gm, `await game.messages.find(({ type }) => type === "time").system.apply()`);
  await worldTime().toBe(3 * DAY + 2 * HOUR);

  const refusals = [
    ["{}", "at least one hour"],
    ["undefined", "must be an object"],
    ["{ days: -1 }", "Days must be a whole number"],
    ["{ hours: 1.5 }", "Hours must be a whole number"],
    ["{ weeks: 1 }", "no option “weeks”"],
    ["{ days: 1, rest: ivy }", "a list of actors"],
    [`{ days: 1, rest: ["Ivy"] }`, "not “Ivy”"],
  ];
  for (const [options, why] of refusals) await expect(macro(gm, `await pass(${options})`)).rejects.toThrow(why);
  await expect(macro(player, `await game.system.api.passTime({ days: 1 })`)).rejects.toThrow("Only a GM");
  await worldTime().toBe(3 * DAY + 2 * HOUR);
});

test.each(CORES)("rests move world time once, whichever GM clicks, on v%i", async (core) => {
  const { gm, pages, read, worldTime } = await seat(core, "gm2", "player1");
  const [second, player] = pages;
  const offers = (page) => button(page.locator("#chat"), /^Advance time/);
  await macro(gm, `await cast(zed, "Enchant", "day")`);
  await macro(
    player,
    `await game.actors.getName("Ivy").rest(); await game.actors.getName("Maud").makeMove("nightsRest");`,
  );
  await expect.poll(() => offers(second).allInnerTexts()).toEqual(Array(2).fill("Advance time by 1 day"));
  expect(await offers(player).count()).toBe(0);
  await worldTime().toBe(0);
  const click = (page) =>
    page.evaluate(() => document.querySelector<HTMLElement>("[data-card-action=advanceTime]")?.click());
  await Promise.all([click(gm), click(second)]);
  await expect.poll(() => offers(gm).count()).toBe(0);
  await read(`game.messages.filter(({ visible, type }) => !visible || type === "time").length`).toBe(1);
  await read(`[game.time.worldTime, names(zed)]`).toEqual([DAY, [[], 0]]);

  const undo = `await game.messages.find(({ type }) => type === "time").system.undo()`;
  await Promise.all([gm, second].map((page) => macro(page, undo)));
  await read(`[game.time.worldTime, names(zed)]`).toEqual([0, [["Enchant"], 1]]);
  await expect.poll(() => offers(gm).count()).toBe(2);
  await Promise.all([gm, second].map((page) => macro(page, `await game.system.api.passTime({ hours: 12 })`)));
  await read(`[game.time.worldTime, names(zed)]`).toEqual([DAY, [[], 0]]);

  await fixDice(gm, 0.5);
  await button(gm, "Party").click();
  for (const [index, order] of ["Rest a night", "New day", "Night's Rest"].entries()) {
    await button(gm.locator(".dfs-party"), order).click();
    await worldTime().toBe((2 + index) * DAY);
  }
  await button(lastRequest(gm), "Answer for all the rest").click();
  await read(`game.messages.contents.at(-1).question?.answers.length`).toBe(2);
  await expectText(lastRequest(gm).locator(".dfs-answer").last(), "Today's trait");
  expect(await offers(gm).count()).toBe(0);

  // Undo takes back a card's own time, and never goes back past a later card or the start of an effect.
  await macro(gm, `globalThis.cards = [await pass({ hours: 1 }), await pass({ hours: 2 })]`);
  await expect(macro(gm, `await cards[0].system.undo()`)).rejects.toThrow("Undo the later");
  await macro(gm, `globalThis.ward = await cast(ivy, "Ward", "week"); await game.time.advance(30);`);
  await expect(macro(gm, `await cards[1].system.undo()`)).rejects.toThrow("before Ward began on Ivy");
  await macro(gm, `for (const card of [ward, cards[1], cards[1], cards[0]]) await card.system.undo()`);
  await worldTime().toBe(4 * DAY + 30);
});

test.each(BOTH_CORES)("rounds and a calendar end effects, which show their duration, on v%i", async (core) => {
  const { gm, read, worldTime } = await seat(core);
  const left = `ivy.effects.map(({ duration }) => duration.remaining)`;
  await macro(
    gm,
    `await cast(ivy, "Enchant", "day");
    await cast(ivy, "Shaken", "round");
    globalThis.combat = await Combat.create({ active: true, combatants: [{ actorId: ivy.id }] });
    await combat.startCombat();`,
  );
  await read(left).toEqual([DAY, 6]);
  await gm.getByRole("tab", { name: "Combat" }).click();
  await button(gm, "Next round").click();
  await worldTime().toBe(6);
  await read(`[names(ivy), ${left}]`).toEqual([[["Enchant"], 1], [DAY - 6]]);
  await macro(gm, `await cast(ivy, "Slowed", "round")`);
  await read(left).toEqual([DAY - 6, 1]);
  await button(gm, "Next round").click();
  await read(`names(ivy)`).toEqual([["Enchant"], 1]);
  await macro(gm, `await combat.delete()`);

  // The Active Effect only shows the duration. An Undo cannot bring back what has run out since.
  await macro(gm, `await ivy.effects.contents[0].update({ "duration.${core === 13 ? "seconds" : "value"}": null })`);
  await read(left).toEqual([DAY - 12]);
  await macro(
    gm,
    `await cast(zed, "Charm", "day");
    const dismissal = await zed.dismiss(Object.keys(zed.lasting)[0]);
    await game.time.advance(${DAY});
    await dismissal.system.undo();`,
  );
  await read(`[names(ivy), names(zed)]`).toEqual(Array(2).fill([[], 0]));
  await macro(gm, `await game.time.advance(-${DAY})`);
  await read(`names(ivy)`).toEqual([[], 0]);

  // An effect that lends the HP which keep its bearer alive ends only by a click, however the time passed.
  await macro(
    gm,
    `for (const actor of [ivy, zed]) {
      await cast(actor, "Vigor", actor === ivy ? "day" : "week", { scope: "physical", amount: 6 });
      await actor.takeDamage(70);
    }
    await pass({ days: 1 });
    await game.time.advance(${7 * DAY});
    await game.time.advance(60);`,
  );
  await expectText(lastCard(gm), "End Vigor");
  await read(`[ivy.state, zed.state, game.messages.contents.at(-2).type]`).toEqual(["conscious", "conscious", "time"]);
  await button(timeCards(gm), "Apply").click();
  await button(lastCard(gm), "Apply").click();
  await read(`[ivy, zed].map(({ statuses }) => statuses.has("dead"))`).toEqual([true, true]);
});

test.each(BOTH_CORES)("Undo restores a token's effect and a plain one, whatever the settings, on v%i", async (core) => {
  const { gm, read } = await seat(core);
  await gm.getByLabel("Roll mode").selectOption({ index: 2 });
  await macro(
    gm,
    `await game.settings.set(game.system.id, "applyAtOnce", false);
    const ghoul = await Actor.create({ name: "Ghoul", type: "creature" });
    const scene = await Scene.create({ name: "Crypt" });
    globalThis.token = (await scene.createEmbeddedDocuments("Token", [{ name: "Ghoul", actorId: ghoul.id }]))[0];
    for (const actor of [ghoul, token.actor]) await (await cast(actor, actor.isToken ? "Own" : "Shared", "day")).system.apply();
    const changes = [{ key: "system.stats.might", mode: 2, value: "2" }];
    await maud.createEmbeddedDocuments("ActiveEffect", [{ name: "Brew", changes, duration: { seconds: 3600 } }]);
    globalThis.card = await pass({ days: 2, rest: [maud, ivy], fed: true });`,
  );
  const state = `[game.time.worldTime, names(token.actor)[0].sort(), token.actor.effects.size, maud.system.stats.might]`;
  await read(state).toEqual([2 * DAY, [], 0, 1]);
  await read(`card.rows.map(({ consequence, state }) => consequence.kind + " " + state)`).toEqual([
    ...Array(2).fill("expire applied"),
    "rest waiting",
    "relieve waiting",
    "remember waiting",
  ]);
  await timeCards(gm).locator("h4").click({ button: "right" });
  await gm.getByRole("menuitem", { name: "Undo" }).click();
  await read(state).toEqual([0, ["Own", "Shared"], 2, 3]);
});

test.each(CORES)("a timed Active Effect's end is told, and undone time asks for nothing, on v%i", async (core) => {
  const { gm, pages, read } = await seat(core, "player1");
  const [player] = pages;
  const tray = (page) => page.locator("#dfs-tray");
  await macro(
    gm,
    `await ivy.createEmbeddedDocuments("ActiveEffect", [{ name: "Vigor", duration: { seconds: 5400 },
      changes: [{ key: "system.tracks.physical.max", mode: 2, value: "10" }] }]);
    await pass({ hours: 1 });`,
  );
  await macro(player, `await game.actors.getName("Ivy").sheet.render(true)`);
  await expectText(sheetOf(player, "Ivy"), "30 minutes left");
  await macro(player, `await game.actors.getName("Ivy").sheet.close()`);

  // Might 0 leaves few slots, so Fatigue from a week without food soon needs a choice.
  await macro(gm, `CONFIG.Dice.randomUniform = () => 0.5; await pass({ days: 30, rest: [maud] })`);
  await expectText(player.locator("#chat"), "Time is up for Vigor on Ivy.");
  await read(
    `[ivy.tracks.physical.max, game.messages.filter(({ content }) => content.includes("Vigor")).length]`,
  ).toEqual([30, 1]);
  await tray(player).waitFor();
  await button(timeCards(gm).last(), "Undo").click();
  await tray(player).waitFor({ state: "detached" });
  await expectText(timeCards(player).last(), "This time has not passed");
  expect(await timeCards(player).last().locator("button[data-card-action]").count()).toBe(0);
  expect(await tray(gm).count()).toBe(0);
});
