/* Furniture and leavings, from above. Each is drawn around a point. */

import { beam, planks } from "./buildings.ts";
import { box, curve, mix, oval, type Point, points, shift, times, toward, TURN } from "./geometry.ts";
import { BONE, FLAME, FROST, INK, type Pen, STONES, WOODS } from "./pen.ts";

export function candle(pen: Pen, at: Point, reach = 110): void {
  pen.glow(at, reach, FLAME, 0.35);
  pen.shape(oval(at, 8), FROST, 2);
  pen.wash(oval(at, 4), "#d9682a");
}

export function bone(pen: Pen, at: Point): void {
  pen.at(at, pen.between(0, 180), () =>
    pen.shape(points("-16,-6 -10,-2 10,-2 16,-6 18,-2 16,0 18,3 15,6 10,2 -10,2 -15,6 -18,3 -16,0 -18,-3"), FROST, 1.5),
  );
}

export function crow(pen: Pen, at: Point, degrees: number, scale = 1): void {
  const half = points("0,-13 3,-6 12,-10 22,-12 36,-3 28,-3 31,1 23,0 24,4 16,2 14,6 4,5 7,17 0,15");
  const bird = [...half, ...half.map(([x, y]): Point => [-x, y]).toReversed()];
  pen.at(at, degrees, () => pen.wash(bird, INK), scale);
}

export function barrel(pen: Pen, at: Point, size = 28, top = "#9c805b"): void {
  pen.shadow(oval(at, size), 14);
  pen.shape(oval(at, size), "#5d4a35");
  pen.shape(oval(at, size - 7), top, 1.6);
  pen.hatch(oval(at, size - 7), 10, 20);
}

export function table(pen: Pen, [x, y]: Point, width: number, height: number): void {
  pen.shadow(box(x - width / 2, y - height / 2, width, height), 14);
  planks(pen, x - width / 2, y - height / 2, width, height);
}

export function bowl(pen: Pen, at: Point, filling: string, size = 13): void {
  pen.shape(oval(at, size), "#c2ad88", 2);
  pen.shape(oval(at, size * 0.62), filling, 1);
}

/** Its head is at the top. */
export function bed(pen: Pen, [x, y]: Point, width: number, length: number, blanket: string): void {
  const [left, top] = [x - width / 2, y - length / 2];
  pen.shadow(box(left, top, width, length), 14);
  pen.shape(box(left, top, width, length), "#7d6346", 3);
  pen.shape(box(left + 7, top + 7, width - 14, length - 14), "#d9c892", 1.5);
  pen.shape(pen.blot([x, top + length * 0.15], width * 0.33, length * 0.08), FROST, 2);
  const cover = box(left + 3, top + length * 0.3, width - 6, length * 0.66);
  pen.shape(cover, blanket);
  pen.shape(box(left + 3, top + length * 0.3, width - 6, 14), BONE, 2);
  times(7, () => pen.flick(pen.near([x, y], width * 0.35, length * 0.08), pen.between(1.4, 1.8), length * 0.36, 2.5));
  const patch = box(x, y + length * 0.2, 22, 24);
  pen.shape(patch, "#b39d73", 1.5);
  pen.hatch(patch, 5);
}

export function woodpile(pen: Pen, [x, y]: Point, logs: number): void {
  pen.shadow(box(x - 36, y - 8, 72, logs * 16), 16);
  times(logs, (log) => beam(pen, pen.near([x - 36, y + log * 16], 7, 2), pen.near([x + 36, y + log * 16], 7, 2), 15));
}

export function hearth(pen: Pen, at: Point, isLit: boolean): void {
  pen.shape(oval(at, 38), "#3a332d");
  times(11, (stone) => pen.shape(pen.lump(toward(at, (TURN * stone) / 11, 40), 12), pen.tone(STONES), 2));
  times(4, (log) => beam(pen, toward(at, log * 0.8, 26), toward(at, log * 0.8, -26), 8, ["#4a3a28"]));
  if (!isLit) return;
  pen.glow(at, 150, FLAME, 0.3);
  times(12, () => pen.wash(pen.lump(pen.near(at, 14), 6), pen.tone([FLAME, "#d9682a"])));
}

export function spade(pen: Pen, at: Point, degrees: number): void {
  pen.at(at, degrees, () => {
    beam(pen, [-45, 0], [20, 0], 7);
    pen.shape(points("18,-12 42,-11 52,0 42,11 18,12"), "#8b908c", 2);
  });
}

export function wheel(pen: Pen, at: Point, size: number): void {
  const rim = oval(at, size);
  times(5, (spoke) => beam(pen, toward(at, spoke * 0.63, size), toward(at, spoke * 0.63, -size), 7));
  pen.line([...rim, ...rim.slice(0, 1)], 12);
  pen.line(rim.slice(0, 21), 6, pen.tone(WOODS));
  pen.shape(oval(at, 9), "#5d4a35");
}

/** A grave that lies east and west, with its stone at the west end. */
export function grave(pen: Pen, at: Point): void {
  pen.at(pen.near(at, 6), pen.between(-7, 7), () => {
    if (pen.chance(0.4)) {
      const slab = points("-48,-17 -26,-25 48,-16 48,16 -26,25 -48,17");
      pen.shadow(slab, 13);
      pen.shape(slab, pen.tone(STONES), 3);
      pen.line(points("-34,0 32,0"), 3.5);
      pen.line(points("-18,-13 -18,13"), 3.5);
      pen.wash(pen.blot(pen.near([20, 0], 16, 6), 14, 8), "#667048", 0.6);
      return;
    }
    mound(pen, "#8f9270");
    const stone = box(-58, -24, 15, 48);
    pen.shadow(stone, 24);
    pen.shape(stone, pen.tone(STONES), 3);
  });
}

/** Heaped earth, around the origin. */
export function mound(pen: Pen, color: string, length = 46): void {
  const corners = points("-1,0 -0.9,-0.8 0,-1 0.9,-0.75 1,0 0.9,0.75 0,1 -0.9,0.8 -1,0");
  const heap = curve(
    corners.map(([x, y]) => pen.near([x * length, y * 22], 2.5)),
    3,
  );
  pen.shadow(heap, 7);
  pen.shape(heap, color, 1.8);
  pen.wash(pen.blot([-4, -6], length * 0.75, 11), BONE, 0.3);
  times(length / 4, () => pen.wash(pen.lump(pen.near([0, 5], length * 0.85, 13), pen.between(1.5, 3.5)), INK, 0.75));
}

export function signpost(pen: Pen, at: Point, bearings: number[]): void {
  pen.shadow(oval(at, 9), 50);
  for (const degrees of bearings) {
    pen.at(at, degrees, () => pen.shape(points("0,-8 48,-8 62,0 48,8 0,8"), "#c2ad88", 2.2));
  }
  pen.shape(oval(at, 11), "#7d6346");
}

/** Links of iron between two points. */
export function chain(pen: Pen, from: Point, to: Point, links: number): void {
  times(links, (link) => {
    const ring = oval(shift(mix(from, to, link / links), 0, link % 2), 5);
    pen.line([...ring, ...ring.slice(0, 1)], 2.6);
  });
}
