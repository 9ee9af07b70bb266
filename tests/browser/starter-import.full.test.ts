import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { button } from "./support/dark-fantasy.ts";
import { savedWorld } from "./support/saved-world.ts";

/** What the starters held before they had scenes. */
const RELEASED = JSON.parse(readFileSync("tests/fixtures/starters-0.1.0.json", "utf8"));

const GAMES = [
  { slug: "dark-fantasy", name: "Dark Fantasy", starter: "Dead Weight", hero: "Hedda Stroud", type: "adventurer" },
  { slug: "sorcery", name: "Sorcery", starter: "The 11:52", hero: "Noor Haddad", type: "sorcerer" },
];

const packed = (
  slug,
) => `const [adventure] = await game.packs.get("dark-fantasy-sorcery.${slug}-starter").getDocuments();
  const contents = adventure.toObject();`;

const everything = (gm) =>
  macro(
    gm,
    `return Object.fromEntries([game.actors, game.items, game.scenes, game.journal, game.folders, game.users]
      .flatMap(({ contents }) => contents).map((one) => [one.uuid, one.toObject()]))`,
  );

/** Each way resolves once the import has ended. */
async function importing(gm, clicks) {
  await macro(gm, `globalThis.imported = new Promise((resolve) => Hooks.once("importAdventure", () => resolve()))`);
  await clicks();
  await button(gm, "Yes").click();
  await gm.evaluate("imported");
}
const WAYS = {
  "the welcome": (gm) => importing(gm, () => button(gm.locator(".dfs-welcome"), "Import again…").click()),
  "the compendium": (gm, slug) =>
    importing(gm, async () => {
      await macro(gm, `${packed(slug)} await adventure.sheet.render(true)`);
      await button(gm, "Import adventure").click();
    }),
};

describe.each(CORES)("on v%i", (core) => {
  describe.each(GAMES)("$starter", ({ slug, name, starter, hero, type }) => {
    test("opens on its landing scene, offers only its characters, and arrives as it was packed", async () => {
      const table = await openTable(core);
      const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
      const welcome = gm.locator(".dfs-welcome");
      await button(welcome, new RegExp(`^${name}`)).click();
      await button(welcome, `Import ${starter}`).click();
      const [landing, map] = await macro(gm, `${packed(slug)} return contents.scenes.map(({ _id }) => _id)`);
      const picture = player.locator(`[data-scene-id="${landing}"][data-sight=all] .map-picture img`);
      await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(1000);

      const characters = RELEASED[slug].Actor.filter((actor) => actor.type === type).map((actor) => actor.name);
      await expect.poll(() => welcome.locator(".dfs-hero strong").allTextContents()).toEqual(characters);
      const open = `return [...game.actors, ...game.items, ...game.journal].filter(({ visible }) => visible).length`;
      expect([await macro(player, open), await gm.evaluate("game.messages.size")]).toEqual([0, 0]);
      // The system fills in a new actor's token, which a packed token would miss.
      const strays = `const traits = ({ actorLink, disposition, sight, texture }) => [actorLink, disposition, sight.enabled, texture.src].join();
        return game.scenes.contents.flatMap(({ tokens }) => tokens.contents)
          .filter((token) => traits(token) !== traits(token.baseActor.prototypeToken)).map(({ name }) => name)`;
      expect(await macro(gm, strays)).toEqual([]);

      await macro(gm, `await game.scenes.get("${map}").activate()`);
      await button(welcome, "Opening scene").click();
      await player.waitForFunction(`canvas.scene.id === "${landing}"`);
    });

    test.each(Object.keys(WAYS))("keeps a played world of the last release, imported again from %s", async (way) => {
      const gm = await (await openTable(core)).join("gm");
      await button(gm.locator(".dfs-welcome"), new RegExp(`^${name}`)).click();
      const story = RELEASED[slug].JournalEntry[0]._id;
      await macro(
        gm,
        `for (const [name, sources] of Object.entries(${JSON.stringify(RELEASED[slug])}))
          await CONFIG[name].documentClass.createDocuments(sources, { keepId: true });
        const hero = game.actors.getName("${hero}");
        await game.system.api.handOut(hero, game.users.getName("player1"));
        await hero.update({ name: "Mine", "system.money": 7 });
        await hero.items.contents.at(-1).delete();
        await game.actors.contents.at(-1).update({ name: "Tamed" });
        await game.items.contents[0]?.update({ name: "Bent" });
        await game.folders.contents[0].update({ name: "Ours" });
        const story = game.journal.get("${story}");
        await story.update({ "ownership.default": 2 });
        await story.pages.contents[0].update({ "text.content": "<p>My own start.</p>" });
        await story.createEmbeddedDocuments("JournalEntryPage", [{ name: "Log" }]);`,
      );
      const { [`JournalEntry.${story}`]: oldStory, ...played } = await everything(gm);
      await WAYS[way](gm, slug);

      const after = await everything(gm);
      for (const [uuid, source] of Object.entries(played)) expect(after[uuid], uuid).toEqual(source);
      const contents = await macro(gm, `${packed(slug)} return contents`);
      const fields = { Actor: "actors", Item: "items", Scene: "scenes", JournalEntry: "journal", Folder: "folders" };
      const uuids = Object.entries(fields).flatMap(([kind, field]) =>
        contents[field].map(({ _id }) => `${kind}.${_id}`),
      );
      expect(uuids.filter((uuid) => !after[uuid])).toEqual([]);

      const { pages, ownership } = after[`JournalEntry.${story}`];
      expect(new Set(pages.map((page) => page.name))).toEqual(
        new Set([...contents.journal[0].pages.map((page) => page.name), "Log"]),
      );
      expect(pages[0].text.content).toContain("[[/clock");
      expect(ownership).toEqual(oldStory.ownership);
      const copy = Object.values(after).find((source) => source.name === `${starter} (earlier version)`);
      expect(copy).toMatchObject({ pages: oldStory.pages, ownership: { default: 0 } });

      // With nothing new to bring, another import changes nothing, and restores only what was deleted.
      await macro(
        gm,
        `await game.journal.get("${story}").pages.contents[0].update({ "text.content": "<p>Mine again.</p>" });
        const map = game.scenes.find(({ tokens, walls }) => tokens.size && walls.size);
        await map.activate();
        await map.tokens.contents[0].update({ x: 0, y: 0, hidden: false });
        await map.walls.contents[0].delete();`,
      );
      const again = await everything(gm);
      await macro(gm, `await game.actors.getName("Tamed").delete()`);
      await WAYS[way](gm, slug);
      const { _id, name: packedName } = RELEASED[slug].Actor.at(-1);
      expect(await everything(gm)).toEqual({
        ...again,
        [`Actor.${_id}`]: expect.objectContaining({ name: packedName }),
      });
    });
  });

  test("both starters join a saved world of format 1 and change nothing in it", async () => {
    const { gm } = await savedWorld(1).openSaved(core);
    const before = await everything(gm);
    for (const { slug } of GAMES) await macro(gm, `${packed(slug)} await adventure.import()`);
    const after = await everything(gm);
    expect(Object.keys(after).length).toBeGreaterThan(Object.keys(before).length);
    for (const [uuid, source] of Object.entries(before)) expect(after[uuid], uuid).toEqual(source);
  });
});
