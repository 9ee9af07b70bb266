/* The cards that answer another: defenses, group members' rolls, rerolls, and slipping out of an action's way. */
import { actorAt, isDeleted } from "../../core/documents/ledger-actor.ts";
import { enqueue } from "../../core/documents/queue.ts";
import { standsFor } from "../../core/documents/targets.ts";
import { knownOptions } from "../../core/rules/input.ts";
import { Refusal } from "../../core/rules/text.ts";
import { type ActionCard, type AnswerOptions, isActionCard } from "../models/action-card-model.ts";
import { protectionFrom } from "../rules/damage-types.ts";
import { type Lasting, roundOf } from "../rules/lasting.ts";
import { type Call, callsOf, type Plan } from "../rules/plan.ts";
import { CIRCUMSTANCES, pairOf, type Pool } from "../rules/pool.ts";
import { type Charge, fieldName } from "../rules/terms.ts";
import { option } from "../settings.ts";
import { isSorceryActor } from "./participants.ts";
import type { SorceryActor } from "./sorcery-actor.ts";

/** Against harm that does no damage, such as fear or poison, protection adds to the defense roll. */
export function poolForCall(
  actor: SorceryActor,
  call: Call,
  { blow: attack }: Plan,
  options: AnswerOptions = {},
): Pool {
  if (call.helpless) return { cells: call.cells, dice: 0, lines: [], bonus: 0, terms: [] };
  const cells = options.cells ? pairOf(options.cells) : call.cells;
  if (!call.free && String(cells) !== String(call.cells)) throw new Refusal("ACTION.Why.cellsNamed");
  const value = attack && !attack.type.track ? protectionFrom(actor.protection, attack.type) : 0;
  const extra = [...(call.purpose.extra ?? []), { label: fieldName("protection"), value }];
  return actor.pool(cells, options, { ...call.purpose, extra });
}

export function awaitedCall({ system }: ActionCard, actor: SorceryActor): Call | undefined {
  return system.resolution.awaited.find((call) => call.actor === actor.uuid);
}

export async function ownedActor(uuid: string): Promise<SorceryActor | undefined> {
  const actor: unknown = await foundry.utils.fromUuid(uuid);
  return isSorceryActor(actor) && (actor.pack ? game.user.isGM : actor.isOwner) ? actor : undefined;
}

/** Whether the user may read all of a card. A secret spell without dice reaches its target too, who may not. */
export function isReadable({ isContentVisible, system: { plan } }: ActionCard): boolean {
  return isContentVisible && (!plan.secretOf || game.user.isGM || Boolean(actorAt(plan.secretOf)?.isOwner));
}

/** A roll from the sheet in the sidebar counts as that of each of its tokens. */
export function isRollOf(card: ActionCard, actor: SorceryActor): boolean {
  return standsFor(actor, card.roller);
}

/** The card whose result a roll counts toward. An amendment of the roll answers that card. */
export function questionOf(card: ActionCard): ActionCard {
  const { question, system } = card;
  const role = system.plan.reply?.role;
  return (role === "defend" || role === "join") && isActionCard(question) ? question : card;
}

/** The last action roll of an actor's that the user can see. */
export function latestRoll(actor: SorceryActor): ActionCard | undefined {
  return game.messages.contents.findLast((message): message is ActionCard & ChatMessage.Stored => {
    if (!isActionCard(message) || message.system.actor !== actor.uuid || !message.isContentVisible) return false;
    const role = message.system.plan.reply?.role;
    return message.rolls.length > 0 && role !== "reroll" && role !== "forcedReroll";
  });
}

export function interruptsOf({ answers }: ActionCard): ActionCard[] {
  return answers.filter(isActionCard).filter(({ system }) => system.plan.interrupt);
}

/** Whether a defender could spend an action to go before a card. */
export function canInterrupt({ system }: ActionCard, actor: SorceryActor): boolean {
  return Boolean(system.plan.actor) && actor.state === "conscious" && actor.actions.left > 0;
}

/** A lasting effect with such a charge to spend on a card. A reroll can be had once a round. */
export function chargeFor(
  actor: SorceryActor,
  kind: Charge,
  card: ActionCard,
): [key: string, effect: Lasting] | undefined {
  const isRested = (key: string): boolean => {
    const { uses, now } = actor.rulesState;
    const round = roundOf(now);
    return kind !== "reroll" || !round || !Object.values(uses).some((use) => use.of === key && use.round === round);
  };
  return Object.entries(actor.model.inForce).find(
    ([key, { charges }]) => charges?.kind === kind && !key.startsWith(`${card.id}-`) && isRested(key),
  );
}

/** `roll` is the place of a roll among the card's. */
export function wasRerolled(card: ActionCard, role: "reroll" | "forcedReroll", roll: number): boolean {
  return questionOf(card).system.resolution.amendments.some(
    ({ by }) => by.role === role && by.actor === card.system.actor && (by.nth ?? Number(Boolean(by.second))) === roll,
  );
}

/** Rolls for everyone whom a card awaits in a role, and whom the user owns. */
export function rollAnswers(card: ActionCard, role: string, options: AnswerOptions): Promise<void> {
  return enqueue(`${card.id} answers`, async () => {
    knownOptions(options, [...CIRCUMSTANCES, "actor", "cells"]);
    const { actor: only, ...choices } = options;
    const calls = callsOf(card.system.plan).filter(
      (call) => call.role === role && (only?.uuid ?? call.actor) === call.actor,
    );
    if (calls.length === 0) throw new Refusal("ACTION.Why.notAsked");
    const owned = (await Promise.all(calls.map(({ actor }) => ownedActor(actor)))).flatMap((actor) => actor ?? []);
    if (calls.every(({ actor }) => isDeleted(actor))) throw new Refusal("DFS.Card.missing");
    if (owned.length === 0) throw new Refusal("DFS.Error.notOwner", { name: calls.map(({ name }) => name) });
    for (const actor of owned)
      if (awaitedCall(card, actor)) await actor.perform(`sorcery.${role}`, { ...choices, card });
  });
}

/** What follows a new card on the client that posted it, and on the others. */
export async function followUp(card: ActionCard): Promise<void> {
  const { question } = card;
  const decides = ["defend", "join", "reroll"].includes(card.system.plan.reply?.role ?? "");
  if (decides && isActionCard(question) && question.isAuthor && question.roller && question.system.turnsOn(card)) {
    await question.applyAtOnce([question.roller], ({ consequence }) => consequence.slot !== undefined);
  }
  if (!game.user.isActiveGM || option("creatureDefense") !== "automatic") return;
  for (const { actor: uuid, role } of card.system.resolution.awaited) {
    const actor = (await foundry.utils.fromUuid(uuid).catch(() => null)) as Actor.Implementation | null;
    if (role === "defend" && actor?.type === "creature" && !actor.hasPlayerOwner) await card.system.defend({ actor });
  }
}
