import { describe, expect, test } from "vitest";
import { CORES, loadDice, openTable } from "../support/table.ts";
import {
  button,
  dragFromPack,
  expectText,
  grid,
  lastCard,
  makeHero,
  openSheet,
  setting,
  sheetOf,
  thing,
  useTool,
} from "./support/dark-fantasy.ts";

const BACKGROUNDS = {
  Scholar: ["intellect", "Literacy", "Spellbook", 2],
  Farmer: ["might", "Nature", "Ration", 0],
  Priest: ["spirit", "Religion", "Holy Symbol", 0],
  Soldier: ["might", "Athletics", "Chainmail", 0],
  Poacher: ["agility", "Tinkering", "Snare Trap", 0],
  Beggar: ["spirit", "Folklore", "Tin Cup", 0],
  Outlaw: ["agility", "Stealth", "Stolen Jewelry", 0],
  Doomsayer: ["intellect", "Speech", "Single-Spell Scroll", 1],
};

function readActors(page) {
  return page.evaluate(() =>
    game.actors.map((actor) => {
      const named = (...types) => actor.items.filter(({ type }) => types.includes(type)).map(({ name }) => name);
      return {
        name: actor.name,
        img: actor.img,
        token: [actor.prototypeToken.actorLink, actor.prototypeToken.name, actor.prototypeToken.texture.src],
        ...actor.toObject().system,
        ...Object.fromEntries(["background", "talent", "skill", "spell", "weapon"].map((type) => [type, named(type)])),
        gear: named("gear", "armor"),
        coins: actor.items.getName("Tin Cup")?.system.coins,
        names: actor.psyche.names,
        readable: actor.profile.spells.every(({ readable }) => readable),
        concepts: actor.profile.concepts,
        overflow: actor.character.inventory.overflow.gear,
      };
    }),
  );
}

