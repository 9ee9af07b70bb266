import { isResponsibleFor } from "../../core/documents/users.ts";
import { changedActors } from "../../core/documents/world-actors.ts";
import { erasing } from "../rules/consequences/effects.ts";
import { hasExpired } from "../rules/lasting.ts";
import { gameTimeOf } from "./game-time.ts";
import { isSorceryActor } from "./participants.ts";

/** Ends the lasting effects whose time has run out. */
export async function expireEffects(): Promise<void> {
  const actors: unknown[] = changedActors();
  for (const actor of actors.filter(isSorceryActor)) {
    const expired = (): string[] =>
      Object.entries(actor.lasting).flatMap(([key, effect]) => (hasExpired(effect, gameTimeOf(actor)) ? key : []));
    if (isResponsibleFor(actor) && expired().length > 0)
      await actor.queue(() => actor.edit(erasing(actor.rulesState, expired())));
  }
}
