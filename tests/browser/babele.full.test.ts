/* Play from packs in which every name and mapped text is in another language. The interface stays English. */
import { describe, expect, test } from "vitest";
import { english, foreign, hasEnglish, translatePacks } from "../support/babele.ts";
import { macro } from "../support/macro.ts";
import { casesIn } from "../support/spell-cases.ts";
import { SPELLS } from "../support/spell-list.ts";
import { CORES, openTable } from "../support/table.ts";
import {
  button,
  DICE,
  expectState,
  expectText,
  lastCard,
  loadRolls,
  makeFoe,
  makeHero,
  sheetOf,
} from "./support/dark-fantasy.ts";
import { builderOf, buildSorcerer } from "./support/sorcery-builder.ts";
import { castAll, makeCast } from "./support/spell-list.ts";

const translatedTable = async (core) => (await openTable(core)).join("gm", { before: translatePacks });
const inEnglish = (data) => JSON.parse(english(JSON.stringify(data)));
const quoted = (words) => JSON.stringify(foreign(words));
const lastItems = (gm) => macro(gm, "return game.actors.contents.at(-1).items.map(({ name }) => name)");

/** Makes everyone that one click makes, on seeded dice, and returns their data without its random ids. */
function makeEveryone(gm) {
  return macro(
    gm,
    `let seed = 7;
    CONFIG.Dice.randomUniform = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
    const namesIn = (pack) => game.packs.get(game.system.id + "." + pack).index.map(({ name }) => name);
    for (let count = 0; count < 10; count++) await game.system.api.createAdventurer();
    for (const name of namesIn("sorcery-archetypes")) await game.system.api.createSorcerer(name);
    for (const role of [...namesIn("dark-fantasy-roles"), ...namesIn("sorcery-roles")]) await game.system.api.createPerson({ role });
    return game.actors.map((actor) => {
      const { name, type, img, system, items } = actor.toObject();
      const kept = items.map(({ name, type, system: { place, book, ...system } }) => ({ name, type, system, slots: place?.slots }));
      return { name, type, img, items: kept, system: { ...system, psyche: actor.psyche?.names } };
    });`,
  );
}

