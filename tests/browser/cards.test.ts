import { describe, expect, test } from "vitest";
import { CORES, openTable, untilReady } from "../support/table.ts";
import {
  button,
  DICE,
  expectState,
  expectText,
  lastCard,
  loadRolls,
  makeFoe,
  makeHero,
  openSheet,
  setting,
  stateOf,
  textOf,
  thing,
  useTool,
} from "./support/dark-fantasy.ts";

const failMight = async (page) => {
  await loadRolls(page, DICE.failure);
  return page.evaluate(async () => (await game.actors.getName("Hero").challenge({ stat: "might" })).id);
};

/** Resolves to the refusal's message, or to "done". */
const call = (page, id, method) =>
  page.evaluate(
    ([card, name]) =>
      game.messages
        .get(card)
        .system[name]()
        .then(
          () => "done",
          (error) => error.message,
        ),
    [id, method],
  );

const arrival = (pages, id) => Promise.all(pages.map((page) => page.locator(`[data-message-id="${id}"]`).waitFor()));

describe.each(CORES)("cards on v%i", (core) => {
  test("each roll mode shows the card to those it should, and a blind one waits for the GM", async () => {
    const table = await openTable(core);
    const [gm, player, other] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
    await makeHero(gm);
    const sheet = await openSheet(player, "Hero");
    let id;
    for (const [mode, seen, fatigue] of [
      ["Public roll", [true, true, true], 1],
      ["Private GM roll", [true, true, false], 2],
      ["Self roll", [false, true, false], 3],
      ["Blind GM roll", [true, false, false], 3],
    ]) {
      await player.getByLabel("Roll mode").selectOption({ label: mode });
      id = await failMight(player);
      await arrival([gm, player, other], id);
      const shown = await Promise.all([gm, player, other].map((page) => lastCard(page).innerHTML()));
      expect(
        shown.map((html) => /failure|fatigue/i.test(html)),
        mode,
      ).toEqual(seen);
      expect((await stateOf(player)).fatigue, mode).toBe(fatigue);
    }
    await expectText(sheet, "Survives 2 more");
    expect(await call(player, id, "apply")).toMatch(/hidden from you/);
    await button(lastCard(gm), "Gain Fatigue").click();
    await expectText(sheet, "Survives 1 more");
    expect(await textOf(lastCard(player))).not.toMatch(/fatigue/i);
  });

  test("past 100 receipts the oldest fold, and their cards say so", async () => {
    const gm = await (await openTable(core)).join("gm");
    await makeHero(gm, { items: ["Ration"], suffer: ["wound", "fatigue"] });
    const first = await gm.evaluate(async () => {
      const hero = game.actors.getName("Hero");
      const meal = await hero.makeMove("momentsRest");
      for (let count = 0; count < 100; count++) {
        await hero.suffer("stress");
        await hero.clear(hero.character.psyche.entries[0].key);
      }
      return { id: meal.id, receipts: Object.keys(hero.system.receipts).length, items: hero.items.size };
    });
    expect(first).toMatchObject({ receipts: 100, items: 0 });
    await expectText(gm.locator(`[data-message-id="${first.id}"]`), "too old to apply or undo");
    expect(await call(gm, first.id, "undo")).toMatch(/too old/);
    await call(gm, first.id, "apply");
    expect(await stateOf(gm)).toMatchObject({ wounds: 1, fatigue: 0 });
  });

  test("a broken character is marked, and the GM is told even of a self roll", async () => {
    const table = await openTable(core);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await makeHero(gm, { suffer: ["stress", "stress", "trauma", "stress", "stress"] });
    await player.getByLabel("Roll mode").selectOption({ label: "Self roll" });
    const sheet = await openSheet(player, "Hero");
    await expectText(sheet, "The next harm breaks");
    await button(sheet, "Gain Stress").click();
    await button(player.locator("#chat"), "Break under the Stress").click();
    await expectText(lastCard(gm), "Hero is broken");
    await expectState(gm, { statuses: ["broken"], stress: 4 });
    await expectText(sheet, "Psyche Broken");

    await button(sheet, "Broken").click();
    await expectState(gm, { statuses: [] });
    await player.evaluate(() =>
      game.actors
        .getName("Hero")
        .update({ name: "Mended" })
        .then(() => {}),
    );
    expect((await stateOf(player, "Mended")).statuses).toEqual([]);
  });
});

