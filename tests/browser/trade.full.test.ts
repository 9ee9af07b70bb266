/* Containers, loot, money and shops in both games. */
import { describe, expect, test } from "vitest";
import { CORES } from "../support/table.ts";
import { axeFaults } from "./support/axe.ts";
import { polled, post, racing, run, seat } from "./support/cast.ts";
import {
  button,
  dragFromPack,
  expectText,
  grid,
  lastCard,
  openSheet,
  setting,
  sheetOf,
  textOf,
  thing,
} from "./support/dark-fantasy.ts";
import { actAs, buy, expectMoney, loot, openContainer, pay, sell, split, stash, take } from "./support/trade.ts";
import { planFaults, quiet } from "./support/wire.ts";

const BOX = `const box = game.actors.getName("Box");`;
const makeBox = (gm, system, items = []) =>
  run(gm, `await Actor.create(${JSON.stringify({ name: "Box", type: "container", system, items })})`);
const fund = (gm, coins) =>
  run(
    gm,
    `await maud.createEmbeddedDocuments("Item", [{ name: "Pouch", type: "gear", system: { coins: ${coins}, pocket: true } }])`,
  );
const ROPE = { name: "Rope", type: "gear", system: { price: 3, quantity: 2 } };
const notice = (page) => page.locator(".notification").last();

