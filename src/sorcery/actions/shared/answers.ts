import type { FormBuilder } from "../../../core/rules/form-builder.ts";
import { Refusal, text } from "../../../core/rules/text.ts";
import { awaitedCall, poolForCall } from "../../documents/answers.ts";
import { isHelpless } from "../../documents/participants.ts";
import type { ActionPlan } from "../../documents/prepared-action.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";
import { type ActionCard, isActionCard } from "../../models/action-card-model.ts";
import { protectionFrom } from "../../rules/damage-types.ts";
import type { Call } from "../../rules/plan.ts";
import type { Circumstances } from "../../rules/pool.ts";
import { askCells } from "./fields.ts";

/* What defending and joining a group share: each rolls what a card has called for. */

export interface CallOptions extends Circumstances {
  card: ActionCard;
  /** Two cells, where no rule names them. */
  cells?: string[] | undefined;
}

export function askCalledCells(
  form: FormBuilder,
  actor: SorceryActor,
  { card }: Partial<CallOptions>,
): Partial<CallOptions> {
  const call = card && awaitedCall(card, actor);
  return { cells: call?.free ? askCells(form, call.cells) : undefined };
}

export function prepareAnswer(actor: SorceryActor, role: Call["role"], options: CallOptions): ActionPlan {
  const { card } = options;
  if (!isActionCard(card)) throw new Refusal("ACTION.Why.notAsked");
  const call = awaitedCall(card, actor);
  if (call?.role !== role) throw new Refusal("DFS.Error.answered", { name: actor.tableName });
  const { plan } = card.system;
  const series = role === "defend" ? plan.series : undefined;
  const protection = plan.blow ? protectionFrom(actor.protection, plan.blow.type) : 0;
  const hp = isHelpless(actor) ? 0 : actor.tracks.physical.value;
  const reply = { role, ...(series && { endures: { hp, protection } }) };
  if (role === "defend" && isHelpless(actor)) {
    const remarks = [text("ACTION.Card.helpless", { name: actor.cardName })];
    const title = text("ACTION.Title.defend");
    return { question: card, plan: { title, actor: actor.participant, reply: { ...reply, helpless: true }, remarks } };
  }
  return {
    question: card,
    plan: { title: text(`ACTION.Title.${role}`), reply },
    pools: Array.from({ length: series?.count ?? 1 }, () => poolForCall(actor, call, plan, options)),
  };
}
