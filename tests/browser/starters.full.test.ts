import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";

/** Turns to each page of a journal, and returns what is wrong on it. */
async function faultsIn(page: Page, journal: string): Promise<string[]> {
  const faults = await macro(
    page,
    String.raw`const journal = ${journal};
    const faults = [];
    for (const { id, name } of journal.pages) {
      await journal.sheet.render({ force: true, pageId: id });
      const content = journal.sheet.element.querySelector(".journal-page-content");
      if (content.querySelector("h2").textContent !== name || !content.querySelector("p, li, td")) faults.push(name);
      faults.push(...[...content.querySelectorAll(".broken, .is-wrong")].map(({ textContent }) => textContent));
      faults.push(...(content.textContent.match(/(@UUID|\]\(|\[\[)\S*/g) ?? []));
      if (content.scrollWidth > content.clientWidth) faults.push(name + " is too wide");
    }
    await journal.sheet.close();
    return journal.pages.size > 3 ? faults : ["too few pages"];`,
  );
  return faults as string[];
}

const GAMES = [
  { game: "dark-fantasy", title: "Dead Weight", type: "adventurer" },
  { game: "sorcery", title: "The 11:52", type: "sorcerer" },
];

test.each(CORES)("each starter imports, and its sheets and pages open, on v%i", async (core) => {
  const gm = await (await openTable(core)).join("gm", { theme: core === 13 ? "light" : "dark" });
  await gm.getByRole("tab", { name: "Compendia" }).click();
  for (const { game, title, type } of GAMES) {
    const pack = gm.locator(`[data-pack$="${game}-starter"]`);
    await pack.locator("> summary").click();
    await pack.getByRole("button", { name: title, exact: true }).click();
    await gm.getByRole("button", { name: "Import adventure" }).click();
    await gm.getByRole("button", { name: "Import adventure" }).waitFor({ state: "detached" });

    const characters = await macro(
      gm,
      `const opened = [];
      for (const actor of game.actors.filter(({ folder }) => folder.folder.name === "${title}")) {
        await actor.sheet.render(true);
        const named = actor.sheet.element.querySelector('[name="name"]').value === actor.name;
        if (actor.type === "${type}") opened.push([named, actor.prototypeToken.actorLink, actor.isBlank]);
        await actor.sheet.close();
      }
      return opened;`,
    );
    expect(characters).toEqual(Array.from({ length: 4 }, () => [true, true, false]));
    expect(await faultsIn(gm, `game.journal.getName("${title}")`)).toEqual([]);
  }
});

test.each(CORES)("a player can read every page of both games' rules on v%i", async (core) => {
  const player = await (await openTable(core)).join("player1");
  for (const { game } of GAMES) {
    const rules = `(await game.packs.get("dark-fantasy-sorcery.${game}-rules").getDocuments())[0]`;
    expect(await faultsIn(player, rules)).toEqual([]);
  }
});
