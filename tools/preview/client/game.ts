import { BUILDS, unavailable } from "../common/generation.ts";
import type { Manifest, WorldData } from "../common/protocol.ts";
import { strict } from "../common/strict.ts";
import { address } from "./address.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import { Collection } from "./documents/collection.ts";
import type { Combat } from "./documents/combat.ts";
import type { Compendium } from "./documents/compendium.ts";
import type { Document } from "./documents/document.ts";
import type { Macro } from "./documents/macro.ts";
import type { Scene } from "./documents/scene.ts";
import type { Token } from "./documents/token.ts";
import type { User } from "./documents/user.ts";
import type { WorldCollection } from "./documents/world-collection.ts";
import { i18n } from "./i18n.ts";
import type { settings } from "./settings.ts";

/** Members appear as the page starts, in Foundry's order: there are no documents during `init`. */
interface Game {
  ready: boolean;
  system: Manifest;
  modules: Collection<Manifest & { active: boolean }>;
  settings: typeof settings;
  userId: string;
  user: User;
  users: WorldCollection<User> & { activeGM: User | null };
  actors: WorldCollection<Actor>;
  messages: WorldCollection<ChatMessage>;
  macros: WorldCollection<Macro>;
  scenes: WorldCollection<Scene> & { active?: Scene };
  time: { worldTime: number };
  combats: WorldCollection<Combat> & { active?: Combat };
  combat: Combat | null;
  packs: Collection<Compendium>;
}

const build = BUILDS[address.core];
const version = `${address.core}.${build}`;

export const game = strict("game", {
  ready: false,
  version,
  release: strict("game.release", { generation: address.core, build, version }),
  i18n,
  modules: new Collection(),
  clipboard: strict("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
  dice3d: undefined,
} as unknown as Game);

/** What the preview's own code shares. The system never sees it. */
export const session = {
  world: {} as WorldData,
  collections: new Map<string, WorldCollection>(),
  activeUsers: [] as string[],
  viewed: null as Scene | null,
  /** Tests read this as the global `previewCounts`. */
  counts: { tokenActors: 0 },
  controlled: new Set<Token>(),
  /** False while the world's documents are being constructed; they are prepared afterwards. */
  documentsReady: false,
  /** Told the name of the top-level document type after every change. */
  watchers: new Set<(documentName: string, keys?: string[]) => void>(),
};

export function worldCollection<T extends Document = Document>(documentName: string): WorldCollection<T> {
  const collection = session.collections.get(documentName);
  if (!collection) throw unavailable(`The world's ${documentName} collection`);
  return collection as unknown as WorldCollection<T>;
}

export function announce(documentName: string, keys?: string[]): void {
  for (const watcher of session.watchers) watcher(documentName, keys);
}
