/* The format of stored data. `docs/stored-data.md` says how to add a migration. */

export interface Stored {
  documentName: string;
  type: string;
  /** Source data. An unlinked token's holds only what differs from its base actor, so any key may be absent. */
  system: Record<string, unknown>;
}

/** Changes an actor's or an Item's `system` in place, from one format to the next. */
export type Migration = (stored: Stored) => void;

/** The first leads to format 2, the second to format 3, and so on. */
export const MIGRATIONS: Migration[] = [];

export function currentFormat(): number {
  return MIGRATIONS.length + 1;
}
