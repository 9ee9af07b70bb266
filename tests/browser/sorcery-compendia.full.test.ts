/* Sorcery's poisons, diseases, creatures, shops and tables, by clicks. */
import { describe, expect, test } from "vitest";
import { CORES, loadDice } from "../support/table.ts";
import { armedTable, expectValue, run } from "./support/afflictions.ts";
import { button, expectText, lastCard, openSheet, sheetOf } from "./support/dark-fantasy.ts";
import { cardById, closeSheets, confirmAction, expectMage, fillAction, loadD6, posting } from "./support/sorcery.ts";
import { buy, expectMoney, openContainer } from "./support/trade.ts";

/** The name, how often it strikes, and after two strikes the HP lost and the penalty to rolls. */
const AFFLICTIONS = {
  poison: [
    ["Nightcap", "round", 2, 6],
    ["Riot Gas", "round", 2, 4],
    ["Splinter Oil", "round", 20, 0],
    ["Anchor", "round", 2, 6],
    ["Heir’s Friend", "day", 24, 0],
    ["Left-Handed Sugar", "day", 8, 3],
  ],
  disease: [
    ["Cut Sickness", "day", 6, 1],
    ["Tunnel Lung", "day", 8, 2],
    ["Glass Pox", "day", 16, 0],
    ["Earworm", "day", 4, 3],
    ["Stranger’s Cold", "day", 28, 3],
    ["The Fade", "day", 2, 6],
  ],
};

async function unfold(gm, name) {
  await gm.getByRole("tab", { name: "Compendia" }).click();
  const pack = gm.locator(`[data-pack$=".${name}"]`);
  if ((await pack.getAttribute("open")) === null) await pack.locator("> summary").click();
  return pack;
}

async function importActor(gm, pack, name) {
  await button(await unfold(gm, pack), `Import ${name}`).click();
  await gm.waitForFunction((wanted) => Boolean(game.actors.getName(wanted)), name);
}

/** Attacks Mara from an open sheet with two sixes, against her two ones, and applies the card. */
async function hitMara(gm, sheet, weapon, modifier = 0) {
  await run(gm, `canvas.scene.tokens.getName("Mara").object.setTarget(true)`);
  await button(sheet, `Attack with ${weapon}`).click();
  await fillAction(gm, { Modifier: modifier });
  const card = cardById(gm, await confirmAction(gm, 6, 6));
  await closeSheets(gm);
  await loadD6(gm, 1, 1);
  await button(card, "Defend").click({ modifiers: ["Shift"] });
  await button(card, /^(Apply|Take \d+)/).click();
}

describe.each(CORES)("Sorcery's compendia on v%i", (core) => {
  test.each(Object.keys(AFFLICTIONS))(
    "each %s takes hold, strikes and is ended",
    { timeout: 180_000 },
    async (status) => {
      const [gm] = await armedTable(core);
      for (const [name, every, lost, penalty] of AFFLICTIONS[status]) {
        await run(
          gm,
          `const gear = await game.packs.get("dark-fantasy-sorcery.sorcery-gear").getDocuments();
        await ghoul.createEmbeddedDocuments("Item", [gear.find(({ name }) => name === "${name}").toObject()]);
        await mara.update({ "system.tracks.physical.value": 60 });`,
        );
        await hitMara(gm, await openSheet(gm, "Ghoul"), name);
        await expectMage(gm, "Mara", { hp: 60, statuses: [status] });

        const row = (await openSheet(gm, "Mara")).getByRole("group", { name });
        if (every === "day") await run(gm, "await game.system.api.passTime({ days: 2, rest: [] })");
        else for (const _ of [1, 2]) await posting(gm, () => button(row, /Suffer a round/).click());
        await expectMage(gm, "Mara", { hp: 60 - lost });
        await expectValue(gm, `mara.pool(["physical", "athletics"]).bonus`, 4 - penalty);

        await button(row, /Roll to end/).click();
        await fillAction(gm, { Modifier: 3 });
        await confirmAction(gm, 6, 6);
        await expectMage(gm, "Mara", { statuses: [] });
        await closeSheets(gm);
      }
    },
  );

  test("an imported creature attacks with its own body", async () => {
    const [gm] = await armedTable(core);
    await importActor(gm, "sorcery-creatures", "Terror Bird");
    await hitMara(gm, await openSheet(gm, "Terror Bird"), "Hatchet Beak");
    // 12 + 6 against 2 + 4 is a result of 12, and the beak adds 11.
    await expectMage(gm, "Mara", { hp: 60 - 23 });
  });

  test("every archetype makes a sorcerer with its own race and chart", async () => {
    const [gm] = await armedTable(core);
    const pairs = await run(
      gm,
      `const read = ({ system: { chart, fly }, items }) => ({ chart, fly, items: items.map(({ name }) => name).sort() });
      const pairs = [];
      for (const one of await game.packs.get("dark-fantasy-sorcery.sorcery-archetypes").getDocuments())
        pairs.push([read((await game.system.api.createSorcerer(one.name)).toObject()), read(one.toObject())]);
      return pairs;`,
    );
    expect(pairs).toHaveLength(10);
    for (const [made, packed] of pairs) expect(made).toEqual(packed);
  });

  test("a player buys from an imported shop, once the GM opens it", async () => {
    const [gm, player] = await armedTable(core, "player1");
    const name = "Brandt’s Hardware";
    await importActor(gm, "sorcery-shops", name);
    await run(gm, `await mara.update({ "system.money": 100 })`);
    await (await openSheet(gm, name)).getByLabel("Open to players").check();
    await buy(player, await openContainer(player, name), "Crowbar");
    await expectMoney(gm, { Mara: 75, [name]: 2525 });
  });

  test("a drawn encounter links to its creature", async () => {
    const [gm] = await armedTable(core);
    await button(await unfold(gm, "sorcery-play-tables"), "Street Encounters (House)").click();
    await loadDice(gm, [[11, 12]]);
    await button(gm, "Draw result").click();
    await expectText(lastCard(gm), "The wrong address");
    await lastCard(gm).locator("a.content-link", { hasText: "Bailiff" }).click();
    const sheet = sheetOf(gm, "Bailiff");
    await button(sheet, "Story").click();
    await expectText(sheet, "Seven feet of gray overcoat", "One makes an ordinary fight");
  });
});
