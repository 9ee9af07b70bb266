/* Walls and lights, from the pixels that drew them. */

import { type Light, type Point as Place, SQUARE, type Wall, type WallKind } from "../../drawing.ts";
import { type Point, segments, times, toward, TURN } from "./geometry.ts";

const inSquares = ([x, y]: Point): Place => [Math.round(x) / SQUARE, Math.round(y) / SQUARE];

export function walls(kind: WallKind, ...lines: Point[][]): Wall[] {
  return lines.flatMap(segments).map(([from, to]) => ({ from: inSquares(from), to: inSquares(to), kind }));
}

/** A ring within each boulder or thicket, at `share` of its reach. It can be seen, but hides what is behind it. */
export function cover(things: [at: Point, reach: number][], share = 0.75): Wall[] {
  const rings = things.map(([at, reach]) => times(7, (corner) => toward(at, (TURN * corner) / 6, reach * share)));
  return walls("terrain", ...rings);
}

export function flame(at: Point, bright: number): Light {
  return { at: inSquares(at), bright, dim: 2.5 * bright, color: "#ff9a3c", alpha: 0.3, animation: "torch" };
}

export function ghostLight(at: Point, dim: number): Light {
  return { at: inSquares(at), bright: 0, dim, color: "#8fc4c9", alpha: 0.25, animation: "ghost" };
}
