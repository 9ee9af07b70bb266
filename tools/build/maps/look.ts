import { mkdirSync } from "node:fs";
import path from "node:path";
import { type Drawing, SQUARE, type WallKind } from "../../../packs/maps/drawing.ts";
import { lettering } from "../../../packs/maps/lettering.ts";
import { BuildError } from "../build-error.ts";
import { ROOT } from "../files.ts";
import { buildManifest } from "../manifest.ts";
import { readPacks } from "../packs/read.ts";
import { completeScenes } from "../packs/scenes.ts";
import { loadDrawing, wholeSvg } from "./drawings.ts";
import { openImage, pictureOf } from "./pictures.ts";

interface Placed {
  x: number;
  y: number;
}

/** What is overlaid from a built scene. */
interface Placings {
  grid: { distance: number };
  tokens: (Placed & { name: string; hidden: boolean; width?: number })[];
  notes: (Placed & { text: string })[];
}

const COLORS: Record<WallKind, string> = {
  wall: "#ffee58",
  door: "#42a5f5",
  gate: "#42a5f5",
  secret: "#e040fb",
  locked: "#ff1744",
  window: "#84ffff",
  terrain: "#66bb6a",
  curtain: "#ffab91",
};

const label = (text: string | number, x: number, y: number): string =>
  lettering(String(text), { face: "source-sans-3", x, y, size: 22, anchor: "middle", fill: "#fff", halo: "#000" });

function overlay({ width, height, walls = [], lights = [] }: Drawing, { grid, tokens, notes }: Placings): string {
  const marks = (length: number) => Array.from({ length: length / SQUARE }, (_, nth) => nth);
  const line = (points: number[], color: string, stroke: number) =>
    `<polyline points="${points.map((squares) => squares * SQUARE).join(" ")}" stroke="${color}" stroke-width="${stroke}" stroke-linecap="round"/>`;
  const ring = (x: number, y: number, r: number, style: string) => `<circle cx="${x}" cy="${y}" r="${r}" ${style}/>`;
  return [
    ...marks(width).map((x) => line([x, 0, x, height / SQUARE], "#8886", 1) + label(x, (x + 0.5) * SQUARE, 22)),
    ...marks(height).map((y) => line([0, y, width / SQUARE, y], "#8886", 1) + label(y, 16, (y + 0.6) * SQUARE)),
    ...walls.map(({ from, to, kind = "wall" }) => line([...from, ...to], COLORS[kind], 6)),
    ...lights.flatMap(({ at: [x, y], bright, dim, color = "#ffffff" }) =>
      [0.5, bright, dim].map((radius) =>
        ring(
          x * SQUARE,
          y * SQUARE,
          (radius / grid.distance) * SQUARE,
          `fill="${color}" fill-opacity="0.08" stroke="${color}" stroke-width="2"`,
        ),
      ),
    ),
    ...tokens.map(({ x, y, name, hidden, width: squares = 1 }) => {
      const r = (squares * SQUARE) / 2;
      const style = `fill="#0008" stroke="#fff" stroke-width="4" stroke-dasharray="${hidden ? 8 : 0}"`;
      return ring(x + r, y + r, r - 6, style) + label(name, x + r, y + r + 7);
    }),
    ...notes.map(({ x, y, text }) => ring(x, y, 18, `fill="#ff9100" stroke="#000"`) + label(text || "Pin", x, y + 40)),
  ].join("");
}

/** Writes a drawing to two PNG files: as it is, and with its walls, its lights and its first scene's tokens and pins. */
async function look(name: string): Promise<void> {
  const drawing = await loadDrawing(name, "npm run map");
  const manifest = buildManifest(undefined);
  const entries = readPacks(manifest);
  const scene = entries.find(({ document }) => document.drawing === name);
  const others = entries.filter(({ documentName }) => documentName !== "Scene");
  const [built] = scene ? await completeScenes([scene, ...others], manifest) : [];
  const placings: Placings = { grid: manifest.grid, tokens: [], notes: [], ...built?.document };

  const picture = await pictureOf(drawing, name);
  const file = path.join(ROOT, ".cache/look", name.replaceAll("/", "-"));
  mkdirSync(path.dirname(file), { recursive: true });
  const input = Buffer.from(wholeSvg({ ...drawing, svg: overlay(drawing, placings) }));
  await (await openImage(picture)).toFile(`${file}.png`);
  await (await openImage(picture)).composite([{ input }]).toFile(`${file}.overlay.png`);
  console.log(`${file}.png\n${file}.overlay.png`);
}

try {
  const names = process.argv.slice(2);
  if (!names.length) throw new BuildError("Name a drawing, as in: npm run map dark-fantasy/ford");
  for (const name of names) await look(name);
} catch (error) {
  console.error(error instanceof BuildError ? error.message : error);
  process.exitCode = 1;
}
