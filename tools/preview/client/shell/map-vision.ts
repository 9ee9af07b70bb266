import type { Point } from "../documents/grid.ts";
import { barriers, reach, type Sense } from "../documents/rays.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { Light } from "../documents/token-fields.ts";
import { game, session } from "../game.ts";
import type { Circle } from "./map-geometry.ts";

/** The part of a circle that walls do not hide from its center. */
export interface Field extends Circle {
  has(point: Point): boolean;
  /** As an SVG's `points`. */
  outline(): string;
}

/** A user sees what is both in one of their `lines` of sight and in a `lit` field. Null stands for everywhere. */
export interface Vision {
  lines: Field[] | null;
  lit: Field[] | null;
}

const RAYS = 48;
/** Radians to either side of a wall's end. */
const PAST = 0.0005;

function fieldOf(scene: Scene, circle: Circle, sense: Sense): Field {
  const { x, y, radius } = circle;
  const spans = (a: number, b: number, at: number) => Math.min(a, b) <= at + radius && Math.max(a, b) >= at - radius;
  const walls = barriers(scene.walls.contents, sense).filter(({ c }) => spans(c[0], c[2], x) && spans(c[1], c[3], y));
  const corner = (angle: number) => {
    const [dx, dy] = [radius * Math.cos(angle), radius * Math.sin(angle)];
    const share = reach(circle, { x: x + dx, y: y + dy }, walls);
    return `${Math.round(x + dx * share)},${Math.round(y + dy * share)}`;
  };
  return {
    ...circle,
    has: (point) => Math.hypot(point.x - x, point.y - y) <= radius && reach(circle, point, walls) > 0.999,
    outline() {
      const ends = new Set(walls.flatMap(({ c }) => [Math.atan2(c[1] - y, c[0] - x), Math.atan2(c[3] - y, c[2] - x)]));
      const around = Array.from({ length: RAYS }, (_, nth) => Math.PI * ((2 * nth) / RAYS - 1));
      const angles = [...around, ...[...ends].flatMap((angle) => [angle - PAST, angle + PAST])];
      return angles
        .sort((a, b) => a - b)
        .map(corner)
        .join(" ");
    },
  };
}

/** A range is measured from the token's edge. */
function circleAround(token: TokenDocument, range: number): Circle {
  const { distancePixels = 1, size = 0 } = token.parent?.dimensions ?? {};
  return { ...token.getCenterPoint(), radius: range * distancePixels + (token.width * size) / 2 };
}

/** What each light reaches: the scene's own, and those that tokens carry. Angles are ignored. */
export function lightsOn(scene: Scene): (Field & { light: Light })[] {
  const range = ({ bright, dim }: Light) => Math.max(bright, dim);
  const { distancePixels } = scene.dimensions;
  const fixed = scene.lights
    .filter(({ hidden }) => !hidden)
    .map(({ x, y, config: light }) => ({ light, circle: { x, y, radius: range(light) * distancePixels } }));
  const carried = scene.tokens
    .filter(({ hidden }) => !hidden)
    .map((token) => ({ light: token.light, circle: circleAround(token, range(token.light)) }));
  return [...fixed, ...carried]
    .filter(({ light }) => range(light) > 0)
    .map(({ light, circle }) => ({ ...fieldOf(scene, circle, "light"), light }));
}

export function visionOn(scene: Scene): Vision {
  if (game.user.isGM || !scene.tokenVision) return { lines: null, lit: null };
  const sighted = scene.tokens.filter(
    (token) => token.sight.enabled && !token.hidden && token.testUserPermission(game.user, "OBSERVER"),
  );
  const selected = sighted.filter(({ object }) => object && session.controlled.has(object));
  const eyes = selected.length > 0 ? selected : sighted;
  const radius = scene.dimensions.width + scene.dimensions.height;
  const isOpenGround = eyes.length > 0 && barriers(scene.walls.contents, "sight").length === 0;
  const lines = isOpenGround ? null : eyes.map((eye) => fieldOf(scene, { ...eye.getCenterPoint(), radius }, "sight"));
  if (scene.environment.globalLight.enabled || eyes.some(({ sight }) => sight.range === null)) {
    return { lines, lit: null };
  }
  const inRange = eyes.map((eye) => fieldOf(scene, circleAround(eye, eye.sight.range ?? 0), "sight"));
  return { lines, lit: [...inRange, ...lightsOn(scene)] };
}

export function sees({ lines, lit }: Vision, point: Point): boolean {
  return [lines, lit].every((fields) => fields?.some((field) => field.has(point)) ?? true);
}
