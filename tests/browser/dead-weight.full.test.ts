import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import {
  button,
  DICE,
  dialog,
  expectText,
  grid,
  lastCard,
  loadRolls,
  roll,
  sheetOf,
  slotsOf,
} from "./support/dark-fantasy.ts";
import { forecastOf, panelOf } from "./support/encounter.ts";
import { lastRequest } from "./support/gm-table.ts";
import { expectMoney, loot, take } from "./support/trade.ts";

const journal = (page: Page) => page.locator(".journal-sheet").last();
const clocks = (page: Page) => page.locator(".dfs-clock-panel");
const token = (page: Page, name: string) => button(page.locator("#map"), `${name} on the map`);
const link = (page: Page, name: string) => journal(page).locator(".content-link").getByText(name, { exact: true });

async function closeWindows(...pages: Page[]) {
  for (const page of pages) {
    const open = button(page, "Close window");
    for (let count = await open.count(); count > 0; count--) {
      await open.last().press("Enter");
      await expect.poll(() => open.count()).toBe(count - 1);
    }
  }
}

/** The clicks that the scenario asks for again and again. Hedda's player is the only one at the table. */
function scenario(gm: Page, player: Page) {
  const expectScene = (name: string) => expect.poll(() => macro(player, "return canvas.scene.name")).toBe(name);

  async function openPin(label: string, heading: string) {
    await closeWindows(gm, player);
    await button(gm, `Pin: ${label}`).click();
    await journal(gm).getByRole("heading", { name: heading, exact: true, level: 2 }).waitFor();
  }

  async function travel(scene: string, candles: number) {
    await closeWindows(gm, player);
    await gm.getByLabel("Viewed scene").selectOption({ label: scene });
    await button(gm, "Activate this scene").click();
    await expectScene(scene);
    await button(clocks(gm), "Tick Candles burned up").click();
    await expectText(clocks(player), `${candles} / 7`);
    await token(player, "Hedda Stroud").waitFor();
    expect(await button(player, /^Pin: /).count()).toBe(0);
  }

  /** The player rolls a Success for the last request. */
  async function answer() {
    await loadRolls(player, DICE.success);
    await button(lastRequest(player), /^(Roll|Defend)/).click();
    await roll(player);
    await expectText(lastRequest(gm), "Success");
  }

  async function ask(label: string) {
    await button(journal(gm), new RegExp(`^Ask the players for ${label}`)).click();
    await expectText(lastRequest(player), label);
    await answer();
  }

  async function show(label: string, caption: string) {
    await link(gm, label).click();
    await journal(gm).locator("figure").waitFor();
    await button(journal(gm), "Show players").click();
    await expectText(journal(player), caption);
    const picture = journal(player).locator("figure img");
    await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
    await closeWindows(player);
    await button(journal(gm), "Close window").click();
    await gm.locator(".journal-sheet figure").waitFor({ state: "detached" });
  }

  async function search(label: string, container: string, ...things: string[]) {
    expect(await button(player.locator("#actors"), container).count()).toBe(0);
    await link(gm, label).click();
    await sheetOf(gm, container).getByLabel("Open to players").check();
    await button(sheetOf(gm, container), "Close window").click();
    await button(player.locator("#actors"), container).click();
    for (const thing of things) await take(player, sheetOf(player, container), thing);
    await closeWindows(player);
  }

  /** Hedda wounds someone with an Attack, and quick combat applies it. */
  async function strike(name: string) {
    await player.getByLabel(`Target ${name}`, { exact: true }).click();
    await token(player, "Hedda Stroud").dblclick();
    await loadRolls(player, DICE.success);
    await button(sheetOf(player, "Hedda Stroud"), "Attack").click();
    await expectText(dialog(player), name);
    await roll(player);
    await closeWindows(player);
  }

  const expectWoundsLeft = (name: string, left: number) =>
    expect.poll(() => gm.getByLabel(`Bar value of ${name}`, { exact: true }).inputValue()).toBe(String(left));

  return { expectScene, openPin, travel, answer, ask, show, search, strike, expectWoundsLeft };
}

