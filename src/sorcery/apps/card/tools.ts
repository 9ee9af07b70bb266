import { timeOffer } from "../../../core/documents/world-time.ts";
import { translate } from "../../../core/language.ts";
import { text } from "../../../core/rules/text.ts";
import { ActionRoll } from "../../dice/action-roll.ts";
import { chargeFor, interruptsOf, latestRoll, questionOf, wasRerolled } from "../../documents/answers.ts";
import { isSorceryActor } from "../../documents/participants.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";
import { ticksOn } from "../../documents/ticks.ts";
import type { ActionCard } from "../../models/action-card-model.ts";
import { afflictionName } from "../../rules/afflictions.ts";
import { isDead } from "../../rules/tracks.ts";

/** The key of the extended action that a card began, while it runs. */
export function taskOf(card: ActionCard, actor: SorceryActor): string | undefined {
  return Object.entries(actor.rulesState.tasks).find(
    ([key, { paused }]) => key.startsWith(`${card.id}-`) && !paused,
  )?.[0];
}

/** The dice of the attacks that a series did not need are left out, on both sides. */
export function rollsThatCount(card: ActionCard): ActionRoll[] {
  const { plan, resolution } = questionOf(card).system;
  const rolls = card.rolls.filter((roll) => roll instanceof ActionRoll);
  return plan.series && !plan.stopped ? rolls.slice(0, resolution.contests.length) : rolls;
}

/** A GM can rule that an interrupt has stopped an action, and can take that back. */
function stopsOf(card: ActionCard): object[] {
  const { stopped } = card.system.plan;
  if (!game.user.isGM || (!stopped && interruptsOf(card).length === 0)) return [];
  const action = stopped ? "goOn" : "stop";
  return [{ action, label: translate(text(`ACTION.Tool.${action}`)) }];
}

/** A card with several rolls has a button for each. */
function rerollsOf(card: ActionCard, roller: SorceryActor, kind: "reroll" | "forcedReroll"): object[] {
  if (card.rolls.length === 0 || !chargeFor(roller, kind, card) || latestRoll(roller) !== card) return [];
  const action = kind === "reroll" ? kind : "forceReroll";
  const who = text(`ACTION.Tool.${action}`);
  const { casting, paired } = card.system.plan.spell ?? {};
  const { series } = questionOf(card).system.plan;
  return rollsThatCount(card).flatMap((_, roll) => {
    const what = series
      ? text("ACTION.Card.nth", { number: roll + 1 })
      : ([casting, paired?.casting][roll]?.spell.name ?? "");
    const label = translate(card.rolls.length > 1 ? text("DFS.Card.addressed", { who, what }) : who);
    return wasRerolled(card, kind, roll) ? [] : { action, roll, label };
  });
}

/** The card on which an affliction strikes offers the roll that ends it. */
function recoveriesOf(card: ActionCard, sufferer: SorceryActor): object[] {
  const keys = ticksOn(card).flatMap(({ strikes }) => strikes.map(({ of }) => of));
  if (keys.length === 0 || isDead(sufferer.state)) return [];
  const words = `SORCERY.Recover.${keys.length > 1 ? "title" : "name"}`;
  return sufferer.afflictions
    .filter(({ key }) => keys.includes(key))
    .map((one) => ({ action: "recover", roll: one.key, label: translate(text(words, { name: afflictionName(one) })) }));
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
  const offer = timeOffer(card);
  return [
    ...recoveriesOf(card, roller),
    ...stopsOf(card),
    ...(offer ? [{ action: "advanceTime", label: offer }] : []),
    ...rerollsOf(card, roller, "reroll"),
    ...(game.user.isGM ? rerollsOf(card, roller, "forcedReroll") : []),
    ...Object.entries(offered).flatMap(([action, shown]) =>
      shown ? { action, label: translate(text(`ACTION.Tool.${action}`)) } : [],
    ),
  ];
}
