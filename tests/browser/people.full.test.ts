import { describe, expect, test } from "vitest";
import { CORES, openTable } from "../support/table.ts";
import { axeFaults } from "./support/axe.ts";
import { button, DICE, expectText, loadRolls, openSheet, sheetOf } from "./support/dark-fantasy.ts";
import { encounterTable, panelOf, rowOf, run } from "./support/encounter.ts";
import { builderOf, makeSorcerer } from "./support/sorcery-builder.ts";

const short = (path) => path.replace("systems/dark-fantasy-sorcery/", "");

/** Each token of an actor, as its disposition and its picture. */
async function tokensOf(page, name) {
  const tokens = await run(
    page,
    `return canvas.scene.tokens.filter((one) => one.name.startsWith("${name}")).map((one) => [one.disposition, one.texture.src])`,
  );
  return tokens.map(([disposition, src]) => `${disposition} ${short(src)}`);
}

describe.each(CORES)("v%i", (core) => {
  test("a foe becomes a bystander and a follower on its sheet, and is handed over and taken back", async () => {
    const { table, gm } = await encounterTable(core, "darkFantasy");
    const player = await table.join("player1");
    const sheet = await openSheet(gm, "Leech");
    await button(sheet, "Bystander").click();
    await expect.poll(() => tokensOf(gm, "Leech")).toEqual(Array(2).fill("0 tokens/neutral/farmer.svg"));
    await expectText(sheet.locator(".window-title"), "Bystander: Leech");
    expect(await sheet.innerText()).not.toMatch(/\bFoe\b/i);

    await run(gm, `await game.actors.getName("Leech").update({ img: "systems/dark-fantasy-sorcery/icons/hound.svg" })`);
    await button(sheet, "Opponent").click();
    await sheet.getByRole("button", { name: "Opponent", pressed: true }).waitFor();
    expect(short(await sheet.locator(".dfs-identity img").getAttribute("src"))).toBe("icons/hound.svg");
    await button(sheet, "Close window").click();

    // One of two unlinked tokens changes sides, and keeps its Wound when it becomes an actor of its own.
    await run(
      gm,
      `const { actor } = tokenOf("Leech (2)");
      await actor.update({ "system.wounds.value": 1 });
      await actor.sheet.render(true);`,
    );
    const own = sheetOf(gm, "Leech (2)");
    await button(own, "Follower").click();
    await button(own, "Hand to player1").waitFor();
    expect(await axeFaults(gm, ".dfs-foe")).toEqual([]);
    await button(own, "Hand to player1").evaluate((hand) => [hand.click(), hand.click()]);
    const owned = () =>
      run(
        player,
        `return canvas.scene.tokens.filter(({ isOwner, actor }) => isOwner && actor.type === "foe")
          .map(({ name, actor, sight }) => [name, actor.stance, actor.system.wounds.value, sight.enabled])`,
      );
    await expect.poll(owned).toEqual([["Leech (2)", "follower", 1, true]]);
    expect(await run(gm, `return game.actors.filter(({ type }) => type === "foe").length`)).toBe(2);
    expect(await run(player, `return game.user.character`)).toBe(null);
    expect((await tokensOf(gm, "Leech"))[0]).toMatch(/^-1 /);

    const seen = await openSheet(player, "Leech (2)");
    await expectText(seen.locator(".dfs-stance"), "Follower");
    expect(await seen.locator(".dfs-stance button").count()).toBe(0);
    await expect(run(player, `await game.actors.getName("Leech (2)").setStance("opponent")`)).rejects.toThrow("GM");
    await run(player, `await game.system.api.shortcut({ actor: game.actors.getName("Maud").uuid, action: "attack" })`);
    const listed = await player.locator(".dfs-move-dialog [name=target] option").allTextContents();
    expect(listed.join()).not.toContain("Leech (2)");

    await button(own, "Take back from player1").click();
    await expect.poll(owned).toEqual([]);
    await button(own, "Hand to player1").click();
    await expect.poll(owned).toHaveLength(1);
    await button(own, "Opponent").click();
    await expect.poll(owned).toEqual([]);
    await expect(run(gm, `await game.actors.getName("Leech").setStance("pet")`)).rejects.toThrow("bystander");
  });

  test("Encounter and Party tell followers and bystanders from opponents", async () => {
    const { gm } = await encounterTable(core, "sorcery");
    await run(
      gm,
      `await tokenOf("Ghoul (1)").actor.setStance(" Bystander ");
      await tokenOf("Ghoul (2)").actor.setStance("follower");
      await tokenOf("Ghoul (2)").actor.handTo(game.users.getName("player1"));`,
    );
    await gm.getByRole("tab", { name: "Combat" }).click();
    await button(gm, "Begin combat with all tokens").click();
    await run(gm, `await game.system.api.openEncounter()`);
    await expectText(rowOf(gm, "Ghoul (1)"), "Bystander");
    await expectText(rowOf(gm, "Ghoul (2)"), "Follower");
    await expectText(rowOf(gm, "Forecast"), "3 against 1");
    await button(panelOf(gm), "Aim at Ghoul (2)").click();
    await button(panelOf(gm), "Choose all").click();
    await expectText(panelOf(gm).locator(".dfs-together"), "Act together (1)", "Ghoul (3): Claws ×3 against Ghoul (2)");

    await run(gm, `await game.system.api.openParty()`);
    await expectText(gm.locator(".dfs-party").getByRole("group", { name: "Followers" }), "Ghoul (2) player1");
    expect(await axeFaults(gm, ".dfs-party")).toEqual([]);
  });

  test("quick combat fells an opponent without a click, and never a bystander", async () => {
    const { gm } = await encounterTable(core, "darkFantasy");
    await run(
      gm,
      `await game.settings.set("dark-fantasy-sorcery", "quickCombat", true);
      await game.settings.set("dark-fantasy-sorcery", "applyAtOnce", false);
      await game.actors.getName("Leech").update({ "system.wounds.max": 1 });
      await tokenOf("Leech (1)").actor.setStance("bystander");`,
    );
    await loadRolls(gm, DICE.success, DICE.success);
    await run(
      gm,
      `for (const name of ["Leech (1)", "Leech (2)"])
        await game.actors.getName("Maud").makeMove("attack", { target: tokenOf(name).actor });`,
    );
    const wounds = () => run(gm, `return [1, 2].map((n) => tokenOf("Leech (" + n + ")").actor.system.wounds.value)`);
    await expect.poll(wounds).toEqual([0, 1]);
  });

  test("one click makes a named person or a sorcerer, and an archetype fills the builder", async () => {
    const table = await openTable(core);
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await button(gm.locator("#actors"), "Make a Person").click();
    const maker = gm.locator(".dfs-person");
    const make = async (role) => {
      await button(maker, role).click();
      await button(gm.locator(".application.sheet"), "Close window").click();
      return run(gm, `const actor = game.actors.contents.at(-1); return { ...actor.toObject(), stance: actor.stance }`);
    };
    await maker.getByLabel("Bystander").check();
    expect(await axeFaults(gm, ".dfs-person")).toEqual([]);
    expect(await make("Innkeeper")).toMatchObject({
      name: expect.stringMatching(/^\w+ the Innkeeper$/),
      stance: "bystander",
      system: { wounds: { value: 0, max: 2 } },
      prototypeToken: { actorLink: true, texture: { src: expect.stringContaining("neutral/beer-stein") } },
    });
    await maker.getByLabel("Opponent").check();
    await maker.getByLabel("Tough").check();
    expect(await make("Bodyguard")).toMatchObject({
      name: expect.stringMatching(/^\w+ \w+ the Bodyguard$/),
      stance: "opponent",
      system: { chart: { physical: 4 }, tracks: { physical: { value: 120, max: 120 } } },
      items: [{ name: "Stun Baton" }, { name: "Ballistic Vest" }],
    });
    expect(await make("Warden")).toMatchObject({ type: "sorcerer", system: { schools: { wards: "primary" } } });
    await expect(run(gm, `await game.system.api.createPerson({ role: "Pope" })`)).rejects.toThrow("Innkeeper");

    await makeSorcerer(gm, { name: "Ilse" });
    await button(await openSheet(player, "Ilse"), "Build this sorcerer").click();
    const builder = builderOf(player);
    await button(builder, "Brawler").click();
    await builder.getByRole("button", { name: "Brawler", pressed: true }).click();
    await expectText(builder, "12 TO SPEND");
    await button(builder, "Brawler").click();
    await button(builder, "Firebrand").click();
    await builder.getByRole("button", { name: "Firebrand", pressed: true }).waitFor();
    await expectText(builder, "0 TO SPEND", "Knacks 2 / 2");
    expect(await axeFaults(player, ".dfs-sorcerer-builder")).toEqual([]);
    await button(builder, "Finish").click();
    await builder.waitFor({ state: "detached" });
    await expectText(sheetOf(player, "Ilse"), "Build points 12 / 12");
    const ilse = await run(player, `return game.actors.getName("Ilse").toObject()`);
    expect(ilse.items.map(({ name }) => name).join()).toBe(
      "Human,Elemental School,Speed Reading,Terrible Liar,Knife,Road Flare",
    );
    expect(ilse).toMatchObject({
      img: expect.stringContaining("fire-silhouette"),
      system: { degrees: { first: { name: "Chemistry" } }, concept: { present: { home: "A concrete basement" } } },
    });
  });
});
