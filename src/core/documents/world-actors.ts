import { deltaOf } from "../models/formats.ts";
import { isResponsibleFor } from "./users.ts";

export function allUnlinkedTokens(
  scenes: Scene.Implementation[] = game.scenes.contents,
): TokenDocument.Implementation[] {
  return scenes.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
}

/** The world's actors, then those of its unlinked tokens. */
export function everyActor(): Actor.Implementation[] {
  return [...game.actors, ...allUnlinkedTokens().flatMap(({ actor }) => actor ?? [])];
}

/**
 * The same with fewer tokens, since building a token's actor is slow: only those that have data of their own, and that
 * this user is responsible for or that pass another test.
 */
export function changedActors(
  isWanted = ({ baseActor }: TokenDocument.Implementation): boolean =>
    Boolean(baseActor && isResponsibleFor(baseActor)),
): Actor.Implementation[] {
  const changed = allUnlinkedTokens().filter(
    (token) => !foundry.utils.isEmpty(deltaOf(token).system ?? {}) && isWanted(token),
  );
  return [...game.actors, ...changed.flatMap(({ actor }) => actor ?? [])];
}
