import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { game, session } from "../game.ts";
import type { Circle } from "./map-geometry.ts";

/** A range is measured from the token's edge. */
export function circleAround(token: TokenDocument, range: number): Circle {
  const { distancePixels = 1, size = 0 } = token.parent?.dimensions ?? {};
  return { ...token.getCenterPoint(), radius: range * distancePixels + (token.width * size) / 2 };
}

/** The parts of the scene that the user sees, or null for all of it. Walls, angles and the scene's lights are ignored. */
export function visibleParts(scene: Scene): Circle[] | null {
  if (game.user.isGM || !scene.tokenVision) return null;
  const sighted = scene.tokens.filter(
    (token) => token.sight.enabled && !token.hidden && token.testUserPermission(game.user, "OBSERVER"),
  );
  const selected = sighted.filter(({ object }) => object && session.controlled.has(object));
  const eyes = selected.length > 0 ? selected : sighted;
  if (eyes.length === 0) return [];
  if (scene.environment.globalLight.enabled || eyes.some(({ sight }) => sight.range === null)) return null;
  const lit = scene.tokens.filter(({ light, hidden }) => !hidden && light.bright + light.dim > 0);
  return [
    ...eyes.map((token) => circleAround(token, token.sight.range ?? 0)),
    ...lit.map((token) => circleAround(token, Math.max(token.light.bright, token.light.dim))),
  ];
}
