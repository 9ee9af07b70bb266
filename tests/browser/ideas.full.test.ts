import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { axeFaults } from "./support/axe.ts";
import { button, DICE, expectText, loadRolls, makeHero, textOf } from "./support/dark-fantasy.ts";
import { run, setMode } from "./support/scene.ts";
import { cardAt, join, rollThrees, spellTable } from "./support/spells.ts";

const DRAWBACKS = "Compendium.dark-fantasy-sorcery.dark-fantasy-play-tables.RollTable.tableDrawbackIde";
const HITCHES = "Compendium.dark-fantasy-sorcery.sorcery-play-tables.RollTable.tableHitchIdeas0";

const resultsOf = (gm, uuid) =>
  macro(gm, `return (await foundry.utils.fromUuid("${uuid}")).results.map(({ name }) => name)`);
const shownOn = async (card) =>
  (await card.locator(".dfs-idea [role=status] > :not(.dfs-hint)").allInnerTexts()).join(" ");

/** Clicks for an idea, and returns it once it has taken the last one's place. */
async function ask(card, label) {
  const before = await shownOn(card);
  await button(card, label).click();
  await expect.poll(() => shownOn(card)).not.toBe(before);
  return shownOn(card);
}

async function challenge(page, outcome, options = "{}") {
  await loadRolls(page, DICE[outcome]);
  const id = await macro(page, `return (await game.actors.getName("Hero").challenge(${options})).id`);
  await rollThrees(page);
  return id;
}

async function expectNoOffer(page, id) {
  await cardAt(page, id).waitFor();
  expect(await cardAt(page, id).locator(".dfs-idea").count()).toBe(0);
}

describe.each(CORES)("ideas on v%i", (core) => {
  test("a Basic Challenge's Drawback offers the GM every idea in turn, and players none", async () => {
    const table = await openTable(core);
    const gm = await table.join("gm");
    await makeHero(gm);
    const player = await table.join("player1");
    await expectNoOffer(gm, await challenge(player, "success"));
    await expectNoOffer(gm, await challenge(player, "mixed", `{ stat: "might" }`));

    const id = await challenge(player, "mixed");
    const [card, all] = [cardAt(gm, id), await resultsOf(gm, DRAWBACKS)];
    const seen = [await ask(card, "Suggest a Drawback")];
    expect(await axeFaults(gm, ".dfs-idea")).toEqual([]);
    while (seen.length <= all.length) seen.push(await ask(card, "Another idea"));
    expect(new Set(seen.slice(0, -1))).toEqual(new Set(all));
    expect(await gm.evaluate(() => document.activeElement.dataset.cardAction)).toBe("idea");
    await expectNoOffer(player, id);
    expect(await macro(player, "return game.messages.size")).toBe(3);

    for (const mode of ["gm", "blind"]) {
      await setMode(player, mode);
      const secret = await challenge(player, "failure");
      expect(all).toContain(await ask(cardAt(gm, secret), "Suggest a Drawback"));
      await expectNoOffer(player, secret);
    }
    // The button would tell the GM how a roll went that they may not see.
    await setMode(player, "self");
    await expectNoOffer(gm, await challenge(player, "failure"));
  });

  test("a hitch offers one, against a TN or a defense, and a miss does not", async () => {
    const { table, gm } = await spellTable(core);
    const player = await join(table, "player2");
    const roll = (options) =>
      run(player, `return (await rook.rollAction({ cells: ["physical", "athletics"], ${options} })).id`);
    await expectNoOffer(gm, await roll("tn: 7"));
    await expectNoOffer(gm, await roll("tn: 9"));
    const [hitch, all] = [await roll("tn: 8"), await resultsOf(gm, HITCHES)];
    expect(all).toContain(await ask(cardAt(gm, hitch), "Suggest a hitch"));
    await expectNoOffer(player, hitch);

    const contest = String(await roll("target: ghoul"));
    await expectNoOffer(gm, contest);
    await run(gm, `await game.messages.get("${contest}").system.defend()`);
    expect(all).toContain(await ask(cardAt(gm, contest), "Suggest a hitch"));

    const miss = await run(player, `return (await rook.attack({ tn: 8 })).id`);
    await expectText(cardAt(gm, miss), "8 − TN 8");
    await expectNoOffer(gm, miss);
  });

  test("the GM's own copy of the table is used, and one that is empty or missing says so", async () => {
    const table = await openTable(core);
    const gm = await table.join("gm");
    const heroId = await makeHero(gm);
    const card = cardAt(gm, await challenge(gm, "failure"));
    const own = (body) => macro(gm, `const [own] = game.tables.contents; ${body}`);
    await own(
      `await game.tables.importFromCompendium(game.packs.get(game.system.id + ".dark-fantasy-play-tables"), "tableDrawbackIde")`,
    );
    await own(
      `await own.update({ name: "Woes" }); await own.deleteEmbeddedDocuments("TableResult", own.results.map(({ id }) => id))`,
    );
    await button(card, "Suggest a Drawback").click();
    await expectText(gm.locator(".notification").last(), "The table “Woes” has no result left to draw.");

    const add = (result) =>
      own(`await own.createEmbeddedDocuments("TableResult", [{ range: [1, 1], ...${JSON.stringify(result)} }])`);
    await add({ name: "Used up", drawn: true });
    await add({ name: "<b>Rain</b>", description: "<p>It <em>pours</em>.</p>" });
    expect(await ask(card, "Suggest a Drawback")).toBe("<b>Rain</b> It pours.");
    await add({ type: "document", name: "Hero", documentUuid: `Actor.${heroId}` });
    await ask(card, "Another idea");
    expect(await textOf(card.locator(".dfs-idea .content-link"))).toBe("Hero");

    await own("await own.delete()");
    const emptyPack = (route) => route.fulfill({ json: { documents: [], folders: [] } });
    const other = await table.join("gm2", {
      before: (page) => page.route("**/dark-fantasy-play-tables.json", emptyPack),
    });
    await button(other, "Suggest a Drawback").click();
    await expectText(other.locator(".notification", { hasText: "The table of ideas is missing" }), DRAWBACKS);
  });
});
