import { AxeBuilder } from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";

const PICTURE = "systems/dark-fantasy-sorcery/cover.svg";

/** Two dark rooms with a locked door between them. The hero stands by it, and a rat sits under the far room's lamp. */
const ROOMS = `
  const owner = { [game.users.getName("player1").id]: 3 };
  const hero = await Actor.create({ name: "Hero", type: "adventurer", ownership: owner });
  const journal = await JournalEntry.create({ name: "Story", pages: [
    { name: "Secrets", text: { content: "<p>The rat did it.</p>" } },
    { name: "Letter", type: "image", src: "${PICTURE}", image: { caption: "Come <b>soon</b>." }, sort: 1 }] });
  await Scene.create({ name: "Rooms", active: true, width: 800, height: 300, padding: 0,
    walls: [{ c: [400, 0, 400, 100] }, { c: [400, 100, 400, 200], door: 1, ds: 2 }, { c: [400, 200, 400, 300], door: 2 }],
    lights: [{ x: 350, y: 150, config: { dim: 10 } }, { x: 650, y: 150, config: { dim: 5 } }],
    notes: [{ x: 250, y: 150, entryId: journal.id, pageId: journal.pages.getName("Letter").id }],
    tokens: [{ name: "Hero", actorId: hero.id, actorLink: true, x: 300, y: 100, sight: { enabled: true } },
      { name: "Rat", x: 600, y: 100 }, { name: "Bat", x: 0, y: 100 }] });`;

async function inRooms(core) {
  const table = await openTable(core);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await gm.getByLabel("Close the welcome").click();
  await macro(gm, ROOMS);
  await player.getByLabel("Hero on the map").waitFor();
  return { gm, player };
}

const controls = (page) => page.locator("#map button").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

describe.each(CORES)("a scene in the preview on v%i", (core) => {
  test("has walls that stop a player's sight and steps until a door is opened", async () => {
    const { gm, player } = await inRooms(core);
    expect(await controls(player)).toEqual(["Door 1, closed", "Hero on the map"]);
    await player.getByLabel("Door 1, closed").click();
    await player.getByText("The door is locked.").waitFor();
    await player.getByLabel("Hero on the map").press("ArrowRight");
    await expect(macro(player, `await canvas.scene.walls.contents[1].update({ ds: 1 })`)).rejects.toThrow("permission");

    await gm.getByLabel("Door 1, locked").click({ button: "right" });
    await player.waitForFunction("canvas.scene.walls.contents[1].ds === 0");
    await player.getByLabel("Door 1, closed").click();
    await expect.poll(() => controls(player)).toEqual(["Door 1, open", "Hero on the map", "Rat on the map"]);
    const place = () => gm.evaluate(`canvas.scene.tokens.getName("Hero").x`);
    expect(await place()).toBe(300);
    await player.getByLabel("Hero on the map").press("ArrowRight");
    await expect.poll(place).toBe(400);

    await gm.getByLabel("Secret door 2, closed").waitFor();
    await gm.getByLabel("Show walls").click();
    await expect.poll(() => gm.locator(".map-walls polyline").count()).toBe(3);
  });

  test("has pins that open their page, which a GM can show to players without the rest", async () => {
    const { gm, player } = await inRooms(core);
    await gm.getByLabel("Pin: Letter").click();
    await gm.getByRole("button", { name: "Show players" }).click();
    const shown = player.locator(".journal-sheet");
    expect(await shown.locator("figure img").getAttribute("src")).toBe(PICTURE);
    expect(await shown.locator("figcaption, nav button").allTextContents()).toEqual(["Letter", "Come <b>soon</b>."]);
    expect(
      (await new AxeBuilder({ page: gm }).include("#stage").include(".journal-sheet").analyze()).violations,
    ).toEqual([]);

    await shown.getByLabel("Close window").click();
    await expect.poll(() => player.evaluate(`game.journal.getName("Story").sheet.isVisible`)).toBe(false);
  });
});
