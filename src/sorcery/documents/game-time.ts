import { isPresent } from "../../core/documents/tokens.ts";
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

/** The feet between two actors, where both have a token on one scene that is measured in feet. */
export function feetBetween(a: AnyActor, b: AnyActor): number | undefined {
  const [[from], [to]] = [a.tokens, b.tokens];
  const grid = from?.parent?.grid as foundry.grid.SquareGrid | undefined;
  if (!from || !to || from.parent !== to.parent || !grid || !/^(ft|feet)\.?$/i.test(grid.units)) return undefined;
  return grid.measurePath([from.getCenterPoint(), to.getCenterPoint()], {}).distance;
}
