import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES } from "../support/table.ts";
import { button, expectText } from "./support/dark-fantasy.ts";
import { cardAt, confirm, defend, hpOf, join, openSpells, poll, prepare, spellTable } from "./support/spells.ts";

const makeWave = (gm, area) =>
  macro(
    gm,
    `const outcomes = {
      below: { text: "{target} shrugs it off.", effects: { a: { type: "backlash" } } },
      above: { text: "{target} is scorched.", effects: { a: { type: "damage", perResult: 1 } } },
    };
    await Item.create({ name: "Wave", type: "sorcerySpell", ownership: { default: 2 }, system: { roll: "opposed", area: ${area}, outcomes } });`,
  );

const NAMES = `const [mara, rook, ghoul] = ["Mara", "Rook", "Ghoul"].map((name) => game.actors.getName(name));`;

test.each(CORES)("an area spell is one roll against each targeted token, on v%i", async (core) => {
  const { table, gm } = await spellTable(core);
  await makeWave(gm, false);
  await macro(gm, `await game.items.getName("Wave").sheet.render(true)`);
  await gm.getByLabel("Area spell").check();
  await expectText(gm.locator(".dfs-spell-sheet .dfs-tags"), "Area");
  await button(gm.locator(".dfs-spell-sheet"), "Close window").click();
  await macro(gm, `await game.actors.getName("Ghoul").update({ "system.chart": { physical: 3, athletics: 3 } })`);

  const [player, rook] = [await join(table, "player1"), await join(table, "player2")];
  for (const name of ["Rook", "Ghoul"]) await button(player, `Target ${name}`).click({ modifiers: ["Shift"] });
  const form = await prepare(await openSpells(player), "Wave", { Modifier: -1 });
  await expectText(form, "against each target’s own defense", "The target is scorched", "by the best result");
  const card = await confirm(player);

  // Mara's 11 falls short of the Ghoul's 12, and beats Rook's 8.
  await button(cardAt(gm, card.id).getByRole("group", { name: /^Ghoul/ }), "Defend").click({ modifiers: ["Shift"] });
  await expectText(card, "Ghoul shrugs it off");
  await defend(rook, card);
  await expectText(card, "Rook is scorched");
  await button(cardAt(rook, card.id), "Take 3").click();
  await hpOf(gm, "Rook").toBe(27);
  await poll(gm, "Mara", "system.tracks.mental.value").toBe(90);
});

test.each(CORES)("an area spell's backlash falls once, and bad targets are refused, on v%i", async (core) => {
  const { gm } = await spellTable(core);
  await makeWave(gm, true);
  const id = await macro(
    gm,
    `${NAMES} await rook.update({ "system.chart.physical": 3 });
    const card = await mara.cast(" wave ", { targets: [rook, ghoul, ghoul], modifier: -6 });
    await card.system.defend();
    return card.id;`,
  );
  // Her 6 meets 10 and 8.
  await poll(gm, "Mara", "system.tracks.mental.value").toBe(88);
  await expectText(cardAt(gm, id), "Rook shrugs it off", "Ghoul shrugs it off");
  await button(cardAt(gm, id), "Undo").click();
  await poll(gm, "Mara", "system.tracks.mental.value").toBe(90);

  for (const [call, why] of [
    [`"Curse", { targets: [rook, ghoul] }`, /not an area spell/],
    [`"Wave", { targets: [] }`, /at least one target/],
    [`"Wave", { targets: [rook, mara] }`, /oppose themselves/],
    [`"Wave", { targets: rook }`, /must be a sorcerer/],
    [`"Wave", { target: rook, targets: [ghoul] }`, /not both/],
  ])
    await expect(macro(gm, `${NAMES} await mara.cast(${call})`)).rejects.toThrow(why);
});
