import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { BOTH_CORES, CORES, openTable } from "../support/table.ts";
import { axeFaults } from "./support/axe.ts";
import {
  button,
  dialog,
  expectState,
  expectText,
  lastCard,
  loadRolls,
  makeHero,
  openSheet,
  roll,
  sheetOf,
  textOf,
} from "./support/dark-fantasy.ts";
import { cellOf } from "./support/sorcery-builder.ts";
import { actionDialog, cardById, confirmAction } from "./support/sorcery.ts";

const NAMES = `const [a, b] = game.actors.contents;
  const effect = (name, key, value, mode = 2) => ({ name, changes: [{ key: "system." + key, mode, value }] });
  const give = async (to, ...all) => (await to.createEmbeddedDocuments("ActiveEffect", all))[0];
  const hp = () => [a.tracks.physical, a.toObject().system.tracks.physical, a.rulesState.offsets.physical]
    .map((track) => (track.max ? track.value + "/" + track.max : track)).join(" ");`;
const run = (page, body) => macro(page, NAMES + body);
const read = (page, value) => expect.poll(() => run(page, `return ${value}`));

const row = (sheet, name) => sheet.locator(".dfs-active-effects").getByRole("group", { name, exact: true });
const rows = (sheet) => expect.poll(() => sheet.locator(".dfs-active-effect strong").allInnerTexts());

async function add(page, sheet, name, what, amount) {
  await button(sheet, "Add an Active Effect").click();
  const prompt = page.locator(".dfs-prompt");
  if (name) await prompt.getByLabel("Name").fill(name);
  await prompt.getByLabel("What changes").selectOption({ label: what });
  await prompt.getByLabel("By how much").fill(String(amount));
  await button(prompt, "Add").click();
  await prompt.waitFor({ state: "detached" });
}

