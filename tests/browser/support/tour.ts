/* A walk through every kind of window, page, dialog and card. It finds nothing by its words, so it works in any language. */
import { expect } from "vitest";
import { macro } from "../../support/macro.ts";
import { openTable } from "../../support/table.ts";
import { makeFoe, makeHero, setting } from "./dark-fantasy.ts";
import { fixDice } from "./gm-table.ts";
import { makeSorcerer } from "./sorcery-builder.ts";

const NAMES = `const [hero, maud, wolf, mara, theo, ogre] = ["Hero", "Maud", "Wolf", "Mara", "Theo", "Ogre"].map((name) => game.actors.getName(name));`;
const PROMPT = ".application.dialog";

/** One user's way around. `visit(page, name, selector)` is called at each stop. */
function guide(page, visit) {
  const run = (body) => macro(page, NAMES + body);
  const close = (selector) =>
    run(
      `for (const app of [...foundry.applications.instances.values()]) if (app.element.matches('${selector}')) await app.close();`,
    );
  const click = (selector) => page.locator(selector).first().dispatchEvent("click");
  const stop = async (name, selector, sign = selector) => {
    await page.locator(sign).first().waitFor();
    await visit(page, name, selector);
  };
  return {
    page,
    run,
    close,
    click,
    stop,
    async sheet(name, document) {
      await close(".application");
      await run(`await (${document}).sheet.render(true)`);
      await stop(name, ".application.sheet");
    },
    /** The preview's own controls, which a phone may have out of sight. Their pseudo-translation begins with the English. */
    shell: (role, name, scope = "body") =>
      page.locator(scope).getByRole(role, { name, includeHidden: true }).dispatchEvent("click"),
    async dialog(name, opener, selector) {
      await click(opener);
      await stop(name, selector);
      await close(selector);
    },
    async pages(name, selector, kind, ids) {
      for (const id of ids) {
        await click(`${selector} .dfs-pages [data-${kind}="${id}"]`);
        await stop(`${name}, ${id}`, selector, `${selector} [data-${kind}="${id}"][aria-current="true"]`);
      }
    },
    async items(pairs) {
      for (const [actor, name] of pairs) await this.sheet(name, `${actor}.items.getName("${name}")`);
    },
    async cards(name) {
      await close(".application");
      await click("#panes [data-pane=chat]");
      await page.waitForFunction(
        `document.querySelectorAll("#chat .chat-message").length === game.messages.filter(({ visible }) => visible).length`,
      );
      await stop(name, "#chat .dfs-card");
      await click("#panes [data-pane=stage]");
    },
  };
}