describe.each(CORES)("translated compendia on v%i", (core) => {
  test("Babele is given the mappings, and every converter of ours that they name", async () => {
    const gm = await (await openTable(core)).join("gm");
    const { mappings, converters } = await macro(
      gm,
      `const given = {};
      Hooks.callAll("babele.init", {
        registerMapping: (mappings) => Object.assign(given, { mappings }),
        registerConverters: (converters) => Object.assign(given, { converters: Object.keys(converters) }),
      });
      return given;`,
    );
    expect(mappings).toMatchObject({
      Item: { description: "system.description" },
      Actor: { description: "system.notes" },
    });
    expect(new Set(JSON.stringify(mappings).match(/dfs\w+/g))).toEqual(new Set(converters));
  });

  test("the same dice make the same adventurers, sorcerers and people as in English", async () => {
    const original = await makeEveryone(await (await openTable(core)).join("gm"));
    const made = await makeEveryone(await translatedTable(core));
    expect(new Set(made.map(({ type }) => type))).toEqual(new Set(["adventurer", "sorcerer", "foe", "creature"]));
    expect(made.flatMap(({ items }) => items.map(({ name }) => name)).filter(hasEnglish)).toEqual([]);
    expect(inEnglish(made)).toEqual(original);
  });

  test("both builders work", async () => {
    const gm = await translatedTable(core);
    await button(gm, "Roll an Adventurer").click();
    const builder = gm.locator(".dfs-builder");
    await builder.getByLabel("Background", { exact: true }).selectOption({ label: foreign("Priest") });
    await expectText(builder, `+1 Spirit ${foreign("Religion Holy Symbol")}`);
    await builder.getByLabel("Talent", { exact: true }).selectOption({ label: foreign("Magus") });
    await expectText(builder, `${foreign("Magus")} needs a Spell`);
    await button(builder, "Finish").click();
    await expectText(lastCard(gm), ...["Priest", "Magus", "Religion", "Holy Symbol", "Ration"].map(foreign));
    await button(gm.locator(".application.sheet"), "Close window").click();

    const picks = { race: foreign("Human"), knacks: [foreign("Speed Reading")], flaws: [foreign("Terrible Liar")] };
    await button(await buildSorcerer(gm, { name: "Ola", ...picks }), "Close window").click();
    const identifiers = await macro(gm, `return game.actors.getName("Ola").items.map(({ identifier }) => identifier)`);
    expect(identifiers).toEqual(["human", "speed-reading", "terrible-liar"]);

    await button(gm.locator("#actors"), "Build a Sorcerer").click();
    await button(builderOf(gm), foreign("Firebrand")).click();
    await expectText(builderOf(gm), "0 TO SPEND", "Knacks 2 / 2");
    await builderOf(gm).getByLabel("Name", { exact: true }).fill("Ilse");
    await button(builderOf(gm), "Finish").click();
    await expectText(sheetOf(gm, "Ilse"), "Build points 12 / 12");
    await expect.poll(() => lastItems(gm)).toContain(foreign("Elemental School"));
  });

  test("each of the eight Talents does what the playbook says", async () => {
    const gm = await translatedTable(core);
    await makeFoe(gm, "Wolf", 9);
    const hero = (name, items = [], more = {}) =>
      makeHero(gm, {
        name,
        stats: { might: 2, agility: 1, intellect: 1, spirit: 1 },
        items: [name, ...items].map(foreign),
        ...more,
      });
    const move = async (name, id, options, dice) => {
      await loadRolls(gm, dice);
      return macro(
        gm,
        `const [hero, wolf, other] = ["${name}", "Wolf", "Bastion"].map((name) => game.actors.getName(name));
        const card = await hero.makeMove("${id}", { ${options} });
        await card.system.apply();
        return { dice: card.rolls[0].challengeDice.length, stat: card.rolls[0].challenge.stat, attempts: card.system.attempt.of };`,
      );
    };
    const twoDice = [1, ...DICE.success];
    const spell = String(
      await macro(gm, `return game.packs.get(game.system.id + ".dark-fantasy-spells").index.contents[0].name`),
    );
    const book = ["Spellbook", english(spell)];

    await hero("Bastion");
    await move("Bastion", "defend", `stat: "might"`, DICE.mixed);
    await expectState(gm, { fatigue: 1, wounds: 0 }, "Bastion");

    await macro(gm, `await (await game.actors.getName("Bastion").suffer("wound")).system.apply()`);
    await expectState(gm, { wounds: 1 }, "Bastion");
    await hero("Healer");
    expect(await move("Healer", "tendWounds", "target: other", DICE.success)).toMatchObject({ attempts: 3 });
    await expectState(gm, { wounds: 0 }, "Bastion");

    await hero("Ambusher");
    const ambush = `stat: "agility", edge: ${quoted("From stealth or deception")}`;
    expect(await move("Ambusher", "attack", ambush, twoDice)).toMatchObject({ dice: 2, stat: "agility" });

    await hero("Hunter");
    await move("Hunter", "attack", "target: wolf, quarry: true", twoDice);
    expect(await move("Hunter", "attack", "target: wolf", twoDice)).toMatchObject({ dice: 2 });

    await hero("Weapon Master");
    await move("Weapon Master", "practice", `topic: ${quoted("Swords")}`, DICE.success);
    await expectState(gm, { names: [foreign("Swords")] }, "Weapon Master");
    expect(await move("Weapon Master", "attack", `skill: ${quoted("Swords")}`, twoDice)).toMatchObject({ dice: 2 });

    await hero("Pious");
    await macro(
      gm,
      `await game.actors.getName("Pious").items.contents[0].update({ "system.concepts": [${quoted("Mercy")}] })`,
    );
    await move("Pious", "practice", `concepts: [${quoted("Mercy")}]`, DICE.success);
    await expectState(gm, { names: [foreign("Mercy")] }, "Pious");

    await hero("Magus", book);
    expect(await move("Magus", "practice", `item: "${spell}", copies: 3`, DICE.success)).toMatchObject({ attempts: 3 });
    await expectState(gm, { names: [spell, spell, spell] }, "Magus");
    await move("Magus", "castSpell", `item: "${spell}"`, DICE.mixed);
    await expectState(gm, { names: [spell, spell], stress: 1 }, "Magus");

    await hero("Occultist", book, { remember: [spell] });
    await move("Occultist", "castSpell", `stat: "might"`, DICE.failure);
    await expectState(gm, { names: [spell], fatigue: 1, stress: 0 }, "Occultist");
  });

  test("each of the 42 spells does what the rulebook says, with its knack and its picks", async () => {
    const gm = await translatedTable(core);
    await makeCast(gm);
    const schools = Object.fromEntries(Object.keys(SPELLS).map((school) => [school, "primary"]));
    await gm.evaluate((system) => game.actors.getName("caster").update({ system }).then(Boolean), { schools });
    const cases = Object.keys(SPELLS)
      .flatMap((school) => casesIn(school, "primary"))
      .filter(({ expected }) => expected.result > 0);
    const orders = cases.map(({ order }) => ({
      ...order,
      name: foreign(order.name),
      paired: order.paired && foreign(order.paired),
      stated: [],
    }));
    expect(inEnglish(await gm.evaluate(castAll, orders))).toEqual(
      cases.map(({ expected }) => ({ ...expected, stated: [], undone: true })),
    );

    const { knack, armor } = await macro(
      gm,
      `const caster = game.actors.getName("caster");
      CONFIG.Dice.randomUniform = () => 0.6;
      const blast = async () => (await caster.cast(${quoted("Psychic blast")}, { target: game.actors.getName("target") })).rolls[0].total;
      const before = await blast();
      const signature = await game.packs.get(game.system.id + ".sorcery-knacks").getDocument("knackSignatureSp");
      const [own] = await caster.createEmbeddedDocuments("Item", [signature.toObject()]);
      await own.update({ "system.subject": "psychic-blast" });
      const knack = (await blast()) - before;
      const card = await caster.cast(${quoted("Mutation - Mild")}, { modifier: 30 });
      await card.system.choose(card.rows.find(({ state }) => state === "waiting").index, ${quoted("Armor skin +1")});
      return { knack, armor: Object.values(caster.lasting).flatMap(({ modifiers }) => modifiers) };`,
    );
    expect({ knack, armor }).toEqual({ knack: 3, armor: [{ scope: "armor", amount: 1 }] });
  });
});
