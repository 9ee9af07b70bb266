import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES } from "../support/table.ts";
import { button, expectText, textOf } from "./support/dark-fantasy.ts";
import { savedWorld } from "./support/saved-world.ts";
import { cardById } from "./support/sorcery.ts";

const { saved, idOf, openSaved } = savedWorld(1);

/** Runs in the page. What each actor's sheet or token shows. */
function readActors() {
  const tokens = game.scenes.contents[0].tokens.filter(({ actorLink }) => !actorLink);
  const read = (actor) => {
    const { system, inventory, psyche, tracks, vitals } = actor;
    const common = {
      items: actor.possessions.map(({ name }) => name),
      effects: actor.effects.map(({ name }) => name),
    };
    if (actor.type === "foe") return { ...common, wounds: system.wounds.value };
    if (inventory) return { ...common, stats: { ...system.stats }, inventory, psyche };
    const tasks = Object.values(vitals.tasks).map(({ name }) => name);
    const { mental, social } = system.chart;
    const numbers = { hp: tracks.physical.value, head: system.locations.head.value, xp: system.xp, mental, social };
    return { ...common, ...numbers, tasks };
  };
  return Object.fromEntries(
    [...game.actors, ...tokens.map(({ actor }) => actor)].map((one) => [one.tableName, read(one)]),
  );
}

const expectActors = (page) => expect.poll(() => page.evaluate(readActors));

const MAUD = {
  items: ["Mail", "Axe", "Purse", "Stealth", "Hush", "Stubborn", "Drover"],
  stats: { might: 2, agility: 1, intellect: 1, spirit: 1 },
  inventory: { capacity: 7, free: 4, fatigue: 1, wounds: 0 },
  psyche: { stress: 0, trauma: 1, names: ["Stealth", "Brave"] },
};
const IVY = {
  hp: 53,
  head: 7,
  xp: 15,
  mental: 3,
  social: 2,
  items: ["Quick", "Vain", "Flask", "Clarity", "Elf"],
  effects: ["Clarity"],
  tasks: ["Research"],
};

