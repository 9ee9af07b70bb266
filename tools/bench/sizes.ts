import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { listFiles, ROOT } from "../build/files.ts";
import { ARCHIVE_NAME } from "../build/manifest.ts";

/** In bytes. The script and the styles are gzipped. */
export const BUDGETS = { script: 160_000, styles: 20_000, zip: 6_000_000 };

const DIST = path.join(ROOT, "dist");

function gzipped(extension: string): number {
  return listFiles(DIST)
    .filter((file) => file.endsWith(extension))
    .reduce((total, file) => total + gzipSync(readFileSync(path.join(DIST, file))).length, 0);
}

/** Of the last build. */
export function measureSizes(): typeof BUDGETS {
  return {
    script: gzipped(".js"),
    styles: gzipped(".css"),
    zip: statSync(path.join(ROOT, "release", ARCHIVE_NAME)).size,
  };
}
