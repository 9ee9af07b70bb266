import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES } from "../support/table.ts";
import { button, expectText, textOf } from "./support/dark-fantasy.ts";
import { savedWorld } from "./support/saved-world.ts";
import { cardById } from "./support/sorcery.ts";

const { idOf, openSaved } = savedWorld(2);

const READ = `const [bo, ivy, stall] = ["Bo", "Ivy", "Stall"].map((name) => game.actors.getName(name));
  return {
    money: [bo.money, stall.money, ivy.money],
    stock: stall.items.getName("Salve").system.quantity,
    uses: bo.items.getName("Salve")?.system.uses.value ?? null,
    spiritual: ivy.system.chart.spiritual,
    hp: ivy.tracks.physical.value,
  };`;

test.each(CORES)("the saved world of format 2 opens whole, and its cards can be undone, on v%i", async (core) => {
  const { gm } = await openSaved(core);
  const card = (label) => cardById(gm, idOf(label));
  const expectWorld = () => expect.poll(() => macro(gm, READ));
  await expectWorld().toEqual({ money: [6, 24, 70], stock: 2, uses: 1, spiritual: 2, hp: 53 });
  await expectText(card("downtime"), "A week in town");
  expect(await textOf(gm.locator("#chat"))).not.toMatch(/cannot be read|not valid|result changed|no longer/);

  const rest = `const [old, young] = ["Old Tam", "Young Tam"].map((name) => game.actors.getName(name));
    const remains = await game.system.api.leaveLoot(old);
    return [await old.createSuccessor() === young, remains.items.map(({ name }) => name), game.system.api.clocks.list()];`;
  expect(await macro(gm, rest)).toMatchObject([
    true,
    ["Sickle"],
    [{ name: "Candles", size: 7, value: 2, shown: true }],
  ]);

  for (const label of ["use", "purchase", "payment", "level-up", "damage"]) {
    await button(card(label), "Undo").click();
    await button(card(label), "Undo").waitFor({ state: "detached" });
  }
  await expectWorld().toEqual({ money: [10, 20, 100], stock: 3, uses: null, spiritual: 1, hp: 60 });
});
