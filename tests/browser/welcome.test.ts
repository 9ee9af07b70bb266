import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable, untilReady } from "../support/table.ts";
import { button, lastCard } from "./support/dark-fantasy.ts";
import { rollDialog } from "./support/gm-table.ts";

const GAMES = [
  {
    name: "Dark Fantasy",
    toRoll: ["Might Challenge"],
    types: ["Adventurer", "Foe", "Container"],
    items: ["Armor", "Background", "Gear", "Skill", "Spell", "Talent", "Weapon"],
    builder: "Roll an Adventurer",
    other: "creature",
  },
  {
    name: "Sorcery",
    toRoll: [/^Physical \d/, /^Athletics \d/],
    types: ["Sorcerer", "Creature", "Container"],
    items: ["Damage type", "Equipment", "Flaw", "Knack", "Race", "Sorcery spell"],
    builder: "Build a Sorcerer",
    other: "foe",
  },
];

const holdings = (gm) =>
  macro(
    gm,
    `return game.users.filter(({ isGM }) => !isGM).map((user) =>
      [user.character?.name, ...game.actors.filter((actor) => actor.testUserPermission(user, "OWNER")).map(({ name }) => name)])`,
  );

describe.each(CORES)("a new world on v%i", (core) => {
  test.each(GAMES)("goes to a player's first roll of $name in at most 10 clicks", async (played) => {
    const table = await openTable(core);
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    const welcome = gm.getByRole("complementary", { name: "Welcome" });
    await welcome.waitFor();
    expect(await gm.evaluate("document.activeElement.tagName")).toBe("BODY");
    for (const page of [gm, player]) {
      await macro(page, `globalThis.clicks = 0; addEventListener("pointerdown", () => clicks++, true)`);
    }

    await button(welcome, new RegExp(`^${played.name}`)).click();
    await button(welcome, /^Import /).click();
    await button(welcome, /^Give .* to player1$/)
      .first()
      .click();
    for (const name of played.toRoll) await button(player.locator(".application.sheet"), name).click();
    await rollDialog(player).locator("[type=submit]").click();
    await lastCard(gm).waitFor();

    const rolled = `const [card] = game.messages; return [card.author.name, card.rolls.length, card.roller === card.author.character]`;
    expect(await macro(gm, rolled)).toEqual(["player1", 1, true]);
    const clicks = Number(await gm.evaluate("clicks")) + Number(await player.evaluate("clicks"));
    expect(clicks).toBe(4 + played.toRoll.length);
    expect(clicks).toBeLessThanOrEqual(10);
    expect(await player.locator(".dfs-welcome").count()).toBe(0);

    const buttons = (page) => page.locator("#actors .dfs-directory-button:visible").allInnerTexts();
    expect([await buttons(gm), await buttons(player)]).toEqual([
      [played.builder, "Party", "Encounter", "Make a Person"],
      [played.builder],
    ]);
    await button(gm, "Create Actor").click();
    await expect.poll(() => gm.getByRole("dialog").getByRole("option").allTextContents()).toEqual(played.types);
    await gm.keyboard.press("Escape");
    await gm.getByRole("tab", { name: "Items" }).click();
    await button(gm, "Create Item").click();
    const offered = async () => (await gm.getByRole("dialog").getByRole("option").allTextContents()).toSorted();
    await expect.poll(offered).toEqual(played.items);
    await gm.keyboard.press("Escape");
    const opens = `const { sheet } = await Actor.create({ name: "Stray", type: "${played.other}" });
      await sheet.render(true);
      const { rendered } = sheet;
      await sheet.close();
      return rendered;`;
    expect(await macro(gm, opens)).toBe(true);
    for (const link of ["Scenario", "Rules"]) {
      await button(welcome, link).click();
      await button(gm.locator(".journal-sheet"), "Close window").click();
    }
  });

  test("gives each character to one player, who keeps it through another import", async () => {
    const gm = await (await openTable(core)).join("gm");
    const welcome = gm.locator(".dfs-welcome");
    const give = (character, user) => button(welcome, `Give ${character} to ${user}`).click();
    const pressed = () =>
      welcome.locator("[aria-pressed=true]").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    for (const name of ["Both games", "Import Dead Weight", "Import The 11:52"]) await button(welcome, name).click();
    await give("Hedda Stroud", "player1");
    await give("Noor Haddad", "player1");
    await expect.poll(pressed).toEqual(["Give Hedda Stroud to player1", "Give Noor Haddad to player1"]);
    await give("Hedda Stroud", "player2");
    const oneEach = [
      ["Noor Haddad", "Noor Haddad"],
      ["Hedda Stroud", "Hedda Stroud"],
    ];
    await expect.poll(() => holdings(gm)).toEqual(oneEach);

    // Once from the welcome, and once as the compendium does it.
    await macro(
      gm,
      `await game.actors.getName("Hedda Stroud").update({ name: "Hed" });
      await game.journal.getName("The 11:52").update({ "ownership.default": 2 });
      await game.actors.getName("Noor Haddad").update({ name: "Nora" });`,
    );
    await button(welcome, "Import again…").first().click();
    await button(gm, "Yes").click();
    await macro(
      gm,
      `await (await game.packs.get("dark-fantasy-sorcery.sorcery-starter").getDocuments())[0].import({ dialog: false })`,
    );
    expect(await holdings(gm)).toEqual([
      ["Nora", "Nora"],
      ["Hed", "Hed"],
    ]);
    await expect.poll(pressed).toEqual(["Give Hed to player2", "Give Nora to player1"]);
    expect(await macro(gm, `return game.journal.getName("The 11:52").ownership.default`)).toBe(2);

    // An owner whom the GM has added by hand stays one, and the welcome shows it.
    await macro(
      gm,
      `await game.actors.getName("Teo Marsh").update({ ["ownership." + game.users.getName("player1").id]: 3 })`,
    );
    await give("Teo Marsh", "player2");
    await expect
      .poll(async () => (await pressed()).slice(2))
      .toEqual(["Give Teo Marsh to player1", "Give Teo Marsh to player2"]);
  });

  test("keeps its welcome until it is closed, and its settings by game", async () => {
    const table = await openTable(core);
    const gm = await table.join("gm");
    const welcome = gm.locator(".dfs-welcome");
    const settings = gm.locator("#settings-config");
    const headings = () => settings.locator("h2").allTextContents();
    await button(welcome, /^Dark Fantasy/).click();
    await button(welcome, /^Import /).dblclick();

    const give = (character, user) => button(welcome, `Give ${character} to ${user}`).click();
    await give("Hedda Stroud", "player1");
    await give("Osric Pell", "player1");
    await expect.poll(() => holdings(gm)).toEqual([["Osric Pell", "Hedda Stroud", "Osric Pell"], [undefined]]);
    await give("Osric Pell", "player2");
    await expect
      .poll(() => holdings(gm))
      .toEqual([
        ["Hedda Stroud", "Hedda Stroud"],
        ["Osric Pell", "Osric Pell"],
      ]);
    await give("Hedda Stroud", "player1");
    await expect.poll(() => holdings(gm)).toEqual([[undefined], ["Osric Pell", "Osric Pell"]]);

    await macro(gm, `await game.actors.getName("Osric Pell").update({ name: "Oz" })`);
    await button(welcome, "Import again…").click();
    await button(gm, "No").click();
    await button(welcome, "Open Oz").waitFor();
    await button(welcome, "Close the welcome").click();
    await gm.waitForFunction(`game.settings.get("dark-fantasy-sorcery", "welcome") === "closed"`);
    await gm.reload();
    await untilReady(gm);

    await gm.getByRole("tab", { name: "Settings" }).click();
    await button(gm, "Game settings").click();
    await expect.poll(headings).toEqual(["This world", "Dark Fantasy"]);
    expect([await welcome.count(), await settings.getByLabel("Hit locations").count()]).toEqual([0, 0]);
    await settings.getByLabel("This world plays").selectOption("Both games");
    await button(settings, "Save changes").click();
    await settings.waitFor({ state: "detached" });
    await button(gm, "Game settings").click();
    await expect.poll(headings).toEqual(["This world", "Dark Fantasy", "Sorcery"]);
    await button(settings, "Open the welcome").click();
    await button(settings, "Close window").click();
    await button(welcome, "Both games").click();
    await button(welcome, "Import The 11:52").waitFor();

    // A player who was away finds their sheet open.
    const late = await table.join("player2");
    await expect.poll(() => late.locator('.sheet [name="name"]').inputValue()).toBe("Oz");
  });
});
