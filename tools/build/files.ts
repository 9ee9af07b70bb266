import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { BuildError } from "./build-error.ts";

export const ROOT = path.resolve(import.meta.dirname, "../..");

/** Every file below a folder, as sorted relative paths with forward slashes. */
export function listFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, "/"))
    .sort();
}

/** Writes a file so that another process never reads half of it. */
export function writeWhole(file: string, content: string | Buffer): void {
  writeFileSync(`${file}.${process.pid}`, content);
  renameSync(`${file}.${process.pid}`, file);
}

/** Parses a file of the repository. Parsers do not know the file's name, so this adds it to their errors. */
export function parseFile(file: string, parse: (text: string) => unknown): unknown {
  try {
    return parse(readFileSync(path.resolve(ROOT, file), "utf8"));
  } catch (error) {
    throw new BuildError(`${file}: ${(error as Error).message}`);
  }
}
