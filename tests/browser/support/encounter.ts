import { macro } from "../../support/macro.ts";
import { openTable } from "../../support/table.ts";

/** Runs a macro that can find a token by its name, and place tokens of an actor. */
export const run = (page, body) =>
  macro(
    page,
    `const tokenOf = (name) => canvas.scene.tokens.getName(name);
    const place = async (actor, ...changes) => canvas.scene.createEmbeddedDocuments("Token",
      await Promise.all(changes.map(async (change) => (await actor.getTokenDocument(change)).toObject())));
    const owned = (player) => ({ ownership: { [game.users.getName(player).id]: 3 } });
    ${body}`,
  );

export const panelOf = (page) => page.locator(".dfs-encounter");
export const rowOf = (page, name) => panelOf(page).getByRole("group", { name, exact: true });
export const forecastOf = (page) => rowOf(page, "Forecast");

/** Everyone rolls 2d6 + 4 and has three actions, so an attack hits in 575 of 1,296 rolls, which is 44.4%. */
const SORCERY = `const system = { chart: { physical: 2, athletics: 2, mental: 2, providential: 2 } };
  await place(await Actor.create({ name: "Ivy", type: "sorcerer", system, ...owned("player1") }), { x: 100 });
  await place(await Actor.create({ name: "Zed", type: "sorcerer", system, ...owned("player2") }), { x: 200 });
  const items = [{ name: "Claws", type: "equipment", system: { damageType: "slashing", bonus: 5 } }];
  const ghoul = await Actor.create({ name: "Ghoul", type: "creature", system, items });
  await place(ghoul, ...[1, 2, 3].map((number) => ({ name: "Ghoul (" + number + ")", x: 100 * number, y: 100 })));`;

const DARK_FANTASY = `const system = { stats: { might: 1, agility: 1, intellect: 1, spirit: 2 } };
  await place(await Actor.create({ name: "Maud", type: "adventurer", system, ...owned("player1") }), { x: 100, y: 300 });
  await place(await Actor.create({ name: "Bo", type: "adventurer", system, ...owned("player2") }), { x: 200, y: 300 });
  const threats = [{ name: "Bites", stat: "" }, { name: "Drags you under", stat: "spirit" }];
  const leech = await Actor.create({ name: "Leech", type: "foe", system: { threats } });
  await place(leech, ...[1, 2].map((number) => ({ name: "Leech (" + number + ")", x: 100 * number, y: 400 })));`;

/** A table whose GM has two characters and a few opponents of each of these games on the scene. */
export async function encounterTable(core, ...games: ("sorcery" | "darkFantasy")[]) {
  const table = await openTable(core);
  const gm = await table.join("gm");
  for (const game of games) await run(gm, game === "sorcery" ? SORCERY : DARK_FANTASY);
  return { table, gm };
}

/** For each of the GM's cards that answers no other: who posted it, whom it calls on, and how many rolls it has. */
export const cardsOf = (page) =>
  run(
    page,
    `return game.messages.filter(({ system }) => !system.answers).map(({ system, rolls }) => [
      system.attacker?.name ?? system.plan?.actor?.name,
      [...new Set((system.asked ?? system.plan?.calls ?? []).map(({ name }) => name))].join(),
      system.command ?? rolls.length,
    ]);`,
  );
