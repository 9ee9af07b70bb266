import { describe, expect, test } from "vitest";
import { CORES, openTable } from "../support/table.ts";
import { button, dragFromPack, expectText, openSheet, setting } from "./support/dark-fantasy.ts";
import { cellOf, makeSorcerer, showPage } from "./support/sorcery-builder.ts";

const group = (scope, name) => scope.getByRole("group", { name, exact: true });
const number = (scope, name) => scope.getByRole("spinbutton", { name, exact: typeof name === "string" });

async function enter(input, value) {
  await input.fill(String(value));
  await input.press("Tab");
}

function expectActor(page, expected, name = "Mara") {
  const read = (wanted) => {
    const { system, level, state, statuses, items } = game.actors.getName(wanted);
    const { chart, ratings, tracks, locations, xp, jump, fly, concept } = system;
    const favors = Object.values(system.favors ?? {});
    const held = { statuses: [...statuses], items: items.map((item) => item.name), favors };
    return { level, state, chart, ratings, hp: tracks.physical, locations, xp, jump, fly, concept, ...held };
  };
  return expect.poll(() => page.evaluate(read, name)).toMatchObject(expected);
}

async function openMara(core, data, options) {
  const gm = await (await openTable(core)).join("gm", options);
  await makeSorcerer(gm, data);
  return { gm, sheet: await openSheet(gm, "Mara") };
}

