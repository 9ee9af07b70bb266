import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { lastCard, makeFoe, makeHero } from "./support/dark-fantasy.ts";

describe.each(CORES)("Foundry's quirks on v%i", (core) => {
  test("Tab leaves a card's button, and a field whose name has a number in it keeps the focus", async () => {
    const gm = await (await openTable(core)).join("gm");
    await makeHero(gm);
    await macro(gm, `await game.actors.getName("Hero").suffer("fatigue");`);
    const undo = lastCard(gm).getByRole("button", { name: "Undo" });
    await undo.focus();
    await gm.keyboard.press("Tab");
    expect(await undo.evaluate((button) => button.matches(":focus"))).toBe(false);

    await macro(
      gm,
      `const spell = await Item.create({ name: "Bolt", type: "sorcerySpell", system: { roll: "tiered", tiers: [{}] } });
      await spell.sheet.render(true);
      spell.sheet.element.querySelector('[name="system.tiers.0.words"]').focus();
      await spell.sheet.render();`,
    );
    expect(await gm.evaluate(() => document.activeElement.name)).toBe("system.tiers.0.words");
  });

  test("data survives being prepared twice, a batch, a dotted name and a token that is linked later", async () => {
    const gm = await (await openTable(core)).join("gm");
    await makeFoe(gm, "Troll", 5);
    await makeFoe(gm, "Rat", 5);
    const found = await macro(
      gm,
      `const mara = await Actor.create({ name: "Mara", type: "sorcerer" });
      await mara.addEffect({ name: "Tall", scope: "physical", amount: 2 });
      mara.prepareData();

      const [scene] = game.scenes;
      const foes = ["Troll", "Rat"].map((name) => game.actors.getName(name));
      await foes[0].update({ "system.wounds.value": 3 });
      await scene.createEmbeddedDocuments("Token", foes.map(({ id, name }) => ({ name, actorId: id, actorLink: true })));
      await Actor.updateDocuments(foes.map(({ id }) => ({ _id: id, "system.wounds.value": 4 })));
      const floated = previewScrollingTexts.map(({ content }) => content.match(/\\+\\d/)[0]);

      const [token] = await scene.createEmbeddedDocuments("Token", [{ name: "Copy", actorId: mara.id }]);
      const card = await token.actor.takeDamage(1);
      await token.update({ actorLink: true });

      const type = await Item.create({ name: "St. Elmo", type: "damageType" });
      return [mara.system.chart.physical, floated, card.rows.map(({ state }) => state), type.identifier];`,
    );
    expect(found).toEqual([3, ["+1", "+4"], ["missing"], "st-elmo"]);
  });

  test("nothing is written to a deleted token that Foundry still lists", async () => {
    const gm = await (await openTable(core)).join("gm");
    const statuses = await macro(
      gm,
      `const rat = await Actor.create({ name: "Rat", type: "foe" });
      const sources = ["Kept", "Gone"].map((name) => ({ name, actorId: rat.id }));
      const [kept, gone] = await game.scenes.contents[0].createEmbeddedDocuments("Token", sources);
      await gone.delete();
      rat.getDependentTokens = () => [kept, gone];
      gone.actor.sync = () => Promise.reject(new Error("Wrote to a deleted token"));
      await rat.update({ "system.wounds.value": 3 });
      return [...kept.actor.statuses];`,
    );
    expect(statuses).toEqual(["dead"]);
  });
});

test.each(CORES)("a module's subclass of Actor keeps its methods, and ours, on v%i", async (core) => {
  const gm = await (await openTable(core)).join("gm");
  const found = await macro(
    gm,
    `const seen = [];
    CONFIG.Actor.documentClass = class extends CONFIG.Actor.documentClass {
      greet() { return "Hello, " + this.name; }
      _preUpdate(...args) { seen.push(this.type); return super._preUpdate(...args); }
    };
    const mara = await Actor.create({ name: "Mara", type: "sorcerer" });
    await mara.update({ "system.tracks.physical.value": 0 });
    return [mara.greet(), seen, [...mara.statuses], mara instanceof CONFIG.Actor.documentClass];`,
  );
  expect(found).toEqual(["Hello, Mara", ["sorcerer"], ["unconscious"], true]);
});