test.each(CORES)(
  "Dead Weight is played from the welcome to the Glut's death on v%i",
  { timeout: 240_000 },
  async (core) => {
    const table = await openTable(core);
    const gm = await table.join("gm");
    const player = await table.join("player1", { theme: "dark" });
    const { expectScene, openPin, travel, answer, ask, show, search, strike, expectWoundsLeft } = scenario(gm, player);

    const welcome = gm.getByRole("complementary", { name: "Welcome" });
    await button(welcome, /^Dark Fantasy/).click();
    await button(welcome, "Import Dead Weight").click();
    await button(welcome, "Give Hedda Stroud to player1").click();
    await sheetOf(player, "Hedda Stroud").waitFor();
    await button(welcome, /^Close/).click();
    await expectScene("Harrowby");

    await openPin("Start here", "Dead Weight");
    await button(journal(gm), /Candles burned/).click();
    await button(journal(gm), /Great sins settled/).click();
    // The panel shows itself, and then gives the page back to its reader.
    const layer = () =>
      clocks(gm).evaluate((panel) => [panel.matches(":focus-within"), getComputedStyle(panel).zIndex]);
    await expect.poll(layer, { timeout: 10_000 }).toEqual([true, "90"]);
    await closeWindows(gm);
    await button(clocks(gm), "Show Candles burned to the players").click();
    await expectText(clocks(player), "Candles burned 0 / 7");

    await openPin("Harrowby", "Harrowby");
    await show("the way to Saint Orrin's", "The road runs from Harrowby");
    await ask("Look around the mayor's house");
    await search("his strongbox", "Crake's Strongbox", "Bride's Ring", "First Purse");
    await expectMoney(gm, { "Hedda Stroud": 20 });
    await search("the bier", "The Bier", "Corner of the Bier", "Corner of the Bier");

    await travel("The Crossroads", 1);
    expect(await button(player.locator("#map"), /^Gallows Hound/).count()).toBe(4);
    await button(gm.locator("#actors"), "Encounter").click();
    await expectText(forecastOf(gm), "A party of 4 against 6");
    await button(panelOf(gm), "Aim at Hedda Stroud").click();
    await button(panelOf(gm), /^Gallows Hound \(1\): Goes for the hamstrings/).click();
    await expectText(lastRequest(player), "Goes for the hamstrings");
    await answer();
    await expectWoundsLeft("Gallows Hound (1)", 0);
    await strike("Gallows Hound (2)");
    await expectWoundsLeft("Gallows Hound (2)", 0);
    await expectWoundsLeft("Gallows Hound (3)", 1);
    await expectText(
      await loot(gm, panelOf(gm).getByRole("group", { name: "Gallows Hound (1)", exact: true })),
      "Pelt",
    );

    await openPin("The gibbet", "The gibbet");
    await ask("Climb the gibbet");
    await search("his pack", "Peddler's Pack", "Account Book");
    await show("its last page", "Emmet Sallow");
    await closeWindows(gm);
    await button(clocks(gm), "Tick Candles burned up").click();
    await button(clocks(gm), "Tick Great sins settled up").click();

    await travel("The Ford", 3);
    await token(player, "Weeping Bride").waitFor();
    expect(await button(player.locator("#map"), /Crake/).count()).toBe(0);
    await openPin("The ford", "The ford");
    await ask("Cross the ford");

    await travel("Tobit's Hut", 4);
    await button(player, "Door 1, closed").click();
    await button(gm, "Door 1, open").waitFor();
    await openPin("The hut", "Tobit's hut");
    await search("a box", "Tobit's Box", "Sealed Paper");
    await show("the paper", "It binds Wren Marl");
    await ask("Talk to Wren");
    await closeWindows(gm);
    await button(clocks(gm), "Tick Great sins settled up").click();
    await expectText(clocks(gm), "2 / 3");
    expect(await clocks(player).innerText()).not.toContain("Great sins");

    await travel("Saint Orrin's", 5);
    await token(player, "Mother Agg").waitFor();
    expect(await token(player, "The Glut").count()).toBe(0);
    await button(gm.locator("#actors"), "Encounter").click();
    await expectText(button(panelOf(gm), /^Open /).first(), "The Glut");
    await openPin("The grave", "The ending");
    await link(gm, "the Glut").click();
    await sheetOf(gm, "The Glut").locator('[name="system.wounds.value"]').fill("6");
    await gm.keyboard.press("Tab");
    await expectWoundsLeft("The Glut", 9);
    await button(sheetOf(gm, "The Glut"), "Close window").click();
    await button(gm, "Hide the token of The Glut").click();
    await token(player, "The Glut").waitFor();
    await ask("Stand your ground");
    await player.getByLabel("Target The Glut", { exact: true }).click();
    await token(player, "Hedda Stroud").dblclick();
    const hedda = sheetOf(player, "Hedda Stroud");
    for (let left = 8; left >= 0; left--) {
      await loadRolls(player, DICE.success);
      await button(hedda, "Attack").click();
      await roll(player);
      await expectWoundsLeft("The Glut", left);
    }
    await expectText(lastCard(player), "The Glut");
    expect(await macro(gm, `return game.actors.getName("The Glut").statuses.has("dead")`)).toBe(true);
    expect((await slotsOf(hedda, "Inventory")).filter((slot) => slot.includes("Corner of the Bier"))).toHaveLength(2);
    await expectText(grid(hedda, "Inventory"), "Bride's Ring", "Account Book", "Sealed Paper");
    await expectText(journal(gm), "The Glut was killed");
  },
);
