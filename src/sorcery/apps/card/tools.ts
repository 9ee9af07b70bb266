import { translate } from "../../../core/language.ts";
import { text } from "../../../core/rules/text.ts";
import { chargeFor, latestRoll, wasRerolled } from "../../documents/answers.ts";
import { isSorceryActor } from "../../documents/participants.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";
import type { ActionCard } from "../../models/action-card-model.ts";

/** The key of the extended action that a card began, while it runs. */
export function taskOf(card: ActionCard, actor: SorceryActor): string | undefined {
  return Object.entries(actor.rulesState.tasks).find(
    ([key, { paused }]) => key.startsWith(`${card.id}-`) && !paused,
  )?.[0];
}

/** The buttons at the foot of a card, for this viewer. Each is a card action of the same name. */
export function toolsOf(card: ActionCard): object[] {
  const { roller, system } = card;
  if (!isSorceryActor(roller) || !roller.isOwner || !card.isAnswerable) return [];
  const { role, keep } = system.plan.reply ?? {};
  const mayReroll = (kind: "reroll" | "forcedReroll"): boolean =>
    Boolean(chargeFor(roller, kind, card)) && latestRoll(roller) === card && !wasRerolled(card, kind);
  const offered = {
    complete: system.plan.extended !== undefined && taskOf(card, roller),
    reroll: card.rolls.length > 0 && mayReroll("reroll"),
    forceReroll: card.rolls.length > 0 && game.user.isGM && mayReroll("forcedReroll"),
    keepLower: role === "reroll" && keep !== "lower" && card.isOwner,
    keepHigher: role === "reroll" && keep === "lower" && card.isOwner,
    takeBack:
      card.isOwner && (role === "forcedReroll" ? game.user.isGM : ["reroll", "avoid", "exchange"].includes(role ?? "")),
  };
  return Object.entries(offered).flatMap(([action, shown]) =>
    shown ? { action, label: translate(text(`ACTION.Tool.${action}`)) } : [],
  );
}
