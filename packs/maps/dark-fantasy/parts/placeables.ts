/* Walls and lights, from the pixels that drew them. */

import { type Light, type Point as Place, SQUARE, type Wall, type WallKind } from "../../drawing.ts";
import { type Point, segments, times, toward, TURN } from "./geometry.ts";

const inSquares = ([x, y]: Point): Place => [Math.round(x) / SQUARE, Math.round(y) / SQUARE];

export function walls(kind: WallKind, ...lines: Point[][]): Wall[] {
  return lines.flatMap(segments).map(([from, to]) => ({ from: inSquares(from), to: inSquares(to), kind }));
}

/** A ring around a boulder or a thicket, which can be seen but hides what is behind it. */
export function cover(at: Point, reach: number): Wall[] {
  return walls(
    "terrain",
    times(7, (corner) => toward(at, (TURN * corner) / 6, reach)),
  );
}

export function flame(at: Point, bright: number): Light {
  return { at: inSquares(at), bright, dim: 2.5 * bright, color: "#ff9a3c", alpha: 0.3, animation: "torch" };
}

export function ghostLight(at: Point, dim: number): Light {
  return { at: inSquares(at), bright: 0, dim, color: "#8fc4c9", alpha: 0.25, animation: "ghost" };
}
