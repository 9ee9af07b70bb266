/* The format of stored data. `docs/stored-data.md` says how to add a migration. */

import { toFormat2 } from "./migrations/format-2.ts";
import type { Migration } from "./stored.ts";

/** The first leads to format 2, the second to format 3, and so on. */
export const MIGRATIONS: Migration[] = [toFormat2];

export function currentFormat(): number {
  return MIGRATIONS.length + 1;
}
