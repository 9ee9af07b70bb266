/* Afflictions that strike each round do so as their sufferer's turn starts. */
import { enqueue } from "../../core/documents/queue.ts";
import { isResponsibleFor } from "../../core/documents/users.ts";
import { reporting } from "../../core/reporting.ts";
import { isActionCard } from "../models/action-card-model.ts";
import { tick, type TickData } from "../rules/consequences/afflictions.ts";
import { dueThisTurn, hasTicked, type Suffered } from "../rules/suffering.ts";
import { isDead } from "../rules/tracks.ts";
import { option } from "../settings.ts";
import { gameTimeOf } from "./game-time.ts";
import { isSorceryActor } from "./participants.ts";
import type { SorceryActor } from "./sorcery-actor.ts";

/** The ticks that a card lists for its own actor. */
export function ticksOn(card: ChatMessage.Implementation): TickData[] {
  if (!isActionCard(card)) return [];
  const { actor: own, consequences } = card.system;
  return consequences
    .filter(({ actor, kind, data }) => kind === "tick" && actor === own && tick.shape(data))
    .map(({ data }) => data as TickData);
}

/** What has yet to strike an actor in this round. A tick that waits for a click, or was undone, is not posted again. */
export function dueTo(actor: SorceryActor): Suffered[] {
  const now = gameTimeOf(actor);
  const due = isDead(actor.state) ? [] : dueThisTurn(actor.afflictions, now);
  if (due.length === 0) return [];
  const posted = game.messages
    .filter(({ card, author }) => card?.actor === actor.uuid && (!author || actor.testUserPermission(author, "OWNER")))
    .flatMap(ticksOn);
  return hasTicked([...Object.values(actor.rulesState.ticks ?? {}), ...posted], now.combat) ? [] : due;
}

/** The afflictions that time moves on. A token leaves those that it inherits to its base actor. */
export function ownAfflictions(actor: SorceryActor): Suffered[] {
  const inherited = actor.model.holder.inherited?.records.afflictions ?? {};
  return isDead(actor.state) ? [] : actor.afflictions.filter(({ key }) => !(key in inherited));
}

function turnStarted(combat: Combat.Implementation): void {
  const tickIfDue = async (actor: unknown): Promise<void> => {
    if (!isSorceryActor(actor) || actor.afflictions.length === 0 || !isResponsibleFor(actor)) return;
    if (gameTimeOf(actor).combat?.id === combat.id && dueTo(actor).length > 0) await actor.perform("sorcery.tick");
  };
  // Foundry sorts the turns after it has called a combatant's hook.
  queueMicrotask(() => {
    const actor = combat.combatant?.actor;
    void reporting(() => enqueue("ticks", () => tickIfDue(actor)));
  });
}

/** Every client hears of a turn, and the one that is responsible for its actor posts the card. */
export function registerTicks(): void {
  const isRerolled = ({ round }: Combat.Implementation): boolean =>
    round > 1 && option("initiative") === "everyRound" && Boolean(game.users.activeGM);
  Hooks.on("updateCombat", (combat, changes) => {
    // Who starts such a round is not known until initiative has been rolled again.
    if ("round" in changes ? !isRerolled(combat) : "turn" in changes) turnStarted(combat);
  });
  Hooks.on("updateCombatant", ({ parent: combat }, changes) => {
    if (combat && "initiative" in changes && combat.turn === 0 && isRerolled(combat)) turnStarted(combat);
  });
}
