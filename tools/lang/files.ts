import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { BuildError } from "../build/build-error.ts";
import { parseFile, ROOT } from "../build/files.ts";

/** A language's words, or its record, by whole key. */
export type Words = Record<string, string>;

export interface Language {
  lang: string;
  name: string;
  path: string;
}

/** A language's name for itself, such as "Polski". */
function nameOf(lang: string): string {
  const isCode = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$/.test(lang);
  const name = isCode && new Intl.DisplayNames(lang, { type: "language", fallback: "none" }).of(lang);
  if (!name) throw new BuildError(`lang/${lang}.json must be named by a language's code, such as de or pt-BR.`);
  return name.charAt(0).toLocaleUpperCase(lang) + name.slice(1);
}

/** Every file in lang/ but the English one, as the manifest lists it. */
export function translations(): Language[] {
  return readdirSync(path.join(ROOT, "lang"))
    .filter((file) => file.endsWith(".json") && file !== "en.json")
    .toSorted()
    .map((file) => path.basename(file, ".json"))
    .map((lang) => ({ lang, name: nameOf(lang), path: `lang/${lang}.json` }));
}

export function flatten(node: unknown, prefix = ""): Words {
  if (typeof node === "string") return { [prefix]: node };
  if (typeof node !== "object" || !node || Array.isArray(node)) throw new Error(`${prefix} must be text or a group.`);
  return Object.fromEntries(
    Object.entries(node).flatMap(([key, value]) => {
      // Foundry unfolds a dotted key, and fails to load a file in which it runs into a string.
      if (key.includes(".")) throw new Error(`The key "${key}" must be written as nested groups, without dots.`);
      return Object.entries(flatten(value, prefix ? `${prefix}.${key}` : key));
    }),
  );
}

export function readWords(lang: string): Words {
  return parseFile(`lang/${lang}.json`, (source) => flatten(JSON.parse(source))) as Words;
}

const recordPath = (lang: string): string => `tools/lang/translated/${lang}.json`;

/** A fingerprint of the English that each key was translated from. */
export function readRecord(lang: string): Words {
  return existsSync(path.join(ROOT, recordPath(lang))) ? (parseFile(recordPath(lang), JSON.parse) as Words) : {};
}

export function writeRecord(lang: string, record: Words): void {
  const file = path.join(ROOT, recordPath(lang));
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(record, null, 2)}\n`);
}
