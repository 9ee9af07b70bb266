import { isPresent } from "../../core/documents/tokens.ts";
import { inFeet } from "../../core/rules/distance.ts";
import type { GameTime } from "../rules/lasting.ts";

type AnyActor = Actor.Implementation;

/** The actor's place in a combat that has begun. */
export function combatantOf(actor: AnyActor): Combatant.Implementation | undefined {
  const running = game.combats.filter(({ started }) => started).toSorted((a, b) => Number(b.active) - Number(a.active));
  return running
    .flatMap(({ combatants }) => combatants.filter(isPresent))
    .find((one) => one.actor?.uuid === actor.uuid);
}

export function gameTimeOf(actor: AnyActor): GameTime {
  const combat = combatantOf(actor)?.parent;
  const time = game.time.worldTime;
  return { time, combat: combat ? { id: combat.id ?? "", round: combat.round, turn: combat.turn ?? 0 } : null };
}

/** The feet between two actors, where both have a token on one scene that is measured in a short length. */
export function feetBetween(a: AnyActor, b: AnyActor): number | undefined {
  const [[from], [to]] = [a.tokens, b.tokens];
  const grid = from?.parent?.grid as foundry.grid.SquareGrid | undefined;
  if (!from || !to || from.parent !== to.parent || !grid) return undefined;
  return inFeet(grid.measurePath([from.getCenterPoint(), to.getCenterPoint()], {}).distance, grid.units);
}