async function darkFantasy(gm, player) {
  await makeHero(gm.page, {
    items: ["Soldier", "Occultist", "Healer", "Holy Symbol", "Spellbook", "Salt Line", "Mace"],
    remember: ["Athletics", "Salt Line"],
    suffer: ["wound", "wound", "wound", "stress", "trauma"],
    traits: { virtue: "Brave", vice: "Greedy", oddity: "Jaded" },
  });
  await makeHero(gm.page, { name: "Maud", owner: "player2" });
  await makeFoe(gm.page, "Wolf", 3);
  await gm.run(
    `await wolf.update({ "system.wounds.value": 1, "ownership.default": 1 }); await maud.toggleStatusEffect("broken");`,
  );

  await gm.sheet("blank adventurer", "maud");
  await gm.sheet("adventurer", "hero");
  await gm.click(".dfs-slot .dfs-thing.is-weapon button");
  await gm.stop("adventurer, toolbar", ".dfs-adventurer", "[data-tool=move]");
  await gm.dialog("giving", "[data-tool=give]", PROMPT);
  await gm.dialog("deleting", "[data-tool=delete]", PROMPT);
  await gm.click("[data-tool=move]");
  await gm.stop("adventurer, moving", ".dfs-adventurer", ".dfs-target");
  await gm.dialog("adding an item", "[data-section=inventory]", PROMPT);
  for (const move of await gm.page
    .locator("[data-focus^=move-], [data-focus=roll-agility]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.focus))) {
    await gm.dialog(move, `[data-focus="${move}"]`, ".dfs-move-dialog");
  }
  await gm.sheet("foe", "wolf");
  await gm.items(
    ["Soldier", "Healer", "Spellbook", "Salt Line", "Mace", "Chainmail", "Athletics"].map((name) => ["hero", name]),
  );
  await player.sheet("limited view", "wolf");

  await gm.close(".application");
  await gm.click("[data-dfs-button=adventurer]");
  await gm.stop("adventurer's builder", ".dfs-builder");
  await gm.page.locator(".dfs-builder [data-action=finish]").click();
  await gm.page.locator(".dfs-card .dfs-facts").waitFor({ state: "attached" });
  await gm.page.locator(".dfs-adventurer").waitFor();
  await gm.run(`await hero.items.getName("Mace").post();
    CONFIG.Dice.randomUniform = () => 0.9;
    await hero.challenge({ skill: "Athletics" });
    await hero.makeMove("attack", { target: wolf });
    CONFIG.Dice.randomUniform = () => 0.1;
    await hero.makeMove("defend", { target: wolf });
    await hero.challenge({ stat: "spirit" });
    await hero.makeMove("nightsRest", { ate: false, slept: false });`);
}

async function sorcery(gm, player) {
  const items = ["Skykin", "Judo", "First Aid", "Bad Knee", "Pistol", "Riot Armor"];
  const lists = Object.fromEntries(
    ["languages", "degrees", "contacts", "favors"].map((list) => [list, { one: { name: "One" } }]),
  );
  const chart = { physical: 12, mental: 3, sorcery: 4, fame: 0 };
  await setting(gm.page, "hitLocations", "on");
  await fixDice(gm.page, 0.6);
  await makeSorcerer(gm.page, {
    items,
    ...lists,
    chart,
    schools: { augmentation: "primary", wards: "secondary" },
    owner: "player2",
  });
  await makeSorcerer(gm.page, { name: "Theo" });
  await makeSorcerer(gm.page, {
    name: "Ogre",
    type: "creature",
    owner: "gm",
    items,
    tracks: { physical: { value: -5 }, mental: { value: 0 } },
  });
  await gm.run(`await mara.update({ "ownership.default": 2, "system.tracks.social.value": -120 });
    await mara.toggleStatusEffect("burning");
    await mara.cast("Resize", { tier: 2, modifier: 13 });
    await mara.cast("Mutation - Moderate", { tier: 2, modifier: 7 });
    await mara.rollAction({ cells: ["mental", "academics"], tn: 12, extended: true });
    await mara.rollAction({ cells: ["social", "fame"], tn: 12, group: [theo] });
    await mara.attack({ target: theo });
    await (await mara.attack({ target: theo, weapon: mara.items.getName("Pistol") })).system.defend();
    await game.system.api.hazard({ targets: [mara, theo], tn: 16, type: "fire" });`);
  await gm.shell("button", /^Place.* Mara$/);
  await gm.shell("tab", /^Combat/);
  for (const name of [/^Begin/, /^Start/]) await gm.shell("button", name, "#combat");

  await gm.sheet("sorcerer", "mara");
  await gm.page.locator(".dfs-action-pips").waitFor();
  await gm.click("[data-action=pickCell][data-cell=physical]");
  await gm.click("[data-focus=edit-ratings]");
  await gm.stop("sorcerer, editing", ".dfs-sorcerer", ".dfs-steps");
  await gm.pages("sorcerer", ".dfs-sorcerer", "page", ["abilities", "gear", "people", "story", "sorcery"]);
  const actions = await gm.page
    .locator(".dfs-sorcerer [data-focus^=act-]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.focus));
  expect(actions).toContain("act-attack");
  for (const action of actions) await gm.dialog(action, `[data-focus="${action}"]`, ".dfs-action-dialog");
  for (const spell of ["resize", "enchant"])
    await gm.dialog(`casting ${spell}`, `[data-focus="cast-${spell}"]`, ".dfs-action-dialog");
  await gm.dialog("a spell", `[data-action=readSpell][data-spell*=mutation]`, ".dfs-spell-sheet");
  await gm.dialog("defending", "[data-card-action=defend]", ".dfs-action-dialog");
  await gm.dialog("editing damage", "[data-card-action=edit]", PROMPT);
  await player.sheet("observed sorcerer", "mara");
  await player.stop("tray", ".dfs-tray");
  await player.run(`await theo.update({ "system.xp": 10, "system.chart.athletics": 4 })`);
  await player.sheet("sorcerer with points to spend", "theo");
  await player.dialog("level-up", "[data-focus=spend]", ".dfs-level-up");

  await gm.sheet("creature", "ogre");
  await gm.pages("creature", ".dfs-creature", "page", ["sorcery", "abilities"]);
  await gm.items(["Skykin", "Judo", "Pistol"].map((name) => ["mara", name]));
  await gm.sheet("damage type", `await Item.create({ name: "Acid", type: "damageType" })`);
  await gm.run(`const spells = await game.packs.get("dark-fantasy-sorcery.sorcery-spells").getDocuments();
    await Item.create(spells.find(({ name }) => name === "Mutation - Moderate").toObject());`);
  await gm.sheet("editing a spell", `game.items.getName("Mutation - Moderate")`);

  await gm.close(".application");
  await gm.click("[data-dfs-button=sorcerer]");
  await gm.pages("sorcerer's builder", ".dfs-sorcerer-builder", "step", ["race", "concept", "chart", "weak", "flaws"]);
}

async function table(gm, player) {
  const content =
    "<p>[[/challenge might]] [[/move defend]] [[/action physical athletics tn=12]] [[/damage 10 fire]]</p>";
  await gm.close(".application");
  await makeHero(gm.page, { name: "Ivo" });
  await gm.run(
    `await (await JournalEntry.create({ name: "Dungeon", pages: [{ name: "Door", text: { content: "${content}" } }] })).sheet.render(true);`,
  );
  await gm.stop("roll links", ".dfs-link");
  await gm.run(`await game.system.api.request("challenge might", { actors: [hero, game.actors.getName("Ivo")] });
    await game.system.api.request("action physical athletics tn=12");`);
  await gm.click("#chat [data-card-action=answerAll]");
  await gm.page.locator(".dfs-request .dfs-answer").first().waitFor({ state: "attached" });
  await gm.shell("tab", /^Settings/);
  await gm.shell("button", /^Game.* settings/);
  await gm.stop("settings", "#settings-config [data-category=system]");
  await gm.dialog("system check", "[data-key$='.check']", ".dfs-check");
  await gm.close(".application");
  await gm.click("[data-dfs-button=party]");
  await gm.stop("party", ".dfs-party", ".dfs-member-vitals");
  await gm.dialog("asking for a roll", "[data-action=askAction]", PROMPT);
  await gm.dialog("hazard", "[data-action=hazard]", ".dfs-action-dialog");
  await gm.dialog("awarding XP", "[data-action=awardXp]", PROMPT);
  await gm.dialog("passing time", "[data-action=passTime]", PROMPT);
  await gm.dialog("a new clock", "[data-action=newClock]", PROMPT);
  await gm.run(`await game.system.api.clocks.create({ name: "Dungeon", size: 8, value: 3, shown: true })`);
  await gm.stop("party, with a clock", ".dfs-party", ".dfs-party .dfs-clock");
  await gm.close(".application");
  await gm.stop("the GM's clocks", ".dfs-clock-panel");
  await player.stop("a player's clocks", ".dfs-clock-panel");
  await gm.dialog("making a person", "[data-dfs-button=person]", ".dfs-person");
  await gm.run(`for (const actor of [hero, wolf, ogre])
    await canvas.scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);
    await game.combat.delete();`);
  await gm.click("[data-dfs-button=encounter]");
  await gm.stop("encounter", ".dfs-encounter", ".dfs-encounter .dfs-outlook");
}

async function trade(gm, player) {
  await gm.run(`const items = ["Mace", "Chainmail", "Spellbook"].map((name) => hero.items.getName(name).toObject());
    await Actor.create({ name: "Chest", type: "container", items, system: { open: true } });
    await Actor.create({ name: "Smithy", type: "container", items, system: { open: true, shop: true } });`);
  for (const name of ["Chest", "Smithy"]) {
    await gm.sheet(`the GM's ${name}`, `game.actors.getName("${name}")`);
    await player.page.waitForFunction(`game.actors.getName("${name}")`);
    await player.sheet(`a player's ${name}`, `game.actors.getName("${name}")`);
  }
}

async function successor(gm, player) {
  await player.run(`await hero.toggleStatusEffect("dead", { active: true })`);
  await player.sheet("fallen adventurer", "hero");
  await player.click(".dfs-succession button");
  await player.stop("successor's builder", ".dfs-builder");
  await player.click(".dfs-builder [data-action=finish]");
  await gm.close(".application");
  await gm.stop("the GM's tray", ".dfs-tray", ".dfs-tray [data-card-action=accept]");
}

async function cards(gm, player) {
  await gm.cards("the GM's cards");
  await player.cards("a player's cards");
}

async function welcome(gm) {
  await gm.stop("welcome", ".dfs-welcome");
  await gm.click("[data-focus=choose-both]");
  await gm.click("[data-focus=import-darkFantasy]");
  await gm.click("[data-action=handOut]");
  await gm.stop("welcome, starters", ".dfs-welcome", "[data-action=handOut][aria-pressed=true]");
}

async function tour(gmPage, playerPage, visit): Promise<void> {
  const [gm, player] = [guide(gmPage, visit), guide(playerPage, visit)];
  for (const part of [darkFantasy, sorcery, table, trade, successor, cards, welcome]) await part(gm, player);
}

/** Takes the tour as a GM and a player who join with these options, and returns what the checks found at each stop. */
export async function faultsOnTour(core, checks, joining = {}, prepare?): Promise<string[]> {
  const seats = await openTable(core);
  const pages = await Promise.all([seats.join("gm", joining), seats.join("player1", joining)]);
  if (prepare) await Promise.all(pages.map(prepare));
  const faults: string[] = [];
  await tour(...pages, async (page, stop, selector) => {
    for (const check of checks) faults.push(...(await check(page, selector, stop)).map((fault) => `${stop}: ${fault}`));
  });
  return [...new Set(faults)];
}
