import { DOCUMENT_OWNERSHIP_LEVELS, USER_ROLES } from "../common/constants.ts";
import type { Data } from "../common/objects.ts";
import type { Operation, Source, WorldData } from "../common/protocol.ts";
import { baseActor, sourceAt } from "../common/store.ts";

export const isGM = (user: Source): boolean => Number(user.role) >= USER_ROLES.ASSISTANT;

function owns(user: Source, document: Data | undefined): boolean {
  const ownership = (document?.ownership ?? {}) as Record<string, number>;
  return (ownership[user._id] ?? ownership.default) === DOCUMENT_OWNERSHIP_LEVELS.OWNER;
}

function playerMay(world: WorldData, user: Source, { action, type, parent }: Operation, data: Source): boolean {
  const path: [string, string][] = [...parent, [type, data._id]];
  const touches = (key: string): boolean => Object.keys(data).some((name) => name.replace(/^[-=]=/, "") === key);
  if (action === "update" && ["ownership", "role", "author", "actorId"].some(touches)) return false;
  if (type === "ChatMessage") return (action === "create" ? data : sourceAt(world, path)).author === user._id;
  if (type === "Macro" && (action === "create" ? data : sourceAt(world, path)).author === user._id) return true;
  if (type === "User") return action === "update" && data._id === user._id;
  const changesOnly = (...keys: string[]) => Object.keys(data).every((key) => key === "_id" || keys.includes(key));
  if (type === "Combat") return action === "update" && changesOnly("round", "turn");
  if (type === "Wall") {
    // A player may open and shut a door that is not locked.
    const isUnlocked = ({ ds }: Data) => ds === 0 || ds === 1;
    return action === "update" && changesOnly("ds") && [data, sourceAt(world, path)].every(isUnlocked);
  }
  if (type === "Combatant") {
    if (action === "update" && !changesOnly("initiative", "defeated", "flags")) return false;
    return owns(user, baseActor(world, action === "create" ? data : sourceAt(world, path)));
  }

  const inScene = path[0]?.[0] === "Scene" && path.length > 1;
  const ownedPath = path.slice(0, inScene ? 2 : 1);
  if (ownedPath.length === path.length && action !== "update") return false;
  const owned = sourceAt(world, ownedPath);
  return owns(user, inScene ? baseActor(world, owned) : owned);
}

/** Throws unless Foundry's default permissions let the user do this. */
export function checkPermission(world: WorldData, user: Source, operation: Operation): void {
  const refused = isGM(user) ? undefined : operation.data.find((data) => !playerMay(world, user, operation, data));
  if (refused) {
    throw new Error(
      `User ${String(user.name)} lacks permission to ${operation.action} ${operation.type} [${refused._id}].`,
    );
  }
}
