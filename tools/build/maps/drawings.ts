import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Drawing } from "../../../packs/maps/drawing.ts";
import { BuildError } from "../build-error.ts";
import { ROOT } from "../files.ts";
import { SYSTEM_ID } from "../manifest.ts";

/** Where the build puts the picture of the drawing `<game>/<name>`, and its thumbnail. */
export const picturePath = (name: string): string => `systems/${SYSTEM_ID}/maps/${name}.webp`;
export const thumbnailPath = (name: string): string => `systems/${SYSTEM_ID}/maps/${name}.thumb.webp`;

export async function loadDrawing(name: string, origin: string): Promise<Drawing> {
  const file = `packs/maps/${name}.ts`;
  if (!existsSync(path.join(ROOT, file))) throw new BuildError(`${origin}: there is no drawing ${file}.`);
  const loaded = (await import(pathToFileURL(path.join(ROOT, file)).href)) as { default?: Drawing };
  const drawing = loaded.default;
  if (typeof drawing?.svg !== "string" || ![drawing.width, drawing.height].every((n) => Number.isInteger(n) && n > 0)) {
    throw new BuildError(`${file}: its default export needs an svg, and a width and a height in whole pixels.`);
  }
  return drawing;
}

/** Its SVG as one element of the drawing's size. */
export function wholeSvg({ width, height, svg }: Drawing): string {
  const namespaces = `xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`;
  return `<svg ${namespaces} width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${svg}</svg>`;
}
