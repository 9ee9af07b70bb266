import { requireGM } from "../../core/documents/users.ts";
import { flag, wholeNumber } from "../../core/rules/input.ts";
import { Refusal } from "../../core/rules/text.ts";
import { ActionRoll } from "../dice/action-roll.ts";
import { questionOf, wasRerolled } from "../documents/answers.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import { type ActionCard, isActionCard } from "../models/action-card-model.ts";
import { fieldName } from "../rules/terms.ts";
import { spendCharge } from "./shared/effects.ts";

interface Options {
  card: ActionCard;
  forced?: boolean;
  /** Rerolls the spell that was rolled with another. Without it, that is rerolled if it alone failed. */
  second?: boolean;
  /** Which attack of a series, or which defense against one, counted from 1. */
  attack?: number;
}

function onlySecondFailed({ system: { result, resolution } }: ActionCard): boolean {
  return (result ?? 0) >= 0 && (resolution.paired?.result ?? 0) < 0;
}

/** Spends a charge to roll a card's dice again. A GM forces one, and then the lower dice count. */
const reroll: SorceryAction<Options> = {
  id: "sorcery.reroll",
  game: "sorcery",
  name: "ACTION.Charge.reroll.title",
  icon: "fa-dice",
  options: ["card", "forced", "second", "attack"],

  prepare(actor, { card, forced, ...options }) {
    const role = forced ? "forcedReroll" : "reroll";
    if (forced) requireGM();
    if (!isActionCard(card)) throw new Refusal("ACTION.Why.notTheirRoll");
    const second = flag(options.second ?? (!forced && onlySecondFailed(card)), "second");
    const { series } = questionOf(card).system.plan;
    const nth = wholeNumber(options.attack ?? 1, { min: 1, max: series?.count ?? 1 }, fieldName("attack")) - 1;
    const roll = card.rolls[series ? nth : Number(second)];
    if (!(roll instanceof ActionRoll) || card.system.actor !== actor.uuid) throw new Refusal("ACTION.Why.notTheirRoll");
    if (!card.isAnswerable) throw new Refusal("DFS.Error.hiddenCard");
    if (wasRerolled(card, role, series ? nth : Number(second))) throw new Refusal("ACTION.Why.rerolled");
    const spent = spendCharge(actor, role, card);
    const plan = { ...spent.plan, reply: { role, ...(series ? { nth } : second && { second }) } } as const;
    return { ...spent, plan, question: questionOf(card), pools: [roll.pool] };
  },
};

export default reroll;
