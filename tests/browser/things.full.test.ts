import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { axeFaults } from "./support/axe.ts";
import {
  button,
  dialog,
  DICE,
  expectState,
  expectText,
  loadRolls,
  makeFoe,
  makeHero,
  openSheet,
  roll,
  sheetOf,
  thing,
  toolbar,
  useTool,
} from "./support/dark-fantasy.ts";
import { lastRequest } from "./support/gm-table.ts";
import { showPage } from "./support/sorcery-builder.ts";
import * as spells from "./support/spells.ts";
import { houndTable, play, woundsOf } from "./support/threats.ts";

const { cardAt, fill, posting } = spells;

const valueOf = (page, actor, item, path) =>
  expect.poll(() =>
    page.evaluate(
      (args) => foundry.utils.getProperty(game.actors.getName(args[0]).items.getName(args[1])?._source ?? {}, args[2]),
      [actor, item, `system.${path}`],
    ),
  );

/** Gives an Item, has the GM apply whatever is left of that, and resolves to the card's id. */
function give(gm, from, item, to) {
  return macro(
    gm,
    `const giver = game.actors.getName("${from}");
    const card = await giver.give(giver.items.getName("${item}"), game.actors.getName("${to}"));
    await card.system.apply();
    return card.id;`,
  );
}

async function typeIn(sheet, label, value) {
  await sheet.getByLabel(label, { exact: true }).fill(value);
  await sheet.getByLabel(label, { exact: true }).press("Tab");
}

test.each(CORES)("a relic is made on its sheet, used, undone and given away on v%i", async (core) => {
  const table = await openTable(core);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1", { theme: "dark" })]);
  await makeHero(gm, { items: ["Bandages", "Holy Symbol"], suffer: ["wound", "wound"] });
  await makeHero(gm, { name: "Maud", owner: "player2" });
  const sheet = await openSheet(player, "Hero");
  const uses = () => valueOf(gm, "Hero", "Bandages", "uses.value");

  await useTool(sheet, thing(sheet, "Bandages"), "Open");
  const form = sheetOf(player, "Bandages");
  await typeIn(form, "Uses", "2");
  await uses().toBe(2);
  await button(form, "Add an effect").click();
  await fill(form, { Harm: "Wound" });
  await expectText(form, "You remove 1 Wound.");
  expect(await axeFaults(player, ".dfs")).toEqual([]);
  await button(form, "Close window").click();

  const first = await posting(player, button(toolbar(sheet), "Use"));
  await expectText(first, "Uses left: 1", "Removed 1 Wound");
  const second = await posting(player, button(toolbar(sheet), "Use"));
  await expectState(gm, { wounds: 0 });
  await uses().toBe(0);
  await button(toolbar(sheet), "Use").click();
  await player.getByText("Bandages has no uses left.").waitFor();
  await button(first, /^Undo/).click();
  await sheet.getByRole("img", { name: "Uses left: 1 of 2" }).waitFor();
  await expectState(gm, { wounds: 1 });

  await macro(
    gm,
    `await game.actors.getName("Hero").items.getName("Holy Symbol").update({
      system: { uses: { max: 1 }, effects: { luck: { type: "edge" } } } })`,
  );
  await sheet.getByRole("img", { name: "Uses left: 1 of 1" }).waitFor();
  await sheet.locator('[data-perform="darkFantasy.attack"]').click();
  await fill(dialog(player), { "Second die": true });
  await expectText(dialog(player), "Spend one use of Holy Symbol", "Better of 2d6", "34.3%");
  await loadRolls(player, [1, ...DICE.success]);
  await expectText(await roll(player), "Holy Symbol", "Uses left: 0");
  await valueOf(gm, "Hero", "Holy Symbol", "uses.value").toBe(0);

  await give(gm, "Hero", "Bandages", "Maud");
  await valueOf(gm, "Maud", "Bandages", "uses").toEqual({ value: 1, max: 2 });
  await button(second, /^Undo/).click();
  await player.getByText(/^Bandages has since been used or given away/).waitFor();
  await expectState(gm, { wounds: 1 });
});

