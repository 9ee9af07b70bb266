/* What a Sorcery card offers outside its own element: in the tray, and in its context menu. */

import type { CallToAnswer, CardView, MenuEntry } from "../../../core/apps/card-view.ts";
import { actorAt } from "../../../core/documents/ledger-actor.ts";
import { isLeftToUser } from "../../../core/documents/users.ts";
import { translate } from "../../../core/language.ts";
import { text } from "../../../core/rules/text.ts";
import type { ActionCard } from "../../models/action-card-model.ts";
import { type Charge, CHARGES, pairName } from "../../rules/terms.ts";
import { toolsOf } from "./tools.ts";

function calls(message: ChatMessage.Implementation): CallToAnswer[] {
  return (message as ActionCard).system.resolution.awaited.flatMap(({ actor: uuid, name, role, cells }) => {
    const actor = actorAt(uuid);
    const isTheirs = uuid.startsWith("Compendium.") ? game.user.isGM : isLeftToUser(actor);
    const words = translate(text(`ACTION.Call.${role}`, { name: actor?.tableName ?? name, cells: pairName(cells) }));
    return isTheirs ? { words, label: translate(text(`ACTION.Do.${role}.name`)), action: role, actor: uuid } : [];
  });
}

const reroll: MenuEntry = {
  label: "ACTION.Tool.reroll",
  icon: "fa-dice",
  isOffered: (message) => toolsOf(message as ActionCard).some((tool) => "action" in tool && tool.action === "reroll"),
  run: (card) => card.roller?.perform("sorcery.reroll", { card }),
};

export const outsideCard: Pick<CardView, "calls" | "menu" | "offersUndo"> = {
  calls,
  menu: [reroll],
  offersUndo: (message) => !CHARGES.includes((message as ActionCard).system.plan.reply?.role as Charge),
};
