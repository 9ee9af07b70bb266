/* The walls and lights of a car, in squares. */
import { type Light, SQUARE, type Wall, type WallKind } from "../../drawing.ts";
import { BREADTH, type Car, LAMPS, LENGTH } from "./car.ts";
import { COLORS } from "./look.ts";
import type { Point } from "./shapes.ts";

/** A wall on the car's left side, measured from its rear left corner, and its twin on the right. */
export const pair = ({ x, y }: Car, [ax, ay]: Point, [bx, by]: Point, kind: WallKind = "wall"): Wall[] => [
  { from: [x + ax, y + ay], to: [x + bx, y + by], kind },
  { from: [x + ax, y + BREADTH - ay], to: [x + bx, y + BREADTH - by], kind },
];

/** A wall across the aisle, so many squares ahead of the car's rear. */
export const doorway = ({ x, y }: Car, ahead: number, kind: WallKind): Wall => ({
  from: [x + ahead, y + 1],
  to: [x + ahead, y + BREADTH - 1],
  kind,
});

/** The windows and both ends of the passengers' part. It is open at the rear, and has a door in front. */
export const saloonWalls = (car: Car, length: number, door: WallKind): Wall[] => [
  ...pair(car, [0, 0], [0, 1]),
  ...pair(car, [0, 0], [length, 0], "window"),
  ...pair(car, [length, 0], [length, 1]),
  doorway(car, length, door),
];

/** The sides of the gangway that begins so many squares ahead of the car's rear. */
const gangwayWalls = (car: Car, ahead: number): Wall[] => pair(car, [ahead, 1], [ahead + 1, 1]);

export const wallsOf = (car: Car, door: WallKind = "door"): Wall[] => [
  ...saloonWalls(car, LENGTH, door),
  ...gangwayWalls(car, LENGTH),
];

/** The gangway by which the sorcerers enter a map. Nothing lies behind it. */
export const entrance = (car: Car): Wall[] => [doorway(car, -1, "wall"), ...gangwayWalls(car, -1)];

export const lampsOf = ({ x, y, lamps }: Car, length = LENGTH): Light[] =>
  LAMPS.map((pixels) => pixels / SQUARE)
    .filter((ahead) => ahead < length)
    .map((ahead) => ({ at: [x + ahead, y + BREADTH / 2], bright: 12, dim: 18, color: COLORS[lamps], alpha: 0.08 }));
