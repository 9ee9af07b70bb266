import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable, untilReady } from "../support/table.ts";
import { button, expectText, grid } from "./support/dark-fantasy.ts";
import { MARKUP, rollDialog } from "./support/gm-table.ts";

const SETUP = `const ownership = { default: 3 };
  const maud = await Actor.create({ name: ${JSON.stringify(MARKUP)}, type: "adventurer", ownership,
    items: [{ name: "Spark", type: "spell" }, { name: "Frost", type: "spell" }] });
  for (const spell of maud.items.contents) await maud.remember(spell);
  await Actor.create({ name: "Ivy", type: "sorcerer", ownership, system: { schools: { elemental: "primary" } },
    items: [{ name: "Knife", type: "equipment", system: { damageType: "piercing" } }] });`;

const RENAME = `for (const actor of game.actors) {
    await actor.update({ name: 'O\\'Hara "the Red"' });
    for (const item of actor.items.contents) await item.update({ name: item.name + '\\'s "twin"' });
  }`;

test.each(CORES)("a player's hotbar macros outlast renaming on v%i", async (core) => {
  const table = await openTable(core);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await macro(gm, SETUP);
  await player.waitForFunction("game.actors.size === 2");
  const sheet = player.locator(".application.sheet");
  const slot = (number) => player.locator(`#hotbar [data-slot="${number}"]`);
  const filled = (number, name) => player.getByLabel(`Hotbar ${number}: ${name}`).waitFor();
  const drag = async (source, number, name) => {
    await source.dragTo(slot(number));
    await filled(number, name);
  };
  const open = (type) =>
    macro(
      player,
      `await game.actors.find(({ type }) => type === "${type}").sheet.render(true, { position: { left: 300 } })`,
    );

  await open("adventurer");
  await drag(button(sheet, "Might Challenge"), 1, `${MARKUP}: Might Challenge`);
  await drag(button(sheet, "Might Challenge"), 9, `${MARKUP}: Might Challenge`);
  await macro(player, `ui.hotbar.locked = true`);
  await button(sheet, "Agility Challenge").dragTo(slot(1));
  await macro(player, `ui.hotbar.locked = false`);
  await button(sheet, "Defend").press("h");
  await filled(2, `${MARKUP}: Defend`);
  await drag(button(grid(sheet, "Psyche"), /^Frost/), 3, `${MARKUP}: Frost`);
  await button(sheet, "Close window").click();

  await open("sorcerer");
  await drag(button(sheet, /^Wealth \d/), 4, "Ivy: Mental + Wealth");
  await button(sheet, "Gear").click();
  await drag(sheet.locator(".dfs-entry.draggable img"), 5, "Ivy: Knife");
  await button(sheet, "Sorcery").click();
  await drag(button(sheet, /^Cast Psychic blast/i), 6, "Ivy: Psychic blast");
  await button(sheet, "Close window").click();
  expect(
    await macro(
      player,
      `return [game.macros.size, game.macros.some(({ command }) => /Ivy|Bo's|Frost|Knife/.test(command))]`,
    ),
  ).toEqual([6, false]);

  await macro(player, `await game.macros.get(game.user.hotbar[2]).update({ name: "Duck!" })`);
  await macro(player, RENAME);
  const names = () =>
    macro(player, `return [1, 2, 3, 4, 5, 6].map((slot) => game.macros.get(game.user.hotbar[slot]).name)`);
  const named = (who) => [
    `${who}: Might Challenge`,
    "Duck!",
    `${who}: Frost's "twin"`,
    `${who}: Mental + Wealth`,
    `${who}: Knife's "twin"`,
    `${who}: Psychic blast`,
  ];
  await expect.poll(names).toEqual(named(`O'Hara "the Red"`));

  const dialog = rollDialog(player);
  const opens = async (number, words, chosen) => {
    await slot(number).click();
    await expectText(dialog.locator(".window-title"), `O'Hara "the Red": ${words}`);
    if (chosen) await expectText(dialog.getByLabel(chosen[0], { exact: true }).locator(":checked"), chosen[1]);
    await button(dialog, "Close window").click();
  };
  await opens(1, "Might Challenge");
  await opens(2, "Defend");
  await opens(3, "Cast Spell", ["Spell", "Frost"]);
  await opens(4, "Roll", ["With", "Wealth"]);
  await opens(5, "Attack", ["Weapon", `Knife's "twin"`]);
  await opens(6, "Psychic blast");

  // A macro from before the flag is taken up on joining, and a rename while its user is away is caught up with.
  await macro(player, `await game.macros.get(game.user.hotbar[1]).unsetFlag("dark-fantasy-sorcery", "name")`);
  await player.reload();
  await untilReady(player);
  await player.waitForFunction(`game.macros.get(game.user.hotbar[1]).getFlag("dark-fantasy-sorcery", "name")`);
  const address = player.url();
  await player.goto("about:blank");
  await macro(gm, `for (const actor of game.actors) await actor.update({ name: "Kit" })`);
  await player.goto(address);
  await untilReady(player);
  await expect.poll(names).toEqual(named("Kit"));

  await macro(player, `await game.actors.find(({ type }) => type === "sorcerer").items.contents[0].delete()`);
  await slot(5).click();
  await player.getByText("What this macro was made for no longer exists.").waitFor();
});