describe.each(CORES)("the saved world on v%i", (core) => {
  test("opens whole, and play goes on", async () => {
    const { gm } = await openSaved(core);
    await expectActors(gm).toMatchObject({
      Maud: MAUD,
      Ivy: IVY,
      Bo: { items: ["Rope"] },
      "Felled Troll": { wounds: 1, effects: [expect.any(String)] },
      "Fresh Troll": { wounds: 0, effects: [] },
      "Old Ghoul": { hp: 24, items: ["Bone"], effects: ["Burning"] },
      Ghoul: { hp: 30, items: [], effects: [] },
    });
    const table = `return [game.combat.round, game.combat.turns.length, game.actors.getName("Ivy").actions.left,
      ...["game", "hitLocations", "traumaTest"].map((key) => game.settings.get(game.system.id, key))]`;
    expect(await macro(gm, table)).toEqual([1, 5, 0, "sorcery", "on", "die"]);

    const unopened = await macro(
      gm,
      `const actors = [...game.actors, ...game.scenes.contents[0].tokens.map(({ actor }) => actor)];
      const unopened = [];
      for (const subject of new Set([...actors, ...actors.flatMap(({ items }) => items.contents), ...game.items])) {
        await subject.sheet.render(true);
        if (subject.sheet.element.querySelector("[name=name]").value !== subject.name) unopened.push(subject.name);
        await subject.sheet.close();
      }
      return unopened;`,
    );
    expect(unopened).toEqual([]);

    const card = (label) => cardById(gm, idOf(label));
    await expect
      .poll(() => gm.locator("#chat .chat-message:not(.dfs-inside) .dfs-card").count())
      .toBe(saved.ChatMessage.filter(({ type }) => type !== "base").length);
    expect(await textOf(gm.locator("#chat"))).not.toMatch(/cannot be read|not valid|result changed|no longer/);
    await expectText(card("attack"), "9 − 8 (Old Ghoul)");
    await expectText(card("request"), "The gate");

    for (const label of ["meal", "wound", "skirmish", "taken gift", "spell", "damage", "award", "attack"]) {
      await button(card(label), "Undo").click();
      await button(card(label), "Undo").waitFor({ state: "detached" });
    }
    await button(card("open gift"), "Apply").click();
    await expectActors(gm).toMatchObject({
      Maud: { items: expect.arrayContaining(["Ration", "Rope"]), inventory: { fatigue: 0 }, psyche: { stress: 1 } },
      Bo: { items: ["Lamp"] },
      Ivy: { hp: 60, head: 0, xp: 10, mental: 2, effects: [] },
      "Felled Troll": { wounds: 0, effects: [] },
      "Old Ghoul": { hp: 30, effects: [] },
    });

    await button(card("awaited"), "Defend").click({ modifiers: ["Shift"] });
    await expect.poll(() => macro(gm, `return game.messages.get("${idOf("awaited")}").system.result`)).not.toBeNull();
    await button(gm, "Hotbar 1: Flask").click();
    await expectText(gm.locator(".dfs-action-dialog"), "Flask");
  });

  test("an actor is exported and imported in another world whole", async () => {
    const { gm, empty } = await openSaved(core);
    for (const [name, type] of Object.entries({ Maud: "adventurer", Ivy: "sorcerer" })) {
      const [download] = await Promise.all([
        gm.waitForEvent("download"),
        macro(gm, `game.actors.getName("${name}").exportToJSON()`),
      ]);
      const json = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
      await macro(
        empty,
        `await (await Actor.create({ name: "New", type: "${type}" })).importFromJSON(${JSON.stringify(json)})`,
      );
      const stored = `const { system, items, effects } = game.actors.getName("${name}").toObject();
        return [system, items, effects];`;
      expect(await macro(empty, stored)).toEqual(await macro(gm, stored));
    }
    const { Maud, Ivy } = await gm.evaluate(readActors);
    await expectActors(empty).toEqual({ Maud, Ivy });

    await macro(
      empty,
      `const [maud, ivy] = game.actors.contents; await maud.importFromJSON(JSON.stringify(ivy.toObject()))`,
    );
    await empty.getByText("Maud is unchanged, because that data is of the type Sorcerer").waitFor();
    await expectActors(empty).toEqual({ Maud, Ivy });

    // The cards stayed behind, so the sheet is the way to end an effect or take back a gift.
    await macro(
      empty,
      `const [maud, ivy] = game.actors.contents;
      await maud.takeBack("${idOf("open gift")}-0");
      await ivy.dismiss(Object.keys(ivy.lasting)[0]);
      await ivy.takeDamage(3);`,
    );
    await expectActors(empty).toMatchObject({
      Maud: { items: expect.arrayContaining(["Lamp"]) },
      Ivy: { hp: 50, mental: 2, effects: [] },
    });
  });

  test("a card whose Item, target or actor was deleted is still drawn, and says so", async () => {
    const { gm } = await openSaved(core);
    const card = (label) => cardById(gm, idOf(label));
    await macro(
      gm,
      `for (const actor of game.actors) await actor.deleteEmbeddedDocuments("Item", actor.items.map(({ id }) => id))`,
    );
    await expectText(card("taken gift"), "Rope", "is no longer on the sheet");
    await expectText(card("item"), "Axe");
    await expectText(card("spell"), "Clarity");

    await macro(
      gm,
      `await game.combat.delete(); for (const { id } of game.scenes.contents[0].tokens.contents) await game.scenes.contents[0].tokens.get(id).delete()`,
    );
    for (const label of ["skirmish", "attack", "awaited"]) await expectText(card(label), "no longer exists");

    await macro(gm, `await Actor.deleteDocuments(game.actors.map(({ id }) => id))`);
    for (const label of ["plain roll", "wound", "spell", "award", "request"])
      await expectText(card(label), "no longer exists");
    expect(await textOf(gm.locator("#chat"))).not.toContain("cannot be read");
    expect(await gm.locator("#chat .dfs-consequences button").count()).toBe(0);
  });
});
