import type { Data } from "./objects.ts";

export type Source = Data & { _id: string };

/** Top-level sources by document name. */
export type WorldData = Record<string, Source[]>;

export interface Operation {
  action: "create" | "update" | "delete";
  type: string;
  /** The ancestors, outermost first, as document name and id. */
  parent: [string, string][];
  /** Whole sources to create, patches to update, or bare ids to delete. */
  data: Source[];
  options: Data;
}

export type ClientMessage = { kind: "write"; request: number; operation: Operation } | { kind: "furnished" } | Showing;

/** A GM shows a page of a journal to everyone else. */
export interface Showing {
  kind: "show";
  uuid: string;
}

/** Whether this client furnishes the world, asks a GM to, waits for one that is at it, or has nothing to do. */
export type Furnishing = "do" | "ask" | "wait" | "none";

export type ServerMessage =
  | { kind: "welcome"; world: WorldData; userId: string; active: string[]; furnishing: Furnishing }
  | { kind: "presence"; active: string[] }
  | { kind: "written"; operation: Operation; userId: string; request?: number }
  | { kind: "refused"; request: number; reason: string }
  | Showing
  | { kind: "furnished" };

export interface PackMetadata {
  name: string;
  label: string;
  path: string;
  type: string;
  ownership?: Record<string, string>;
}

export interface PackFolder {
  name: string;
  packs?: string[];
  folders?: PackFolder[];
}

export interface LanguageFile {
  lang: string;
  name?: string;
  path: string;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  esmodules?: string[];
  styles?: { src: string; layer?: string }[];
  languages?: LanguageFile[];
  packs?: PackMetadata[];
  packFolders?: PackFolder[];
  primaryTokenAttribute?: string;
  initiative?: string;
  grid?: { distance?: number; units?: string };
}

export interface PackData {
  documents: Source[];
  folders: Source[];
}

/** What a page needs before it loads the system. */
export interface Boot {
  manifest: Manifest;
  indexes: Record<string, PackData>;
}

export const USER_NAMES = ["gm", "gm2", "player1", "player2"] as const;
export type UserName = (typeof USER_NAMES)[number];
