import { withClaim } from "../../core/documents/claims.ts";
import { perform } from "../../core/documents/perform.ts";
import { isSucceeded } from "../../core/documents/succession.ts";
import { asTokens } from "../../core/documents/targets.ts";
import { requireGM } from "../../core/documents/users.ts";
import { allUnlinkedTokens } from "../../core/documents/world-actors.ts";
import { stanceAt } from "../../core/rules/stance.ts";
import type { TimeOptions } from "../actions/pass-time.ts";

/**
 * A game's characters, those that players own first. One that is only a pattern for unlinked tokens is none,
 * and nor is one that has a successor.
 */
export function partyOf<Member extends Actor.Implementation>(type: abstract new (...args: never) => Member): Member[] {
  const actors: Actor.Implementation[] = game.actors.contents;
  return actors
    .filter((actor): actor is Member => actor instanceof type)
    .filter((actor) => !isSucceeded(actor))
    .filter((actor) => actor.hasPlayerOwner || asTokens(actor).includes(actor))
    .toSorted(
      (a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner) || a.name.localeCompare(b.name, game.i18n.lang),
    );
}

/** Those in the sidebar, and any unlinked token on the viewed scene that follows the party by itself. */
export function followersOf(type: string): Actor.Implementation[] {
  const apart = allUnlinkedTokens(canvas.scene ? [canvas.scene] : []).filter(
    ({ disposition, baseActor }) => stanceAt(disposition) === "follower" && baseActor?.stance !== "follower",
  );
  const actors: Actor.Implementation[] = [...game.actors.contents, ...apart.flatMap(({ actor }) => actor ?? [])];
  return actors.filter((actor) => actor.type === type && actor.stance === "follower");
}

/** Once players own some of a game's characters, the others are spare: the GM can still choose them. */
export function isSpare({ type, hasPlayerOwner }: Actor.Implementation): boolean {
  return !hasPlayerOwner && game.actors.some((other) => other.type === type && other.hasPlayerOwner);
}

export function awardXp(actors: Actor.Implementation[], amount: number): Promise<ChatMessage.Implementation> {
  return perform("sorcery.awardXp", undefined, { actors, amount });
}

/** One GM at a time moves world time, so that each card starts from where the last one left it. */
async function withTimeClaim(id: string, options: object): Promise<ChatMessage.Implementation> {
  requireGM();
  return withClaim(() => perform(id, undefined, options));
}

export function passTime(options: TimeOptions): Promise<ChatMessage.Implementation> {
  return withTimeClaim("table.passTime", options);
}

export function catchUp(card: ChatMessage.Implementation): Promise<ChatMessage.Implementation> {
  return withTimeClaim("table.catchUp", { card });
}

export function startDay(actors: Actor.Implementation[]): Promise<ChatMessage.Implementation> {
  return withTimeClaim("table.newDay", { actors });
}
