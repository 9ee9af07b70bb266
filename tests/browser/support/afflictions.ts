import { expect } from "vitest";
import { macro } from "../../support/macro.ts";
import { openTable } from "../../support/table.ts";
import { makeSorcerer } from "./sorcery-builder.ts";

const ADULT = { physical: 2, athletics: 2, mental: 2, spiritual: 2, providential: 2 };

const WEAPONS = [
  [
    "Gun",
    {
      damageType: "kinetic",
      bonus: 60,
      spends: "shots",
      shots: { value: 4, max: 6 },
      range: 5,
      attack: { first: "mental", second: "academics" },
    },
  ],
  ["Firebomb", { damageType: "fire", area: true, spends: "quantity", quantity: 1 }],
].map(([name, system]) => ({ name, type: "equipment", system }));

const NAMES = `const [mara, ghoul] = ["Mara", "Ghoul"].map((name) => game.actors.getName(name));
  const [left, right] = ["Left", "Right"].map((name) => canvas.scene.tokens.getName(name)?.actor);
  const [gun, bomb] = ["Gun", "Firebomb"].map((name) => mara.items.getName(name));`;

/** Runs a macro that knows `mara`, her `gun` and `bomb`, and the `ghoul` with its tokens `left` and `right`. */
export const run = (page, body) => macro(page, NAMES + body);

export const expectValue = (page, expression, value) =>
  expect.poll(() => run(page, `return ${expression}`)).toEqual(value);

/** Mara stands 5 feet from one unlinked Ghoul and 10 from another. All have 60 HP, a Gun and a Firebomb. */
export async function armedTable(core, ...users) {
  const table = await openTable(core);
  const gm = await table.join("gm");
  await makeSorcerer(gm, { name: "Mara", chart: ADULT });
  await makeSorcerer(gm, { name: "Ghoul", type: "creature", owner: "gm", chart: ADULT });
  await run(
    gm,
    `for (const actor of [mara, ghoul]) await actor.createEmbeddedDocuments("Item", ${JSON.stringify(WEAPONS)});
    const placed = [[mara, "Mara"], [ghoul, "Left"], [ghoul, "Right"]].map(([actor, name], x) =>
      actor.getTokenDocument({ name, x: x * canvas.scene.grid.size, y: 0, appendNumber: false }));
    const tokens = await canvas.scene.createEmbeddedDocuments("Token", (await Promise.all(placed)).map((one) => one.toObject()));
    for (const [index, name] of ["Mara", "Left", "Right"].entries()) await tokens[index].update({ name });`,
  );
  const others = [];
  for (const user of users) others.push(await table.join(user));
  return [gm, ...others];
}

/** Starts a combat in the order Left, Mara, Right. */
export const startFight = (gm) =>
  run(
    gm,
    `const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    await combat.createEmbeddedDocuments("Combatant", ["Right", "Mara", "Left"].map((name, initiative) => {
      const { id: tokenId, actorId } = canvas.scene.tokens.getName(name);
      return { tokenId, actorId, sceneId: canvas.scene.id, initiative };
    }));
    await combat.startCombat();`,
  );
