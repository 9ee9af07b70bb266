import { strict } from "../../common/strict.ts";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

export interface GridData {
  type: number;
  size: number;
  distance: number;
  units: string;
}

export type Grid = ReturnType<typeof squareGrid>;

/** Every grid is square here. A diagonal step is as long as a straight one, which is Foundry's default. */
export function squareGrid({ type, size, distance, units }: GridData) {
  const length = (a: Point, b: Point) =>
    Math.max(
      (Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) / size) * distance,
      Math.abs(Number(a.elevation) - Number(b.elevation)) || 0,
    );
  const getOffset = ({ x, y }: Point) => ({ i: Math.floor(y / size), j: Math.floor(x / size) });
  const inSquare = (share: number) => (place: Point | { i: number; j: number }) => {
    const { i, j } = "i" in place ? place : getOffset(place);
    return { x: (j + share) * size, y: (i + share) * size };
  };
  return strict("Scene#grid", {
    type,
    size,
    sizeX: size,
    sizeY: size,
    distance,
    units,
    getOffset,
    getTopLeftPoint: inSquare(0),
    getCenterPoint: inSquare(0.5),
    getCircle({ x, y }: Point, radius: number): Point[] {
      const reach = (radius / distance) * size;
      return [1, -1].flatMap((down) => [down, -down].map((right) => ({ x: x + right * reach, y: y + down * reach })));
    },
    measurePath: (points: Point[]) =>
      strict("A measured path", {
        distance: points.reduce((sum, point, index) => sum + length(points[index - 1] ?? point, point), 0),
      }),
  });
}