describe.each(CORES)("cards on v%i", (core) => {
  test("only an owner applies, and everything happens once with two GMs", async () => {
    const table = await openTable(core);
    const pages = await Promise.all(["gm", "gm2", "player1", "player2"].map((user) => table.join(user)));
    const [gm, gm2, player, other] = pages;
    await makeHero(gm);
    await setting(gm, "applyAtOnce", false);
    await player.waitForFunction(() => !game.settings.get("dark-fantasy-sorcery", "applyAtOnce"));
    const id = await failMight(player);
    await arrival(pages, id);
    expect((await stateOf(gm)).fatigue).toBe(0);

    await expectText(lastCard(other), "Waiting for whoever plays Hero");
    expect(await lastCard(other).locator(".dfs-card button").count()).toBe(0);
    expect(await call(other, id, "apply")).toMatch(/You own none/);

    expect(await Promise.all([gm, gm2, player, player].map((page) => call(page, id, "apply")))).toEqual(
      Array(4).fill("done"),
    );
    for (const page of pages) await expectState(page, { fatigue: 1, free: 4 });
    expect(await call(other, id, "undo")).toMatch(/You own none/);

    await player.reload();
    await untilReady(player);
    await button(lastCard(player), "Undo").dblclick();
    await button(lastCard(player), "Gain Fatigue").waitFor();
    for (const page of pages) await expectState(page, { fatigue: 0 });
  });

  test("a roll costs one message and one write, and Undo leaves later changes alone", async () => {
    const gm = await (await openTable(core)).join("gm");
    await makeHero(gm);
    await gm.evaluate(() => {
      globalThis.writes = [];
      for (const hook of ["createChatMessage", "updateChatMessage", "updateActor"])
        Hooks.on(hook, () => writes.push(hook));
    });
    const id = await failMight(gm);
    expect(await gm.evaluate(() => writes)).toEqual(["createChatMessage", "updateActor"]);

    await gm.evaluate(async () => {
      const hero = game.actors.getName("Hero");
      await Promise.all([hero.suffer("wound"), hero.suffer("stress"), hero.update({ "system.stats.might": 2 })]);
    });
    await call(gm, id, "undo");
    expect(await stateOf(gm)).toMatchObject({ capacity: 7, fatigue: 0, wounds: 1, stress: 1 });

    await gm.evaluate(() => Promise.all(game.messages.map((message) => message.delete())).then(() => {}));
    expect(await stateOf(gm)).toMatchObject({ wounds: 1, stress: 1 });
  });

  test("a Basic Challenge offers four harms, and the keyboard keeps its place on the card", async () => {
    const gm = await (await openTable(core)).join("gm");
    await makeHero(gm);
    await loadRolls(gm, DICE.mixed);
    await button(await openSheet(gm, "Hero"), "Basic Challenge").click({ modifiers: ["Shift"] });
    const card = lastCard(gm);
    await expectText(card, "Gain Fatigue", "Gain a Wound", "Gain Stress", "Gain Trauma");
    await gm.evaluate(() => game.messages.contents.at(-1).system.apply());
    expect(await stateOf(gm)).toMatchObject({ fatigue: 0, wounds: 0, stress: 0, trauma: 0 });

    await button(card, "Gain Trauma").press("Enter");
    await expectText(card, "Trauma fills Psyche slot 1");
    await gm.keyboard.press("Tab");
    await gm.keyboard.press("Enter");
    await card.getByLabel("Gain Fatigue: how").selectOption({ label: "Empty slot 4" });
    await button(card, "Gain Fatigue").click();
    await expectText(card, "Fatigue fills Inventory slot 4");
    expect(await stateOf(gm)).toMatchObject({ fatigue: 1, trauma: 0 });
  });

  test("names stay text, and a card outlives its actors", async () => {
    const gm = await (await openTable(core)).join("gm");
    const name = `<img src=x onerror="throw 1"> {who} $& "Bob"`;
    await makeHero(gm, { items: ["Stealth"] });
    await makeFoe(gm, name, 2);
    await loadRolls(gm, [1, ...DICE.mixed]);
    await gm.evaluate(async (text) => {
      const hero = game.actors.getName("Hero");
      const skill = await hero.items.getName("Stealth").update({ name: text });
      await hero.remember(skill);
      await skill.post();
      await hero.makeMove("attack", { skill: text, target: game.actors.getName(text) });
    }, name);
    await expectText(lastCard(gm), `against ${name}`, `${name}: Takes a Wound`, `better die, ${name}`);
    const sheet = await openSheet(gm, "Hero");
    await useTool(sheet, thing(sheet.locator(".dfs-known"), "<img"), "Add without a roll");
    await expectText(gm.locator(".notification"), `${name} is already in the Psyche`);
    expect(await gm.locator('img[src="x"]').count()).toBe(0);

    await gm.evaluate(() => Promise.all(game.actors.map((actor) => actor.delete())).then(() => {}));
    await expectText(lastCard(gm), "Success with a Drawback", "That actor no longer exists");
  });
});
