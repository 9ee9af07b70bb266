/** The pixels to a square. */
export const SQUARE = 100;

/** A place in squares from the top left corner. It may have fractions. */
export type Point = readonly [x: number, y: number];

/**
 * A window stops movement only, and so does a gate while it is shut. A curtain stops sight only.
 * Terrain, such as a hedge, can be seen into but not through.
 */
export type WallKind = "wall" | "door" | "secret" | "locked" | "gate" | "window" | "terrain" | "curtain";

export interface Wall {
  from: Point;
  to: Point;
  /** A plain wall, if it is left out. */
  kind?: WallKind;
}

export interface Light {
  at: Point;
  /** Radii in the scene's units. */
  bright: number;
  dim: number;
  /** Such as `#ff9a3c`. */
  color?: string;
  /** How strongly the color tints the picture, from 0 to 1. */
  alpha?: number;
  animation?: "torch" | "flame" | "pulse" | "fog" | "ghost" | "siren" | "energy" | "witchwave";
}

/** The default export of `packs/maps/<game>/<name>.ts`. */
export interface Drawing {
  /** In pixels. */
  width: number;
  height: number;
  /** A whole `<svg>` element, or what goes inside one. */
  svg: string;
  /** The WebP's quality, from 1 to 100. It is 78 if it is left out. */
  quality?: number;
  /** A drawing that has this list, even an empty one, is a map. Any other is a picture. */
  walls?: readonly Wall[];
  lights?: readonly Light[];
}
