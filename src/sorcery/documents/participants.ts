import { everyActor } from "../../core/documents/world-actors.ts";
import { Refusal } from "../../core/rules/text.ts";
import type { Call } from "../rules/plan.ts";
import type { Purpose } from "../rules/pool.ts";
import type { Pair } from "../rules/terms.ts";
import { SorceryActor } from "./sorcery-actor.ts";

export function isSorceryActor(actor: unknown): actor is SorceryActor {
  return actor instanceof SorceryActor;
}

/** Checks an actor that an action names. Only a summoning reaches one in a pack. */
export function recipient(actor: unknown, { packed = false } = {}): SorceryActor {
  if (!isSorceryActor(actor) || (actor.pack && !packed)) throw new Refusal("ACTION.Why.badTarget");
  return actor;
}

export function opponent(actor: SorceryActor, target: unknown, options?: { packed: boolean }): SorceryActor {
  const other = recipient(target, options);
  if (other.uuid === actor.uuid) throw new Refusal("ACTION.Why.selfTarget");
  return other;
}

/** The world's sorcerers and creatures, and those of its unlinked tokens. */
export function everyone(): SorceryActor[] {
  const actors: unknown[] = everyActor();
  return actors.filter(isSorceryActor);
}

/** Odds and itemized rolls would give away a chart. */
export function mayInspect(actor: Actor.Implementation): boolean {
  return actor.pack ? Boolean(game.packs.get(actor.pack)?.visible) : actor.testUserPermission(game.user, "OBSERVER");
}

export const PARTY_LIMIT = 50;

export function distinctActors(actors: unknown, check: (actor: unknown) => SorceryActor): SorceryActor[] {
  if (!Array.isArray(actors)) throw new Refusal("ACTION.Why.badTarget");
  if (actors.length > PARTY_LIMIT) throw new Refusal("ACTION.Why.tooMany", { limit: PARTY_LIMIT });
  return [...new Set(actors.map((actor) => check(actor)))];
}

/** Checks the targets of an area attack or spell, which take the place of a single one. */
export function areaTargets(actor: SorceryActor, target: unknown, targets: unknown): SorceryActor[] {
  if (target) throw new Refusal("ACTION.Why.targetOrTargets");
  const all = distinctActors(targets, (one) => opponent(actor, one));
  if (all.length === 0) throw new Refusal("ACTION.Why.noTargets");
  return all;
}

export function callOn(actor: SorceryActor, role: Call["role"], cells: Pair, purpose: Purpose, free = false): Call {
  return {
    ...actor.participant,
    role,
    cells,
    purpose,
    free,
    ...(role === "defend" && isHelpless(actor) && { helpless: true }),
  };
}

/** House: the unconscious and the dead do not roll a defense. */
export function isHelpless({ state }: SorceryActor): boolean {
  return state !== "conscious";
}
