import type { Scene } from "./studio.ts";

/** Two characters of each starter, some way into the evening. */
export const PARTY_SETUP = `(async () => {
  for (const slug of ["dark-fantasy", "sorcery"]) {
    const [starter] = await game.packs.get("dark-fantasy-sorcery." + slug + "-starter").getDocuments();
    await starter.import({ dialog: false });
  }
  const players = game.users.filter(({ isGM }) => !isGM);
  const [hedda, osric, noor, teo] = ["adventurer", "sorcerer"].flatMap((type) =>
    game.actors.filter((actor) => actor.type === type).slice(0, 2));
  for (const [index, actor] of [hedda, osric, noor, teo].entries()) await game.system.api.handOut(actor, players[index % 2]);
  for (const harm of ["wound", "fatigue", "stress"]) await (await hedda.suffer(harm)).system.apply();
  await osric.suffer("trauma");
  while (osric.psyche.stress + osric.psyche.trauma < osric.psyche.capacity) await (await osric.suffer("stress")).system.apply();
  await noor.takeDamage(22, { type: "fire" });
  await noor.addEffect({ name: "Adrenaline", amount: 2 });
  await teo.takeDamage(teo.system.tracks.physical.max + 9);
  await teo.takeDamage(25, { track: "mental" });
  await game.system.api.openParty();
})()`;

const party: Scene = async (studio) => {
  const page = await studio.open({ seed: 2, theme: "dark" });
  await page.evaluate(PARTY_SETUP);
  await studio.shoot("party", page.locator(".dfs-party"));
};

/** The world that `npm start` opens on: a starter's map, once its hidden opponents have shown themselves and met a roll. */
function furnished(name: string, theme: "light" | "dark", seed: number, cast: [string, string], roll: string): Scene {
  return async (studio) => {
    const page = await studio.open({ seed, theme, furnished: true });
    await page.setViewportSize({ width: 1580, height: 800 });
    await page.locator("#dfs-welcome").waitFor();
    await page.evaluate(`(async () => {
      await foundry.applications.instances.get("dfs-welcome")?.close({ animate: false });
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
      const [hero, foe] = ${JSON.stringify(cast)}.map((name) => game.actors.getName(name));
      const scene = game.scenes.contents.findLast(({ tokens }) => tokens.some(({ actorId }) => actorId === foe.id));
      await scene.view();
      const foes = scene.tokens.filter(({ actorId }) => actorId === foe.id);
      for (const token of foes) await token.update({ hidden: false });
      const target = foes[0].actor;
      ${roll};
    })()`);
    await page.locator("#chat .dfs-card:visible").last().waitFor();
    await page.waitForFunction("!document.querySelector('.scrolling-text')");
    await studio.shoot(name, page.locator("body"));
    await page.close();
  };
}

const DEFEND = `await hero.challenge({ stat: "might" });
  await (await hero.makeMove("defend", { target })).system.apply()`;
const ATTACK = `const card = await hero.attack({ target, weapon: hero.items.find(({ system }) => system.damageType), environment: 2 });
  await card.system.defend()`;

export const tableScenes = [
  party,
  furnished("table-dark-fantasy", "light", 6, ["Hedda Stroud", "Gallows Hound"], DEFEND),
  furnished("table-sorcery", "dark", 4, ["Noor Haddad", "Collector"], ATTACK),
];
