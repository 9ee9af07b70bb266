import { BuildError } from "../build-error.ts";
import { type Data, isData, merge } from "../data.ts";
import { iconPath } from "../icons.ts";
import type { Pack } from "../manifest.ts";
import { ADVENTURE_CONTENTS, type Entry, type PackDocument } from "./entry.ts";

const SORT_STEP = 100_000;
const COMMON_KEYS = ["_id", "name", "icon", "img", "flags"];
export const ITEM_KEYS = [...COMMON_KEYS, "from", "type", "system", "adds"];

/** The keys that an entry may have, by its pack's type. Foundry would drop a misspelled one without a word. */
const ENTRY_KEYS: Record<string, string[]> = {
  Actor: [...COMMON_KEYS, "from", "type", "system", "prototypeToken", "items"],
  Adventure: [...COMMON_KEYS, "caption", "description", ...Object.keys(ADVENTURE_CONTENTS)],
  Item: ITEM_KEYS,
  JournalEntry: ["_id", "name", "flags", "sources"],
  RollTable: [...COMMON_KEYS, "description", "results"],
  Scene: [
    "_id",
    "name",
    "flags",
    "navName",
    "drawing",
    "darkness",
    "globalLight",
    "tokenVision",
    "grid",
    "tokens",
    "notes",
  ],
};
const GROUP_KEYS = ["defaults", "entries", "folders"];

/** Flattens one parsed YAML file into entries, with defaults merged in and with folders and order set. */
export function flattenSource(pack: Pack, file: string, source: unknown): Entry[] {
  return flattenGroup(pack, pack.type, file, source).flatMap((entry) =>
    entry.documentName === "Adventure" ? withContents(entry, file) : entry,
  );
}

/** Each of an Adventure's fields is written like a pack. Its documents become entries, and are put back on compiling. */
function withContents(entry: Entry, file: string): Entry[] {
  const document = { ...entry.document };
  const contents = Object.entries(ADVENTURE_CONTENTS).flatMap(([field, documentName]) => {
    delete document[field];
    return flattenGroup(entry.pack, documentName, file, entry.document[field] ?? {});
  });
  return [{ ...entry, document }, ...contents.map((content) => ({ ...content, adventure: document._id }))];
}

function flattenGroup(pack: Pack, documentName: string, file: string, source: unknown): Entry[] {
  const entryKeys = ENTRY_KEYS[documentName];
  if (!entryKeys) throw new BuildError(`${file}: the build cannot make ${documentName} packs.`);

  const flatten = (group: Data, folder: string | null, inherited: Data): Entry[] => {
    const defaults = merge(inherited, mapping(group.defaults ?? {}, entryKeys, `${file}: defaults`));
    const place = (index: number) => ({ folder, sort: sortAt(index) });

    const entries = list(group.entries, `${file}: entries`).map((value, index): Entry => {
      const origin = originOf(file, value, index);
      const merged = merge(defaults, mapping(value, entryKeys, origin));
      const written = entryKeys.includes("img") ? withImage(merged, origin) : merged;
      return { pack, documentName, origin, document: { ...identified(written, origin), ...place(index) } };
    });
    const folders = list(group.folders, `${file}: folders`).flatMap((value, index): Entry[] => {
      const origin = originOf(file, value, index);
      const written = identified(mapping(value, ["_id", "name", ...GROUP_KEYS], origin), origin);
      const document = { _id: written._id, name: written.name, type: documentName, sorting: "m", ...place(index) };
      return [{ pack, documentName: "Folder", origin, document }, ...flatten(written, written._id, defaults)];
    });
    return [...entries, ...folders];
  };
  return flatten(mapping(source, GROUP_KEYS, file), null, {});
}

export function sortAt(index: number): number {
  return (index + 1) * SORT_STEP;
}

export function mapping(value: unknown, keys: string[], origin: string): Data {
  if (!isData(value)) throw new BuildError(`${origin}: expected a mapping with the keys ${keys.join(", ")}.`);
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown) throw new BuildError(`${origin}: unknown key "${unknown}". The keys are ${keys.join(", ")}.`);
  return value;
}

export function list(value: unknown, origin: string): unknown[] {
  if (value === undefined) return [];
  if (!Array.isArray(value)) throw new BuildError(`${origin}: expected a list.`);
  return value;
}

/** Turns the shorthand `icon: <name>` into `img`. A copy may go without, and keep its original's. */
export function withImage({ icon, ...written }: Data, origin: string): Data {
  const img = typeof icon === "string" ? iconPath(icon) : written.img;
  if (img === undefined && written.from) return written;
  if (typeof img !== "string") throw new BuildError(`${origin}: it needs an icon or an img.`);
  return { ...written, img };
}

function originOf(file: string, value: unknown, index: number): string {
  return `${file}: ${isData(value) && typeof value.name === "string" ? `"${value.name}"` : `entry ${index + 1}`}`;
}

export function identified(written: Data, origin: string): PackDocument {
  const { _id, name } = written;
  if (typeof name !== "string" || !name.trim()) throw new BuildError(`${origin}: it needs a name.`);
  if (typeof _id !== "string" || !/^[A-Za-z0-9]{16}$/.test(_id)) {
    throw new BuildError(`${origin}: _id must be exactly 16 letters and digits, not ${JSON.stringify(_id)}.`);
  }
  return { ...written, _id, name };
}
