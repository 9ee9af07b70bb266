import { expect, test } from "vitest";
import { CORES } from "../support/table.ts";
import { button, expectText, textOf } from "./support/dark-fantasy.ts";
import { lastRequest, rollDialog } from "./support/gm-table.ts";
import { answerOf } from "./support/requests.ts";
import { entriesOf, run, setMode } from "./support/scene.ts";
import { cardAt, confirm, defend, fill, join, spellTable } from "./support/spells.ts";

const posted = async (page, call) => ({ id: await run(page, `return (await ${call}).id`) });

test.each(CORES)("players read no name and no spell that is kept from them on v%i", async (core) => {
  const { table, gm } = await spellTable(core);
  const rook = await join(table, "player2");
  const chat = rook.locator("#chat");

  await run(
    gm,
    `const lurker = await Actor.create({ name: "Lurker", type: "creature", ownership: { default: 1 } });
    const [token] = await place(lurker, { hidden: true });
    await tokenOf("Ghoul").update({ name: "Hooded stranger" });
    await lurker.attack({ target: rook });
    await mara.attack({ target: token.actor });
    await ghoul.attack({ target: rook });
    await Combat.create({ active: true, combatants: [token, tokenOf("Hooded stranger")].map(({ id, actorId, parent }) => ({ tokenId: id, actorId, sceneId: parent.id })) });`,
  );
  await expectText(chat, "Someone unseen defends", "Hooded stranger");
  await rook.waitForFunction("game.combat?.combatants.size === 2");
  await run(rook, `await open(rook, "attack")`);
  expect((await entriesOf(rook)).slice(1)).toEqual(["Hooded stranger", "Mara"]);
  await button(rollDialog(rook), "Close window").click();

  await setMode(gm, "gm");
  await run(gm, `await (await Actor.create({ name: "Assassin", type: "creature" })).addEffect({ name: "Ambush" })`);
  await setMode(gm, "public");
  const ending = await posted(gm, `rook.addEffect({ name: "Tipsy" }).then(() => game.system.api.endScene())`);
  await expectText(cardAt(gm, ending.id), "Assassin: End Ambush");
  await expectText(cardAt(rook, ending.id), "End Tipsy");

  const probe = `{ spell: "Probe mind" }`;
  for (const call of [
    `mara.cast("Enchant", { modifier: 13, paired: ${probe} }).then(() => mara.trigger(keyOf(mara), { target: rook }))`,
    `mara.cast("Spell link", { target: rook, paired: ${probe} })`,
  ]) {
    const card = await posted(gm, call);
    await defend(rook, card);
    await expectText(cardAt(gm, card.id), "Mara learns one surface thought of Rook");
    await button(cardAt(rook, card.id), "Defend").waitFor({ state: "detached" });
    expect(await textOf(cardAt(rook, card.id))).not.toMatch(/Mara|Success/);
  }
  expect(await textOf(chat)).not.toMatch(/Lurker|Ghoul|Assassin|Ambush|Probe|thought/);

  await run(gm, `await (await mara.cast("Pact", { target: rook, modifier: 1, paired: ${probe} })).system.apply()`);
  await rook.waitForFunction(`Object.keys(game.actors.getName("Rook").lasting).length === 1`);
  const broken = await posted(rook, `rook.endPact(keyOf(rook), { kept: false })`);
  await expectText(cardAt(gm, broken.id), "Mara learns one surface thought of Rook");
  await expectText(cardAt(rook, broken.id), "End Pact");
  expect(await textOf(cardAt(rook, broken.id))).not.toMatch(/Mara|Probe|Success/);
});

test.each(CORES)("an answer is as private as its author or its request says on v%i", async (core) => {
  const { table, gm } = await spellTable(core);
  const rook = await join(table, "player2");
  const audience = () =>
    run(
      rook,
      `const { whisper, blind } = game.messages.contents.at(-1);
      return [blind, ...whisper.map((id) => game.users.get(id).name).sort()].join(" ");`,
    );
  const ask = async (label) => {
    await run(
      gm,
      `await game.system.api.request("action physical athletics tn=6", { actors: [rook], label: "${label}" })`,
    );
    await expectText(lastRequest(rook), label);
  };

  for (const [mode, seenBy] of Object.entries({ gm: "false gm gm2", blind: "true gm gm2", self: "false player2" })) {
    await setMode(rook, mode);
    await ask(`In mode ${mode}`);
    await button(lastRequest(rook), "Roll for Rook").click({ modifiers: ["Shift"] });
    await expect.poll(audience).toBe(seenBy);
  }

  await setMode(rook, "gm");
  const push = await posted(gm, `ghoul.rollAction({ cells: ["physical", "athletics"], target: rook })`);
  await button(cardAt(rook, push.id), "Defend").click();
  await fill(rollDialog(rook), { Trait: "Mental", With: "Academics" });
  await expectText(rollDialog(rook), "their total will be public");
  await confirm(rook);
  await expectText(cardAt(rook, push.id).locator(".dfs-answer"), "Rook private", "Mental +1 Academics +1");
  expect(await audience()).toBe("false gm gm2");

  await Promise.all([setMode(rook, "public"), setMode(gm, "blind")]);
  await ask("Listen");
  await button(lastRequest(rook), "Roll for Rook").click();
  await expectText(rollDialog(rook), "This is a blind roll");
  await confirm(rook);
  await expectText(answerOf(gm, "Rook"), "Success 8 − TN 6 +2");
  await expectText(lastRequest(rook), "answered in private");
  expect(await lastRequest(rook).textContent()).not.toContain("Success");
  expect(await audience()).toBe("true gm gm2");
});