describe.each(CORES)("v%i", (core) => {
  test("the chart, its dice, the figures and the level follow edits", async () => {
    const { gm, sheet } = await openMara(core, {
      chart: { physical: 4, athletics: 4, property: 3, fame: 0 },
      items: ["Quick Reflexes"],
    });
    const line = (id) => sheet.locator(`[data-line="${id}"]`);
    await expectText(cellOf(sheet, "physical"), "4 Physical Hardy, and seldom ill");
    await Promise.all([
      expect.poll(() => line("body").innerText()).not.toContain("d6"),
      expectText(line("personality"), "−1d6"),
      expectText(line("resources"), "−1d6"),
    ]);

    await button(sheet, "Edit ratings").click();
    await button(sheet, "Raise Property").click();
    await expectText(line("body"), "+1d6");
    await enter(number(sheet, "Wealth"), 99);
    await expectText(cellOf(sheet, "wealth"), "$1 trillion");
    for (const typed of [40, ""]) {
      await enter(number(sheet, "Wealth"), typed);
      await expect.poll(() => number(sheet, "Wealth").inputValue()).toBe("12");
    }
    await expectText(sheet, "Level 1", "Build points 20 / 13 7 over");
    await enter(number(sheet, "XP"), 1200);
    await expectText(
      sheet,
      "Level 14",
      "the solar system",
      "Build points 20 / 81",
      "61 unspent",
      "next level at 1,400",
    );
    await sheet.getByLabel("Level 0").click();
    await expectText(sheet, "back history", "Build points 20 / 7");
    await expectActor(gm, { level: 0, xp: 1200 });

    const formula = sheet.getByRole("tooltip");
    await group(sheet, "Lift").hover();
    await Promise.all([expectText(group(sheet, "Lift"), "200 lb"), expectText(formula, "Physical 4 × 50 pounds")]);
    await gm.mouse.move(0, 0);
    await group(sheet, "Actions").and(sheet.locator("[data-figure]")).focus();
    await gm.keyboard.press("Shift+Tab");
    await expectText(formula, "2d6 + Physical 4 + Athletics 4 Quick Reflexes: +3");
    await enter(number(sheet, "Jump"), 4);
    await expectActor(gm, { jump: 4 });
  });

  test("two picked cells light the lines that count", async () => {
    const { gm, sheet } = await openMara(core);
    const lit = () =>
      sheet.locator(".is-lit[data-line]").evaluateAll((lines) => lines.map(({ dataset }) => dataset.line));
    await cellOf(sheet, "mental").click();
    await expect.poll(lit).toEqual(["traits", "mind"]);
    await cellOf(sheet, "sorcery").click();
    await expect.poll(lit).toEqual(["traits", "skills", "mind", "soul"]);
    expect(await sheet.locator('[data-cell][aria-pressed="true"]').count()).toBe(2);
    await setting(gm, "lineDice", "first");
    await expect.poll(lit).toEqual(["traits", "mind"]);
  });

  test("tracks go below zero and keep their damage, and a spell's bonus is never saved", async () => {
    const began = { time: 0, combat: null };
    const grown = {
      name: "Resize",
      img: "",
      detail: "",
      source: "resize",
      stacking: "replace",
      duration: "scene",
      began,
    };
    const lasting = { "resizeCard000000-0": { ...grown, modifiers: [{ scope: "physical", amount: 1 }] } };
    const { gm, sheet } = await openMara(core, { chart: { physical: 1 }, lasting });
    await expectText(cellOf(sheet, "physical"), "1 Physical +1 for now");
    const hp = number(sheet, "Health Points");
    await enter(hp, 50);
    await expectActor(gm, { hp: { value: 50, max: 60 } });
    await button(sheet, "Edit ratings").click();
    await enter(number(sheet, "Physical"), 2);
    await expectActor(gm, { hp: { value: 80, max: 90 }, ratings: { physical: 2 }, chart: { physical: 3 } });
    await expect.poll(() => hp.inputValue()).toBe("80");

    for (const [value, state] of [
      [-90, "Unconscious"],
      [-91, "Dead"],
      [1, "Conscious"],
    ]) {
      await enter(hp, value);
      await expectText(sheet.locator(".dfs-state"), state);
    }
    await enter(number(sheet, "Mental Points"), -5);
    await expectText(sheet.locator('[data-track="mental"]'), "Depleted");
    await button(group(sheet, "Markers"), "Burning").click();
    await expectText(group(sheet, "Markers"), "Burning");
    await expectActor(gm, { statuses: expect.arrayContaining(["burning"]), ratings: { physical: 2 } });
    await button(group(sheet, "Markers"), "Burning").click();
    await expectActor(gm, { statuses: expect.not.arrayContaining(["burning"]) });

    expect(await number(sheet, /^Torso/).count()).toBe(0);
    await setting(gm, "hitLocations", "on");
    await expectText(group(sheet, "Damage by location"), "Head / 18", "Torso / 36", "Left wing / 9");
    await enter(number(sheet, /^Torso/), 7);
    await expectActor(gm, { locations: { torso: { value: 7 } }, hp: { value: 1 } });
  });

  test("a dropped race shifts the chart once, and shifts it back when it goes", async () => {
    const { gm, sheet } = await openMara(core, { chart: { physical: 3 } });
    const drop = (pack, name) => dragFromPack(gm, pack, name, sheet.locator(".dfs-masthead"));
    await expectText(sheet, "Human");
    await drop("sorcery-races", "Skykin");
    await expectActor(gm, { items: ["Skykin"], chart: { athletics: 2, wealth: 0 }, fly: 10, jump: 3 });
    await drop("sorcery-races", "Skykin");
    await drop("sorcery-races", "Deepfolk");
    await expectActor(gm, { items: ["Deepfolk"], chart: { physical: 5, athletics: 1, wealth: 1, fame: 0 }, fly: 0 });
    await expectText(sheet, "Build points 2 / 12");

    await button(sheet, "Deepfolk").click();
    const race = gm.locator(".dfs-item");
    await expectText(race, "Balanced");
    await enter(number(race, "Physical"), 3);
    await expectText(race, "add up to +1, not zero");
    await expectActor(gm, { chart: { physical: 6 } });
    await button(race, "Delete Breathes water").click();
    await expectText(race, "Balanced");
    await button(race, "Add a power").click();
    await expectText(race, "add up to +1, not zero");
    await button(race, "Close window").click();

    await button(sheet, "Edit ratings").click();
    await button(sheet, "Delete Deepfolk").click();
    await button(gm, "Yes").click();
    await expectActor(gm, { items: [], chart: { physical: 3, social: 1, fame: 1 } });

    await drop("dark-fantasy-gear", "Chainmail");
    await gm.getByText("Chainmail does not go on a Sorcery sheet.").waitFor();
    await drop("sorcery-spells", "Resize");
    await expectActor(gm, { items: ["Resize"] });
  });

  test("lists keep to budgets that warn, and a favor is called in and restored", async () => {
    const { gm, sheet } = await openMara(core, { chart: { sorcery: 2 }, items: ["Judo", "Pistol", "Riot Armor"] });
    await showPage(sheet, "Sorcery");
    await sheet.getByRole("combobox", { name: "Wards", exact: true }).selectOption("secondary");
    await expectText(sheet, "Primary 0 / 1", "Secondary 1 / 0 1 over");

    await showPage(sheet, "Abilities");
    await button(sheet, "Add a knack").click();
    await gm.locator(".dfs-prompt select").selectOption({ label: "Signature Spell" });
    await button(gm.locator(".dfs-prompt"), "Add").click();
    await expectText(group(sheet, "Knacks"), "Knacks 2 / 1 1 over", "Needs its school or spell chosen");
    await button(sheet, "Signature Spell").click();
    await gm.getByLabel("Which one").selectOption({ label: "Resize" });
    await expectText(group(sheet, "Knacks"), "+3 to one spell");
    await gm.getByLabel("Counts for").selectOption("school");
    await expect
      .poll(() => gm.evaluate(() => game.actors.getName("Mara").knacks.at(-1)))
      .toMatchObject({ scope: "school", subject: "" });
    await button(gm.locator(".dfs-item"), "Close window").click();
    await button(sheet, "Add a language").click();
    await expectText(group(sheet, "Languages"), "Primary 1 / 1");
    await button(sheet, "Add a degree").click();
    await expectText(group(sheet, "Degrees"), "Associate 1 / 0 1 over");

    await showPage(sheet, "Gear");
    await expectText(group(sheet, "Gear"), "Kinetic +15", "Body armor 6");
    expect(await sheet.locator('[data-perform="sorcery.attack"][data-item-uuid]').count()).toBe(1);
    await button(sheet, "Equipped: Riot Armor").click();
    await expect.poll(() => gm.evaluate(() => game.actors.getName("Mara").protection.armor)).toBe(0);

    await showPage(sheet, "People");
    await button(sheet, "Add a contact").click();
    await enter(number(sheet, "Friendship"), 5);
    await expectText(group(sheet, "Contacts"), "Points 6 / 2 4 over", "A best friend");
    await button(sheet, "Add a favor").click();
    await sheet.locator('[aria-label="Who owes it"]:focus').waitFor();
    await gm.keyboard.type('"Doc" <b>');
    await button(sheet, "Call in").click({ delay: 150 });
    await expectActor(gm, { favors: [{ name: '"Doc" <b>', amount: 0, called: 1 }] });
    await expect.poll(() => button(sheet, "Call in").isDisabled()).toBe(true);
    await button(sheet, /^Undo a call/).click();
    await expectActor(gm, { favors: [{ amount: 1, called: 0 }] });
    await button(sheet, 'Delete "Doc" <b>').click();
    await expectActor(gm, { favors: [] });

    await showPage(sheet, "Story");
    await enter(sheet.getByLabel("What drives you now?"), "</textarea>Spite");
    await expectActor(gm, { concept: { present: { motive: "</textarea>Spite" } } });
    expect(await sheet.locator(".dfs-question").count()).toBe(12);
  });

  test("a creature is made from one rating or imported armed, and others see only what they may", async () => {
    const table = await openTable(core);
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player2")]);
    await makeSorcerer(gm, { name: "Ogre", type: "creature" });
    const sheet = await openSheet(gm, "Ogre");
    await button(sheet, "Overall rating").click();
    await gm.locator(".dfs-prompt select").selectOption("7");
    await button(gm, "Set the chart").click();
    await expectActor(gm, { level: 1, chart: { physical: 7, favors: 7 }, hp: { value: 210, max: 210 } }, "Ogre");
    await expectText(sheet.locator('[data-line="skills"]'), "+2d6");

    await gm.evaluate(async () => {
      const pack = game.packs.get("dark-fantasy-sorcery.sorcery-creatures");
      const dog = await pack.getDocument("beingGuardDog000");
      await Actor.create({ ...dog.toObject(), ownership: { default: 1 } });
      await Actor.create({ name: "Mara", type: "sorcerer", ownership: { default: 2 } });
    });
    await expectActor(gm, { items: ["Bite"], hp: { value: 30 } }, "Guard Dog");
    const limited = await openSheet(player, "Guard Dog");
    expect((await limited.locator(".window-content").innerText()).trim()).toBe("Guard Dog");
    const observed = await openSheet(player, "Mara");
    expect(await number(observed, "Health Points").isDisabled()).toBe(true);
    await showPage(observed, "People");
    await group(observed, "Favors").waitFor();
    expect(await button(observed, "Add a favor").count()).toBe(0);
  });
});

test.each(CORES)("a token's bar fills from its far end below zero, on v%i", async (core) => {
  const gm = await (await openTable(core)).join("gm");
  const drawn = await gm.evaluate(() => {
    const calls = [];
    const Token = CONFIG.Token.objectClass;
    Object.getPrototypeOf(Token).prototype._drawBar = (_number, _bar, { value }) => calls.push(value);
    const bar = {
      getLocalBounds: () => ({ x: 0, y: 0, width: 100, height: 8 }),
      beginFill: () => bar,
      drawRect: (...box) => calls.push(box) && bar,
      endFill: () => bar,
    };
    for (const [attribute, value] of [
      ["tracks.physical", 30],
      ["tracks.physical", -15],
      ["wounds", -1],
    ]) {
      new Token()._drawBar(0, bar, { attribute, value, max: 60 });
    }
    return calls;
  });
  expect(drawn).toEqual([30, 0, [75, 0, 25, 8], -1]);
});