describe.each(CORES)("creation on v%i", (core) => {
  test("each background gives a complete, legal character, even with the packs imported", async () => {
    const gm = await (await openTable(core)).join("gm");
    await gm.evaluate(async () => {
      for (const entry of await game.packs.get("dark-fantasy-sorcery.dark-fantasy-backgrounds").getDocuments()) {
        await Item.create(game.items.fromCompendium(entry));
      }
      // Every die shows the same eighth of its faces, so the d8 of backgrounds comes up 1 to 8.
      for (let face = 1; face <= 8; face++) {
        CONFIG.Dice.randomUniform = () => 1 - (face - 0.5) / 8;
        await game.system.api.createAdventurer();
      }
    });
    const company = await readActors(gm);
    expect(company.map(({ background }) => background[0])).toEqual(Object.keys(BACKGROUNDS));
    for (const hero of company) {
      const [stat, skill, gear, spells] = BACKGROUNDS[hero.background[0]];
      expect(Object.values(hero.stats).reduce((a, b) => a + b)).toBe(5);
      expect(hero.stats[stat]).toBeGreaterThan(0);
      expect(hero.skill).toContain(skill);
      expect([new Set(hero.skill).size, new Set(hero.spell).size, hero.talent.length, hero.weapon.length]).toEqual([
        3,
        spells,
        1,
        1,
      ]);
      expect(hero.gear).toEqual([gear, expect.any(String), "Ration"]);
      expect(hero.names).toHaveLength(1);
      expect(new Set(hero.concepts).size).toBe(hero.talent[0] === "Pious" ? 3 : 0);
      expect(Object.values(hero.traits).filter(Boolean)).toHaveLength(3);
      expect(Object.values(hero.traits)).toContain(hero.names[0]);
      expect(hero).toMatchObject({
        readable: true,
        overflow: [],
        token: [true, hero.name, hero.img.replace("/icons/", "/tokens/friendly/")],
      });
    }
    expect(company[0]).toMatchObject({ talent: ["Weapon Master"], traits: { virtue: "Calm", vice: "Cowardly" } });
    expect(company[5].coins).toBe(5);
  });

  test("a player who may not create actors fills a blank one, line by line, and once", async () => {
    const table = await openTable(core);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await button(player, "Roll an Adventurer").click();
    await expectText(player.locator(".notification"), "Ask the GM for a blank adventurer");
    await setting(gm, "startingPsyche", "skills");
    await makeHero(gm);
    await button(await openSheet(player, "Hero"), "Roll this adventurer").click();

    const builder = player.locator(".dfs-builder");
    const pick = async (label, option) => {
      await builder.getByLabel(label, { exact: true }).selectOption({ label: option });
      await builder
        .getByLabel(label, { exact: true })
        .locator("option[selected]", { hasText: option })
        .waitFor({ state: "attached" });
    };
    for (const number of [1, 2, 3, 4]) await pick(`Stat dice ${number}`, "Agility");
    await pick("Background", "Priest");
    await expectText(builder, "+1 Spirit Religion Holy Symbol");
    await pick("Talent", "Magus");
    await expectText(builder, "Magus needs a Spell");
    await loadDice(player, [
      [4, 8],
      [3, 10],
    ]);
    await button(builder, "Reroll the Talent").click();
    await builder.getByLabel("Concept 1").fill("  Rivers ");
    await builder.getByLabel("Concept 2").fill("Mercy");
    await builder.getByLabel("Concept 3").fill("Iron");
    await button(builder, "Reroll: Trinket").click();
    await builder.locator("option[selected]", { hasText: "Beloved Hat" }).waitFor({ state: "attached" });
    await builder.getByLabel("Name", { exact: true }).fill(" Sister  <b>Anne ");
    await button(builder, "Finish").dblclick();

    await expectText(lastCard(gm), "Sister <b>Anne", "Priest", "Pious", "Holy Symbol");
    const company = await readActors(gm);
    expect(company).toMatchObject([
      {
        stats: { might: 0, agility: 4, intellect: 0, spirit: 1 },
        gear: ["Holy Symbol", "Beloved Hat", "Ration"],
        concepts: ["Rivers", "Mercy", "Iron"],
      },
    ]);
    expect(company[0].names.slice(1).toSorted()).toEqual(company[0].skill.toSorted());
    expect(await button(player, "Roll this adventurer").count()).toBe(0);
  });

  test("the sidebar's builder makes a new actor, from a GM's own entries too", async () => {
    const gm = await (await openTable(core)).join("gm");
    await gm.evaluate(() =>
      Item.createDocuments([
        { name: "Ratcatcher", type: "background" },
        { name: "Lucky", type: "talent" },
        { name: "Hex", type: "spell" },
      ]).then(() => {}),
    );
    await gm.getByRole("tab", { name: "Items" }).click();
    await button(gm.locator("#items"), "Ratcatcher").click();
    const item = sheetOf(gm, "Ratcatcher");
    for (const [label, option] of [
      ["Stat", "Agility"],
      ["Skill", "Stealth"],
      ["Gear", "Spellbook"],
    ]) {
      await item.getByLabel(label, { exact: true }).selectOption({ label: option });
      await expectText(item.locator(".dfs-tags"), option);
    }
    await item.getByLabel("Spells").fill("1");
    await gm.keyboard.press("Tab");
    await expectText(item.locator(".dfs-tags"), "Spells: 1");
    await button(item, "Close window").click();

    await gm.getByRole("tab", { name: "Actors" }).click();
    await button(gm, "Roll an Adventurer").click();
    const builder = gm.locator(".dfs-builder");
    await builder.getByLabel("Background", { exact: true }).selectOption({ label: "Ratcatcher" });
    await expectText(builder, "+1 Agility Stealth Spellbook");
    await builder.getByLabel("Spells", { exact: true }).selectOption({ label: "Hex" });
    await builder.getByLabel("Talent", { exact: true }).selectOption({ label: "Lucky" });
    await button(builder, "Finish").click();
    await expectText(gm.locator(".dfs-adventurer"), "Ratcatcher", "Lucky", "Stealth", "Hex Spellbook");
  });

  test("a dropped background grants its benefits once, and removing it takes back the Stat", async () => {
    const table = await openTable(core);
    const [gm] = [await table.join("gm"), await table.join("gm2")];
    await makeHero(gm, { stats: { intellect: 1 } });
    const sheet = await openSheet(gm, "Hero");
    await dragFromPack(gm, "dark-fantasy-backgrounds", "Scholar", grid(sheet, "Inventory"));
    await expectText(grid(sheet, "Skills"), "Literacy");
    await dragFromPack(gm, "dark-fantasy-backgrounds", "Scholar", grid(sheet, "Inventory"));
    await expectText(gm.locator(".notification"), "Delete Scholar first");
    const [hero] = await readActors(gm);
    expect(hero).toMatchObject({
      stats: { intellect: 2 },
      background: ["Scholar"],
      gear: ["Spellbook"],
      readable: true,
    });
    expect(new Set(hero.spell).size).toBe(2);

    await useTool(sheet, thing(sheet, "Scholar"), "Delete");
    await button(gm, "Yes").click();
    await expect
      .poll(() => readActors(gm))
      .toMatchObject([{ stats: { intellect: 1 }, background: [], skill: ["Literacy"] }]);
  });
});
