import { enrich } from "../../../core/apps/templates.ts";
import { isClaim } from "../../../core/documents/claims.ts";
import { actorAt } from "../../../core/documents/ledger-actor.ts";
import { SYSTEM_ID } from "../../../core/system.ts";
import type { Creature } from "../../../sorcery/documents/creature.ts";
import { present, same, within } from "../assertions.ts";
import type { CheckStep } from "../context.ts";
import { checkFlags } from "../leftovers.ts";

export const conventionSteps: Record<string, CheckStep> = {
  async embeds(check) {
    const foe = await check.actor("foe");
    const holder = Object.assign(document.createElement("div"), {
      innerHTML: await enrich(`<p>@Embed[${foe.uuid}]</p>`),
    });
    same(within(holder, ".dfs-card h4").textContent, foe.name);
  },

  async keybindings() {
    same({ bindings: Array.isArray(game.keybindings.get(SYSTEM_ID, "hotbar")) }, { bindings: true });
  },

  async additions(check) {
    const card = await (await check.actor("adventurer")).suffer("stress");
    check.listen("renderChatMessageHTML", (_message: unknown, html: HTMLElement) =>
      within(html, ".message-content").append(document.createElement("mark")),
    );
    const body = within(await card.renderHTML(), ".message-content");
    for (const part of [".dfs-card", "mark"]) within(body, part);
  },

  /** It stores a claim, deletes an Item and creates one, and then does the same backward. */
  async gifts(check) {
    const [giver, receiver] = [await check.actor("adventurer"), await check.actor("adventurer")];
    const card = await giver.give(await check.item(giver, { type: "gear" }), receiver);
    await card.applyConsequences();
    const look = () => [
      giver.items.size,
      receiver.items.size,
      game.messages.some((one) => one.isAuthor && isClaim(one)),
    ];
    same(look(), [0, 1, false]);
    await card.undoConsequences();
    same(look(), [1, 0, false]);
  },

  /** The adventure is never saved, and holds one actor. */
  async adventures(check) {
    const [_id, name] = [foundry.utils.randomID(), check.name];
    const system = { tracks: { physical: { value: 7 } } };
    const source = { name, actors: [{ _id, name, type: "creature", system, flags: checkFlags() }] };
    const adventure = new Adventure.implementation(source as Adventure.CreateData);
    await adventure.import({ dialog: false });
    const actor = present(actorAt(`Actor.${_id}`), "Adventure#import") as Creature;
    await actor.edit({ set: { "tracks.physical.value": 2 } });
    await adventure.import({ dialog: false });
    same(actor.tracks.physical.value, 7);
  },
};
