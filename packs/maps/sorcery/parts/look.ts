import type { Drawing } from "../../drawing.ts";
import { type Lettering, lettering } from "../../lettering.ts";
import { ellipse, outward, type Point, url } from "./shapes.ts";

/** The colors of the game's dark theme, and a few that only pictures need. */
export const COLORS = {
  night: "#070a17",
  paper: "#0c1022",
  raised: "#181e3a",
  edge: "#343e6e",
  faint: "#a2aed8",
  ink: "#e6ecff",
  cyan: "#62e3ff",
  lilac: "#b9a0ff",
  violet: "#5b35e0",
  amber: "#ffd166",
  rose: "#ff4f9a",
  red: "#ff2b3d",
  black: "#020208",
};

const GLOWS = ["ink", "cyan", "lilac", "violet", "amber", "rose", "red", "black"] as const;

export type Glow = (typeof GLOWS)[number];

/** A soft pool of light, or in black, of shadow. */
export const glow = (x: number, y: number, rx: number, ry: number, color: Glow, opacity: number): string =>
  ellipse(x, y, rx, ry, url(`glow-${color}`), { opacity });

const glowGradient = (name: Glow): string => {
  const color = COLORS[name];
  return outward(`glow-${name}`, [0, color], [0.3, color, 0.55], [0.65, color, 0.15], [1, color, 0]);
};

export const picture = (width: number, height: number, ...layers: string[]): Drawing => ({
  width,
  height,
  svg: [...GLOWS.map(glowGradient), ...layers].join(""),
});

type Manner = Partial<Omit<Lettering, "x" | "y" | "size" | "fill">>;

/** Centered, in the game's display face. */
export const sign = (text: string, [x, y]: Point, size: number, fill: string, manner: Manner = {}): string =>
  lettering(text, { face: "oxanium", bold: true, anchor: "middle", x, y, size, fill, ...manner });

/** Lines of running text, down from the first one's baseline. */
export const print = (lines: string[], [x, y]: Point, size: number, fill: string, manner: Manner = {}): string =>
  lines
    .map((text, row) => lettering(text, { face: "source-sans-3", x, y: y + row * size * 1.3, size, fill, ...manner }))
    .join("");
