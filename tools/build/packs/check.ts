import { existsSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { BuildError } from "../build-error.ts";
import { type Data, isData, strings } from "../data.ts";
import { SYSTEM_ID } from "../manifest.ts";
import type { Models } from "../models.ts";
import { embeddedIn, type Entry, uuidOf } from "./entry.ts";

const LINK = /Compendium(?:\.[\w-]+)+|(?<=@UUID\[)[^\]#]+/g;
const IMAGE = /[^\s"'<>()=]+\.(?:svg|png|webp|jpe?g|gif|avif)\b/gi;
const SYSTEM_FOLDER = `systems/${SYSTEM_ID}/`;

/** Throws one error that lists every dead link, missing image and disagreement with a data model. */
export function checkEntries(entries: Entry[], models: Models, outDir: string): void {
  const targets = new Map(entries.flatMap((entry) => uuidsIn(entry).map((uuid) => [uuid, entry])));
  // What an Adventure holds exists only in a world that has imported it, so only its fellows may link to it.
  const reaches = (from: Entry, to: Entry | undefined) => to && (!to.adventure || to.adventure === from.adventure);
  const isShipped = (image: string) =>
    image.startsWith(SYSTEM_FOLDER) && existsSync(path.join(outDir, image.slice(SYSTEM_FOLDER.length)));

  const problems = entries.flatMap((entry) => {
    const text = strings(entry.document).join("\n");
    const find = (pattern: RegExp) => [...new Set(text.match(pattern))];
    const deadLinks = find(LINK).filter((uuid) => !reaches(entry, targets.get(uuid)));
    const missingImages = find(IMAGE).filter((image) => !isShipped(image));
    return [
      ...deadLinks.map((uuid) => `dead link ${uuid}.`),
      ...missingImages.map((image) => `missing image ${image}.`),
      ...(entry.adventure ? containerProblems(entry.document) : []),
      ...modelProblems(entry.documentName, entry.document, models),
      ...embeddedIn(entry, "items").flatMap((item) =>
        modelProblems("Item", item, models).map((problem) => `"${item.name}": ${problem}`),
      ),
    ].map((problem) => `${entry.origin}: ${problem}`);
  });
  if (problems.length) throw new BuildError(...problems);
}

function uuidsIn(entry: Entry): string[] {
  const uuid = uuidOf(entry);
  return [uuid, ...embeddedIn(entry, "pages").map(({ _id }) => `${uuid}.JournalEntryPage.${_id}`)];
}

/** Players could loot an open one at once. Only a linked token shares the actor that the GM opens. */
function containerProblems({ type, system, prototypeToken }: Data): string[] {
  if (type !== "container") return [];
  return [
    ...(isData(system) && system.open ? ["a container must arrive closed."] : []),
    ...(isData(prototypeToken) && prototypeToken.actorLink ? [] : ["a container needs prototypeToken.actorLink."]),
  ];
}

function modelProblems(documentName: string, { type, system }: Data, models: Models): string[] {
  if (system === undefined) return [];
  if (!isData(system)) return ["system must be a mapping."];
  const Model = models[documentName]?.[String(type)];
  if (!Model) return [`there is no ${documentName} type "${String(type)}".`];

  let stored: Data;
  try {
    // A model cleans the object that it is given, so it gets a copy.
    stored = new Model(structuredClone(system), { strict: true }).toObject();
  } catch (error) {
    return [`its data model rejects it: ${(error as Error).message}`];
  }
  return alterations(system, stored, "system");
}

/** Where cleaning changed or dropped something written. Defaults that it added are fine. */
function alterations(written: unknown, stored: unknown, key: string): string[] {
  if (isData(written) && isData(stored)) {
    return Object.entries(written).flatMap(([name, value]) => alterations(value, stored[name], `${key}.${name}`));
  }
  if (Array.isArray(written) && Array.isArray(stored) && written.length === stored.length) {
    return written.flatMap((value, index) => alterations(value, stored[index], `${key}.${index}`));
  }
  if (isDeepStrictEqual(written, stored)) return [];
  if (stored === undefined) return [`its data model would drop ${key}.`];
  return [`its data model would change ${key} from ${JSON.stringify(written)} to ${JSON.stringify(stored)}.`];
}
