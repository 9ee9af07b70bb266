import { DOCUMENT_OWNERSHIP_LEVELS } from "../common/constants.ts";
import type { Furnishing } from "../common/protocol.ts";
import { addressWith } from "./address.ts";
import { Adventure } from "./documents/adventure.ts";
import { h } from "./dom.ts";
import { game } from "./game.ts";
import { furnished, send } from "./socket.ts";

const STARTERS = [
  { pack: "dark-fantasy-starter", type: "adventurer" },
  { pack: "sorcery-starter", type: "sorcerer" },
];

/** Each player gets a character of each game. The first game's is the one that they speak as, and its first map is active. */
async function furnish(): Promise<void> {
  for (const { pack, type } of STARTERS) {
    const [starter] = (await game.packs.get(`${game.system.id}.${pack}`)?.getDocuments()) ?? [];
    if (!(starter instanceof Adventure)) throw new Error(`The built system has no Adventure in ${pack}.`);
    await starter.import({ dialog: false });

    const characters = game.actors.filter((actor) => actor.type === type);
    for (const [index, player] of game.users.filter(({ isGM }) => !isGM).entries()) {
      const actor = characters[index];
      if (!actor) continue;
      await actor.update({ ownership: { [player.id]: DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
      if (!player.character) await player.update({ character: actor.id });
    }
  }
  await game.scenes.find(({ tokens }) => tokens.some(({ hasPlayerOwner }) => hasPlayerOwner))?.activate();
}

/** Only a GM may create actors, so a player who arrives first has a hidden GM page do it. */
export async function awaitFurniture(role: Furnishing): Promise<void> {
  if (role === "none") return;
  const helper = role === "ask" ? h("iframe", { src: addressWith({ user: "gm" }), hidden: true }) : null;
  if (helper) document.body.append(helper);
  if (role === "do") {
    await furnish().catch(reportError);
    send({ kind: "furnished" });
  }
  await furnished;
  helper?.remove();
}
