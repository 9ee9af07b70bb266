import { createHash } from "node:crypto";
import type { Data } from "../data.ts";
import { type Pack, SYSTEM_ID } from "../manifest.ts";

export interface PackDocument extends Data {
  _id: string;
  name: string;
}

/** A top-level document of a pack or of an Adventure, or one of their folders. */
export interface Entry {
  pack: Pack;
  documentName: string;
  /** The file and the entry's name, for errors. */
  origin: string;
  document: PackDocument;
  /** The id of the Adventure that holds it. */
  adventure?: string;
}

/** The fields of an Adventure that its source may fill, and the documents in them. */
export const ADVENTURE_CONTENTS = { actors: "Actor", items: "Item", journal: "JournalEntry", scenes: "Scene" };

/** An Adventure's documents keep their ids when it is imported, so each goes by the UUID that it will have in a world. */
export function uuidOf({ pack, documentName, document, adventure }: Entry): string {
  const inWorld = `${documentName}.${document._id}`;
  return adventure ? inWorld : `Compendium.${SYSTEM_ID}.${pack.name}.${inWorld}`;
}

export function embeddedIn({ document }: Entry, field: "items" | "pages"): PackDocument[] {
  return (document[field] as PackDocument[] | undefined) ?? [];
}

/** An id that stays the same for as long as its parts do. */
export function derivedId(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}
