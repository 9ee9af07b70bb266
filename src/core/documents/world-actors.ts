export function allUnlinkedTokens(
  scenes: Scene.Implementation[] = game.scenes.contents,
): TokenDocument.Implementation[] {
  return scenes.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
}

/** The world's actors, then those of its unlinked tokens. */
export function everyActor(): Actor.Implementation[] {
  return [...game.actors, ...allUnlinkedTokens().flatMap(({ actor }) => actor ?? [])];
}
