import { requireGM } from "../../core/documents/users.ts";
import { Refusal } from "../../core/rules/text.ts";
import { ActionRoll } from "../dice/action-roll.ts";
import { questionOf, wasRerolled } from "../documents/answers.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import { type ActionCard, isActionCard } from "../models/action-card-model.ts";
import { spendCharge } from "./shared/effects.ts";

/** Spends a charge to roll a card's dice again. A GM forces one, and then the lower dice count. */
const reroll: SorceryAction<{ card: ActionCard; forced?: boolean }> = {
  id: "sorcery.reroll",
  game: "sorcery",
  name: "ACTION.Charge.reroll.title",
  icon: "fa-dice",
  options: ["card", "forced"],

  prepare(actor, { card, forced }) {
    const role = forced ? "forcedReroll" : "reroll";
    if (forced) requireGM();
    const roll = isActionCard(card) && card.rolls[0];
    if (!(roll instanceof ActionRoll) || card.system.actor !== actor.uuid) throw new Refusal("ACTION.Why.notTheirRoll");
    if (!card.isAnswerable) throw new Refusal("DFS.Error.hiddenCard");
    if (wasRerolled(card, role)) throw new Refusal("ACTION.Why.rerolled");
    return { ...spendCharge(actor, role, card), question: questionOf(card), pools: [roll.pool] };
  },
};

export default reroll;
