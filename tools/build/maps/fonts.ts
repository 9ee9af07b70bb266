import { existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { inflateSync } from "node:zlib";
import { FACES } from "../../../packs/maps/lettering.ts";
import { ROOT, writeWhole } from "../files.ts";

const FOLDER = path.join(ROOT, ".cache/fonts");
const CUTS = ["400-normal", "700-normal", "400-italic", "700-italic"];

const inXml = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** Makes the games' faces the only fonts that sharp can see. It must run before sharp is loaded. */
export function useOwnFonts(): void {
  mkdirSync(FOLDER, { recursive: true });
  const names = FACES.flatMap((face) =>
    CUTS.flatMap((cut) => {
      const woff = path.join(ROOT, `node_modules/@fontsource/${face}/files/${face}-latin-${cut}.woff`);
      if (!existsSync(woff)) return [];
      const file = path.join(FOLDER, `${face}-${cut}.ttf`);
      if (!existsSync(file)) writeWhole(file, unpackWoff(readFileSync(woff)));
      // The names inside the files vary, as "Oxanium ExtraLight" does, so each is given its package's.
      return `<match target="scan"><test name="file"><string>${inXml(file)}</string></test><edit name="family" mode="assign_replace"><string>${face}</string></edit></match>`;
    }),
  );
  const config = path.join(FOLDER, "fonts.conf");
  writeWhole(
    config,
    `<fontconfig><dir>${inXml(FOLDER)}</dir><cachedir>${inXml(FOLDER)}-index</cachedir>${names.join("")}</fontconfig>`,
  );
  Object.assign(process.env, { FONTCONFIG_FILE: config, PANGOCAIRO_BACKEND: "fontconfig" });
}

/** Pango reads no WOFF, which is a TrueType file with each table deflated. */
function unpackWoff(woff: Buffer): Buffer {
  const count = woff.readUInt16BE(12);
  const font = Buffer.alloc(woff.readUInt32BE(16));
  woff.copy(font, 0, 4, 8);
  font.writeUInt16BE(count, 4);
  let end = 12 + 16 * count;
  for (let index = 0; index < count; index++) {
    const field = (nth: number) => woff.readUInt32BE(44 + 20 * index + 4 * nth);
    const [tag, start, packed, length, checksum] = [field(0), field(1), field(2), field(3), field(4)];
    const table = woff.subarray(start, start + packed);
    (packed < length ? inflateSync(table) : table).copy(font, end);
    [tag, checksum, end, length].forEach((value, nth) => font.writeUInt32BE(value, 12 + 16 * index + 4 * nth));
    end += Math.ceil(length / 4) * 4;
  }
  return font;
}
