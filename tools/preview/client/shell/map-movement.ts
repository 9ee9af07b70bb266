import { strict } from "../../common/strict.ts";
import { configOf } from "../config.ts";
import type { Point } from "../documents/grid.ts";
import type { Scene } from "../documents/scene.ts";
import type { Token } from "../documents/token.ts";
import { h } from "../dom.ts";
import { game } from "../game.ts";
import { type RulerStyle, TokenRuler } from "../token-ruler.ts";
import { box, pointAt, px } from "./map-geometry.ts";

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const degrees = (columns: number, rows: number) => (Math.atan2(rows, columns) * 180) / Math.PI;

function paint({ color = 0, alpha = 1 }: RulerStyle): string {
  const css = typeof color === "number" ? `#${color.toString(16).padStart(6, "0")}` : color;
  return `background:${css};opacity:${alpha};`;
}

/** A token turns toward its movement, and faces down at 0 degrees. It cannot leave the scene, and walls stop a player. */
async function move(object: Token, scene: Scene, columns: number, rows: number): Promise<void> {
  const token = object.document;
  const { size, width, height } = scene.dimensions;
  const [x, y] = [token.x + columns * size, token.y + rows * size];
  if (x < 0 || y < 0 || x >= width || y >= height) return;
  if (!game.user.isGM && object.checkCollision(token.getCenterPoint({ x, y }))) return;
  await token.update({ x, y, ...(!token.lockRotation && { rotation: (degrees(columns, rows) + 270) % 360 }) });
}

/** A square for each step, a line and the distance, in the styles that the configured ruler gives. */
function drawRuler(token: Token, scene: Scene, columns: number, rows: number): HTMLElement[] {
  const ruler = new (configOf("Token").rulerClass ?? TokenRuler)(token);
  const { grid } = scene;
  const { x, y, elevation, width, height } = token.document;
  const steps = Math.max(Math.abs(columns), Math.abs(rows));
  let previous: object | null = null;
  const waypoints = Array.from({ length: steps + 1 }, (_, spaces) => {
    const along = (start: number, squares: number) => start + Math.round((squares * spaces) / steps) * grid.size;
    const distance = spaces * grid.distance;
    const explicit = spaces === 0 || spaces === steps;
    const waypoint = strict("A ruler's waypoint", {
      x: along(x, columns),
      y: along(y, rows),
      elevation,
      width,
      height,
      action: "walk",
      stage: "planned",
      hidden: false,
      unreachable: false,
      explicit,
      intermediate: !explicit,
      measurement: strict("A waypoint's measurement", { distance, cost: distance, spaces }),
      previous,
    });
    previous = waypoint;
    return waypoint;
  });
  const squares = waypoints.map((waypoint) => {
    const style = ruler._getGridHighlightStyle(waypoint, { ...grid.getOffset(waypoint), k: 0 });
    return box("ruler-square", waypoint, width * grid.size, height * grid.size, paint(style));
  });
  const end = waypoints[steps] as Point;
  const style = ruler._getSegmentStyle(end);
  const turned = `${paint(style)}rotate:${degrees(columns, rows)}deg;height:${style.width ?? 0}px`;
  const line = box("ruler-line", token.center, Math.hypot(columns, rows) * grid.size, 0, turned);
  const place = `left:${px(end.x)};top:${px(end.y + height * grid.size)}`;
  return [...squares, line, h("output", { style: place }, `${steps * grid.distance} ${grid.units}`)];
}

/** Follows the pointer until it is released. The map may be drawn again meanwhile. */
export function startDrag(start: PointerEvent, token: Token, scene: Scene): void {
  if (start.button !== 0 || !token.document.isOwner) return;
  const from = pointAt(start, scene);
  const layer = h("div", { class: "map-ruler" });
  const drag = new AbortController();
  let [columns, rows] = [0, 0];
  const follow = (event: PointerEvent) => {
    const { x, y } = pointAt(event, scene);
    [columns, rows] = [Math.round((x - from.x) / scene.grid.size), Math.round((y - from.y) / scene.grid.size)];
    layer.replaceChildren(...(columns || rows ? drawRuler(token, scene, columns, rows) : []));
    document.querySelector(".map-scene")?.append(layer);
  };
  const finish = ({ type }: Event) => {
    drag.abort();
    layer.remove();
    if (type === "pointerup" && (columns || rows)) void move(token, scene, columns, rows);
  };
  window.addEventListener("pointermove", follow, { signal: drag.signal });
  for (const type of ["pointerup", "pointercancel"]) window.addEventListener(type, finish, { signal: drag.signal });
}

export function stepByKey(event: KeyboardEvent, token: Token, scene: Scene): void {
  const step = STEPS[event.key];
  if (!step || !token.document.isOwner) return;
  event.preventDefault();
  void move(token, scene, ...step);
}
