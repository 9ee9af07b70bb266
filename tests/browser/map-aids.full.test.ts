import { describe, expect, test } from "vitest";
import { CORES } from "../support/table.ts";
import { button, expectText } from "./support/dark-fantasy.ts";
import { run } from "./support/scene.ts";
import { cardAt, cast, confirm, defend, dialog, join, openSpells, prepare, spellTable } from "./support/spells.ts";

/** Polls the squares of the tokens with some name, counted from Mara's. */
const squaresOf = (page, name) =>
  expect.poll(() =>
    run(
      page,
      `const [{ x, y }, { size }] = [tokenOf("Mara"), canvas.grid];
      return canvas.scene.tokens.filter(({ name }) => name.startsWith("${name}")).map((one) => [(one.x - x) / size, (one.y - y) / size]);`,
    ),
  );

describe.each(CORES)("aids on the map on v%i", (core) => {
  test("the radius shows to the caster while casting, and its failure stops no roll", async () => {
    const { table, gm } = await spellTable(core);
    const player = await join(table, "player1");
    const sheet = await openSpells(player);
    await prepare(sheet, "Manipulate air");
    const outline = player.locator(".map-highlights polygon");
    // 45 ft is 9 squares each way.
    const box = () => outline.evaluate((shape) => [shape.getBBox().x, shape.getBBox().width]);
    const [left, width] = await box();
    expect(width).toBe(1800);
    await run(gm, `await tokenOf("Mara").update({ x: tokenOf("Mara").x - 200 })`);
    await expect.poll(box).toEqual([left - 200, 1800]);
    expect(await gm.locator(".map-highlights polygon").count()).toBe(0);
    await button(dialog(player), "Close window").click();
    await outline.waitFor({ state: "detached" });

    table.expectError(/No canvas today/);
    await run(player, `canvas.interface.grid.addHighlightLayer = () => { throw new Error("No canvas today"); };`);
    await prepare(sheet, "Manipulate air");
    await expectText(await confirm(player), "45 ft");
  });

  test("a GM pushes and places with one click, and undoes each", async () => {
    const { table, gm } = await spellTable(core);
    const player = await join(table, "player1");
    const sheet = await openSpells(player);

    await run(
      gm,
      `for (const token of canvas.scene.tokens) await token.update({ x: token.x + 500, y: token.y + 500 });`,
    );
    await button(player, "Target Ghoul").dispatchEvent("click");
    // 12 + 11 against 8 is 15 ft, or three squares.
    const { id } = await cast(sheet, "Psychic blast", { Target: "Ghoul", Modifier: 11 });
    const blast = Object.assign(cardAt(gm, id), { id });
    await defend(gm, blast);
    await button(blast, "Push Ghoul 15 ft").dblclick();
    await squaresOf(player, "Ghoul").toEqual([[5, 0]]);
    expect(await cardAt(player, id).locator("[data-card-action=onMap]").count()).toBe(0);
    await button(blast, "Move Ghoul back").press("Enter");
    await squaresOf(player, "Ghoul").toEqual([[2, 0]]);

    await run(
      gm,
      `const { x, y } = tokenOf("Ghoul");
      await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [x + 200, y - 100, x + 200, y + 200] }]);`,
    );
    await button(blast, "Push Ghoul 15 ft").click();
    await squaresOf(gm, "Ghoul").toEqual([[3, 0]]);
    // Without the defense the card no longer pushes, but what was done can still be undone.
    await run(gm, `await game.messages.get("${id}").answers[0].delete()`);
    await button(blast, "Defend").waitFor();
    await button(blast, "Move Ghoul back").click();
    await squaresOf(gm, "Ghoul").toEqual([[2, 0]]);

    // A blast that rebounds throws the caster away from the target.
    const rebound = await cast(sheet, "Psychic blast", { Target: "Ghoul", Modifier: -9 });
    await defend(gm, rebound);
    await button(cardAt(gm, rebound.id), "Push Mara 5 ft").click();
    await squaresOf(gm, "Ghoul").toEqual([[3, 0]]);

    const summoned = [];
    for (const squares of [
      [[1, 0]],
      [
        [1, 0],
        [0, 1],
      ],
    ]) {
      const card = await run(
        gm,
        `const dog = await fromUuid("Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingGuardDog000");
        return (await mara.cast("Summon creature", { target: dog, modifier: 12 })).id;`,
      );
      await defend(gm, { id: card });
      await button(cardAt(gm, card), "Place Guard Dog").click();
      await squaresOf(player, "Guard Dog").toEqual(squares);
      summoned.push(cardAt(gm, card));
    }
    expect(await gm.evaluate(`game.actors.filter(({ name }) => name === "Guard Dog").length`)).toBe(1);
    await button(summoned[0], "Remove Guard Dog (1)").click();
    await squaresOf(player, "Guard Dog").toEqual([[0, 1]]);
    await button(summoned[0], "Place Guard Dog").waitFor();
  });
});
