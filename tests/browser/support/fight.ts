import { expect } from "vitest";
import { macro } from "../../support/macro.ts";
import { openTable } from "../../support/table.ts";

const NAMES = `const named = (name) => canvas.scene.tokens.getName(name).actor;
  const [mara, rook, one, two] = ["Mara", "Rook", "Ghoul 1", "Ghoul 2"].map(named);
  const hp = (actor) => actor.tracks.physical.value;
  const card = (id) => game.messages.get(id);
  const refusal = (task) => task.then(() => "done", ({ message }) => message);`;

export const run = (page, body) => macro(page, NAMES + body);
export const post = async (page, call) => String(await run(page, `return (await ${call}).id`));
export const polled = (page, value) => expect.poll(() => run(page, `return ${value}`));
export const shownCards = (page) => page.locator("#chat .chat-message").filter({ visible: true });

/**
 * A fight that has begun, on Mara's turn. She is player1's and Rook is player2's, against two unlinked Ghouls. Each has
 * 30 HP, three actions and a knife of +9, and rolls 2d6 + 3 to attack and to defend.
 */
export async function fight(core, users, { quick = true, join = (table, user) => table.join(user) } = {}) {
  const table = await openTable(core);
  const pages = await Promise.all(users.map((user) => join(table, user)));
  await macro(
    pages[0],
    `await game.settings.set(game.system.id, "welcome", "closed");
    await game.settings.set(game.system.id, "quickCombat", ${quick});
    const make = (name, type, player) => Actor.create({
      name, type, system: { chart: { athletics: 2 } },
      items: [{ name: "Knife", type: "equipment", system: { damageType: "piercing", bonus: 9 } }],
      ownership: player ? { [game.users.getName(player).id]: 3 } : {},
    });
    const ghoul = await make("Ghoul", "creature");
    const cast = [[await make("Mara", "sorcerer", "player1"), "Mara"], [await make("Rook", "sorcerer", "player2"), "Rook"], [ghoul, "Ghoul 1"], [ghoul, "Ghoul 2"]];
    const data = await Promise.all(cast.map(async ([actor, name], n) => ({ ...(await actor.getTokenDocument({ x: 400 + 100 * n, y: 400 })).toObject(), name })));
    const tokens = await canvas.scene.createEmbeddedDocuments("Token", data);
    for (const [n, token] of tokens.entries()) await token.update({ name: cast[n][1] });
    const combat = await Combat.create({ active: true });
    await combat.createEmbeddedDocuments("Combatant", tokens.map(({ id, actorId, parent }, n) => ({ tokenId: id, actorId, sceneId: parent.id, initiative: 20 - n })));
    await combat.startCombat();`,
  );
  await Promise.all(pages.map((page) => page.waitForFunction(() => game.combat?.started)));
  return Object.assign(pages, { table });
}
