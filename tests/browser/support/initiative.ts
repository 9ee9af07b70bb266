import { expect } from "vitest";
import { macro } from "../../support/macro.ts";

export const order = (page) => page.locator("#combat .combatant").allTextContents();
export const current = (page) => page.locator("#combat [aria-current] .entry-name").allTextContents();
export const messages = (page) => page.locator("#chat .chat-message:visible");

/** Each row of the cards of initiative, as its total, name, dice and bonus. */
export const turns = async (page) =>
  (await page.locator("#chat .dfs-turn").allTextContents()).map((row) => row.trim().replaceAll(/\s+/g, " "));

/** Ash belongs to player1 and has a bonus of +2, the Rat has +5, and the Trap has no actor. */
export async function muster(gm, ...others) {
  await macro(
    gm,
    `const ownership = { [game.users.getName("player1").id]: 3 };
    const [ash, rat] = await Actor.create([
      { name: "Ash", type: "sorcerer", ownership, system: { chart: { physical: 1, athletics: 1 } } },
      { name: "Rat", type: "creature", system: { chart: { physical: 2, athletics: 3 } } },
    ]);
    await Combat.create({ active: true, combatants: [{ actorId: ash.id }, { actorId: rat.id }, { name: "Trap" }] });`,
  );
  for (const page of [gm, ...others]) {
    await page.getByRole("tab", { name: "Combat" }).click();
    await expect.poll(() => order(page)).toHaveLength(3);
  }
}
