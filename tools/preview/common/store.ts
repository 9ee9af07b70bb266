import { type Data, deepClone } from "./objects.ts";
import { applyPatch, reviveOperators } from "./operators.ts";
import type { Operation, Source, WorldData } from "./protocol.ts";

/** For each document name, the names of its embedded documents and the fields that hold them. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
  Scene: { Token: "tokens", Wall: "walls", AmbientLight: "lights", Note: "notes" },
  Combat: { Combatant: "combatants" },
};

const byId = (list: Source[] | undefined, id: unknown): Source | undefined => list?.find(({ _id }) => _id === id);

/** One collection's sources. In a token's delta they lie over the base actor's, which stay inherited until touched. */
class Shelf {
  constructor(
    readonly type: string,
    readonly own: Source[],
    readonly inherited: Source[] = [],
  ) {}

  all(): Source[] {
    if (this.inherited.length === 0) return this.own.filter((source) => !source._tombstone);
    const kept = this.inherited.map((source) => byId(this.own, source._id) ?? source);
    const added = this.own.filter(({ _id }) => !byId(this.inherited, _id));
    return [...kept, ...added].filter((source) => !source._tombstone);
  }

  get(id: string): Source {
    const source = byId(this.all(), id);
    if (!source) throw new Error(`${this.type} "${id}" does not exist.`);
    return source;
  }

  writable(id: string): Source {
    const source = this.get(id);
    return this.own.includes(source) ? source : this.put(deepClone(source));
  }

  put(source: Source): Source {
    this.#drop(source._id);
    this.own.push(source);
    return source;
  }

  remove(id: string): void {
    this.#drop(id);
    if (byId(this.inherited, id)) this.own.push({ _id: id, _tombstone: true });
  }

  #drop(id: string): void {
    const index = this.own.findIndex(({ _id }) => _id === id);
    if (index >= 0) this.own.splice(index, 1);
  }
}

function shelfOf(type: string, field: string, holder: Data, base?: Data): Shelf {
  return new Shelf(type, (holder[field] ??= []) as Source[], base?.[field] as Source[] | undefined);
}

export function baseActor(world: WorldData, token: Data): Source | undefined {
  return byId(world.Actor, token.actorId);
}

/** The source of an unlinked token's actor. A key deleted from the delta shows the base actor's value again. */
export function applyDelta(base: Source, delta: Data): Source {
  const { items: _items, effects: _effects, ...changes } = delta;
  const merged = applyPatch(deepClone(base), changes);
  for (const [type, field] of Object.entries(EMBEDDED.Actor ?? {})) {
    merged[field] = deepClone(shelfOf(type, field, delta, base).all());
  }
  return merged as Source;
}

interface Place {
  type: string;
  holder: Data;
  /** Set when the holder is a token's delta. */
  base?: Source;
}

function shelfIn(world: WorldData, place: Place | undefined, type: string): Shelf {
  const field = place ? EMBEDDED[place.type]?.[type] : type;
  if (!field || (!place && !Object.hasOwn(world, type))) throw new Error(`${type} documents cannot be stored there.`);
  return shelfOf(type, field, place?.holder ?? world, place?.base);
}

function descend(world: WorldData, path: [string, string][], access: "get" | "writable"): Place | undefined {
  return path.reduce<Place | undefined>((place, [type, id]) => {
    if (place?.type !== "Token") return { type, holder: shelfIn(world, place, type)[access](id) };
    const base = baseActor(world, place.holder);
    if (!base || place.holder.actorLink) throw new Error("The token has no actor of its own.");
    return { type, holder: place.holder.delta as Data, base };
  }, undefined);
}

/** The stored source at a path; for a token's actor, its base actor's. Throws if there is none. */
export function sourceAt(world: WorldData, path: [string, string][]): Data {
  const place = descend(world, path, "get");
  return place?.base ?? place?.holder ?? {};
}

/** Applies all of an operation or, by throwing, none. The server and every client run the same operations. */
export function applyOperation(world: WorldData, operation: Operation): void {
  store(world, operation);
  const activated = operation.type === "Scene" && operation.data.findLast(({ active }) => active);
  if (activated) for (const scene of world.Scene ?? []) scene.active = scene._id === activated._id;
}

function store(world: WorldData, { action, type, parent, data }: Operation): void {
  if (action === "update") {
    for (const { _id } of data) sourceAt(world, [...parent, [type, _id]]);
    for (const { _id, ...patch } of data) {
      const place = descend(world, [...parent, [type, _id]], "writable");
      if (place) applyPatch(place.holder, reviveOperators(deepClone(patch)));
    }
    return;
  }
  const shelf = shelfIn(world, descend(world, parent, "writable"), type);
  const stored = shelf.all();
  const taken = new Set<string>();
  for (const { _id } of data) {
    if (action === "delete") shelf.get(_id);
    else if (taken.has(_id) || byId(stored, _id))
      throw new Error(`The _id [${_id}] already exists within the ${type} collection.`);
    taken.add(_id);
  }
  for (const source of data) {
    if (action === "delete") shelf.remove(source._id);
    else shelf.put(deepClone(source));
  }
}
