import type { PackData, WorldData } from "../common/protocol.ts";
import { address } from "./address.ts";
import { configOf } from "./config.ts";
import { expireEffects } from "./documents/active-effect.ts";
import { Collection } from "./documents/collection.ts";
import { Compendium } from "./documents/compendium.ts";
import { prototypeTokenField } from "./documents/token-fields.ts";
import type { User } from "./documents/user.ts";
import { WorldCollection } from "./documents/world-collection.ts";
import { game, session } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { startWorldTime } from "./time.ts";

/** Document names and their properties of `game`, in the order of preparation. */
const COLLECTIONS = {
  Setting: null,
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  RollTable: "tables",
  Macro: "macros",
  ChatMessage: "messages",
} satisfies Record<keyof WorldData, string | null>;

/** Stored scenes and tokens may lack fields. The system's own data is left for its migration. */
function fillInSources(): void {
  const { Scene: scenes = [], Actor: actors = [] } = session.world;
  for (const scene of scenes) Object.assign(scene, configOf("Scene").documentClass.cleanData(scene));
  const prototype = prototypeTokenField();
  for (const actor of actors) actor.prototypeToken = prototype.clean(actor.prototypeToken);
}

/** Builds the world's documents with the classes that the system has configured, then prepares them. */
export function openWorld(indexes: Record<string, PackData>): void {
  fillInSources();
  game.packs = new Collection();
  for (const metadata of game.system.packs ?? []) {
    const pack = new Compendium(metadata, indexes[metadata.name] ?? { documents: [], folders: [] });
    game.packs.set(pack.collection, pack);
  }
  for (const [documentName, property] of Object.entries(COLLECTIONS)) {
    const collection = new WorldCollection(documentName);
    session.collections.set(documentName, collection);
    if (property) Reflect.set(game, property, collection);
    collection._sync();
  }
  game.user = game.users.get(game.userId) as User;
  Object.defineProperty(game.users, "activeGM", {
    get: () => game.users.find((user) => user.isGM && user.active) ?? null,
  });
  Object.defineProperty(game.users, "players", { get: () => game.users.filter(({ isGM }) => !isGM) });
  Object.defineProperties(game.scenes, {
    active: { get: () => game.scenes.find(({ active }) => active) },
    viewed: { get: () => session.viewed ?? undefined },
    current: { get: () => session.viewed ?? game.scenes.active },
  });
  const here = () => game.combats.filter(({ scene }) => !scene || scene === (session.viewed ?? game.scenes.active));
  Object.defineProperty(game.combats, "active", { get: () => here().findLast(({ active }) => active) });
  const viewed = { get: () => game.combats.active ?? here().at(-1) ?? null };
  Object.defineProperty(game.combats, "viewed", viewed);
  Object.defineProperty(game, "combat", viewed);
  Reflect.set(game, "time", startWorldTime());
  if (address.core === 14) Hooks.on("updateWorldTime", expireEffects);

  session.documentsReady = true;
  for (const collection of session.collections.values()) for (const document of collection) document.reset();
}
