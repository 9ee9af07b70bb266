import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { Data } from "../data.ts";
import type { Manifest } from "../manifest.ts";
import { ADVENTURE_CONTENTS, type Entry, type PackDocument } from "./entry.ts";

const COLLECTIONS: Record<string, string> = {
  Actor: "actors",
  Adventure: "adventures",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  RollTable: "tables",
};
const EMBEDDED = ["effects", "items", "pages", "results"];

/** Compiles each pack with Foundry's CLI, which reads one file per document; those are written to `scratch`. */
export async function compilePacks(
  manifest: Manifest,
  entries: Entry[],
  outDir: string,
  scratch: string,
): Promise<void> {
  // Foundry refuses a document stamped with a build newer than its own, so the stamp is the oldest that we support.
  const stats = { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: manifest.version };

  const jobs = manifest.packs.map(async (pack) => {
    const own = entries.filter((entry) => entry.pack.name === pack.name && !entry.adventure);
    const source = path.join(scratch, pack.name);
    mkdirSync(source, { recursive: true });
    for (const [index, entry] of own.entries()) {
      const document = { ...keyed(entry, stats), ...contentsOf(entry, entries, stats) };
      writeFileSync(path.join(source, `${index}.json`), JSON.stringify(document));
    }

    const destination = path.join(outDir, pack.path);
    const packed: Data[] = [];
    await compilePack(source, destination, { transformEntry: (document) => packed.push(document) });
    // The CLI skips a document that it cannot key, and says nothing.
    if (packed.length !== own.length)
      throw new Error(`${pack.name}: the CLI packed ${packed.length} of ${own.length} documents.`);
    for (const leftover of ["LOCK", "LOG"]) rmSync(path.join(destination, leftover));
  });
  await Promise.all(jobs);
}

/** Foundry stores each document of a pack under a key, and each embedded one under its own. */
function keyed({ documentName, document }: Entry, _stats: Data): Data {
  return stamped(document, _stats, { path: COLLECTIONS[documentName] ?? "", ids: document._id });
}

/** An Adventure is one record, with whole documents inside it that have no keys. */
function contentsOf({ documentName, document }: Entry, entries: Entry[], _stats: Data): Data {
  if (documentName !== "Adventure") return {};
  const held = entries.filter(({ adventure }) => adventure === document._id);
  return Object.fromEntries(
    Object.entries({ ...ADVENTURE_CONTENTS, folders: "Folder" }).map(([field, name]) => [
      field,
      held.filter((entry) => entry.documentName === name).map((entry) => stamped(entry.document, _stats)),
    ]),
  );
}

function stamped(document: PackDocument, _stats: Data, key?: { path: string; ids: string }): Data {
  const embedded = EMBEDDED.filter((field) => field in document).map((field): [string, Data[]] => [
    field,
    (document[field] as PackDocument[]).map((child) =>
      stamped(child, _stats, key && { path: `${key.path}.${field}`, ids: `${key.ids}.${child._id}` }),
    ),
  ]);
  return { ...document, ...Object.fromEntries(embedded), _stats, ...(key && { _key: `!${key.path}!${key.ids}` }) };
}
