import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { button, makeHero, openSheet, setting } from "./support/dark-fantasy.ts";
import { MARKUP } from "./support/gm-table.ts";
import { makeSorcerer } from "./support/sorcery-builder.ts";

/** What is left of each paper's width between the margins, in CSS pixels. */
const PAPERS = { A4: 703, Letter: 725 };

/** Clicks a button, and opens what the browser was asked to print as a page of its own. */
async function printed(page, control) {
  await control.click();
  const html = await (await page.waitForFunction("globalThis.printed")).jsonValue();
  await page.evaluate("delete globalThis.printed");
  const paper = await page.context().newPage();
  const address = new URL("paper", page.url()).href;
  await paper.route(address, (route) => route.fulfill({ contentType: "text/html", body: `<!doctype html>${html}` }));
  await paper.goto(address);
  await paper.emulateMedia({ media: "print" });
  await paper.evaluate("document.fonts.ready");
  return paper;
}

function clipped() {
  const spills = (box) => box.clientWidth > 0 && box.scrollWidth > box.clientWidth + 1;
  return [...document.querySelectorAll("html, main *")].filter(spills).map(({ outerHTML }) => outerHTML.slice(0, 99));
}

async function expectPaper(page, control, { pages, has, lacks = [] as string[] }) {
  const paper = await printed(page, control);
  const words = (await paper.locator("main").textContent()).replaceAll(/\s+/g, " ");
  expect(has.filter((part) => !words.includes(part))).toEqual([]);
  expect(lacks.filter((part) => words.includes(part))).toEqual([]);
  for (const [format, width] of Object.entries(PAPERS)) {
    await paper.setViewportSize({ width, height: 1000 });
    expect(await paper.evaluate(clipped), format).toEqual([]);
    const pdf = (await paper.pdf({ format, tagged: true, outline: true })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)?.length, format).toBe(pages);
    // The outline is made of the headings that were drawn, and Notes is the last. The fonts are the system's own.
    expect(pdf).toContain("/Title (Notes)");
    expect(pdf).toMatch(/\/FontName \/\w+\+(GrenzeGotisch|Oxanium)/);
  }
  await paper.close();
}

async function joinWithPrinter(table, user) {
  const page = await table.join(user, { theme: "dark" });
  await page.addInitScript("window.print = () => { top.printed = document.documentElement.outerHTML }");
  return page;
}

test.each(CORES)(
  "an adventurer prints on two pages of A4 or Letter, and so does a blank sheet, on v%i",
  async (core) => {
    const gm = await joinWithPrinter(await openTable(core), "gm");
    await makeHero(gm, {
      name: MARKUP,
      items: ["Soldier", "Occultist", "Holy Symbol", "Spellbook", "Salt Line", "Mace"],
      remember: ["Athletics"],
      suffer: ["wound", "stress"],
      stats: { might: 3, agility: 0, intellect: 2, spirit: 1 },
      traits: { virtue: "Brave", vice: MARKUP, oddity: "Long".repeat(20) },
      notes: "<p>Owes the <em>miller</em> a goat.</p>",
    });
    const sheet = await openSheet(gm, MARKUP);
    const always = ["Inventory", "Psyche", "Night's Rest"];
    const own = [
      `Name${MARKUP}`,
      `Vice${MARKUP}`,
      "Soldier",
      "Might 4",
      "Chainmail",
      "×Stress",
      "Occultist",
      "miller a goat",
    ];
    await expectPaper(gm, button(sheet, "Print"), { pages: 2, has: [...always, ...own] });
    await expectPaper(gm, button(sheet, "Print blank"), { pages: 2, has: always, lacks: [...own, "×", "Brave"] });
    expect(await gm.locator("iframe").count()).toBe(1);
  },
);

test.each(CORES)(
  "an observer prints all of a sorcerer on three pages, and a limited viewer nothing, on v%i",
  async (core) => {
    const table = await openTable(core);
    const [gm, viewer] = await Promise.all([table.join("gm"), joinWithPrinter(table, "player2")]);
    await setting(gm, "hitLocations", "on");
    await makeSorcerer(gm, {
      name: MARKUP,
      items: ["Skykin", "Judo", "Bad Knee", "Pistol", "Riot Armor"],
      chart: { physical: 3, sorcery: 4, fame: 0 },
      schools: { elemental: "primary", wards: "secondary" },
      languages: { one: { name: "Basque" } },
      degrees: { one: { name: "Optics" } },
      contacts: { one: { name: MARKUP, friendship: 2 } },
      favors: { one: { name: "The mayor" } },
      concept: { present: { home: "Duluth" } },
      notes: "<p>Afraid of geese.</p>",
    });
    const permit = (level) => macro(gm, `await game.actors.contents[0].update({ "ownership.default": ${level} })`);
    await permit(2);
    await viewer.waitForFunction("game.actors.contents[0]?.permission === 2");
    const sheet = await openSheet(viewer, MARKUP);
    const always = ["Athletics", "Health Points", "Initiative", "Torso", "Elemental", "Where is home now?"];
    const own = [
      `Name${MARKUP}`,
      `${MARKUP} Friendship: 2`,
      "Skykin",
      "×Primary",
      "Judo",
      "Bad Knee",
      "Pistol",
      "Basque",
      "Optics",
      "The mayor",
      "Duluth",
      "geese",
      "Exorcism",
    ];
    await expectPaper(viewer, button(sheet, "Print"), { pages: 3, has: [...always, ...own] });
    await expectPaper(viewer, button(sheet, "Print blank"), { pages: 3, has: always, lacks: own });

    await permit(1);
    await sheet.locator(".dfs-limited").waitFor();
    expect(await button(sheet, /Print/).count()).toBe(0);
  },
);
