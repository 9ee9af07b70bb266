import type { ItemSource } from "./consequence.ts";
import type { Data } from "./edit.ts";

/** A document's data as a migration sees it. */
export interface Stored {
  documentName: string;
  type: string;
  /** Source data. An unlinked token's holds only what differs from its base actor, so any key may be absent. */
  system: Data;
  /** For an unlinked token, its id and its base actor's data, which may be in either format. */
  token?: { id: string; inherited: Data } | undefined;
  /** An actor's Items, to read. */
  items?: ItemSource[] | undefined;
}

/** Changes an actor's or an Item's `system` in place, from one format to the next. */
export type Migration = (stored: Stored) => void;
