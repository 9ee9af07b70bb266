import { type Drawing, type Point, SQUARE, type WallKind } from "../../../packs/maps/drawing.ts";
import { BuildError } from "../build-error.ts";
import { type Data, isData, merge } from "../data.ts";
import { iconPath } from "../icons.ts";
import { derivedId, type Entry } from "./entry.ts";
import { pageAt } from "./journals.ts";
import { list, mapping } from "./source.ts";

/** A scene's entry, its drawing, and the other entries of its Adventure. */
export interface Stage {
  scene: Entry;
  drawing: Drawing;
  fellows: Entry[];
}

const [NONE, LIMITED, NORMAL] = [0, 10, 20];
const senses = (level: number) => ({ light: level, sight: level, sound: level });

/** `door` is 1 for a door and 2 for a secret one, and `ds` is 2 when it is locked. */
const WALL_KINDS: Record<WallKind, Data> = {
  wall: {},
  door: { door: 1 },
  secret: { door: 2 },
  locked: { door: 1, ds: 2 },
  gate: { door: 1, ...senses(NONE) },
  window: senses(NONE),
  terrain: senses(LIMITED),
  curtain: { move: NONE, sound: NONE },
};
const TOKEN_KEYS = ["actor", "at", "hidden", "name", "elevation"];
const NOTE_KEYS = ["page", "at", "label", "icon"];

/** A place in pixels. What stands there takes up `size` squares, and must be wholly on the map. */
function pixels(
  at: unknown,
  { width, height }: Drawing,
  origin: string,
  size: Point = [0, 0],
): { x: number; y: number } {
  if (!Array.isArray(at) || at.length !== 2 || !at.every(Number.isFinite)) {
    throw new BuildError(`${origin}: its place must be two numbers, not ${JSON.stringify(at)}.`);
  }
  const [column, row] = at as [number, number];
  const [x, y] = [Math.round(column * SQUARE), Math.round(row * SQUARE)];
  if (x < 0 || y < 0 || x + size[0] * SQUARE > width || y + size[1] * SQUARE > height) {
    const squares = `${width / SQUARE} by ${height / SQUARE} squares`;
    throw new BuildError(`${origin}: [${column}, ${row}] lies off the map, which is ${squares}.`);
  }
  return { x, y };
}

export function wallsOf({ scene, drawing }: Stage): Data[] {
  return (drawing.walls ?? []).map(({ from, to, kind = "wall" }, index) => {
    const origin = `${scene.origin}: wall ${index + 1}`;
    const [a, b] = [pixels(from, drawing, origin), pixels(to, drawing, origin)];
    if (a.x === b.x && a.y === b.y) throw new BuildError(`${origin}: it has no length.`);
    if (!(kind in WALL_KINDS)) throw new BuildError(`${origin}: there is no kind "${kind}".`);
    const plain = { ...senses(NORMAL), move: NORMAL, dir: 0, door: 0, ds: 0 };
    const _id = derivedId(scene.document._id, "wall", index);
    return { _id, c: [a.x, a.y, b.x, b.y], ...plain, ...WALL_KINDS[kind], flags: {} };
  });
}

export function lightsOf({ scene, drawing }: Stage): Data[] {
  return (drawing.lights ?? []).map(({ at, bright, dim, color = null, alpha = 0.25, animation = null }, index) => {
    const origin = `${scene.origin}: light ${index + 1}`;
    if (!(bright >= 0 && dim >= 0 && bright + dim > 0)) throw new BuildError(`${origin}: it needs a radius.`);
    if (color !== null && !/^#[\da-f]{6}$/i.test(color)) throw new BuildError(`${origin}: write its color as #rrggbb.`);
    const config = { bright, dim, color, alpha, animation: { type: animation, speed: 2, intensity: 2 } };
    return { _id: derivedId(scene.document._id, "light", index), ...pixels(at, drawing, origin), config, flags: {} };
  });
}

export function tokensOf({ scene, drawing, fellows }: Stage): Data[] {
  const written = list(scene.document.tokens, `${scene.origin}: tokens`).map((token, index) =>
    mapping(token, TOKEN_KEYS, `${scene.origin}: token ${index + 1}`),
  );
  return written.map((token, index) => {
    const origin = `${scene.origin}: token ${index + 1}`;
    const { actor: actorId, at, hidden = false, ...changes } = token;
    const actor = fellows.find(({ documentName, document }) => documentName === "Actor" && document._id === actorId);
    if (!isData(actor?.document.prototypeToken)) {
      throw new BuildError(`${origin}: the Adventure has no actor ${JSON.stringify(actorId)}.`);
    }
    if (typeof hidden !== "boolean") throw new BuildError(`${origin}: hidden must be true or false.`);
    const { appendNumber: _, ...prototype } = actor.document.prototypeToken;
    const own = written.filter((other) => other.actor === actorId);
    if (prototype.actorLink && own.length > 1) throw new BuildError(`${origin}: a linked actor has one token.`);
    const unnamed = own.filter((other) => !other.name);
    const name = unnamed.length > 1 ? `${String(prototype.name)} (${unnamed.indexOf(token) + 1})` : prototype.name;
    const place = pixels(at, drawing, origin, [Number(prototype.width ?? 1), Number(prototype.height ?? 1)]);
    const _id = derivedId(scene.document._id, actorId, own.indexOf(token));
    return merge({ lockRotation: true, flags: {}, ...prototype }, { _id, actorId, name, ...place, hidden, ...changes });
  });
}

export function notesOf({ scene, drawing, fellows }: Stage): Data[] {
  return list(scene.document.notes, `${scene.origin}: notes`).map((note, index) => {
    const origin = `${scene.origin}: pin ${index + 1}`;
    const { page, at, label = "", icon = "open-book" } = mapping(note, NOTE_KEYS, origin);
    return {
      _id: derivedId(scene.document._id, "note", index),
      ...pageAt(page, fellows, origin),
      ...pixels(at, drawing, origin),
      text: label,
      texture: { src: iconPath(String(icon)) },
      iconSize: 60,
      flags: {},
    };
  });
}
