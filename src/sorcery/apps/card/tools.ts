import { clockOffer } from "../../../core/documents/clock.ts";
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

/** A card with two rolls has a button for each, under its spell's name. */
function rerollsOf(card: ActionCard, roller: SorceryActor, kind: "reroll" | "forcedReroll"): object[] {
  if (card.rolls.length === 0 || !chargeFor(roller, kind, card) || latestRoll(roller) !== card) return [];
  const action = kind === "reroll" ? kind : "forceReroll";
  const who = text(`ACTION.Tool.${action}`);
  const { casting, paired } = card.system.plan.spell ?? {};
  return card.rolls.flatMap((_, roll) => {
    const what = [casting, paired?.casting][roll]?.spell.name ?? "";
    const label = translate(card.rolls.length > 1 ? text("DFS.Card.addressed", { who, what }) : who);
    return wasRerolled(card, kind, roll > 0) ? [] : { action, roll, label };
  });
}

/** The buttons at the foot of a card, for this viewer. Each is a card action of the same name. */
export function toolsOf(card: ActionCard): object[] {
  const { roller, system } = card;
  if (!isSorceryActor(roller) || !roller.isOwner || !card.isAnswerable) return [];
  const { role, keep } = system.plan.reply ?? {};
  const offered = {
    complete: system.plan.extended !== undefined && taskOf(card, roller),
    keepLower: role === "reroll" && keep !== "lower" && card.isOwner,
    keepHigher: role === "reroll" && keep === "lower" && card.isOwner,
    takeBack:
      card.isOwner && (role === "forcedReroll" ? game.user.isGM : ["reroll", "avoid", "exchange"].includes(role ?? "")),
  };
  const clock = clockOffer(card);
  return [
    ...(clock ? [{ action: "moveClock", label: clock }] : []),
    ...rerollsOf(card, roller, "reroll"),
    ...(game.user.isGM ? rerollsOf(card, roller, "forcedReroll") : []),
    ...Object.entries(offered).flatMap(([action, shown]) =>
      shown ? { action, label: translate(text(`ACTION.Tool.${action}`)) } : [],
    ),
  ];
}
