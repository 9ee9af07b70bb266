/*
 * Quick combat lets an actor answer a card and take its harm without a click. Only an owner's client ever writes, so it
 * is that client which rolls the answer and decides whether the card can be believed.
 */

import { reporting } from "../reporting.ts";
import { valueAt } from "../rules/edit.ts";
import { oneOf } from "../rules/input.ts";
import type { Picker } from "../rules/settle.ts";
import { text } from "../rules/text.ts";
import { SYSTEM_ID } from "../system.ts";
import type { Row } from "./card-rows.ts";
import { diceLanded } from "./dice.ts";
import { enqueue } from "./queue.ts";
import { isResponsibleFor } from "./users.ts";

type AnyActor = Actor.Implementation;
type Card = ChatMessage.Implementation;

/** An actor waits for clicks, goes by itself, or goes by itself unless it could interrupt. */
export const QUICK_MODES = ["ask", "quick", "stop"] as const;

export type QuickMode = (typeof QUICK_MODES)[number];

interface QuickCard {
  /** The actors whom the card is waiting for. Their players are offered quick combat on it. */
  asks?(card: Card): AnyActor[];
  /** Rolls what the card awaits from the actors for which `isQuickHere` holds. */
  answer?(card: Card): Promise<void>;
  /** Whether a row is harm from a fight. No other row applies by itself. */
  isHarm?(card: Card, row: Row): boolean;
  /** Whether a row of a player's card is no more than its dice show. A card by the actor's own owner is believed. */
  followsFromDice?(card: Card, row: Row): boolean | Promise<boolean>;
}

/** By type of chat message. */
export const quickCards: Record<string, QuickCard> = {};

const FLAG = `flags.${SYSTEM_ID}.quickCombat`;

/** How far back in the log a new choice of mode is applied. */
const RECENT = 100;

export const isQuickCombat = (): boolean => game.settings.get(SYSTEM_ID, "quickCombat");

export function chosenModeOf(actor: AnyActor): QuickMode | undefined {
  return QUICK_MODES.find((mode) => mode === foundry.utils.getProperty(actor, FLAG));
}

/** Until something is chosen, a player's character waits and the GM's opponent does not. */
export function quickModeOf(actor: AnyActor): QuickMode {
  return isQuickCombat() ? (chosenModeOf(actor) ?? (actor.hasPlayerOwner ? "ask" : "quick")) : "ask";
}

export async function setQuickMode(actor: AnyActor, mode: string): Promise<void> {
  actor.requireOwner();
  const changes: object = { [FLAG]: oneOf(QUICK_MODES, mode, text("DFS.Setting.quickCombat.name")) };
  await actor.update(changes);
}

/** Whether this client, and no other, answers for an actor by itself. */
export function isQuickHere(actor: AnyActor | undefined): boolean {
  return Boolean(actor && !actor.pack && quickModeOf(actor) !== "ask" && isResponsibleFor(actor));
}

async function mayApply(card: Card, row: Row, rules: QuickCard): Promise<boolean> {
  // What someone has undone is never applied again behind their back.
  if (row.state !== "waiting" || !isQuickHere(row.actor) || row.actor?.ownReceipts[row.key]) return false;
  if (!rules.isHarm?.(card, row)) return false;
  const isBelieved = card.author?.isGM || (card.author && row.actor?.testUserPermission(card.author, "OWNER"));
  return Boolean(isBelieved || (await rules.followsFromDice?.(card, row)));
}

/** An opponent may fall without a click. A player's character, a follower or a bystander never does. */
function pickerFor({ hasPlayerOwner, stance = "opponent" }: AnyActor): Picker {
  const isSpared = hasPlayerOwner || stance !== "opponent";
  return (choices) => {
    const [first] = choices.options;
    return choices.choice === "none" && !choices.forGM && !(isSpared && first?.resultingStatus) ? first : undefined;
  };
}

async function carryOn(card: Card): Promise<void> {
  const rules = quickCards[card.type];
  if (!rules || !game.messages.has(card.id ?? "") || !card.card?.isValid) return;
  await rules.answer?.(card);
  const keys: string[] = [];
  for (const row of card.ownRows) if (await mayApply(card, row, rules)) keys.push(row.key);
  if (keys.length === 0) return;
  await diceLanded([card, ...card.answers]);
  await card.applyRows(keys, pickerFor);
}

/** One card at a time, so that each meets its target as the last one left it. */
function takeUp(card: Card | undefined): void {
  if (card && isQuickCombat()) void reporting(() => enqueue("quick combat", () => carryOn(card)));
}

/** The cards whose price, such as a relic's use, a change to an actor has paid. Their other rows could not go before it. */
function paidBy(changes: object): Card[] {
  const keys = Object.keys(valueAt(changes, "system.receipts") ?? {});
  const isPaid = ({ key, state, type }: Row): boolean =>
    Boolean(type?.isPrice) && state === "applied" && keys.includes(key);
  return game.messages.contents
    .slice(-RECENT)
    .filter(
      (card) => keys.some((key) => key.startsWith(card.id ?? "")) && card.card?.isValid && card.rows.some(isPaid),
    );
}

export function runQuickCombat(): void {
  Hooks.on("createChatMessage", (message: Card) => {
    if (!message.card) return;
    takeUp(message.question);
    takeUp(message);
  });
  Hooks.on("updateActor", (actor: AnyActor, changes: object) => {
    for (const card of paidBy(changes)) takeUp(card);
    if (!foundry.utils.hasProperty(changes, FLAG)) return;
    for (const card of game.messages.contents.slice(-RECENT))
      if (card.card?.isValid && quickCards[card.type]?.asks?.(card).includes(actor)) takeUp(card);
  });
}
