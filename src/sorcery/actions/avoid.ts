import { Refusal } from "../../core/rules/text.ts";
import { awaitedCall } from "../documents/answers.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import { type ActionCard, isActionCard } from "../models/action-card-model.ts";
import { spendCharge } from "./shared/effects.ts";

/** Spends a charge to stop being an action's target. */
const avoid: SorceryAction<{ card: ActionCard }> = {
  id: "sorcery.avoid",
  game: "sorcery",
  name: "ACTION.Charge.avoid.title",
  icon: "fa-eye-slash",
  options: ["card"],

  prepare(actor, { card }) {
    if (!isActionCard(card) || awaitedCall(card, actor)?.role !== "defend")
      throw new Refusal("DFS.Error.answered", { name: actor.tableName });
    const spent = spendCharge(actor, "avoid", card);
    // Each attack of a series is an action, and takes a charge of its own.
    const nth = card.system.resolution.contests.find(({ avoided }) => !avoided)?.nth;
    const plan = { ...spent.plan, reply: { role: "avoid", ...(nth !== undefined && { nth }) } } as const;
    return { ...spent, plan, question: card };
  },
};

export default avoid;
