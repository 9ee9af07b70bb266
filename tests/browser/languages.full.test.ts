/* Two users read the same cards, each in their own language. */
import { describe, expect, test } from "vitest";
import { readWords } from "../../tools/lang/files.ts";
import { tempFolder } from "../package/fixtures.ts";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { confirmRoll, rollDialog } from "./support/gm-table.ts";

/** A made-up language, with the plural rules and numbers of Ukrainian. Each of its phrases is English with a mark. */
const WORDS = {
  ...Object.fromEntries(Object.entries(readWords("en")).map(([key, words]) => [key, `¤${words}`])),
  "DFS.Trade.Amount.sorcery_amount_few": "¤{amount} few",
  "DFS.Trade.Amount.sorcery_amount_many": "¤{amount} many",
  "DFS.Trade.Title.pay": undefined,
};

const FILES = {
  "module.json": JSON.stringify({ id: "marked", languages: [{ lang: "uk", name: "Marked", path: "uk.json" }] }),
  "uk.json": JSON.stringify(WORDS),
};

const CAST = `const [mara, rook, ghoul, box] = ["Mara", "Rook", "Ghoul", "Box"].map((name) => game.actors.getName(name));`;
const run = (page, code) => macro(page, CAST + code);
const reads = (page, id) => expect.poll(() => page.locator(`#chat [data-message-id="${id}"]`).textContent());

describe.each(CORES)("on v%i", (core) => {
  test("nothing that one user stores is read in their language by another", { timeout: 240_000 }, async () => {
    const table = await openTable(core, { modules: [tempFolder(FILES)] });
    const gm = await table.join("gm", { lang: "uk" });
    const player = await table.join("player1");
    const langOf = (page) => page.evaluate(() => [document.documentElement.lang, game.i18n.lang]);
    expect([await langOf(gm), await langOf(player)]).toEqual([
      ["uk", "uk"],
      ["en", "en"],
    ]);
    await macro(
      gm,
      `await Actor.create({ name: "Mara", type: "sorcerer", ownership: { [game.users.getName("player1").id]: 3 }, system: { money: 5000 } });
      await Actor.create({ name: "Rook", type: "sorcerer", ownership: { [game.users.getName("player2").id]: 3 } });
      await Actor.create({ name: "Box", type: "container" });
      const ghoul = await Actor.create({ name: "Ghoul", type: "creature", prototypeToken: { actorLink: true } });
      const token = await ghoul.getTokenDocument({ x: 100, y: 100, hidden: true });
      await game.scenes.viewed.createEmbeddedDocuments("Token", [token.toObject()]);`,
    );

    // The player's card, in the GM's language, with English where that has no words.
    const paid = await run(player, `return (await mara.pay(1500, rook)).id`);
    await reads(player, paid).toContain("Mara pays $1,500 to Rook.");
    await reads(gm, paid).toMatch(/[^¤]Payment.*¤Mara pays ¤1\s500 many to Rook/s);
    const gift = `return mara.openGifts[0].name`;
    expect([await run(player, gift), await run(gm, gift)]).toEqual(["$1,500", expect.stringMatching(/^¤1\s500 many/)]);

    // The GM's cards, in the player's.
    const spent = await run(gm, `return (await mara.pay(22)).id`);
    await reads(gm, spent).toContain("¤22 few");
    await reads(player, spent).toContain("Mara spends $22.");

    const attack = await run(gm, `return (await ghoul.attack({ target: mara })).id`);
    await reads(gm, attack).toContain("¤Someone unseen");
    await reads(player, attack).toContain("Someone unseen");
    await expect.poll(() => player.locator(".dfs-tray").textContent()).toContain("Someone unseen: Bare hands");

    const note = await run(gm, `await box.update({ "system.open": true });`).then(async () => {
      const found = () => game.messages.find(({ content }) => content.includes("Now open"))?.id;
      return (await gm.waitForFunction(found)).jsonValue();
    });
    await reads(gm, note).toMatch(/¤\s*Now open: Box/);
    await reads(player, note).toMatch(/Now open: Box/);

    await run(gm, `await mara.perform("sorcery.effect", { name: "Blessed", amount: 2, scope: "attack" })`);
    const effect = `return mara.effects.getName("Blessed")?.description`;
    await expect.poll(() => run(gm, effect)).toContain("¤attack rolls");
    await expect.poll(() => run(player, effect)).toBe("<p>+2 attack rolls</p>");

    expect(await player.locator("body").innerHTML()).not.toContain("¤");

    await run(gm, `await game.messages.get("${note}").update({ content: "<p>Rewritten</p>" })`);
    await expect.poll(() => run(player, `return game.messages.get("${note}").content`)).toBe("<p>Rewritten</p>");
  });

  test.each([
    ["de", "W", "Primär"],
    ["pl", "k", "Główny"],
  ])("in %s, a pool has the language's letter for a die, and a fluency its own word", async (lang, die, fluency) => {
    const gm = await (await openTable(core)).join("gm", { lang });
    // A row with 4 in each cell adds a die.
    await macro(
      gm,
      `const system = { chart: { physical: 4, athletics: 4, property: 4 }, languages: { a: { name: "Latin", grade: "primary" } } };
      await (await Actor.create({ name: "Mara", type: "sorcerer", system })).sheet.render(true);`,
    );
    await gm.locator("[data-page=abilities]").first().click();
    await expect.poll(() => gm.locator("[name$='.grade'] :checked").textContent()).toBe(fluency);
    await gm.locator(".dfs-sorcerer [data-perform='sorcery.roll']").click();
    const words = await rollDialog(gm).innerText();
    expect(words).toContain(`3${die}6 + 8`);
    expect(words).toContain(`+1${die}6`);
    expect(words).not.toContain("d6");
    await confirmRoll(gm);
    await expect.poll(() => gm.locator("#chat .dfs-card").last().textContent()).toContain(`+1${die}6`);
  });

  test("the preview refuses a language that no package has", async () => {
    const table = await openTable(core);
    table.expectError(/"lang" must be one of en/);
    await expect(table.join("gm", { lang: "tlh" })).rejects.toThrow('not "tlh"');
  });
});