test.each(CORES)("a relic's second die is spent by its roll alone, and quick combat goes on, on v%i", async (core) => {
  const { gm, player } = await houndTable(core, { quick: true, hero: { items: ["Coward's Spur"] } });
  const sheet = await openSheet(player, "Hero");
  await thing(sheet, "Coward's Spur").click();
  await button(toolbar(sheet), "Drop").waitFor();
  expect(await button(toolbar(sheet), "Use").count()).toBe(0);

  await play(gm, "await hounds[0].threaten({ targets: [hero], threat: 0 })");
  await button(lastRequest(player), /^Roll/).click();
  await fill(dialog(player), { "Giving ground": true });
  await loadRolls(player, [1, ...DICE.success]);
  await button(dialog(player), "Roll").click();
  await valueOf(gm, "Hero", "Coward's Spur", "uses.value").toBe(2);
  await expect.poll(() => woundsOf(gm)).toEqual([1, 0, 0, 0]);
});

test.each(CORES)("a player of two adventurers picks who answers an open request on v%i", async (core) => {
  const table = await openTable(core);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await makeHero(gm, { name: "Maud" });
  await makeHero(gm);
  await macro(
    gm,
    `await game.users.getName("player1").update({ character: game.actors.getName("Hero").id });
    await ChatMessage.create({ content: "<p>[[/harm stress]]{Stress}</p>" });`,
  );
  await button(gm, "Ask the players for Stress").click();
  await button(lastRequest(player), "Take it").click();
  const prompt = player.locator(".dfs-prompt");
  await prompt.waitFor();
  expect(await prompt.getByRole("option").allInnerTexts()).toEqual(["Hero", "Maud"]);
  await prompt.getByLabel("Character").selectOption("Maud");
  await button(prompt, "Continue").click();
  await button(dialog(player), "Take it").click();
  await expectState(gm, { stress: 1 }, "Maud");
  await expectState(gm, { stress: 0 });
});

test.each(CORES)("Spells wound and heal, and links bring and remove harm on v%i", async (core) => {
  const table = await openTable(core);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const known = ["Hearth Thief", "Carry the Hurt"];
  await makeHero(gm, { items: ["Leather Armor", "Spellbook", ...known], remember: known });
  await makeHero(gm, { name: "Maud", owner: "player2", suffer: ["wound"] });
  await makeFoe(gm, "Wolf", 2);
  await macro(gm, `await game.actors.getName("Wolf").update({ ownership: { default: 1 } })`);
  const sheet = await openSheet(player, "Hero");
  const cast = async (Spell, Target, ...odds) => {
    await sheet.locator('[data-perform="darkFantasy.castSpell"]').click();
    await fill(dialog(player), { Spell, Target });
    await expectText(dialog(player), ...odds);
    await loadRolls(player, DICE.success);
    return cardAt(gm, (await posting(player, button(dialog(player), "Roll"))).id);
  };

  const fire = await cast("Hearth Thief", "Wolf", "Wolf: Takes a Wound");
  await button(fire, /^Apply/).click();
  await spells.poll(gm, "Wolf", "system.wounds.value").toBe(1);
  await button(fire, /^Undo/).click();
  await spells.poll(gm, "Wolf", "system.wounds.value").toBe(0);
  const carried = await cast("Carry the Hurt", "Maud", "Maud: Remove one Wound", "You: Gain a Wound");
  await expectState(gm, { wounds: 1, fatigue: 0 });
  await button(carried, /^Apply/).click();
  await expectState(gm, { wounds: 0 }, "Maud");

  await macro(gm, `await ChatMessage.create({ content: "<p>[[/harm stress 2]] or [[/relieve Stress]]</p>" })`);
  await button(player.locator("#chat"), "Gain 2 Stress").click();
  expect(await axeFaults(player, ".dfs-move-dialog")).toEqual([]);
  const harm = await roll(player, "Take it");
  await expectState(gm, { stress: 2 });
  await button(gm, "Ask the players for Remove one Stress").click();
  await button(lastRequest(player), "Take it").click();
  await button(dialog(player), "Take it").click();
  await expectState(gm, { stress: 1 });
  await expectText(lastRequest(gm), "Hero", "Removed 1 Stress");
  await button(harm, /^Undo/).click();
  await expectState(gm, { stress: 0 });
});