describe.each(BOTH_CORES)("Active Effects on v%i", (core) => {
  test("a ring of Might and a curse are made by clicks, and count on the sheet, in the odds and on the card", async () => {
    const gm = await (await openTable(core)).join("gm");
    await makeHero(gm, { stats: { might: 1 } });
    await run(
      gm,
      `await (await a.createEmbeddedDocuments("Item", [{ name: "Ring", type: "gear" }]))[0].sheet.render(true)`,
    );
    const ring = sheetOf(gm, "Ring");
    await add(gm, ring, "", "Might", 2);
    await expectText(row(ring, "Ring"), "Might +2");
    await run(gm, `await a.dropItem(a.items.getName("Ring"))`);
    await expectText(row(ring, "Ring"), "Ring is not carried");
    await expectState(gm, { capacity: 6 });
    await run(gm, `await a.pickUp(a.items.getName("Ring")); await a.items.getName("Ring").sheet.close()`);

    const sheet = await openSheet(gm, "Hero");
    await add(gm, sheet, "<b>Curse</b>", "Every Challenge", -1);
    await expectText(sheet, "Might 3 = 1 +2 (Ring)", "Every Challenge −1 (<b>Curse</b>)", "Might +2 · From Ring");
    expect(await sheet.getByLabel("Might", { exact: true }).inputValue()).toBe("1");
    await expectState(gm, { capacity: 8 });
    expect(await axeFaults(gm, ".dfs-active-effects, .dfs-totals, .dfs-stats")).toEqual([]);

    await button(sheet, "Might Challenge").click();
    await expectText(dialog(gm), "This includes +2 (Ring) and −1 (<b>Curse</b>).", "51.8%");
    await loadRolls(gm, [4, 6, 7]);
    await expectText(await roll(gm), "+2 = 6", "4 (die) +1 (Might) +2 (Ring) −1 (<b>Curse</b>)", "with a Drawback");

    await row(sheet, "Ring").getByRole("switch").focus();
    await gm.keyboard.press("Space");
    await expectText(row(sheet, "Ring"), "It is switched off.");
    await expectState(gm, { capacity: 6 });
    await gm.keyboard.press("Space");
    await expectState(gm, { capacity: 8 });

    await button(sheet, "Edit the effect Ring").click();
    await gm.getByLabel("Key of change 1").fill("system.stats.intellect");
    await button(gm.locator(".active-effect-config"), "Save changes").click();
    await read(gm, "[a.inventory.capacity, a.psyche.capacity, a.system.body.max, a.system.mind.max]").toEqual([
      6, 7, 6, 7,
    ]);

    await button(sheet, "Delete the effect <b>Curse</b>").click();
    await button(gm, "Yes").click();
    await run(gm, `await a.toggleStatusEffect("dead")`);
    await rows(sheet).toEqual(["Ring"]);

    await run(
      gm,
      `await give(a, effect("Rage", "stats.might", "1"));
      await (await Item.create({ name: "Totem", type: "gear" })).sheet.render(true);
      game.items.contents[0].sheet.setPosition({ left: 0, top: 0, width: 450 });`,
    );
    await row(sheet, "Rage").dragTo(sheetOf(gm, "Totem").locator(".dfs-portrait"), {
      sourcePosition: { x: 450, y: 10 },
    });
    await rows(sheetOf(gm, "Totem")).toEqual(["Rage"]);
  });

  test("a sorcerer's ratings, dice, rolls and maximum follow, and the damage stays", async () => {
    const gm = await (await openTable(core)).join("gm");
    await run(
      gm,
      `const mara = await Actor.create({ name: "Mara", type: "sorcerer",
        system: { chart: { physical: 3, athletics: 4, property: 4 } },
        items: [{ name: "Belt", type: "equipment", effects: [effect("Belt", "chart.physical", "1")] }] });
      await (await mara.takeDamage(100)).system.apply();`,
    );
    await read(gm, "hp()").toBe("20/120 20/120 -100");
    const sheet = await openSheet(gm, "Mara");
    await add(gm, sheet, "Vigor", "Maximum HP", 10);
    await add(gm, sheet, "Curse", "Every roll", -2);
    await read(gm, "hp()").toBe("30/130 30/130 -100");
    await expectText(sheet, "Maximum HP 130 = 120 +10 (Vigor)", "Physical 4 = 3 +1 (Belt)");
    await expectText(sheet.locator("[data-line=body]"), "+1d");
    await button(sheet, "Edit ratings").click();
    expect(await sheet.getByRole("spinbutton", { name: "Physical" }).inputValue()).toBe("3");
    await button(sheet, "Edit ratings").click();

    await cellOf(sheet, "physical").click();
    await cellOf(sheet, "athletics").click();
    const terms = ["Physical +3 Belt (Physical) +1 Athletics +4 Curse −2 Belt (Body row) +1d6"];
    await expectText(actionDialog(gm), "3d6 + 6", ...terms);
    await expectText(cardById(gm, await confirmAction(gm, 1, 2, 3)), "= 12", ...terms);

    await run(gm, `await a.items.getName("Belt").update({ "system.equipped": false })`);
    await expectText(row(sheet, "Belt"), "Belt is not equipped");
    await read(gm, "[hp(), a.state, [...a.statuses]]").toEqual(["0/100 0/100 -100", "unconscious", ["unconscious"]]);
    await run(
      gm,
      `await a.addEffect({ name: "Drug", scope: "physical", amount: 1 }); await a.toggleStatusEffect("poison")`,
    );
    await read(gm, "[hp(), a.effects.size]").toEqual(["30/130 30/130 -100", 4]);
    await rows(sheet).toEqual(["Vigor", "Curse", "Belt"]);

    await run(
      gm,
      `await a.update({ "system.tracks.physical.value": 125 });
      await give(a, { ...effect("Giant", "tracks.physical.max", "2", 1), duration: { seconds: 60 } });`,
    );
    await read(gm, "hp()").toBe("245/250 245/250 -5");
    await expectText(row(sheet, "Giant"), "Maximum HP ×2 · 60 seconds left");
    await run(gm, "await game.time.advance(60)");
    await read(gm, "hp()").toBe("125/130 125/130 -5");
    await expectText(row(sheet, "Giant"), "Its time has run out.");

    await run(
      gm,
      `const wolf = await Actor.create({ name: "Wolf", type: "creature" });
      const source = (await wolf.getTokenDocument()).toObject();
      const tokens = await game.scenes.contents[0].createEmbeddedDocuments("Token", [source, source]);
      await (await tokens[0].actor.takeDamage(4)).system.apply();
      await give(tokens[0].actor, effect("Alpha", "tracks.physical.max", "10"));
      await give(wolf, effect("Pack", "tracks.physical.max", "5"));`,
    );
    await read(
      gm,
      "game.scenes.contents[0].tokens.map(({ actor }) => actor.toObject().system.tracks.physical)",
    ).toMatchObject([
      { value: 41, max: 45 },
      { value: 35, max: 35 },
    ]);

    if (core === 13) return;
    await run(
      gm,
      `const late = (key) => ({ key: "system." + key, type: "add", value: 1, phase: "final" });
      await give(a, { name: "Late", system: { changes: [late("chart.physical"), late("tracks.physical.max")] } });`,
    );
    await read(gm, "[hp(), a.system.chart.physical]").toEqual(["156/161 156/161 -5", 5]);
  });

  test("bad values break nothing, and an opponent's effects stay the GM's", async () => {
    const table = await openTable(core);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    const found = await run(
      gm,
      `CONFIG.Dice.randomUniform = () => 0.6;
      const found = {};
      const keys = { adventurer: ["stats.might", "bonuses.challenge", "extraSlots"], foe: ["wounds.max"],
        creature: ["chart.mental", "tracks.physical.max", "bonuses.roll"] };
      for (const [type, paths] of Object.entries(keys)) {
        const actor = await Actor.create({ name: type, type });
        await actor.sheet.render(true);
        for (const value of ["1.6", "lots", "-500", "1e300"]) {
          const changes = paths.flatMap((path) => effect("", path, value).changes);
          const made = await give(actor, { name: "Odd", changes });
          await actor.sheet.render(true);
          const card = await (actor.challenge?.({ stat: "might" }) ?? actor.rollAction?.({ cells: ["mental", "mental"] }));
          actor.prepareData();
          const numbers = paths.map((path) => foundry.utils.getProperty(actor.system, path));
          (found[type] ??= []).push([...numbers, card?.rolls[0].total].join(" ").trim());
          await made.delete();
        }
        await actor.sheet.close();
      }
      return found;`,
    );
    // Every d6 is a 3.
    expect(found).toEqual({
      adventurer: ["2 2 2 7", "0 0 0 3", "0 -20 -4 -17", "20 20 20 43"],
      foe: ["5", "3", "1", "99"],
      creature: ["3 32 2 14", "1 30 0 8", "0 1 -99 -96", "12 9999 99 129"],
    });

    for (const [name, key, call, seen] of [
      ["adventurer", "bonuses.challenge", "challenge()", "3 (die) +5 (modifier)"],
      ["creature", "bonuses.roll", `rollAction({ cells: ["mental", "mental"] })`, "+7 = 13"],
    ]) {
      await run(
        gm,
        `const actor = game.actors.getName("${name}");
        await give(actor, effect("Secret pact", "${key}", "5"));
        await actor.${call};`,
      );
      await expectText(lastCard(gm), "Secret pact");
      await expectText(lastCard(player), seen);
      expect(await lastCard(player).innerHTML()).not.toContain("Secret pact");
    }

    await run(gm, `await b.update({ "system.wounds.value": 3, "ownership.default": 2 })`);
    const foe = await openSheet(gm, "foe");
    await add(gm, foe, "Tough", "Wounds it can take", 2);
    await read(gm, "[b.toObject().system.endurance, b.statuses.size]").toEqual([{ value: 2, max: 5 }, 0]);
    const observed = await openSheet(player, "foe");
    await expectText(observed, "Wounds it can take 5 = 3 +2 (Tough)");
    expect(await textOf(row(observed, "Tough"))).toBe("Tough Wounds it can take +2");
    expect(await observed.locator(".dfs-active-effects button").count()).toBe(0);
    await add(gm, foe, "Strange", "Something else, in Foundry's own form", 1);
    await expectText(gm.locator(".active-effect-config"), "Active Effect: Strange");
  });
});

test.each(CORES)("the card credits the second die that was ticked on v%i", async (core) => {
  const gm = await (await openTable(core)).join("gm");
  await makeHero(gm);
  await run(
    gm,
    `const talent = (name, ...labels) => ({ name, type: "talent",
      system: { effects: Object.fromEntries(labels.map((label, index) => ["e" + index, { type: "edge", move: "defend", label }])) } });
    await a.createEmbeddedDocuments("Item", [talent("Hunter", "At night", "In woods"), talent("Brawler", "Unarmed")]);`,
  );
  const sheet = await openSheet(gm, "Hero");
  for (const [ticked, credit] of [
    ["In woods", "Hunter: In woods"],
    ["Unarmed", "Brawler"],
  ]) {
    await button(sheet, "Defend").click();
    await dialog(gm).getByLabel(ticked).check();
    await loadRolls(gm, [2, 5, 1, 1]);
    await expectText(await roll(gm), `5 (better die, ${credit})`);
  }
});
