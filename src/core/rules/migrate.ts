import { type Data, type Edit, isData } from "./edit.ts";
import { currentFormat, MIGRATIONS } from "./format.ts";
import type { Stored } from "./stored.ts";

function difference(before: Data, after: Data, prefix = "", edit: Required<Edit> = { set: {}, unset: [] }): Edit {
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const [old, next, path] = [before[key], after[key], prefix + key];
    if (isData(old) && isData(next)) difference(old, next, `${path}.`, edit);
    else if (next === undefined) edit.unset.push(path);
    else if (JSON.stringify(old) !== JSON.stringify(next)) edit.set[path] = next;
  }
  return edit;
}

/** A copy of a document's `system` in the current format. An unlinked token's says so in a field of its own. */
export function migrated(stored: Stored, from: number): Data {
  const system = structuredClone(stored.system);
  for (const migration of MIGRATIONS.slice(from - 1)) migration({ ...stored, system });
  return { ...system, [stored.token ? "tokenFormat" : "format"]: currentFormat() };
}

/** The one edit that brings data to the current format. It holds the new format too, so it cannot be half done. */
export function migrationEdit(stored: Stored, from: number): Edit {
  return difference(stored.system, migrated(stored, from));
}
