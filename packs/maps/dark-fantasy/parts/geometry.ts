/* Points and outlines, in pixels. */

export type Point = readonly [x: number, y: number];

export const TURN = 2 * Math.PI;

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: Math.round(count) }, (_, index) => make(index));

export const shift = ([x, y]: Point, dx: number, dy: number): Point => [x + dx, y + dy];

export const toward = ([x, y]: Point, angle: number, reach: number): Point => [
  x + reach * Math.cos(angle),
  y + reach * Math.sin(angle),
];

export const mix = (a: Point, b: Point, share: number): Point => shift(a, (b[0] - a[0]) * share, (b[1] - a[1]) * share);

export const distance = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);

export const heading = (a: Point, b: Point): number => Math.atan2(b[1] - a[1], b[0] - a[0]);

/** The point at an index, or the nearer end of the line. */
export const pointAt = (line: Point[], index: number): Point =>
  line[Math.max(0, Math.min(line.length - 1, index))] ?? [0, 0];

/** Reads "x,y x,y", as SVG writes a polygon. */
export const points = (list: string): Point[] =>
  list.split(" ").map((pair) => {
    const [x = 0, y = 0] = pair.split(",").map(Number);
    return [x, y];
  });

export const box = (x: number, y: number, width: number, height: number): Point[] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

export const oval = ([x, y]: Point, across: number, down = across): Point[] =>
  times(24, (step) => [x + across * Math.cos((TURN * step) / 24), y + down * Math.sin((TURN * step) / 24)]);

export const segments = (line: Point[]): [Point, Point][] =>
  line.slice(1).map((to, index) => [pointAt(line, index), to]);

/** A Catmull-Rom curve through some points. */
export function curve(through: Point[], steps = 10): Point[] {
  const between = (index: number, t: number, axis: 0 | 1): number => {
    const [a = 0, b = 0, c = 0, d = 0] = [-1, 0, 1, 2].map((step) => pointAt(through, index + step)[axis]);
    return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
  };
  return times((through.length - 1) * steps + 1, (step) => {
    const [index, t] = [Math.floor(step / steps), (step % steps) / steps];
    return [between(index, t, 0), between(index, t, 1)];
  });
}

/** A line moved to its own right, by a distance that may depend on how far along it is, from 0 to 1. */
export function beside(line: Point[], by: number | ((share: number) => number)): Point[] {
  return line.map((point, index) => {
    const angle = heading(pointAt(line, index - 1), pointAt(line, index + 1)) + TURN / 4;
    return toward(point, angle, typeof by === "number" ? by : by(index / (line.length - 1)));
  });
}

/** The outline of a line that has a width. */
export function band(line: Point[], width: number | ((share: number) => number)): Point[] {
  const half = (share: number): number => (typeof width === "number" ? width : width(share)) / 2;
  return [...beside(line, half), ...beside(line, (share) => -half(share)).toReversed()];
}

/** The convex hull. */
export function hull(cloud: Point[]): Point[] {
  const turnsLeft = (a: Point, b: Point, c: Point): boolean =>
    (b[0] - a[0]) * (c[1] - a[1]) <= (b[1] - a[1]) * (c[0] - a[0]);
  const half = (sorted: Point[]): Point[] => {
    const chain: Point[] = [];
    for (const point of sorted) {
      while (chain.length > 1 && turnsLeft(pointAt(chain, chain.length - 2), pointAt(chain, Infinity), point))
        chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  const sorted = cloud.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...half(sorted), ...half(sorted.toReversed())];
}