describe.each(CORES)("on v%i", (core) => {
  test(
    "Dark Fantasy: a foe is looted, its coins are split, and a player shops and stashes",
    { timeout: 240_000 },
    async () => {
      const [gm, player, other] = await seat(core, "player1", "player2");
      await setting(gm, "applyAtOnce", false);
      await run(gm, `await Actor.create({ name: "Bandit", type: "foe", system: { wounds: { max: 1 } } })`);
      const bandit = await openSheet(gm, "Bandit");
      await dragFromPack(gm, "dark-fantasy-gear", "Mace", bandit.locator(".dfs-wounds"));
      await grid(bandit, "Mace").waitFor();
      await bandit.getByLabel("Coins").fill("21");
      await bandit.getByLabel("Coins").press("Tab");
      await expectMoney(gm, { Bandit: 21 });
      expect(await axeFaults(gm, ".dfs-foe")).toEqual([]);

      // Of two tokens, one falls.
      await run(
        gm,
        `const foe = game.actors.getName("Bandit");
      await foe.sheet.close();
      await place(foe, { x: 100 });
      await (await place(foe, { x: 300, y: 200 })).actor.update({ "system.wounds.value": 1 });
      await game.system.api.openEncounter();`,
      );
      await loot(gm, gm.locator("#dfs-encounter"));
      const tokens = `canvas.scene.tokens.map(({ actor, x, actorLink, disposition }) => [names(actor), actor.money, x, actorLink, disposition])`;
      const looted = [
        [["Mace"], 21, 100, false, -1],
        [[], 0, 300, false, -1],
        [["Mace"], 21, 300, true, 0],
      ];
      await polled(gm, tokens).toEqual(looted);
      await run(gm, `await game.system.api.leaveLoot(canvas.scene.tokens.contents[1].actor)`);
      await polled(gm, tokens).toEqual(looted);

      await player.locator("#chat .content-link", { hasText: "Remains of Bandit (2)" }).click();
      const remains = sheetOf(player, "Remains");
      await expectText(await take(player, remains, "Mace"), "Maud takes Mace from Remains of Bandit (2).", "Done");
      await expectText(await split(player, remains), "get 10 coins each", "The remainder of 1 coin");
      await button(lastCard(other), "Apply").click();
      await expectMoney(gm, { Maud: 10, Bo: 10, "Remains of Bandit (2)": 1 });

      await makeBox(gm, { money: 5 }, [ROPE]);
      const stocking = await openSheet(gm, "Box");
      await stocking.getByLabel("Shop").check();
      await stocking.getByLabel("Price").fill("4");
      await stocking.getByLabel("Open to players").check();
      expect(await axeFaults(gm, ".dfs-container")).toEqual([]);
      const shop = await openContainer(player, "Box");
      expect(await shop.locator(".window-content input").count()).toBe(0);
      await expectText(await buy(player, shop, "Rope"), "Maud buys Rope from Box for 4 coins.");
      await polled(gm, `game.actors.getName("Box").items.map(({ system }) => system.quantity)`).toEqual([1]);
      expect([await axeFaults(player, ".dfs-container"), await axeFaults(player, ".dfs-transfer")]).toEqual([[], []]);
      expect(await button(lastCard(other), "Undo").count()).toBe(0);

      // The shop offers 6 for the mace, and has 9.
      await expectText(await sell(player, shop, "Mace"), "Maud sells Mace to Box for 6 coins.");
      await button(lastCard(player), "Undo").click();
      await expectMoney(gm, { Maud: 6, Box: 9 });
      await button(shop, "Buy Mace").waitFor({ state: "detached" });

      await stocking.getByLabel("Shop").uncheck();
      await stash(player, shop, "Relic");
      const sheet = await openSheet(player, "Maud");
      await expectText(thing(sheet, "Purse"), "6 coins");
      await expectText(await pay(player, sheet, 2), "Maud spends 2 coins.");
      await expectText(thing(sheet, "Purse"), "4 coins");

      await run(
        player,
        `${BOX} (await box.sheet.render(true)).setPosition({ left: 0, top: 420, width: 440 }); maud.sheet.setPosition({ left: 450 })`,
      );
      await grid(sheetOf(player, "Box"), "Relic").dragTo(grid(sheet, "Inventory").locator(".dfs-slot").first(), {
        sourcePosition: { x: 10, y: 10 },
      });
      await polled(player, "names(maud)").toEqual(["Mace", "Purse", "Relic", "Rope"]);

      await stocking.getByLabel("Open to players").uncheck();
      await sheetOf(player, "Box").waitFor({ state: "detached" });
      expect(
        await run(player, `${BOX} return [box.visible, await refusal(box.take(box.items.contents[0], maud))]`),
      ).toEqual([false, "Box is closed."]);
    },
  );

  test("Sorcery: a creature keeps its claws and what is used up, and dollars and stacks change hands", async () => {
    const [gm, player] = await seat(core, "player1");
    await run(
      gm,
      `const items = [
        { name: "Claws", type: "equipment", system: { natural: true } },
        { name: "Dose", type: "equipment", system: { quantity: 0, damageType: "poison", spends: "quantity" } },
        { name: "Bomb", type: "equipment", system: { quantity: 3, price: 301, damageType: "fire", spends: "quantity" } },
      ];
      const thug = await Actor.create({ name: "Thug", type: "creature", items, system: { money: 2001 } });
      await thug.toggleStatusEffect("dead");`,
    );
    const remains = await loot(gm, await openSheet(gm, "Thug"));
    await polled(gm, `names(game.actors.getName("Thug"))`).toEqual(["Claws", "Dose"]);
    await split(gm, remains);
    await expectMoney(gm, { Ivy: 1000, Zed: 1000, "Remains of Thug": 1 });

    await remains.getByLabel("Shop").check();
    const shop = await openContainer(player, "Remains of Thug");
    await actAs(shop, "Ivy");
    await player.getByLabel("Roll mode").selectOption({ index: 2 });
    await expectText(await buy(player, shop, "Bomb"), "Ivy buys Bomb from Remains of Thug for $301.");
    await expectText(shop, "Bomb ×2", "Money: $699");
    await expectText(await sell(player, shop, "Bomb"), "for $150.");

    const sheet = await openSheet(player, "Ivy");
    await button(sheet, "Gear").click();
    await expectText(grid(sheet, "Money"), "Wealth 1: $15,000");
    await sheet.getByLabel("Dollars").fill("900");
    await sheet.getByLabel("Dollars").press("Tab");
    await expectMoney(gm, { Ivy: 900 });
    await pay(player, sheet, 400, "Zed");
    await expectMoney(gm, { Ivy: 500, Zed: 1000 });
    await lastCard(gm).waitFor();
    await run(gm, "await game.messages.contents.at(-1).delete()");
    await button(sheet, "Take back").click();
    await expectMoney(gm, { Ivy: 900, Zed: 1000 });
  });

  test("a shop does not serve the unconscious first, or bid for what is used up", async () => {
    const [gm] = await seat(core);
    await makeBox(gm, { shop: true, game: "sorcery" });
    await run(
      gm,
      `const gear = (name, quantity) => ({ name, type: "equipment", system: { quantity, price: 80 } });
      await zed.createEmbeddedDocuments("Item", [gear("Dose", 0), gear("Flask", 1)]);
      await ivy.update({ "system.tracks.physical.value": 0 });`,
    );
    const shop = await openSheet(gm, "Box");
    expect(await shop.getByLabel("Acting as").locator("option:checked").textContent()).toBe("Zed");
    await button(shop, "Sell an item").click();
    const offers = gm.getByRole("dialog").getByLabel("Item");
    await expectText(offers, "Flask, for $40");
    expect(await offers.textContent()).not.toContain("Dose");
  });

  test("a meal takes one of a stack of rations, and an open container is nobody's character", async () => {
    const [gm, player] = await seat(core, "player1");
    const found = await run(
      player,
      `const [food] = await maud.createEmbeddedDocuments("Item", [{ name: "Ration", type: "gear", system: { category: "ration", quantity: 2 } }]);
      const eat = async () => {
        await maud.suffer("stress");
        const meal = await maud.makeMove("momentsRest");
        await meal.system.apply();
        return maud.items.get(food.id)?.system.quantity ?? "gone";
      };
      return [await eat(), await eat()];`,
    );
    expect(found).toEqual([1, "gone"]);

    await makeBox(gm, { open: true });
    await run(
      gm,
      `${BOX} const token = await place(box);
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId: token.id, sceneId: canvas.scene.id, actorId: box.id }]);
      await combat.rollAll();
      await game.system.api.openParty();
      await game.system.api.openEncounter();`,
    );
    await expectText(gm.locator(".dfs-party"), "Maud");
    for (const window of [".dfs-party", "#dfs-encounter"])
      expect(await textOf(gm.locator(window))).not.toContain("Box");
    expect(
      await run(
        gm,
        `return [game.messages.some(({ rolls }) => rolls.length), canvas.scene.tokens.contents[0].sight.enabled]`,
      ),
    ).toEqual([false, false]);
  });

  test("bad input is refused with its cause, and changes nothing", async () => {
    const [gm, player] = await seat(core, "player1");
    const dear = { name: "Crown", type: "gear", system: { price: 99 } };
    const gun = { name: "Gun", type: "equipment" };
    await makeBox(gm, { open: true, shop: true }, [ROPE, dear, gun]);
    await fund(gm, 10);
    await run(
      gm,
      `await maud.createEmbeddedDocuments("Item", [1, 2, 3, 4].map(() => ({ name: "Stone", type: "gear", system: { price: 8 } })))`,
    );
    await quiet([gm, player]);
    const state = "return JSON.stringify([game.actors.map((actor) => actor.toObject()), game.messages.size])";
    const before = await run(player, state);
    const causes = {
      "box.take(own('Crown'), maud)": "That needs 99 coins, and Maud has only 10 coins.",
      "box.take(own('Rope'), maud)": "Maud has no room for Rope.",
      "box.take(own('Rope'), maud, { quantity: 2 })": "from 1 to 1, not “2”",
      "box.take(own('Rope'), bo)": "You do not own Bo.",
      "box.take(own('Gun'), maud)": "belongs to the other game",
      "box.take(maud.items.contents[0], maud)": "Relic is not in Box.",
      "box.take('Rope', maud)": "needs an item",
      "box.take(own('Rope'))": "The receiver must be",
      "box.give(own('Rope'), maud)": "Only a GM",
      "box.pay(1, maud)": "Only a GM can take money out of Box.",
      "maud.give(maud.items.getName('Stone'), box)": "That needs 4 coins, and Box has only 0 coins.",
      "maud.pay(11, bo)": "Maud has only 10 coins",
      "maud.pay(-1, bo)": "not “-1”",
      "maud.pay(1.5, bo)": "not “1.5”",
      "maud.pay(1, ivy)": "of the same game",
      "maud.pay(1, 'Bo')": "The receiver must be",
      "maud.split(1)": "too little to share",
      "bo.pay(1, maud)": "You do not own Bo.",
      "game.system.api.leaveLoot(maud)": "Only a GM",
    };
    const found = await run(
      player,
      `${BOX} const own = (name) => box.items.getName(name);
      await box.update({ "system.shop": false });
      await box.update({ "system.money": 50 });
      await own("Crown").update({ "system.price": 0 });
      await own("Crown").delete();
      await box.createEmbeddedDocuments("Item", [{ name: "Junk", type: "gear" }]);
      return [${Object.keys(causes)
        .map((call) => `await refusal(${call})`)
        .join()}];`,
    );
    expect(found).toEqual(Object.values(causes).map((cause) => expect.stringContaining(cause)));
    await expectText(notice(player), "Only a GM can edit Box.");
    expect(await run(player, state)).toBe(before);
  });

  test("two who grab one book get one, a cut-off purchase can be finished, and no Undo makes money", async () => {
    const [gm, player, other] = await seat(core, "player1", "player2");
    const book = { name: "Tome", type: "gear", system: { category: "book" } };
    await makeBox(gm, { open: true, money: 10 }, [book, { name: "Hush", type: "spell" }, ROPE]);
    await quiet([gm, player, other]);
    const lost = await racing(player, [], `${BOX} return refusal(box.take(box.items.getName("Tome"), maud))`, () =>
      run(other, `${BOX} await box.take(box.items.getName("Tome"), bo)`),
    );
    expect(lost).toBe("Tome is not in Box. Someone else may have just taken it.");
    await polled(gm, `[names(maud), bo.items.getName("Tome").contents.map(({ name }) => name)]`).toEqual([
      ["Relic"],
      ["Hush"],
    ]);

    // The money that one card brought is spent by the next.
    const box = `game.actors.getName("Box")`;
    for (const [who, cause] of [
      ["ivy", "has since been spent"],
      ["maud", "have changed since"],
    ]) {
      const got = await post(player, `${box}.pay(10, ${who})`);
      const spent = await post(player, `${who}.pay(4)`);
      expect(await run(player, `return refusal(card("${got}").undo())`)).toMatch(
        new RegExp(`${cause}.*The later card says: “Paid`),
      );
      await run(player, `await card("${spent}").undo(); await card("${got}").undo()`);
    }
    await expectMoney(gm, { Box: 10, Ivy: 0, Maud: 0 });

    // The claim, the card, the payment and the purse's number are written, and the shop's part fails.
    await fund(gm, 10);
    await run(gm, `await ${box}.update({ "system.shop": true })`);
    await quiet([gm, player]);
    await planFaults(player, 0, 0, 0, 0, "refuse");
    expect(await run(player, `return refusal(${box}.take(${box}.items.getName("Rope"), maud))`)).toContain("Injected");
    await expectMoney(gm, { Box: 10, Maud: 7 });
    expect(await run(player, `return refusal(maud.give(maud.items.getName("Pouch"), bo))`)).toContain("not finished");
    await button(lastCard(player), "Apply").click();
    await expectMoney(gm, { Box: 13, Maud: 7 });
    await button(lastCard(player), "Apply").click();
    await polled(gm, "names(maud)").toEqual(["Pouch", "Relic", "Rope"]);
    await button(lastCard(player), "Undo").click();
    await expectMoney(gm, { Box: 10, Maud: 10 });
    await polled(gm, `[names(maud), ${box}.items.getName("Rope").system.quantity]`).toEqual([["Pouch", "Relic"], 2]);
  });

  test("a player buys and undoes it with no GM connected", async () => {
    const [gm, player] = await seat(core, "player1");
    await makeBox(gm, { open: true, shop: true }, [ROPE]);
    await fund(gm, 10);
    await gm.close();
    await player.waitForFunction(() => !game.users.activeGM);
    const card = await buy(player, await openContainer(player, "Box"), "Rope");
    await expectMoney(player, { Box: 3, Maud: 7 });
    await polled(player, "names(maud)").toEqual(["Pouch", "Relic", "Rope"]);
    await button(card, "Undo").click();
    await expectMoney(player, { Box: 0, Maud: 10 });
    await polled(player, "names(maud)").toEqual(["Pouch", "Relic"]);
  });

  test("an old card cannot reopen a deal, a full purse is not for sale, and new remains owe nothing to the old", async () => {
    const [gm, player] = await seat(core, "player1");
    await makeBox(gm, { open: true, shop: true, money: 9 }, [ROPE]);
    await fund(gm, 10);
    await quiet([gm, player]);
    const sale = await run(player, `${BOX} return refusal(maud.give(maud.items.getName("Pouch"), box))`);
    expect(sale).toContain("Pouch has coins in it");

    const again = (id) => `await card("${id}").undo(); await card("${id}").apply()`;
    await run(
      player,
      again(await post(player, `game.actors.getName("Box").take(game.actors.getName("Box").items.contents[0], maud)`)),
    );
    await expectText(lastCard(player), "This was undone", "Waiting for the GM");
    await expectMoney(gm, { Box: 9, Maud: 10 });

    const gift = await post(gm, `maud.give(maud.items.getName("Relic"), bo)`);
    await run(gm, `await card("${gift}").undo(); await bo.delete(); await card("${gift}").apply()`);
    await expectText(lastCard(gm), "Whoever was to get it no longer exists");
    expect(await run(gm, "return names(maud)")).toEqual(["Pouch", "Relic"]);

    const twice = `await (await game.system.api.leaveLoot(maud)).delete();
      await maud.createEmbeddedDocuments("Item", [{ name: "Ring", type: "gear" }]);
      return [names(await game.system.api.leaveLoot(maud)), maud.openGifts];`;
    expect(await run(gm, twice)).toEqual([["Ring"], []]);
  });
});
