import { describe, expect, test } from "vitest";
import { CORES } from "../support/table.ts";
import {
  button,
  DICE,
  dialog,
  expectSlots,
  expectState,
  expectText,
  grid,
  lastCard,
  loadRolls,
  makeFoe,
  makeHero,
  openSheet,
  playSolo,
  roll,
  sheetOf,
  thing,
  useTool,
} from "./support/dark-fantasy.ts";

describe.each(CORES)("Talents on v%i", (core) => {
  test("a GM builds a new Talent on its sheet, and it changes the move", async () => {
    const { gm, sheet } = await playSolo(core, { stats: { spirit: 2 } });
    await button(sheet, "Add a Talent or background").click();
    await gm.getByLabel("Item", { exact: true }).selectOption({ label: "New Talent…" });
    await button(gm, "Add").click();
    const item = gm.locator(".dfs-item");
    await item.getByLabel("Name").fill("Zealot");
    await gm.keyboard.press("Tab");
    await expectText(item, "Talent: Zealot");
    const effect = item.locator(".dfs-effect").last();
    const set = async (label, option, does) => {
      await effect.getByLabel(label, { exact: true }).selectOption({ label: option });
      await expectText(effect.locator("> p"), does);
    };
    await button(item, "Add an effect").click();
    await set("Stat", "Spirit", "Attack may use Spirit.");
    await button(item, "Add an effect").click();
    await item.locator(".dfs-effect").nth(1).waitFor();
    await set("Effect", "Keep the Spell", "A Spell cast with");
    await set("Effect", "Another harm", "On Cast Spell");
    await set("Move", "Attack", "On Attack");
    await set("Stat", "None", "with any Stat");
    await set("Harm", "Stress", "any Drawback gives Stress instead");
    await button(item, "Add an effect").click();
    await button(item, "Remove this effect").nth(2).click();
    await expect.poll(() => item.locator(".dfs-effect").count()).toBe(2);
    await button(item, "Close window").click();

    await loadRolls(gm, DICE.mixed);
    await button(sheet, "Attack").click();
    await dialog(gm).getByLabel("Spirit +2").check();
    await expectText(await roll(gm), "+2 (Spirit)", "Zealot makes it Stress");
    await expectState(gm, { stress: 1, fatigue: 0 });
  });
});

