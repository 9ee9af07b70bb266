import { readdirSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { tokenPicture } from "../../../src/core/rules/token-pictures.ts";
import { BuildError } from "../build-error.ts";
import { merge } from "../data.ts";
import { parseFile, ROOT } from "../files.ts";
import type { Manifest } from "../manifest.ts";
import { withEffect } from "./effects.ts";
import { type Entry, type PackDocument, uuidOf } from "./entry.ts";
import { completeJournals } from "./journals.ts";
import { flattenSource, identified, ITEM_KEYS, list, mapping, withImage } from "./source.ts";
import { completeTable } from "./tables.ts";

/** Reads `packs/<name>.yml` for every pack of the manifest. */
export function readPacks({ packs }: Manifest): Entry[] {
  const stray = readdirSync(path.join(ROOT, "packs")).find(
    (file) => /\.ya?ml$/.test(file) && !packs.some((pack) => file === `${pack.name}.yml`),
  );
  if (stray) throw new BuildError(`packs/${stray}: system.json has no pack that is built from this file.`);

  return completeEntries(
    packs.flatMap((pack) => {
      const file = `packs/${pack.name}.yml`;
      return flattenSource(pack, file, parseFile(file, parse));
    }),
  );
}

/** Adds to each entry what follows from the rest of it, or from the entries that it links to. */
export function completeEntries(entries: Entry[]): Entry[] {
  const byUuid = new Map<string, Entry>();
  for (const entry of entries) {
    const rival = byUuid.get(uuidOf(entry));
    if (rival) throw new BuildError(`${entry.origin}: its _id is already that of "${rival.document.name}".`);
    byUuid.set(uuidOf(entry), entry);
  }
  const journals = completeJournals(entries);
  return entries.map((entry) => ({
    ...entry,
    document: { flags: {}, ...(journals.get(entry) ?? complete(entry, byUuid)) },
  }));
}

function complete(entry: Entry, byUuid: Map<string, Entry>): PackDocument {
  const document = withOriginal(entry, byUuid);
  const ownership = { default: 0 };
  switch (entry.documentName) {
    case "Actor": {
      const { disposition = -1 } = (document.prototypeToken ?? {}) as { disposition?: number };
      const prototypeToken = { name: document.name, texture: { src: tokenPicture(String(document.img), disposition) } };
      const items = list(document.items, `${entry.origin}: items`).map((item) => heldItem(item, entry, byUuid));
      const twin = items.find(({ _id }, index) => items.findIndex((other) => other._id === _id) < index);
      if (twin) throw new BuildError(`${entry.origin}: its second "${twin.name}" needs an _id of its own.`);
      return { ...(merge({ system: {}, effects: [], ownership, prototypeToken }, document) as PackDocument), items };
    }
    case "Item":
      return { system: {}, ownership, ...withEffect(document, entry.origin) };
    case "RollTable":
      return { ownership, ...completeTable(entry, byUuid) };
    default:
      return document;
  }
}

/** An entry with `from` is a copy of that pack entry, and states only what differs. */
function withOriginal({ document, documentName, origin }: Entry, byUuid: Map<string, Entry>): PackDocument {
  const { from, ...changes } = document;
  if (from === undefined) return document;
  const original = typeof from === "string" ? byUuid.get(from) : undefined;
  if (original?.documentName !== documentName || original.document.from) {
    throw new BuildError(`${origin}: ${JSON.stringify(from)} is no original ${documentName} in a pack.`);
  }
  return merge(original.document, changes) as PackDocument;
}

/** An actor's own copy of an Item from a pack. It is written as a UUID, or as an entry with `from`. */
function heldItem(written: unknown, holder: Entry, byUuid: Map<string, Entry>): PackDocument {
  const origin = `${holder.origin}: items`;
  const copy = withImage(mapping(typeof written === "string" ? { from: written } : written, ITEM_KEYS, origin), origin);
  const item = complete({ ...holder, documentName: "Item", document: copy as PackDocument }, byUuid);
  return { flags: {}, ...identified(item, origin), folder: null };
}
