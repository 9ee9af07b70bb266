import { enqueue } from "../../core/documents/queue.ts";
import { isResponsibleFor } from "../../core/documents/users.ts";
import { changedActors } from "../../core/documents/world-actors.ts";
import { end, erasing } from "../rules/consequences/effects.ts";
import { hasExpired, type Lasting } from "../rules/lasting.ts";
import { gameTimeOf } from "./game-time.ts";
import { isSorceryActor } from "./participants.ts";
import type { SorceryActor } from "./sorcery-actor.ts";

/** An actor's own lasting effects. A token leaves what it inherits to its base actor. */
export function ownEffects(actor: SorceryActor): [key: string, effect: Lasting][] {
  const base: unknown = actor.isToken && game.actors.get(actor.id ?? "");
  return Object.entries(actor.lasting).filter(([key]) => !(isSorceryActor(base) && key in base.lasting));
}

/** Everyone who may have lasting effects of their own, with those. */
export function effectsInWorld(): Map<SorceryActor, [key: string, effect: Lasting][]> {
  const actors: unknown[] = changedActors(() => true);
  return new Map(actors.filter(isSorceryActor).map((actor) => [actor, ownEffects(actor)]));
}

/** Whether a card already offers to end an effect. */
function awaitsClick({ uuid }: SorceryActor, key: string): boolean {
  return game.messages.some(({ card }) =>
    (card?.consequences ?? []).some(
      ({ actor, data }) => actor === uuid && "keys" in data && String(data.keys).includes(key),
    ),
  );
}

/** An effect may have been lending HP. Its end then waits on a card, as does every change that kills. */
async function expireOn(actor: SorceryActor): Promise<void> {
  const expired = (): string[] =>
    Object.entries(actor.lasting).flatMap(([key, effect]) => (hasExpired(effect, gameTimeOf(actor)) ? key : []));
  for (const key of expired()) {
    const { rulesState: state } = actor;
    const kills = end.choices(state, { keys: [key], names: [] }, key).options[0]?.resultingStatus;
    if (!kills) await actor.queue(() => actor.edit(erasing(actor.rulesState, expired().includes(key) ? [key] : [])));
    else if (!awaitsClick(actor, key)) await actor.dismiss(key);
  }
}

/** Ends the lasting effects whose time has run out. No card is posted, so turning world time back restores none. */
export function expireEffects(among: unknown[] = changedActors()): Promise<void> {
  return enqueue("expiry", async () => {
    for (const actor of among.filter(isSorceryActor)) if (isResponsibleFor(actor)) await expireOn(actor);
  });
}
