import { macro } from "../../support/macro.ts";
import { openTable } from "../../support/table.ts";
import { makeHero, setting, sheetOf } from "./dark-fantasy.ts";

/** Runs a macro that knows `hero`, the sidebar's `hound`, and the actors of its tokens as `hounds`. */
export const play = (page, body) =>
  macro(
    page,
    `const [hero, hound] = ["Hero", "Hound"].map((name) => game.actors.getName(name));
    const hounds = canvas.scene.tokens.filter(({ actorLink }) => !actorLink).map(({ actor }) => actor);
    ${body}`,
  );

/** The Wounds of each Hound's token, and then of the Hound in the sidebar. */
export const woundsOf = (page) => play(page, "return [...hounds, hound].map(({ system }) => system.wounds.value)");

/** A Hero with a token, played by player1, and three unlinked Hounds that take three Wounds each. */
export async function houndTable(core, { quick = false, hero = {}, theme } = {}) {
  const table = await openTable(core);
  const gm = await table.join("gm", { theme });
  await makeHero(gm, hero);
  await macro(
    gm,
    `const threats = [{ name: "Bites" }, { name: "Howls", stat: "spirit" }];
    const hound = await Actor.create({ name: "Hound", type: "foe", system: { threats } });
    const placed = [game.actors.getName("Hero"), hound, hound, hound].map(async (actor, index) =>
      (await actor.getTokenDocument({ name: actor.name, x: 100 * index, y: 100 })).toObject());
    await canvas.scene.createEmbeddedDocuments("Token", await Promise.all(placed));`,
  );
  if (quick) await setting(gm, "quickCombat", true);
  return { table, gm, player: await table.join("player1", { theme }) };
}

export async function openHound(gm, index) {
  await play(gm, `(await hounds[${index}].sheet.render(true)).setPosition({ left: 235, top: 10 });`);
  return sheetOf(gm, "Hound");
}
