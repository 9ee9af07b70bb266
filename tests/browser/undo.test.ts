/* Nothing happens twice, and Undo does no harm. */
import { describe, expect, test } from "vitest";
import { CORES } from "../support/table.ts";
import { polled, post, racing, run, seat } from "./support/cast.ts";
import { button, expectText, lastCard, textOf } from "./support/dark-fantasy.ts";
import { cardById } from "./support/sorcery.ts";
import { quiet } from "./support/wire.ts";

const TRAITS = `{ "system.traits": { virtue: "Brave", vice: "Greedy", oddity: "Jaded" } }`;

describe.each(CORES)("on v%i", (core) => {
  test("a gift exists once, whatever is undone, deleted or clicked at the same moment", async () => {
    const [gm, player] = await seat(core, "player1");
    const relics = "game.actors.contents.flatMap(names).filter((name) => name === 'Relic').length";

    // The giver's Undo is on its way when the receiver's Apply comes.
    const gift = await post(player, "maud.give(maud.items.getName('Relic'), bo)");
    await quiet([gm, player]);
    let applying = Promise.resolve<unknown>("");
    await racing(player, [0], `await card("${gift}").undo()`, async () => {
      applying = run(gm, `return refusal(card("${gift}").choose(1, "apply"))`);
      await gm.waitForFunction("game.messages.size === 3");
    });
    expect(await applying).toContain("no longer open");
    await polled(gm, "[names(maud), names(bo), game.messages.size]").toEqual([["Relic"], [], 1]);

    // Two users give it at once.
    await run(gm, `await Actor.create({ name: "Cy", type: "adventurer" })`);
    const lost = await racing(player, [], "return refusal(maud.give(maud.items.getName('Relic'), bo))", () =>
      run(gm, "await maud.give(maud.items.getName('Relic'), game.actors.getName('Cy'))"),
    );
    await quiet([gm, player]);
    expect(lost).toBe("Maud does not have Relic.");
    await run(gm, `for (const message of game.messages.contents) await message.system.apply()`);
    expect(await run(gm, `return ${relics}`)).toBe(1);

    const found = await run(
      gm,
      `const cy = game.actors.getName("Cy");
      const [spell] = await maud.createEmbeddedDocuments("Item", [{ name: "Hush", type: "spell" }]);
      const first = await maud.give(spell, bo);
      await first.system.undo();
      await maud.give(maud.items.getName("Hush"), cy);
      await first.system.apply();
      const [again] = await maud.createEmbeddedDocuments("Item", [{ name: "Hush", type: "spell" }]);
      const found = [names(bo), await refusal(maud.give(again, cy))];

      const toBo = await cy.give(cy.items.getName("Relic"), bo);
      await bo.give(bo.items.getName("Relic"), maud);
      found.push(await refusal(toBo.system.undo()));
      await bo.delete();
      return [...found, cy.openGifts, await refusal(cy.takeBack(toBo.id + "-0")), await refusal(toBo.system.undo()), ${relics}];`,
    );
    expect(found).toEqual([
      [],
      "Cy already has Hush.",
      expect.stringMatching(/Relic has since been used or given away.*The later card says/),
      [],
      expect.stringContaining("gift"),
      expect.stringContaining("Bo no longer exists"),
      1,
    ]);
  });

  test("of two answers to a request only the first counts, and a new answer replaces a deleted one", async () => {
    const [gm, player] = await seat(core, "player1");
    const ask = () => post(gm, `game.system.api.request("challenge intellect", { actors: [maud] })`);
    const answer = (id) => `maud.challenge({ stat: "intellect", modifier: -20, request: game.messages.get("${id}") })`;
    const request = await ask();
    await quiet([gm, player]);
    await racing(player, [], `await ${answer(request)}`, () => run(gm, `await ${answer(request)}`));
    await expectText(lastCard(gm), "Another answer came first");
    expect(await run(gm, "return maud.psyche.stress")).toBe(1);

    const second = await ask();
    await run(gm, `await (await ${answer(second)}).delete(); await (await ${answer(second)}).system.undo()`);
    expect(await run(gm, "return maud.psyche.stress")).toBe(1);
  });

  test("Undo never kills, brings back no second trait, and leaves an attack's action spent", async () => {
    const [gm] = await seat(core);
    const found = await run(
      gm,
      `const found = {};
      await ivy.takeDamage(20);
      const rest = await ivy.rest(20);
      await ivy.modifyTokenAttribute("tracks.physical", -45, true, true);
      found.kill = [await refusal(rest.system.undo()), hp()];

      await zed.update({ "system.chart.physical": 9 });
      const blow = await zed.takeDamage(200);
      await zed.rest();
      await blow.system.undo();
      await blow.system.apply();
      found.again = zed.tracks.physical.value;

      await maud.update(${TRAITS});
      await game.system.api.startDay([maud]);
      const night = await maud.makeMove("nightsRest");
      await night.system.apply();
      await game.system.api.startDay([maud]);
      await night.system.undo();
      found.traits = maud.psyche.names.length;

      const combat = await Combat.create({ active: true, combatants: [zed, ivy].map(({ id }) => ({ actorId: id })) });
      await combat.startCombat();
      const attack = await zed.attack({ target: ivy });
      await attack.system.defend();
      await attack.system.apply();
      return { ...found, attack: attack.id };`,
    );
    expect(found).toMatchObject({ kill: [expect.stringContaining("would kill Ivy"), -15], again: 148, traits: 1 });

    const attack = cardById(gm, found.attack);
    await button(attack, "Undo").click();
    await button(attack, "Give back the action").waitFor();
    expect(await run(gm, "return [hp(), zed.actions.left]")).toEqual([-15, 2]);
    await button(attack, "Give back the action").click();
    await polled(gm, "zed.actions.left").toBe(3);
  });

  test("an extended action heals once, and only a GM takes back a failed one", async () => {
    const [gm, healer] = await seat(core, "player1");
    await run(gm, "await zed.takeDamage(20)");
    const complete = () => post(healer, "ivy.endTask(Object.keys(ivy.vitals.tasks)[0])");
    const undo = (id) => run(healer, `return refusal(card("${id}").undo())`);
    const applyAll = async (...ids) => {
      await quiet([gm, healer]);
      for (const id of ids) await run(gm, `await card("${id}").apply()`);
      await quiet([gm, healer]);
    };

    // 3 + 3 + 2 against 3 heals 5.
    const begun = await post(healer, "ivy.treat({ target: zed, amount: 3 })");
    const first = await complete();
    expect(await undo(first)).toBe("done");
    const second = await complete();
    await applyAll(first, second);
    expect(await undo(second)).toContain("Zed has already taken this");
    expect(await undo(begun)).toContain("This extended action is over");
    expect(await run(gm, "return zed.tracks.physical.value")).toBe(15);

    const failed = await post(healer, "ivy.treat({ target: zed, amount: 30 })");
    expect(await undo(failed)).toContain("Only a GM can undo it");
    await quiet([gm, healer]);
    await run(gm, `await card("${failed}").undo()`);
    await polled(healer, "ivy.vitals.tasks").toEqual({});
  });

  test("a private roll floats no text, its harm can be applied, and an opponent's armor stays a secret", async () => {
    const [gm, player, other] = await seat(core, "player1", "player2");
    const floated = (page) => page.evaluate(() => previewScrollingTexts.map(({ content }) => content));
    await run(gm, "await place(maud)");
    await player.getByLabel("Roll mode").selectOption({ label: "Self roll" });
    await player.waitForFunction("game.scenes.contents[0].tokens.size === 1");
    await run(player, `await maud.challenge({ stat: "intellect", modifier: -20 })`);
    const attack = await post(player, `maud.makeMove("attack", { target: bo, modifier: 20 })`);
    await button(cardById(gm, attack), "Gain a Wound").waitFor();
    await button(cardById(other, attack), "Gain a Wound").click();
    await polled(player, "bo.inventory.wounds").toBe(1);
    expect(await textOf(other.locator("#chat"))).not.toMatch(/Success|Stress/);
    expect(await Promise.all([gm, player, other].map(floated))).toEqual([[], ["+1 Stress"], []]);

    const hit = await run(
      gm,
      `const items = [{ name: "Hide", type: "equipment", system: { armor: 4 } }];
      const { actor } = await place(await Actor.create({ name: "Ghoul", type: "creature", items }));
      return (await actor.takeDamage(10, { type: "slashing" })).id;`,
    );
    await expectText(cardById(gm, hit), "Protection stops 4");
    await expectText(cardById(other, hit), "The damage is taken");
    expect(await textOf(cardById(other, hit).locator(".dfs-card"))).not.toMatch(/[46]/);
    expect([await floated(gm), await floated(other)]).toEqual([["−6 HP"], []]);
  });
});