describe.each(CORES)("Talents on v%i", (core) => {
  async function holderOf(talent, { items = [], ...hero } = {}) {
    const { table, gm, sheet } = await playSolo(core, { ...hero, items: [talent, ...items] });
    const form = dialog(gm);
    const begin = async (move, page = gm) => {
      await button(sheetOf(page, "Hero"), move).click();
      await expectText(dialog(page).locator(".dfs-talent-note"), talent);
    };
    return { table, gm, sheet, form, begin };
  }

  test("Weapon Master practices any weapon type, and fights with it", async () => {
    const { gm, sheet, form, begin } = await holderOf("Weapon Master", { items: ["Arming Sword"] });
    await loadRolls(gm, DICE.success, DICE.success, [1, ...DICE.success]);
    await begin("Practice");
    expect(await form.getByLabel("Weapon type").inputValue()).toBe("Swords");
    await roll(gm);
    await begin("Practice");
    await form.getByLabel("Weapon type").fill(" Pitchforks ");
    await expectText(form, "Add Pitchforks to the Psyche");
    await roll(gm);
    await expectState(gm, { names: ["Swords", "Pitchforks"] });
    await button(sheet, "Attack").click();
    await form.getByLabel("Pitchforks").check();
    await expectText(await roll(gm), "better die, Pitchforks");
  });

  test("Bastion defends with Might: Fatigue on a mixed result, a Wound on a failure", async () => {
    const { gm, form, begin } = await holderOf("Bastion", { stats: { might: 2 } });
    await loadRolls(gm, DICE.mixed, DICE.failure);
    for (const [said, state] of [
      ["Bastion makes it Fatigue", { fatigue: 1, wounds: 0 }],
      ["Gain a Wound", { fatigue: 1, wounds: 1 }],
    ]) {
      await begin("Defend");
      await form.getByLabel("Might +2").check();
      await expectText(await roll(gm), said);
      await expectState(gm, state);
    }
  });

  test("Healer has Spirit + 2 attempts, on others too, and takes the Stress", async () => {
    const { table, gm, begin } = await holderOf("Healer", { stats: { spirit: 1 }, suffer: ["wound"] });
    await makeHero(gm, { name: "Friend", owner: "player2", suffer: ["wound", "wound"] });
    const [healer, friend] = [await table.join("player1"), await table.join("player2")];
    await openSheet(healer, "Hero");
    await loadRolls(healer, DICE.mixed, DICE.failure, DICE.success);
    await begin("Tend Wounds", healer);
    await dialog(healer).getByLabel("Treat", { exact: true }).selectOption({ label: "Friend" });
    const first = await roll(healer);
    await expectText(first, "Healer: attempt 1 of 3", "Waiting for whoever plays Friend");
    await button(lastCard(friend), "Apply").click();
    await expectState(gm, { wounds: 1, stress: 0 }, "Friend");

    for (const number of [2, 3]) {
      await button(healer, "Next attempt").click();
      await dialog(healer).getByLabel("Treat", { exact: true }).selectOption({ label: "Yourself" });
      await expectText(await roll(healer), `attempt ${number} of 3`);
      await button(first, "Next attempt").waitFor({ state: "detached" });
    }
    await expectState(gm, { wounds: 0, stress: 2 });
    await expect.poll(() => button(healer, "Next attempt").count()).toBe(0);
  });

  test("Pious names three concepts, and prays over any of them", async () => {
    const { gm, sheet, form, begin } = await holderOf("Pious");
    await begin("Practice");
    await expectText(form, "Name the concepts");
    await button(form, "Close window").click();
    await useTool(sheet, thing(sheet, "Pious"), "Open");
    for (const [index, concept] of ["Fire", "Mercy", "Iron"].entries()) {
      await sheetOf(gm, "Pious")
        .getByLabel(`Concept ${index + 1}`)
        .fill(concept);
      await gm.keyboard.press("Tab");
      await sheetOf(gm, "Pious").locator(`[value="${concept}"]`).waitFor();
    }
    await button(sheetOf(gm, "Pious"), "Close window").click();

    await loadRolls(gm, DICE.success);
    await begin("Practice");
    expect(await form.getByLabel("Spirit +0").isChecked()).toBe(true);
    await form.getByLabel("Mercy").uncheck();
    await roll(gm);
    await expectState(gm, { names: ["Fire", "Iron"] });
  });

  test("Ambusher attacks with Agility, and rolls two dice from stealth", async () => {
    const { gm, form, begin } = await holderOf("Ambusher", { stats: { agility: 3 } });
    await loadRolls(gm, [1, ...DICE.mixed]);
    await begin("Attack");
    await form.getByLabel("Agility +3").check();
    await expectText(form, "Success 66.1%");
    await form.getByLabel("From stealth or deception").check();
    await expectText(form, "Success 82.2%");
    await expectText(await roll(gm), "better die, Ambusher");
    await expectState(gm, { fatigue: 1, stress: 0, names: [] });
  });

  test("Hunter declares a quarry, and is offered its removal when it falls", async () => {
    const { gm, sheet, form, begin } = await holderOf("Hunter");
    await makeFoe(gm, "Wolf", 1);
    await loadRolls(gm, [1, ...DICE.failure], [1, ...DICE.success]);
    await begin("Attack");
    await form.getByLabel("Opponent", { exact: true }).selectOption({ label: "Wolf" });
    await form.getByLabel("Declare this opponent your quarry").check();
    await expectText(await roll(gm), "better die, Wolf");
    await expectSlots(sheet, "Psyche", ["Wolf", "", "", "", ""]);

    await begin("Defend");
    await form.getByLabel("Opponent", { exact: true }).selectOption({ label: "Wolf" });
    await expectText(form, "Better of 2d6");
    const card = await roll(gm);
    await button(card, "Apply").click();
    await expectText(grid(sheet, "Psyche"), "Quarry, fallen");
    await button(card.locator(".dfs-consequence", { hasText: "End the hunt for Wolf" }), "Apply").click();
    await expectState(gm, { names: [] });
  });

  test("Magus has Intellect + 2 attempts, each with its own Drawback, and keeps copies", async () => {
    const { gm, sheet, form, begin } = await holderOf("Magus", { items: ["Spellbook", "Bone Key", "Salt Line"] });
    await loadRolls(gm, DICE.success, DICE.mixed);
    await begin("Practice");
    await form.getByLabel("Copies").fill("3");
    await expectText(form, "from 1 to 2");
    await form.getByLabel("Copies").fill("2");
    await expectText(form, "Add Bone Key to the Psyche ×2");
    await button(await roll(gm), "Next attempt").click();
    await form.getByLabel("Work on").selectOption({ label: "Salt Line" });
    await expectText(await roll(gm), "Magus: attempt 2 of 2");
    await expectSlots(sheet, "Psyche", ["Bone Key", "Bone Key", "Salt Line", "Stress", ""]);
    await expect.poll(() => button(gm, "Next attempt").count()).toBe(0);
  });

  test("Occultist casts with Might and keeps the Spell, at the cost of Fatigue or Trauma", async () => {
    const { gm, form, begin } = await holderOf("Occultist", {
      items: ["Salt Line"],
      remember: ["Salt Line"],
      suffer: ["stress", "stress"],
    });
    await loadRolls(gm, DICE.failure, [1, 8, 8]);
    for (const trauma of [0, 1]) {
      await begin("Cast Spell");
      await form.getByLabel("Might +0").check();
      await roll(gm);
      await expectState(gm, { names: ["Salt Line"], fatigue: 1, stress: 2, trauma });
    }
  });
});
