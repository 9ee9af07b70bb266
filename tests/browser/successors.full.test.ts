import { describe, expect, test } from "vitest";
import { CORES, openTable, untilReady } from "../support/table.ts";
import { axeFaults } from "./support/axe.ts";
import { button, expectText, openSheet, sheetOf } from "./support/dark-fantasy.ts";
import { run } from "./support/encounter.ts";
import { successorCard, proposeSuccessor } from "./support/successors.ts";

const GAMES = [
  { type: "adventurer", item: "weapon", end: "broken", system: { stats: { might: 1 } } },
  { type: "sorcerer", item: "equipment", end: "dead", system: { chart: { physical: 2 } } },
];

/** Gives player1 a character with an heirloom and a token. */
const seat = (gm, { type, item, system }) =>
  run(
    gm,
    `const items = [{ name: "Heirloom", type: "${item}" }];
    const maud = await Actor.create({ name: "Maud", type: "${type}", system: ${JSON.stringify(system)}, items });
    await place(maud, { x: 100, y: 100 });
    await game.system.api.handOut(maud, game.users.getName("player1"));`,
  );

const fall = (gm, { end }) => run(gm, `await game.actors.getName("Maud").toggleStatusEffect("${end}")`);

const world = (page, { type }) =>
  run(
    page,
    `const player = game.users.getName("player1");
    const characters = game.actors.filter(({ type }) => type === "${type}");
    return {
      characters: characters.map(({ name }) => name),
      owned: characters.filter((actor) => actor.testUserPermission(player, "OWNER")).map(({ name }) => name),
      assigned: player.character?.name,
      heirloom: game.actors.filter(({ items }) => items.getName("Heirloom")).map(({ type }) => type),
    };`,
  );

describe.each(CORES)("v%i", (core) => {
  test.each(GAMES)("a player's $type is succeeded once, and that can be declined or undone", async (kind) => {
    const table = await openTable(core);
    const [gm, gm2, player] = await Promise.all([table.join("gm"), table.join("gm2"), table.join("player1")]);
    await seat(gm, kind);
    const before = { characters: ["Maud"], owned: ["Maud"], assigned: "Maud", heirloom: [kind.type] };
    const sheet = await openSheet(player, "Maud");
    expect(await button(sheet, "Build a successor").count()).toBe(0);
    await fall(gm, kind);

    await proposeSuccessor(player, sheet, "Ansel");
    await button(successorCard(gm, "Ansel"), "Decline").click();
    await expectText(successorCard(player, "Ansel"), "The GM has declined Ansel.");
    await proposeSuccessor(player, sheet, "<b>Wren</b>");
    expect(await button(successorCard(player, "Wren"), "Accept").count()).toBe(0);
    expect(await world(gm, kind)).toEqual(before);

    await gm.reload();
    await untilReady(gm);
    const accept = button(gm.locator(".dfs-tray"), "Accept");
    await accept.waitFor();
    expect(await axeFaults(gm, ".dfs-successor")).toEqual([]);
    expect(await axeFaults(player, ".dfs-succession")).toEqual([]);
    const [first, second] = await Promise.all(
      [accept, button(successorCard(gm2, "Wren"), "Accept")].map((one) => one.elementHandle()),
    );
    await Promise.all([first, second].map((one) => one.evaluate((element) => [element.click(), element.click()])));

    const name = "<b>Wren</b>";
    const after = { characters: ["Maud", name], owned: [name], assigned: name, heirloom: ["container"] };
    await expect.poll(() => world(player, kind)).toEqual(after);
    await sheetOf(player, name).waitFor();
    await expectText(sheet.locator(".dfs-succession"), `${name} has taken the place of Maud.`);
    await accept.waitFor({ state: "detached" });
    expect(await run(gm, `return game.actors.getName("${name}").isBlank`)).toBe(false);
    await run(gm2, `await game.system.api.openParty()`);
    expect(await gm2.locator(".dfs-member strong").first().textContent()).toBe(name);
    expect(await gm2.locator(".dfs-member").count()).toBe(1);

    await button(successorCard(gm, "Wren"), "Undo").click();
    await button(gm, "Yes").click();
    await expect.poll(() => world(player, kind)).toEqual(before);
    expect(await run(player, `return game.actors.getName("Remains of Maud").system.open`)).toBe(false);
    expect(await player.locator(".notification").allTextContents()).toEqual([]);
    await button(successorCard(gm, "Wren"), "Accept").click();
    await expect.poll(() => world(player, kind)).toEqual(after);

    // What someone else has taken from the loot stands in the way of Undo.
    await run(
      gm,
      `const remains = game.actors.getName("Remains of Maud");
      await remains.take(remains.items.getName("Heirloom"), await Actor.create({ name: "Bo", type: "${kind.type}" }));`,
    );
    await button(successorCard(gm, "Wren"), "Undo").click();
    await button(gm, "Yes").click();
    await expectText(gm.locator(".notification").last(), "Heirloom");
    expect(await world(gm, kind)).toMatchObject({ owned: [name], assigned: name, heirloom: [kind.type] });
  });

  test.each(GAMES)("a macro makes one successor of a fallen $type, which Undo keeps once played", async (kind) => {
    const table = await openTable(core);
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await seat(gm, kind);
    const create = `game.actors.getName("Maud").createSuccessor()`;
    await expect(run(gm, `await ${create}`)).rejects.toThrow("dead or broken");
    await fall(gm, kind);
    await expect(run(player, `await ${create}`)).rejects.toThrow("GM");

    // The sidebar's builder leads a player who may not create actors to the same place.
    await button(player.locator("#actors"), new RegExp(` an? ${kind.type}$`, "i")).click();
    await player.getByText("A Successor to Maud").waitFor();

    const [name, again] = await run(gm, `return (await Promise.all([${create}, ${create}])).map(({ name }) => name)`);
    expect(again).toBe(name);
    const after = { characters: ["Maud", name], owned: [name], assigned: name, heirloom: ["container"] };
    expect(await world(gm, kind)).toEqual(after);

    // A copy of the old character has no hold on the successor.
    await run(gm, `await Actor.create({ ...game.actors.getName("Maud").toObject(), name: "Copy" })`);
    const copy = await openSheet(gm, "Copy");
    await button(copy.locator(".dfs-succession"), "Undo").click();
    await button(copy, "Build a successor").waitFor();
    await run(gm, `await game.actors.getName("Copy").delete()`);
    expect(await world(gm, kind)).toEqual(after);

    const harm = kind.type === "adventurer" ? `suffer("stress")` : "takeDamage(3)";
    await run(gm, `await (await game.actors.getName("${name}").${harm}).system.apply()`);
    await button((await openSheet(gm, "Maud")).locator(".dfs-succession"), "Undo").click();
    await gm.getByText(`${name} has already been played`).waitFor();
    expect(await world(gm, kind)).toEqual(after);
  });
});
