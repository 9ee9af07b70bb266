import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { button, DICE, expectText, lastCard, loadRolls, makeFoe, makeHero, textOf } from "./support/dark-fantasy.ts";
import { makeSorcerer } from "./support/sorcery-builder.ts";
import { cardById, expectMage, loadD6 } from "./support/sorcery.ts";

const NAMES = `const [hero, mara] = ["Hero", "Mara"].map((name) => game.actors.getName(name));
  const [ghoul, troll] = ["Ghoul", "Troll"].map((name) => game.scenes.contents[0].tokens.getName(name + " (1)")?.actor);`;
const run = (page, body) => macro(page, NAMES + body);

async function muster(core) {
  const table = await openTable(core);
  const gm = await table.join("gm");
  await makeHero(gm, { stats: { might: 2 } });
  await makeFoe(gm, "Troll", 5);
  await makeSorcerer(gm, { chart: { physical: 3 } });
  await makeSorcerer(gm, { name: "Ghoul", type: "creature", owner: "gm" });
  for (const name of ["Hero", "Troll", "Mara", "Ghoul"]) {
    await button(gm, `Place a token of ${name}`).click();
    await gm.getByLabel(`Target ${name}`).waitFor();
  }
  return [gm, await table.join("player1")];
}

describe.each(CORES)("fitting in on v%i", (core) => {
  test("tokens show harm, keep a hidden name, and lend their data to formulas", async () => {
    const [gm, player] = await muster(core);
    const floated = (page) => page.evaluate(() => previewScrollingTexts.map(({ content }) => content));
    expect(
      await run(
        gm,
        "return game.scenes.contents[0].tokens.map((token) => [token.actorLink, token.getBarAttribute('bar1').max])",
      ),
    ).toEqual([
      [true, 7],
      [false, 5],
      [true, 90],
      [false, 30],
    ]);

    await run(player, `await hero.suffer("wound"); await (await mara.takeDamage(7)).system.undo();`);
    await expect.poll(() => floated(gm)).toEqual(["+1 Wound", "−7 HP", "+7 HP"]);

    for (const name of ["Ghoul", "Troll"]) await button(gm, `Hide the token of ${name} (1)`).click();
    await player.getByLabel("Target Troll").waitFor({ state: "detached" });
    await loadRolls(gm, DICE.success, [6, 6], [6, 6]);
    await run(
      gm,
      `await hero.makeMove("attack", { target: troll }); await ghoul.attack({ target: mara }); await ghoul.takeDamage(2);`,
    );
    await expectText(lastCard(player), "Someone unseen", "Lost 2 HP");
    expect(await textOf(player.locator("#chat"))).not.toMatch(/Ghoul|Troll/);
    await expectText(gm.locator("#chat"), "Troll (1): ");
    expect([(await floated(gm)).at(-1), (await floated(player)).at(-1)]).toEqual(["−2 HP", "+7 HP"]);

    for (const [name, formula, total] of [
      ["Hero", "@stats.might", "3"],
      ["Mara", "@chart.physical", "4"],
    ]) {
      await run(gm, `await game.users.getName("player1").update({ character: game.actors.getName("${name}").id })`);
      await player.waitForFunction((wanted) => game.user.character?.name === wanted, name);
      await loadD6(player, 1);
      await player.getByLabel("Chat message").fill(`/r 1d6 + ${formula}`);
      await player.keyboard.press("Enter");
      await expect.poll(() => lastCard(player).locator(".dice-total").allTextContents()).toEqual([total]);
    }
  });

  test("modules see and can stop rolls and consequences, and 3D dice land before anything is told", async () => {
    const [gm] = await muster(core);
    await macro(
      gm,
      `globalThis.heard = [];
      for (const name of ["preRoll", "roll", "preApply", "apply", "undo"]) {
        Hooks.on("dark-fantasy-sorcery." + name, (actor) => (heard.push(name + " " + actor.name), globalThis.veto !== name));
      }`,
    );
    await loadRolls(gm, DICE.failure, DICE.failure);
    await run(gm, `await (await hero.challenge({ stat: "might" })).system.undo()`);
    expect(await macro(gm, "return heard")).toEqual(
      ["preRoll", "roll", "preApply", "apply", "undo"].map((name) => `${name} Hero`),
    );
    await expect(run(gm, `globalThis.veto = "preRoll"; await mara.attack()`)).rejects.toThrow("A module stopped");
    expect(
      await run(gm, `veto = "preApply"; await mara.takeDamage(5); veto = ""; return mara.system.tracks.physical.value`),
    ).toBe(90);

    // What the system uses of Dice So Nice, which animates a new message's rolls by itself.
    await macro(
      gm,
      `game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise((resolve) => (globalThis.land = resolve)) }`,
    );
    const land = async () => {
      await gm.waitForFunction("globalThis.land");
      await macro(gm, "land(); land = null");
    };
    await run(gm, `globalThis.rolling = hero.challenge({ stat: "might" })`);
    await gm.waitForFunction("globalThis.land");
    expect(
      await run(
        gm,
        "return [hero.inventory.fatigue, game.messages.contents.at(-1).rolls[0].dice.flatMap((die) => die.results).length]",
      ),
    ).toEqual([0, 3]);
    await land();
    expect(await run(gm, "await rolling; return hero.inventory.fatigue")).toBe(1);

    await loadD6(gm, 6, 6, 1, 1);
    await run(gm, "globalThis.rolling = mara.attack({ target: ghoul })");
    await land();
    const card = cardById(
      gm,
      await run(gm, "const card = await rolling; rolling = card.system.defend(); return card.id"),
    );
    await gm.waitForFunction("globalThis.land");
    expect(await textOf(card)).not.toContain("Hit");
    await land();
    await expectText(card, "Hit");
    await expectMage(gm, "Mara", { hp: 90 });
  });
});
