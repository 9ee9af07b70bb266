import { USER_ROLES } from "../common/constants.ts";
import { BUILDS, type Generation } from "../common/generation.ts";
import { type Data, getProperty } from "../common/objects.ts";
import type { ClientMessage, Furnishing, Manifest, Operation, ServerMessage, Source } from "../common/protocol.ts";
import { USER_NAMES, type WorldData } from "../common/protocol.ts";
import { applyOperation, sourceAt } from "../common/store.ts";
import { randomID } from "../common/utils.ts";
import { checkPermission, isGM } from "./permissions.ts";
import { sanitize } from "./sanitize.ts";

export interface Client {
  user: Source;
  send(message: ServerMessage): void;
}

/** Every world starts on a small, lit scene with no picture. Clients fill in its other fields. */
const FIRST_SCENE = {
  _id: "previewScene0000",
  name: "Preview",
  active: true,
  width: 1200,
  height: 1200,
  padding: 0,
  environment: { globalLight: { enabled: true } },
};

function emptyWorld(): WorldData {
  const names = ["Setting", "Folder", "Actor", "Item", "JournalEntry", "RollTable", "Macro", "Combat", "ChatMessage"];
  return {
    ...Object.fromEntries(names.map((name) => [name, []])),
    User: USER_NAMES.map((name) => ({
      _id: name.padEnd(16, "0"),
      name,
      role: name.startsWith("gm") ? USER_ROLES.GAMEMASTER : USER_ROLES.PLAYER,
      character: null,
      hotbar: {},
      flags: {},
    })),
    Scene: [{ ...structuredClone(FIRST_SCENE), tokens: [] }],
  };
}

/** One world's data, and the clients connected to it. */
export class World {
  readonly #data: WorldData;
  readonly #clients = new Set<Client>();
  #furnisher: Client | undefined;
  #lastModified = 0;

  constructor(
    private readonly manifest: Manifest,
    private readonly generation: Generation,
    private bare: boolean,
    saved = emptyWorld(),
  ) {
    this.#data = saved;
    // A saved world may say no more of its scene than its name and tokens.
    const [first] = saved.Scene ?? [];
    if (first && !("active" in first)) Object.assign(first, structuredClone(FIRST_SCENE));
  }

  join(userName: string, send: Client["send"]): Client | undefined {
    const user = this.#data.User?.find(({ _id }) => _id === userName.padEnd(16, "0"));
    if (!user) return undefined;
    const client = { user, send };
    this.#clients.add(client);
    const furnishing = this.#assignFurnishing(client);
    send({ kind: "welcome", world: this.#data, userId: user._id, active: this.#active(), furnishing });
    this.#broadcast({ kind: "presence", active: this.#active() });
    return client;
  }

  leave(client: Client): void {
    this.#clients.delete(client);
    this.#broadcast({ kind: "presence", active: this.#active() });
    this.#finishFurnishing(client);
  }

  receive(client: Client, message: ClientMessage): void {
    if (message.kind === "furnished") return this.#finishFurnishing(client);
    if (message.kind === "show") {
      for (const other of this.#clients) if (other !== client && isGM(client.user)) other.send(message);
      return;
    }
    const { request, operation } = message;
    try {
      checkPermission(this.#data, client.user, operation);
      this.#prepare(client.user, operation);
      applyOperation(this.#data, operation);
    } catch (error) {
      return client.send({ kind: "refused", request, reason: error instanceof Error ? error.message : String(error) });
    }
    if (operation.type === "Combat") this.#passTime(client.user, getProperty(operation.options, "worldTime.delta"));
    for (const each of this.#clients) {
      each.send({ kind: "written", operation, userId: client.user._id, ...(each === client && { request }) });
    }
  }

  /** A combat's turn moves world time here, so a player's turn can too. */
  #passTime(user: Source, seconds: unknown): void {
    if (typeof seconds !== "number" || seconds === 0) return;
    const stored = this.#data.Setting?.find(({ key }) => key === "core.time");
    const value = String(Number(stored?.value ?? 0) + seconds);
    const data = [stored ? { _id: stored._id, value } : { _id: randomID(), key: "core.time", value, flags: {} }];
    const operation: Operation = {
      action: stored ? "update" : "create",
      type: "Setting",
      parent: [],
      data,
      options: {},
    };
    applyOperation(this.#data, operation);
    this.#broadcast({ kind: "written", operation, userId: user._id });
  }

  #prepare(user: Source, { action, type, parent, data }: Operation): void {
    if (action === "delete") return;
    for (const entry of data) {
      const stored = action === "create" ? entry : sourceAt(this.#data, [...parent, [type, entry._id]]);
      sanitize(this.manifest, type, stored.type, entry);
      if (!stored._stats) continue;
      this.#lastModified = Math.max(Date.now(), this.#lastModified + 1);
      const modified = { modifiedTime: this.#lastModified, lastModifiedBy: user._id };
      const created = {
        createdTime: this.#lastModified,
        coreVersion: `${this.generation}.${BUILDS[this.generation]}`,
        systemId: this.manifest.id,
        systemVersion: this.manifest.version,
      };
      entry._stats = action === "create" ? { ...(entry._stats as Data), ...created, ...modified } : modified;
    }
  }

  #assignFurnishing(client: Client): Furnishing {
    if (!this.bare) return "none";
    if (this.#furnisher) return "wait";
    if (!isGM(client.user)) return "ask";
    this.#furnisher = client;
    return "do";
  }

  #finishFurnishing(client: Client): void {
    if (!this.bare || client !== this.#furnisher) return;
    this.bare = false;
    this.#broadcast({ kind: "furnished" });
  }

  #active(): string[] {
    return [...this.#clients].map(({ user }) => user._id);
  }

  #broadcast(message: ServerMessage): void {
    for (const client of this.#clients) client.send(message);
  }
}
