/* Distances on a map: how far a move reaches, and where a pushed or summoned token ends. */
import { inUnits } from "../../core/rules/distance.ts";

export type Pace = "walk" | "run" | "tooFar";

export interface Point {
  x: number;
  y: number;
}

/** In yards, except for climbing, which is in feet. */
type Speeds = Record<"walk" | "run" | "swim" | "climb" | "jump" | "fly", number>;

/** How one move covers a distance in a scene's units. `way` is Foundry's movement action, and a teleport has no pace. */
export function paceOf(speeds: Speeds, way: string, distance: number, units: string): Pace | undefined {
  const { walk, run, swim, climb, jump, fly } = speeds;
  const feet = { walk: 3 * walk, swim: 3 * swim, climb, jump: 3 * jump, fly: 3 * fly }[way];
  const reach = feet === undefined ? undefined : inUnits(feet, units);
  if (reach === undefined) return undefined;
  const isWithin = (limit = 0): boolean => distance <= limit + 0.01;
  return isWithin(reach) ? "walk" : way === "walk" && isWithin(inUnits(3 * run, units)) ? "run" : "tooFar";
}

/** The places along a push, in `steps` equal parts. It leads from `at` straight away from `source`, `times` as far. */
export function pushPath(source: Point, at: Point, times: number, steps: number): Point[] {
  return Array.from({ length: steps }, (_, step) => {
    const share = (times * (step + 1)) / steps;
    return { x: (at.x - source.x) * share, y: (at.y - source.y) * share };
  });
}

/** The offsets in squares around a token, the nearest first. */
export function squaresAround(reach: number): Point[] {
  const line = Array.from({ length: 2 * reach + 1 }, (_, index) => reach - index);
  return line
    .flatMap((x) => line.map((y) => ({ x, y })))
    .toSorted((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
}
