import type { Point } from "./grid.ts";
import { SENSE, type WallDocument } from "./placeables.ts";

export type Sense = "move" | "sight" | "light";

/** Open doors, and walls that let this sense through, are left out. */
export function barriers(walls: WallDocument[], sense: Sense): { c: WallDocument["c"]; isLimited: boolean }[] {
  return walls
    .filter((wall) => wall[sense] !== SENSE.none && !wall.isOpen)
    .map((wall) => ({ c: wall.c, isLimited: wall[sense] === SENSE.limited }));
}

/** The share of the way that a ray gets. A wall stops it, and so does the second piece of terrain. */
export function reach(from: Point, to: Point, walls: ReturnType<typeof barriers>): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  let stop = Infinity;
  const terrain = new Set<number>();
  for (const { c, isLimited } of walls) {
    const [wx, wy, ox, oy] = [c[2] - c[0], c[3] - c[1], c[0] - from.x, c[1] - from.y];
    const cross = dx * wy - dy * wx;
    const [alongRay, alongWall] = [(ox * wy - oy * wx) / cross, (ox * dy - oy * dx) / cross];
    if (!(alongRay > 0 && alongWall >= 0 && alongWall <= 1)) continue;
    // Two pieces that meet where the ray passes count as one.
    if (isLimited) terrain.add(Math.round(alongRay * 1e9) / 1e9);
    else stop = Math.min(stop, alongRay);
  }
  return Math.min(1, stop, [...terrain].sort((a, b) => a - b)[1] ?? Infinity);
}
