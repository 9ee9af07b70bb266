import { openAction } from "../core/apps/action-dialog.ts";
import { buttonsOf, type Game, type Opening } from "../core/documents/action.ts";
import { perform } from "../core/documents/perform.ts";
import { LevelUpDialog } from "./apps/dialog/level-up-dialog.ts";
import { SorceryDialog } from "./apps/dialog/sorcery-dialog.ts";
import { ActionRoll } from "./dice/action-roll.ts";
import { followUp, rollAnswers } from "./documents/answers.ts";
import { cardFor, optionsOf, type Prepared, prepareSorcery } from "./documents/prepared-action.ts";
import { Sorcerer } from "./documents/sorcerer.ts";
import type { ActionCard } from "./models/action-card-model.ts";
import { sorceryLink } from "./rules/links.ts";

/** A hazard that an actor faces is not its own to change, so it is posted as given and the actor defends. Closing that dialog withdraws it. */
async function faceHazard(actor: Actor.Implementation, options: object, opening: Opening): Promise<void> {
  const card = (await perform("sorcery.hazard", actor, { ...options, targets: [actor] })) as ActionCard;
  if (!card.system.resolution.awaited.some((call) => call.actor === actor.uuid)) return;
  const closed = (confirmed: boolean): void => {
    if (!confirmed && card.answers.length === 0) void game.messages.get(card.id ?? "")?.delete();
    opening.closed?.(confirmed);
  };
  await openAction("sorcery.defend", actor, { card }, { ...opening, closed });
}

/** `CONFIG.DFS.games.sorcery`. */
export const sorceryGame: Game<Prepared> = {
  actorTypes: ["sorcerer", "creature"],
  whoActs: "sorcererOrCreature",
  link: sorceryLink(() => buttonsOf("sorcery")),
  optionsOf,
  prepare: prepareSorcery,
  dice: ({ pools = [] }) => pools.map((pool) => ActionRoll.forPool(pool)),
  card: cardFor,
  posted: followUp,
  answer: rollAnswers,
  openDialog(action, actor, preset, opening) {
    if (actor && action.id === "sorcery.hazard") return faceHazard(actor, preset, opening);
    const Dialog = action.id === "sorcery.levelUp" && actor instanceof Sorcerer ? LevelUpDialog : SorceryDialog;
    return new Dialog(action, actor, preset).open(opening);
  },
};
