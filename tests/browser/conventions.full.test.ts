/* What users of other Foundry systems expect of this one. */
import { describe, expect, test } from "vitest";
import { countTokenActors, furnishScenes } from "../../tools/bench/macros.ts";
import { macro } from "../support/macro.ts";
import { BOTH_CORES, CORES, openTable } from "../support/table.ts";
import { polled, post, run, seat } from "./support/cast.ts";
import { button, expectText, lastCard, openSheet, textOf } from "./support/dark-fantasy.ts";
import { cardById, loadD6 } from "./support/sorcery.ts";

describe.each(BOTH_CORES)("a card's context menu on v%i", (core) => {
  test("offers Apply, Undo and Reroll when each can be done", async () => {
    const [gm] = await seat(core);
    const menu = async (id) => {
      await cardById(gm, id).locator(".message-header").click({ button: "right" });
      return gm.getByRole("menuitem", { name: /^(Apply|Undo|Reroll)/ });
    };
    const choose = async (id, offered) => {
      const entries = await menu(id);
      await expect.poll(async () => (await entries.allInnerTexts()).map((entry) => entry.trim())).toEqual([offered]);
      await entries.click();
    };
    const blow = await post(gm, "ivy.takeDamage(7)");
    await choose(blow, "Undo");
    await polled(gm, "hp()").toBe(30);
    await choose(blow, "Apply");
    await polled(gm, "hp()").toBe(23);

    await run(gm, `await ivy.cast("Bless", { allow: true, modifier: 50 })`);
    const roll = await post(gm, `ivy.rollAction({ cells: ["mental", "academics"], tn: 12 })`);
    await loadD6(gm, 6, 6);
    await choose(roll, "Reroll");
    await polled(gm, `card("${roll}").result`).toBe(2);
  });
});

describe.each(CORES)("conventions on v%i", (core) => {
  test("what a module adds to a card outlasts a redraw, and it is told of every draw", async () => {
    const [gm] = await seat(core);
    const blow = await run(
      gm,
      `Hooks.on("renderChatMessageHTML", (_message, html) => html.querySelector(".message-content").append("Added once"));
      Hooks.on("dark-fantasy-sorcery.renderCard", (card, element) => element.append("Drawn as " + card.rows[0].state));
      return (await ivy.takeDamage(7)).id;`,
    );
    await expectText(cardById(gm, blow), "Added once", "Drawn as applied");
    await button(cardById(gm, blow), "Undo").click();
    await expectText(cardById(gm, blow), "Added once", "Drawn as waiting");
  });

  test("an Item and an opponent can be embedded, and a player reads no opponent's numbers", async () => {
    const [gm, player] = await seat(core, "player1");
    await run(
      gm,
      `const axe = await Item.create({ name: "<b>Axe", type: "weapon", system: { description: "<p>Notched.</p>" } });
      const troll = await Actor.create({ name: "Troll", type: "foe", system: { wounds: { max: 4 }, notes: "<p>Fears goats.</p>" } });
      const claw = { name: "Claw", type: "equipment", system: { damageType: "slashing", bonus: 6 } };
      const ghoul = await Actor.create({ name: "Ghoul", type: "creature", items: [claw] });
      await ChatMessage.create({ content: [axe, troll, ghoul].map(({ uuid }) => "@Embed[" + uuid + "]").join(" ") });`,
    );
    await expectText(
      lastCard(gm),
      "<b>Axe",
      "Notched.",
      "Wounds it can take: 4",
      "Fears goats.",
      "HP: 30",
      "Claw: Slashing +6",
    );
    await expectText(lastCard(player), "Notched.", "Troll", "Ghoul");
    expect(await textOf(lastCard(player))).not.toMatch(/Wounds|goats|HP|Claw/);
  });

  test("keys can be rebound", async () => {
    const [gm] = await seat(core);
    await gm.keyboard.press("Shift+P");
    await gm.locator("#dfs-party").waitFor();
    await gm.keyboard.press("Escape");

    await run(gm, `await game.keybindings.set(game.system.id, "hotbar", [{ key: "KeyB", modifiers: ["Alt"] }])`);
    const defend = button(await openSheet(gm, "Maud"), "Defend");
    expect(await defend.getAttribute("aria-keyshortcuts")).toBe("Alt+B");
    await defend.press("h");
    await defend.press("Alt+b");
    await gm.getByLabel("Hotbar 1: Maud: Defend").waitFor();
    expect(await run(gm, "return Object.keys(game.user.hotbar)")).toEqual(["1"]);
  });
});

test.each(CORES)("a player's join builds no token actor outside the viewed scene on v%i", async (core) => {
  const table = await openTable(core);
  const gm = await table.join("gm");
  await macro(gm, furnishScenes.replace("length: 50", "length: 3"));
  expect(await macro(await table.join("player1"), countTokenActors)).toBe(0);
});
