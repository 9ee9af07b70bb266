import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { IconifyJSON } from "@iconify-json/game-icons";
import svgPath from "svgpath";
import { SIDES } from "../../src/core/rules/token-pictures.ts";
import { BuildError } from "./build-error.ts";
import { listFiles } from "./files.ts";
import { SYSTEM_ID } from "./manifest.ts";
import { drawToken } from "./tokens.ts";

const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as IconifyJSON;

const INK = "#1c1917";
const BONE = "#e8dfc8";
const SIZE = 512;
const PADDING = 56;

const pathIn = (folder: string): RegExp => new RegExp(`systems/${SYSTEM_ID}/${folder}/([^"'\`\\s]+?)\\.svg`, "g");

/** The stylesheet names a glyph relative to itself. */
const GLYPH_IN_STYLES = /url\(["']?glyphs\/([^"')]+)\.svg/g;

/** Text to search for icons, and what to call it in an error. */
export interface IconUser {
  origin: string;
  text: string;
}

export function iconPath(name: string): string {
  return `systems/${SYSTEM_ID}/icons/${name}.svg`;
}

/** Each glyph ships four times, so its outline is rounded to a tenth of a pixel. */
export function glyphNamed(name: string): string | undefined {
  return icons[name]?.body.replaceAll(/(?<= d=")[^"]+/g, (outline) => svgPath(outline).round(1).toString());
}

/** Draws every icon and glyph that the files in `outDir`, or `others`, refer to. Returns how many files that makes. */
export function emitIcons(outDir: string, others: IconUser[]): number {
  const built = listFiles(outDir)
    .filter((file) => /\.(js|css|hbs|json)$/.test(file))
    .map((file) => ({ origin: file, text: readFileSync(path.join(outDir, file), "utf8") }));
  const drawings = new Map<string, string>();
  const problems = new Set<string>();

  for (const { origin, text } of [...built, ...others]) {
    for (const { folder, pattern, draw } of KINDS) {
      for (const [, name = ""] of text.matchAll(pattern)) {
        const body = glyphNamed(name);
        if (body) drawings.set(`${folder}/${name}.svg`, draw(body));
        else problems.add(`${origin}: game-icons has no icon named "${name}".`);
      }
    }
  }
  if (problems.size) throw new BuildError(...problems);

  for (const { folder } of KINDS) mkdirSync(path.join(outDir, folder), { recursive: true });
  for (const [file, drawing] of drawings) writeFileSync(path.join(outDir, file), drawing);
  return drawings.size;
}

const KINDS = [
  { folder: "icons", pattern: pathIn("icons"), draw: drawIcon },
  // Any icon can be picked as a portrait, and any token can change sides.
  ...SIDES.map((side) => ({
    folder: `tokens/${side}`,
    pattern: pathIn("icons"),
    draw: (body: string) => svg(drawToken(body, side)),
  })),
  { folder: "glyphs", pattern: pathIn("glyphs"), draw: svg },
  { folder: "glyphs", pattern: GLYPH_IN_STYLES, draw: svg },
];

function drawIcon(body: string): string {
  const scale = (SIZE - 2 * PADDING) / SIZE;
  return svg(
    `<rect width="${SIZE}" height="${SIZE}" fill="${INK}"/>` +
      `<g transform="translate(${PADDING} ${PADDING}) scale(${scale})">${body.replaceAll("currentColor", BONE)}</g>`,
  );
}

/** The canvas can only make a texture of an SVG that states its width and height. */
function svg(content: string): string {
  const size = `width="${SIZE}" height="${SIZE}" viewBox="0 0 ${SIZE} ${SIZE}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>\n`;
}
