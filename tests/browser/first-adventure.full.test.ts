import { expect, test } from "vitest";
import { CORES, openTable } from "../support/table.ts";
import {
  button,
  DICE,
  dialog,
  dragFromPack,
  expectSlots,
  expectText,
  grid,
  lastCard,
  loadRolls,
  roll,
  sheetOf,
  slot,
} from "./support/dark-fantasy.ts";

test.each(CORES)("an adventurer is made, fights, dies and is brought back, by clicks alone, on v%i", async (core) => {
  const table = await openTable(core);
  const gm = await table.join("gm");
  const player = await table.join("player1", { theme: "dark" });

  await button(gm, "Create Actor").click();
  await gm.getByLabel("Name", { exact: true }).fill("Wren");
  await gm.getByLabel("Type", { exact: true }).selectOption({ label: "Adventurer" });
  await button(gm, "Create").click();
  const gmSheet = sheetOf(gm, "Wren");
  await dragFromPack(gm, "dark-fantasy-gear", "Chainmail", slot(gmSheet, "Inventory", 1));
  await expectSlots(gmSheet, "Inventory", ["Chainmail", "Chainmail", "", "", ""]);
  await dragFromPack(gm, "dark-fantasy-gear", "Mace", slot(gmSheet, "Inventory", 5));
  await expectSlots(gmSheet, "Inventory", ["Chainmail", "Chainmail", "", "", "Mace"]);
  await button(gmSheet, "Close window").click();

  await gm.locator('[data-pack$=".dark-fantasy-foes"] > summary').click();
  await button(gm, "Import Hollow Knight").click();
  await gm.getByRole("tab", { name: "Actors" }).click();
  await button(gm, "Place a token of Hollow Knight").click();
  await button(gm, "Ownership of Wren").click();
  await gm.getByLabel("player1", { exact: true }).selectOption({ label: "Owner" });
  await button(gm, "Save").click();

  await player.getByLabel("Target Hollow Knight").click();
  await button(player.locator("#actors"), "Wren").click();
  const sheet = sheetOf(player, "Wren");
  const defend = async (dice, ...shown) => {
    await loadRolls(player, dice);
    await button(sheet, "Defend").click();
    await expectText(dialog(player), ...shown);
    return roll(player);
  };

  // Agility 0 is 91, 154 and 139 of 384.
  let card = await defend(DICE.mixed, "23.7%", "40.1%", "36.2%", "Hollow Knight (1): Takes a Wound");
  await expectText(card, "Success with a Drawback", "1 met 8 missed", "Chainmail turns the Wound into Fatigue");
  await expectSlots(sheet, "Inventory", ["Chainmail+Fatigue", "Chainmail", "", "", "Mace"]);
  expect(await button(card, "Apply").count()).toBe(0);
  const bar = gm.getByLabel("Bar value of Hollow Knight");
  const endurance = Number(await bar.inputValue());
  await button(lastCard(gm), "Apply").click();
  await expect.poll(() => bar.inputValue()).toBe(String(endurance - 1));

  for (const margin of [3, 2, 1]) {
    await defend(DICE.failure);
    await expectText(grid(sheet, "Inventory"), `Survives ${margin} more`);
  }
  await expectSlots(sheet, "Inventory", ["Chainmail+Fatigue", "Chainmail+Fatigue", "Wound", "Wound", "Mace"]);

  card = await defend(DICE.failure);
  await expectText(card, "something must be dropped", "Drop Mace");
  await button(card, "Gain a Wound").click();
  const fullOfHarm = ["Chainmail+Fatigue", "Chainmail+Fatigue", "Wound", "Wound", "Wound"];
  await expectSlots(sheet, "Inventory", fullOfHarm);
  await expectText(grid(sheet, "Dropped"), "Mace");
  await expectText(sheet, "The next harm kills");

  // Undo leaves its receipt behind, marked as undone.
  const stored = () =>
    player.evaluate(() => {
      const { system, items, effects } = game.actors.getName("Wren").toObject();
      return { ...system, receipts: Object.values(system.receipts).filter(({ undone }) => !undone), items, effects };
    });
  const before = await stored();
  card = await defend(DICE.failure, "This roll could kill you.");
  const dead = () => button(sheet, "Dead").getAttribute("aria-pressed");
  expect(await dead()).toBe("false");
  await button(card, "Die of the Wound").click();
  await expect.poll(dead).toBe("true");

  await expectText(lastCard(gm), "The character is dead");
  await button(lastCard(gm), "Undo").click();
  await expect.poll(dead).toBe("false");
  await expect.poll(stored).toEqual(before);
  await expectSlots(sheet, "Inventory", fullOfHarm);
  await button(card, "Die of the Wound").waitFor();
});
