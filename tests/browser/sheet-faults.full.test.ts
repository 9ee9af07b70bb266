import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import {
  button,
  expectText,
  grid,
  makeHero,
  openSheet,
  slotsOf,
  thing,
  toolbar,
  useTool,
} from "./support/dark-fantasy.ts";
import { builderOf, cellOf, makeSorcerer, showPage, showStep } from "./support/sorcery-builder.ts";
import { fill, rollThrees } from "./support/spells.ts";

const read = (page, code) => expect.poll(() => macro(page, `return ${code}`));
const told = (page, words) => page.locator(".notification", { hasText: words }).first().waitFor();
const closeAll = (page) =>
  macro(page, `for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close()`);

async function enter(box, value) {
  await box.fill(String(value));
  await box.press("Tab");
}

/** Drops the Item that some code gives, as the browser does: only where `dragover` has been accepted. */
async function drop(page, item, sheet) {
  const data = await macro(page, `return JSON.stringify((${item}).toDragData())`);
  await sheet.evaluate((element, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", text);
    const send = (type) =>
      element.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    if (!send("dragover")) send("drop");
  }, data);
}

describe.each(CORES)("v%i", (core) => {
  test("an adventurer's sheet and builder keep work, act once, and say why not", async () => {
    const table = await openTable(core);
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    const hero = `game.actors.getName("Hero")`;
    await makeHero(gm, { items: ["Stealth"], traits: { virtue: "Tidy" } });
    await makeHero(gm, { name: "Friend", owner: "player2" });
    await macro(gm, `await game.actors.getName("Friend").update({ "ownership.default": 2 })`);
    let sheet = await openSheet(player, "Hero");

    await button(sheet, "Roll this adventurer").dblclick();
    const builder = player.locator(".dfs-builder");
    await builder.getByLabel("Name", { exact: true }).press("Enter");
    const picks = () => builder.locator("select").evaluateAll((lists) => lists.map((list) => list.value));
    const picked = await picks();
    await player.keyboard.press("Escape");
    await builder.waitFor({ state: "detached" });
    await button(sheet, "Roll this adventurer").click();
    await expect.poll(picks).toEqual(picked);
    await button(builder, "Finish").click();
    await builder.waitFor({ state: "detached" });
    await read(
      gm,
      `[${hero}.system.traits.virtue, ${hero}.items.filter(({ name }) => name === "Stealth").length]`,
    ).toEqual(["Tidy", 1]);

    const today = String(await macro(player, `return ${hero}.psyche.names[0]`));
    await enter(sheet.locator(`[name^="system.traits"][value="${today}"]`), "Renamed");
    await expect.poll(() => slotsOf(sheet, "Psyche")).toContain("Renamed");

    await useTool(sheet, thing(grid(sheet, "Psyche"), "Renamed"), "Move");
    await button(sheet, "Cancel").waitFor();
    await player.keyboard.press("Escape");
    await button(toolbar(sheet), "Move").waitFor();
    await thing(grid(sheet, "Skills"), "Stealth").click();
    await button(toolbar(sheet), "Practice").waitFor();
    expect(await button(toolbar(sheet), "Give").count()).toBe(0);

    const cards = await macro(player, `return game.messages.size`);
    await button(sheet, /Night's Rest/).dblclick({ modifiers: ["Shift"] });
    await read(player, `game.messages.size`).toBe(cards + 1);

    sheet = await openSheet(player, "Friend");
    await drop(player, `${hero}.items.getName("Stealth")`, sheet);
    await told(player, "Stealth cannot be handed over");
    await drop(player, `${hero}.itemTypes.weapon[0]`, sheet);
    await expectText(player.locator("#chat .chat-message").last(), "Gift", "for Friend");
    await read(gm, `game.messages.size`).toBe(cards + 2);

    sheet = await openSheet(gm, "Friend");
    await button(sheet, "Add a Talent or background").click();
    const prompt = gm.locator(".dfs-prompt");
    await fill(prompt, { Item: "New Background…" });
    await button(prompt, "Add").click();
    await fill(prompt, { Name: "Hermit", Stat: "Spirit", Spells: 1, "Coin die": 6 });
    await read(gm, `game.actors.getName("Friend").itemTypes.background.length`).toBe(0);
    await button(prompt, "Add").click();
    await told(gm, "Hermit gives Spells, but no book");
    await told(gm, "Hermit rolls for coins");
    await read(gm, `game.actors.getName("Friend").system.stats`).toMatchObject({ might: 0, spirit: 1 });
  });

  test("Sorcery's sheets and builder keep work, store only what was typed, and say why not", async () => {
    const gm = await (await openTable(core)).join("gm");
    await makeSorcerer(gm, { name: "Sorcerer Supreme" });
    const mara = `game.actors.find(({ type }) => type === "sorcerer")`;
    await openSheet(gm, "Sorcerer Supreme");
    const sheet = gm.locator(".dfs-sorcerer");
    const builder = builderOf(gm);
    await button(sheet, "Build this sorcerer").click();
    await showStep(builder, "Chart");
    await builder.getByLabel("A knack of your own").fill("Origami");
    await button(builder, "Raise Physical").dblclick();
    await showStep(builder, "Weak cells");
    await button(builder, "Physical 3").click();
    await told(gm, "You have spent points on Physical");
    await gm.keyboard.press("Escape");
    await builder.waitFor({ state: "detached" });
    await button(sheet, "Build this sorcerer").click();
    await button(builder, "Finish").click();
    await builder.waitFor({ state: "detached" });
    await read(gm, `[${mara}.name, ${mara}.system.chart.physical, ${mara}.itemTypes.knack[0]?.name]`).toEqual([
      "Sorcerer Supreme",
      3,
      "Origami",
    ]);

    const name = sheet.getByLabel("Name", { exact: true });
    await enter(name, "");
    await enter(sheet.getByRole("spinbutton", { name: "Health Points" }), 41);
    await read(gm, `${mara}.system.tracks.physical.value`).toBe(41);
    expect(await name.inputValue()).toBe("Sorcerer Supreme");

    await macro(
      gm,
      `await ${mara}.createEmbeddedDocuments("ActiveEffect", [{ name: "Wings", changes: [{ key: "system.fly", mode: 2, value: "30" }] }])`,
    );
    for (const typed of ["A", "B", "Mara"]) {
      await enter(name, typed);
      await read(gm, `${mara}.name`).toBe(typed);
    }
    await read(gm, `[${mara}._source.system.fly, ${mara}.system.fly]`).toEqual([0, 30]);
    expect(await sheet.getByRole("spinbutton", { name: "Fly" }).inputValue()).toBe("0");

    await button(sheet, "Edit ratings").click();
    await button(sheet, "Raise Mental").waitFor();
    const place = await cellOf(sheet, "fame").boundingBox();
    await macro(gm, `await ${mara}.update({ "system.chart": { mental: 12, academics: 12, wealth: 12, social: 0 } })`);
    await expectText(sheet, "over");
    expect(await cellOf(sheet, "fame").boundingBox()).toEqual(place);

    const spell = `game.items.getName("Zap")`;
    await macro(gm, `await Item.create({ name: "Zap", type: "sorcerySpell" })`);
    await drop(gm, spell, sheet);
    await read(gm, `${mara}.itemTypes.sorcerySpell.length`).toBe(1);
    await drop(gm, spell, sheet);
    await told(gm, "Mara already has this spell");
    await showPage(sheet, "Sorcery");
    await sheet.getByRole("searchbox").fill("xyzzy");
    await expectText(sheet, "No spell here matches “xyzzy”.");

    await rollThrees(gm);
    const lucky = { chart: { providential: 12, sorcery: 12 }, schools: { manifestation: "primary" } };
    await macro(gm, `await ${mara}.update({ system: ${JSON.stringify(lucky)} })`);
    await macro(gm, `await ${mara}.cast("Control chance", { tier: 2 })`);
    const cards = Number(await macro(gm, `return game.messages.size`));
    await sheet.locator("[data-action=useCharge]").dblclick();
    await macro(gm, `await ${mara}.rest(1)`);
    await read(gm, `game.messages.size`).toBe(cards + 2);

    await makeSorcerer(gm, { name: "Hawk", type: "creature", items: ["Skykin"] });
    const hawk = `game.actors.getName("Hawk")`;
    await read(gm, `${hawk}.system.fly`).toBe(10);
    await macro(gm, `await ${hawk}.setOverallRating(2); await ${hawk}.race.delete()`);
    await read(gm, `[${hawk}.system.fly, ...new Set(Object.values(${hawk}.system.chart))]`).toEqual([0, 2]);

    const knives = `[${mara}, ${hawk}].map(({ itemTypes }) => itemTypes.equipment.length)`;
    await macro(gm, `await ${hawk}.createEmbeddedDocuments("Item", [{ name: "Knife", type: "equipment" }])`);
    await drop(gm, `${hawk}.items.getName("Knife")`, sheet);
    await read(gm, knives).toEqual([1, 0]);
    await showPage(sheet, "Gear");
    await button(sheet, "Give Knife to someone").press("Enter");
    await button(gm.locator(".dfs-prompt"), "Give").press("Enter");
    await read(gm, knives).toEqual([0, 1]);
  });

  test("an Item's sheet says who can see it, what it replaces and what is wrong with it", async () => {
    const gm = await (await openTable(core)).join("gm");
    const sheet = gm.locator(".dfs-item");
    const open = async (data) => {
      await closeAll(gm);
      await macro(gm, `await (await Item.create(${data})).sheet.render(true)`);
    };
    const packed = (type) =>
      `(await game.packs.find(({ index }) => index.some(({ type }) => type === "${type}")).getDocuments()).find(({ type }) => type === "${type}")`;

    await open(`${packed("sorcerySpell")}.toObject()`);
    const name = sheet.getByLabel("Name", { exact: true });
    const original = await name.inputValue();
    expect(await sheet.getByLabel("Identifier").isVisible()).toBe(false);
    await button(sheet, "Share with players").click();
    await read(gm, `game.items.contents[0].testUserPermission(game.users.getName("player1"), "OBSERVER")`).toBe(true);
    await enter(name, "My Spell");
    await expectText(sheet, `This takes the place of ${original}`);
    await button(sheet, "Keep both").click();
    await read(gm, `game.items.contents[0].identifier`).toBe("my-spell");

    await open(`{ name: "Acid", type: "damageType" }`);
    await macro(
      gm,
      `await Item.create({ name: "Flask", type: "equipment", system: { damageType: "acid", protection: { acid: 2 } } })`,
    );
    await enter(name, "Vitriol");
    await read(gm, `game.items.getName("Flask").tags.slice(1).map(({ data }) => data.name)`).toEqual([
      "Vitriol",
      "Vitriol",
    ]);

    const poison = { type: "damage", damageType: "poison", perResult: 1 };
    await open(
      JSON.stringify({ name: "Venom", type: "sorcerySpell", system: { outcomes: { above: { effects: { poison } } } } }),
    );
    await expectText(sheet, "The target: Gains the status Poisoned. Poison does no damage.");

    const effects = { a: { type: "edge", move: "attack" }, b: { type: "edge", move: "attack", label: "At night" } };
    await open(JSON.stringify({ name: "Sly", type: "talent", system: { effects } }));
    await expectText(sheet, "When you say that it applies, Attack rolls as if", "At night: Attack rolls as if");

    await open(`{ name: "Lost", type: "background", system: { gear: "Item.0000000000000000" } }`);
    await expectText(sheet, "The gear of the background Lost no longer exists");
    const scroll = `(await Item.create({ name: "Scrap", type: "gear", system: { category: "book" } })).uuid`;
    await open(`{ name: "Sage", type: "background", system: { spells: 3, gear: ${scroll} } }`);
    await expectText(sheet, "Sage gives 3 Spells, but Scrap has room for only 1.");
  });
});
