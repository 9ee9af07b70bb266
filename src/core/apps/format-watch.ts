import { migrateWorld } from "../documents/migration.ts";
import { enqueue } from "../documents/queue.ts";
import { allUnlinkedTokens } from "../documents/world-actors.ts";
import { formatsIn, formatsOnToken } from "../models/formats.ts";
import { reporting } from "../reporting.ts";
import { currentFormat } from "../rules/format.ts";
import { SYSTEM_ID } from "../system.ts";

let hasWarned = false;
let isQueued = false;

function check(formats: number[]): void {
  if (!hasWarned && formats.some((format) => format > currentFormat())) {
    hasWarned = true;
    ui.notifications.warn("DFS.Format.newer", { localize: true, permanent: true });
  }
  if (isQueued || !game.user.isActiveGM || formats.every((format) => format >= currentFormat())) return;
  isQueued = true;
  void enqueue("migration", () => {
    isQueued = false;
    return reporting(migrateWorld);
  });
}

function checkWorld(): void {
  const stored = [
    ...[...game.actors, ...game.items].flatMap(formatsIn),
    ...allUnlinkedTokens().flatMap(formatsOnToken),
  ];
  check([game.settings.get(SYSTEM_ID, "format"), ...stored]);
}

/** Has the active GM migrate older data, at start and whenever some is imported, and warns of newer data. */
export function watchFormats(): void {
  game.settings.register(SYSTEM_ID, "format", { scope: "world", config: false, type: Number, default: 1 });
  Hooks.once("ready", checkWorld);
  Hooks.on("userConnected", ({ isGM }, connected) => {
    if (isGM && !connected) checkWorld();
  });
  for (const hook of ["createScene", "updateScene"] as const) {
    Hooks.on(hook, (scene: Scene.Implementation) => check(allUnlinkedTokens([scene]).flatMap(formatsOnToken)));
  }
  Hooks.on("createToken", (token) => check(token.actorLink ? [] : formatsOnToken(token)));
  for (const hook of ["createActor", "createItem"] as const) {
    Hooks.on(hook, (document: Actor.Implementation | Item.Implementation) => check(formatsIn(document)));
  }
  // Importing over a document is an update that is not recursive.
  for (const hook of ["updateActor", "updateItem"] as const) {
    Hooks.on(hook, (document: Actor.Implementation | Item.Implementation, _changes: object, options: object) => {
      if ("recursive" in options && options.recursive === false) check(formatsIn(document));
    });
  }
}
