/* What happens between the rolls, from the first loot to a successor, by clicks in each game. */
import { describe, expect, test } from "vitest";
import { CORES, openTable } from "../support/table.ts";
import { button, expectText, openSheet, sheetOf } from "./support/dark-fantasy.ts";
import { run } from "./support/encounter.ts";
import { proposeSuccessor, successorCard } from "./support/successors.ts";
import { buy, expectMoney, loot, openContainer, split, stash, take } from "./support/trade.ts";

/** Everyone here has 30 HP, and is dead below −30. */
async function loseAllHealth(sheet) {
  await sheet.getByRole("spinbutton", { name: "Health Points" }).fill("-40");
  await sheet.getByRole("spinbutton", { name: "Health Points" }).press("Tab");
}

const GAMES = [
  {
    game: "darkFantasy",
    types: { hero: "adventurer", opponent: "foe", item: "gear" },
    fell: (sheet) => sheet.locator(".dfs-wounds button").last().click(),
    die: (sheet) => button(sheet, "Dead").click(),
  },
  {
    game: "sorcery",
    types: { hero: "sorcerer", opponent: "creature", item: "equipment" },
    fell: loseAllHealth,
    die: loseAllHealth,
  },
];

/** Two characters, a bandit with a ring and 21 in money, a shop that sells a lantern for 4, and an empty stash. */
const prepare = (gm, { game, types }) =>
  run(
    gm,
    `const types = ${JSON.stringify(types)};
    for (const [name, player] of [["Maud", "player1"], ["Bo", "player2"]])
      await game.system.api.handOut(await Actor.create({ name, type: types.hero }), game.users.getName(player));
    await Actor.create({ name: "Bandit", type: types.opponent, system: { money: 21 }, items: [{ name: "Ring", type: types.item }] });
    const system = { open: true, game: "${game}" };
    const items = [{ name: "Storm Lamp", type: types.item, system: { price: 4 } }];
    await Actor.create({ name: "Market", type: "container", system: { ...system, shop: true }, items });
    await Actor.create({ name: "Stash", type: "container", system });`,
  );

/** The names of the actors who hold an Item. */
const holders = (page, item) =>
  expect.poll(() =>
    run(page, `return game.actors.filter(({ items }) => items.getName("${item}")).map(({ name }) => name)`),
  );

describe.each(CORES)("v%i", (core) => {
  test.each(GAMES)("$game: loot, split, buy, stash, die, and come back for it as a successor", async (played) => {
    const table = await openTable(core);
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await prepare(gm, played);

    const bandit = await openSheet(gm, "Bandit");
    await played.fell(bandit);
    await loot(gm, bandit);
    const remains = await openContainer(player, "Remains of Bandit");
    await take(player, remains, "Ring");
    await holders(gm, "Ring").toEqual(["Maud"]);

    // Bo's player is away, so the GM takes that share for them.
    await split(player, remains);
    await button(gm.locator("#chat .dfs-transfer").last(), "Apply").click();
    await expectMoney(gm, { Maud: 10, Bo: 10, Bandit: 0, "Remains of Bandit": 1 });

    await buy(player, await openContainer(player, "Market"), "Storm Lamp");
    await expectMoney(gm, { Maud: 6, Market: 4 });
    await stash(player, await openContainer(player, "Stash"), "Storm Lamp");
    await expect
      .poll(() => run(gm, `return game.actors.getName("Stash").items.map(({ name }) => name)`))
      .toEqual(["Storm Lamp"]);

    const maud = await openSheet(player, "Maud");
    await played.die(maud);
    await proposeSuccessor(player, maud, "Wren");
    await button(successorCard(gm, "Wren"), "Accept").click();
    await sheetOf(player, "Wren").waitFor();
    await holders(gm, "Ring").toEqual(["Remains of Maud"]);
    await expectMoney(gm, { Maud: 0, "Remains of Maud": 6 });

    const taken = await take(player, await openContainer(player, "Stash"), "Storm Lamp");
    await expectText(taken, "Wren takes Storm Lamp from Stash.");
    const carries = `return [game.user.character.name, Boolean(game.user.character.items.getName("Storm Lamp"))]`;
    await expect.poll(() => run(player, carries)).toEqual(["Wren", true]);
    await expect.poll(() => run(gm, `return game.actors.getName("Stash").items.size`)).toBe(0);
  });
});
