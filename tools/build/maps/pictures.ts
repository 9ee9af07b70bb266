import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync } from "node:fs";
import path from "node:path";
import type { Sharp } from "sharp";
import type { Drawing } from "../../../packs/maps/drawing.ts";
import { BuildError } from "../build-error.ts";
import { ROOT, writeWhole } from "../files.ts";
import type { IconUser } from "../icons.ts";
import { SYSTEM_ID } from "../manifest.ts";
import { loadDrawing, wholeSvg } from "./drawings.ts";
import { useOwnFonts } from "./fonts.ts";

const CACHE = path.join(ROOT, ".cache/maps");
const PICTURE = new RegExp(`systems/${SYSTEM_ID}/(maps/([\\w/-]+)(\\.thumb)?\\.webp)`, "g");
const WEBP = { quality: 78, effort: 4 };
/** The size of the thumbnails that Foundry makes. */
const THUMBNAIL = { width: 300, height: 100 };

export async function openImage(input: string | Buffer): Promise<Sharp> {
  useOwnFonts();
  const { default: sharp } = await import("sharp");
  return sharp(input);
}

/** The file of a drawing's WebP. It is drawn only if its SVG is new. */
export function pictureOf(drawing: Drawing, name: string): Promise<string> {
  const svg = wholeSvg(drawing);
  return cached(name, [svg], () => openImage(Buffer.from(svg)), drawing.quality);
}

function thumbnailOf(picture: string, name: string): Promise<string> {
  return cached(name, [path.basename(picture), THUMBNAIL], async () => (await openImage(picture)).resize(THUMBNAIL));
}

async function cached(
  name: string,
  key: unknown[],
  draw: () => Promise<Sharp>,
  quality = WEBP.quality,
): Promise<string> {
  const webp = { ...WEBP, quality };
  const hash = createHash("sha256").update(JSON.stringify([key, webp]));
  const file = path.join(CACHE, `${hash.digest("hex")}.webp`);
  if (existsSync(file)) return file;
  mkdirSync(CACHE, { recursive: true });
  try {
    writeWhole(file, await (await draw()).webp(webp).toBuffer());
  } catch (error) {
    throw new BuildError(`packs/maps/${name}.ts: ${(error as Error).message}`);
  }
  return file;
}

/** Writes every picture and thumbnail that `users` refer to. */
export async function emitPictures(outDir: string, users: IconUser[]): Promise<void> {
  for (const { origin, text } of users) {
    for (const [, file = "", name = "", isThumbnail] of text.matchAll(PICTURE)) {
      const picture = await pictureOf(await loadDrawing(name, origin), name);
      cpSync(isThumbnail ? await thumbnailOf(picture, name) : picture, path.join(outDir, file));
    }
  }
}