test.each(CORES)("an enchantment goes with its Item, and is never doubled on v%i", async (core) => {
  const { table, gm } = await spells.spellTable(core);
  await macro(
    gm,
    `const mara = game.actors.getName("Mara");
    await mara.update({ system: { chart: { spiritual: 12, mental: 12, sorcery: 12 } } });
    await mara.createEmbeddedDocuments("Item", [
      { name: "Ring", type: "equipment" }, { name: "Nails", type: "equipment", system: { quantity: 9 } }]);`,
  );
  const [mara, rook] = await Promise.all([spells.join(table, "player1"), spells.join(table, "player2")]);
  const held = (name) =>
    expect.poll(() => macro(gm, `return Object.keys(game.actors.getName("${name}").enchantments).length`));
  const sheet = await spells.openSpells(mara);

  const answers = { "Put it on": "Ring", "Spell to store": "Body Armor" };
  const form = await spells.prepare(sheet, "Spell link", answers);
  expect(await form.getByRole("option", { name: "Nails" }).count()).toBe(0);
  const link = await spells.confirm(mara);
  await held("Mara").toBe(1);
  await button(link, /^Undo/).click();
  await held("Mara").toBe(0);
  await button(link, /^Apply/).click();
  await held("Mara").toBe(1);

  const gift = await give(gm, "Mara", "Ring", "Rook");
  await held("Mara").toBe(0);
  await button(link, /^Undo/).click();
  await mara.getByText(/^The enchantment has since been used, ended or given away/).waitFor();

  const rooks = await openSheet(rook, "Rook");
  const trigger = async () => {
    await button(rooks, "Trigger").click();
    return spells.confirm(rook);
  };
  await expectText(rooks, "Body Armor, held in Ring");
  await showPage(rooks, "Gear");
  await expectText(rooks, "Holds Body Armor");
  await showPage(rooks, "Chart");
  const first = await trigger();
  await spells.effectOn(rooks, "Body Armor").waitFor();
  await held("Rook").toBe(0);
  await button(first, /^Undo/).click();
  await held("Rook").toBe(1);
  const second = await trigger();
  await expectText(first, "That has already ended.");
  await button(cardAt(gm, gift), /^Undo/).click();
  await gm.getByText(/enchantments of Ring have changed/).waitFor();
  await button(second, /^Undo/).click();
  await held("Rook").toBe(1);

  // A gift that was undone cannot deliver an enchantment that has been used since.
  await button(cardAt(gm, gift), /^Undo/).click();
  await held("Mara").toBe(1);
  await button(sheet, "Trigger").click();
  await spells.confirm(mara);
  await held("Mara").toBe(0);
  await expectText(cardAt(gm, gift), "enchantments of Ring have changed");

  // Enchant can be triggered again and again, until its day is over.
  await spells.cast(sheet, "Enchant", answers);
  await held("Mara").toBe(1);
  await macro(gm, `const mara = game.actors.getName("Mara"); await mara.trigger(Object.keys(mara.enchantments)[0])`);
  await held("Mara").toBe(1);
  await macro(gm, `await Actor.create({ name: "Chest", type: "container", system: { open: true } })`);
  await give(gm, "Mara", "Ring", "Chest");
  await rook.waitForFunction(() => game.actors.getName("Chest")?.items.size);
  await macro(
    rook,
    `const chest = game.actors.getName("Chest");
    await chest.take(chest.items.getName("Ring"), game.actors.getName("Rook"));`,
  );
  await held("Rook").toBe(1);
  await held("Mara").toBe(0);
  await macro(gm, `await game.time.advance(86400)`);
  await held("Rook").toBe(0);
  await expect(macro(gm, `await game.actors.getName("Mara").cast("enchant", { item: "nails" })`)).rejects.toThrow(
    "with a quantity of 1",
  );
});

test.each(CORES)("an unlinked token enchants and uses only its own Item on v%i", async (core) => {
  const { gm } = await spells.spellTable(core);
  const steps = await macro(
    gm,
    `const system = { chart: { spiritual: 12, sorcery: 12 }, schools: { wards: "primary" } };
    const items = [{ name: "Ring", type: "equipment" }];
    const base = await Actor.create({ name: "Witch", type: "creature", system, items });
    const placed = await Promise.all([0, 100].map(async (x) => (await base.getTokenDocument({ x, y: 0 })).toObject()));
    const tokens = await canvas.scene.createEmbeddedDocuments("Token", placed);
    const steps = [];
    const count = () =>
      steps.push([base, ...tokens.map(({ actor }) => actor)].map((one) => Object.keys(one.enchantments).length).join());
    const card = await tokens[0].actor.cast("spell link", { item: " RING ", paired: { spell: "body armor" } });
    count();
    const used = await tokens[0].actor.trigger(Object.keys(tokens[0].actor.enchantments)[0]);
    count();
    steps.push(await card.system.undo().catch(({ message }) => message));
    await used.system.undo();
    count();
    await card.system.undo();
    count();
    return steps;`,
  );
  expect(steps).toEqual(["0,1,0", "0,0,0", expect.stringContaining("has since been used"), "0,1,0", "0,0,0"]);
});
