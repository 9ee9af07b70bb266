import { deltaOf } from "../models/formats.ts";

export function allUnlinkedTokens(
  scenes: Scene.Implementation[] = game.scenes.contents,
): TokenDocument.Implementation[] {
  return scenes.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
}

/** The world's actors, then those of its unlinked tokens. */
export function everyActor(): Actor.Implementation[] {
  return [...game.actors, ...allUnlinkedTokens().flatMap(({ actor }) => actor ?? [])];
}

/** The same, without the tokens that have no data of their own. Building a token's actor is slow. */
export function changedActors(): Actor.Implementation[] {
  const changed = allUnlinkedTokens().filter((token) => !foundry.utils.isEmpty(deltaOf(token).system ?? {}));
  return [...game.actors, ...changed.flatMap(({ actor }) => actor ?? [])];
}
