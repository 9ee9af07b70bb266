/* The window tour on the smallest screens. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";
import { button } from "./support/dark-fantasy.ts";
import { fight, run, shownCards } from "./support/fight.ts";
import { rollDialog } from "./support/gm-table.ts";
import { keyFaults, layoutFaults, screenFaults, targetFaults } from "./support/layout.ts";
import { pseudoTranslate } from "./support/pseudo-language.ts";
import { faultsOnTour } from "./support/tour.ts";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const LAPTOP = { viewport: { width: 1366, height: 650 } };
const CHECKS = [layoutFaults, screenFaults, keyFaults];
const LONG = { timeout: 360_000 };
const LANGUAGES = JSON.parse(readFileSync("dist/system.json", "utf8")).languages.map(({ lang }) => lang);

test.each(LANGUAGES)("every window and card fits a phone of 360 px, and a finger, in %s", LONG, async (lang) => {
  expect(await faultsOnTour(14, [...CHECKS, targetFaults], { screen: PHONE, lang })).toEqual([]);
});

test("every window and card fits that phone with words that are 40% longer", LONG, async () => {
  expect(await faultsOnTour(14, CHECKS, { screen: PHONE }, pseudoTranslate)).toEqual([]);
});

/** The last buttons of a sheet's side column must not need scrolling to. */
const railFaults = (page, selector) =>
  page
    .locator(`:is(${selector}) .dfs-columns > .dfs-rail`)
    .evaluateAll((rails) =>
      rails.flatMap((rail) => (rail.scrollHeight > rail.clientHeight + 1 ? "the rail scrolls" : [])),
    );

test("every window and card fits 1366×650", LONG, async () => {
  expect(await faultsOnTour(14, [...CHECKS, railFaults], { screen: LAPTOP })).toEqual([]);
});

test("the checks notice what they are meant to", async () => {
  const gm = await (await openTable(14)).join("gm");
  await gm.locator("#chat .chat-log").evaluate((log) => {
    log.innerHTML = `<li class="dfs dfs-card"><button class="tiny">DFS.Card.undo</button></li>
      <aside class="far" style="position: fixed; left: 100%">Far</aside>`;
  });
  expect([
    await keyFaults(gm, ".dfs-card"),
    await targetFaults(gm, ".dfs-card"),
    await screenFaults(gm, ".far"),
  ]).toEqual([["raw key: DFS.Card.undo"], ["tiny is too small to tap"], ["far is partly off the screen"]]);
});

test("a card against five targets folds their rolls, which stay unfolded through a redraw", async () => {
  const [gm] = await fight(14, ["gm"], { quick: false });
  await run(
    gm,
    `CONFIG.Dice.randomUniform = () => 0.6;
    const more = await Actor.createDocuments(["A", "B"].map((name) => ({ name, type: "creature" })));
    await mara.attack({ targets: [rook, one, two, ...more], weapon: mara.items.getName("Knife"), modifier: 4 });`,
  );
  const card = shownCards(gm).last();
  for (let left = 5; left > 0; left--) {
    await expect.poll(() => button(card, "Defend").count()).toBe(left);
    await button(card, "Defend")
      .first()
      .click({ modifiers: ["Shift"] });
  }
  const rolls = () => card.locator(".dfs-answer").filter({ visible: true }).count();
  await card.getByText("The targets’ rolls").waitFor();
  expect(await rolls()).toBe(0);
  expect((await card.boundingBox()).height).toBeLessThan(gm.viewportSize().height);
  await card.getByText("The targets’ rolls").click();
  await button(card, "Apply all").click();
  await button(card, "Apply all").waitFor({ state: "detached" });
  expect(await rolls()).toBe(5);
});

test("with the chat open, the tray's heading shows over a sheet and brings the rest to the front", async () => {
  const join = (table, user) => table.join(user, { screen: LAPTOP });
  const [gm] = await fight(14, ["gm"], { quick: false, join });
  await run(gm, `await mara.attack({ target: one }); await mara.sheet.render(true)`);
  const defend = button(gm.locator(".dfs-tray"), "Defend");
  const isOnTop = () =>
    defend.evaluate((control) => {
      const { x, y } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + 9, y + 9));
    });
  expect(await isOnTop()).toBe(false);
  await gm.getByRole("heading", { name: "Waiting on you: 1" }).hover();
  expect(await isOnTop()).toBe(true);
});

/** Whether a click on the middle of something would reach it. */
const isInFront = (target) =>
  expect.poll(() =>
    target.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }),
  );

test("on a phone, the tray's heading waits behind a dialog, and comes back over the sheet", async () => {
  const join = (table, user) => table.join(user, user === "gm" ? {} : { screen: PHONE });
  const [gm, phone] = await fight(14, ["gm", "player1"], { quick: false, join });
  await run(phone, `await mara.sheet.render(true)`);
  await run(gm, `await game.system.api.request("action physical athletics", { actors: [mara] })`);
  const heading = phone.getByRole("heading", { name: "Waiting on you: 1" });
  await heading.tap();
  // A request has the look of the game that it is for.
  expect(await phone.locator(".dfs-tray .dfs-card").getAttribute("class")).toContain("dfs-sorcery");
  await button(phone.locator(".dfs-tray"), "Roll").tap();
  await rollDialog(phone).waitFor();
  await isInFront(heading).toBe(false);
  await button(rollDialog(phone), "Close window").tap();
  await isInFront(heading).toBe(true);
});

test("the tray's heading never covers the button that closes a window", async () => {
  const join = (table, user) => table.join(user, { screen: LAPTOP });
  const [gm] = await fight(14, ["gm"], { quick: false, join });
  await run(gm, `await mara.attack({ target: one })`);
  const heading = gm.getByRole("heading", { name: "Waiting on you: 1" });
  const { x, width } = await heading.boundingBox();
  const position = { top: 0, left: x + width / 2 - 480, width: 480 };
  await run(
    gm,
    `await mara.items.getName("Knife").sheet.render({ force: true, position: ${JSON.stringify(position)} })`,
  );
  const close = button(gm.locator(".dfs-item"), "Close window");
  await isInFront(close).toBe(true);
  await close.click();
  await run(gm, `await mara.sheet.render({ force: true, position: { top: 0 } })`);
  await isInFront(heading).toBe(true);
});
