/* A car of the train from above. The train runs to the right. */
import { SQUARE } from "../../drawing.ts";
import { chance } from "./chance.ts";
import { COLORS, glow, sign } from "./look.ts";
import {
  circle,
  downward,
  ellipse,
  group,
  line,
  neon,
  outline,
  outward,
  pattern,
  polygon,
  rect,
  repeat,
  url,
} from "./shapes.ts";

/** In squares. A gangway of one square, as wide as the aisle, joins two cars. */
export const LENGTH = 10;
export const BREADTH = 4;

export interface Car {
  number: number;
  /** Its rear left corner, in squares. */
  x: number;
  y: number;
  upholstery: string;
  lamps: "ink" | "amber" | "lilac" | "cyan";
}

const LIVERY = {
  1: ["#2a63b8", "cyan"],
  2: ["#a8436a", "amber"],
  3: ["#b9772e", "ink"],
  4: ["#6f4fc9", "lilac"],
  5: ["#1c8a88", "ink"],
  6: ["#2a63b8", "ink"],
} as const;

export const [LONG, WIDE] = [LENGTH * SQUARE, BREADTH * SQUARE];
const MIDDLE = WIDE / 2;
/** Each bench's start and length, and each side door's start, in pixels from the rear. */
const BENCHES = [
  [0, 200],
  [300, 400],
  [800, 200],
] as const;
const SIDE_DOORS = [200, 700];
export const LAMPS = [170, 500, 830];
export const STEEL = "#8e9bc4";

export function materials(): string {
  const { between, pick } = chance(5);
  const fleck = (): string =>
    circle(between(0, 200), between(0, 200), between(0.8, 2), pick(["#59659a", "#1d2342", "#47527f"]));
  return [
    pattern("linoleum", 200, 200, rect(0, 0, 200, 200, "#333c63"), repeat(320, fleck)),
    pattern("moquette", 20, 20, line("M2 6l4-4M12 12l4 4", "#fff", 2, { opacity: 0.22 }), circle(15, 4, 2, "#0004")),
    pattern("studs", 10, 10, rect(0, 0, 10, 10, "#d9ac3c"), circle(5, 5, 2.2, "#8f6c1c")),
    pattern("tread", 20, 20, rect(0, 0, 20, 20, "#3b4466"), line("M3 7l4-4M13 13l4 4", "#7783ad", 2)),
    downward("cushion", [0, "#000", 0.45], [0.35, "#fff", 0.04], [0.8, "#fff", 0.14], [1, "#000", 0.25]),
    downward("shade", [0, COLORS.black, 0.6], [1, COLORS.black, 0]),
    downward("spill", [0, COLORS.cyan, 0], [1, COLORS.cyan, 0.26]),
    outward("chrome", [0, "#fff"], [0.5, "#c5cfee"], [1, "#525d8a"]),
  ].join("");
}

/** Draws in a car's own pixels, from its rear left corner. */
export const inside = ({ x, y }: Car, ...children: string[]): string =>
  group({ transform: `translate(${x * SQUARE} ${y * SQUARE})` }, ...children);

/** Draws along the left side, and mirrors that on the right. */
export const bothSides = (drawn: string): string =>
  drawn + group({ transform: `translate(0 ${WIDE}) scale(1 -1)` }, drawn);

function bench(start: number, length: number, color: string): string {
  const seat = (index: number): string => {
    const x = start + 8 + (index * (length - 16)) / (length / 50);
    const width = (length - 16) / (length / 50) - 3;
    const cushion = [color, url("moquette"), url("cushion")].map((fill) => rect(x, 22, width, 50, fill, { rx: 9 }));
    return cushion.join("") + rect(x, 8, width, 18, color, { rx: 6, ...outline("#0007", 2) });
  };
  return [
    rect(start + 2, 70, length - 4, 34, url("shade")),
    rect(start + 3, 0, length - 6, 75, "#141830", { rx: 6 }),
    repeat(length / 50, seat),
    line(`M${start + 3} 6v72M${start + length - 3} 6v72`, STEEL, 5),
  ].join("");
}

const pole = (x: number, y: number): string =>
  line(`M${x} ${y}l16 22`, COLORS.black, 8, { opacity: 0.22 }) +
  circle(x, y, 11, "#1b2040") +
  circle(x, y, 7, url("chrome"));

const windowsOf = (length: number): number[] =>
  BENCHES.flatMap(([start, span]) => Array.from({ length: span / 100 }, (_, index) => start + 100 * index)).filter(
    (x) => x < length,
  );

const sideDoor = (x: number): string =>
  rect(x + 4, -16, 92, 22, "#222949") +
  rect(x + 7, -12, 41, 14, "#d7def5", { rx: 3 }) +
  rect(x + 52, -12, 41, 14, "#d7def5", { rx: 3 });

/** What a car throws on its surroundings: a shadow, and the light of its windows. */
export const halo = (car: Car, length = LONG): string =>
  inside(
    car,
    ...[50, 34, 18].map((spread) =>
      rect(-spread, 10 - spread, LONG + 2 * spread, WIDE + 2 * spread, COLORS.black, { rx: 60, opacity: 0.25 }),
    ),
    bothSides(
      windowsOf(length)
        .map((x) =>
          polygon(
            [
              [x + 16, -16],
              [x + 84, -16],
              [x + 96, -150],
              [x - 14, -150],
            ],
            url("spill"),
          ),
        )
        .join(""),
    ),
  );

/** The outer wall, along a path. */
export const plating = (d: string): string =>
  line(d, "#0a0c1c", 28, { "stroke-linecap": "butt" }) + line(d, STEEL, 20, { "stroke-linecap": "butt" });

/** The floor, the seats and the hull. A car that ends in a cab is shorter than the rest. */
export function saloon(car: Car, length = LONG): string {
  const { between } = chance(car.number);
  const scuff = (): string =>
    line(
      `M${between(20, length - 70)} ${between(100, 300)}q20 ${between(-12, 12)} ${between(25, 55)} ${between(-8, 8)}`,
      "#11142b",
      between(1, 3),
      { opacity: 0.35 },
    );
  const stain = (): string =>
    ellipse(between(60, length - 60), between(110, 290), between(20, 60), between(12, 30), "#10132a", { opacity: 0.1 });
  const doors = SIDE_DOORS.filter((x) => x < length);
  const side = [
    line(`M0 112H${length}`, car.upholstery, 4, { opacity: 0.7 }),
    ...doors.map((x) => rect(x + 6, 0, 88, 74, url("tread")) + rect(x + 6, 6, 88, 22, url("studs"))),
    ...BENCHES.filter(([start]) => start < length).map(([start, span]) => bench(start, span, car.upholstery)),
    ...doors.map((x) => pole(x, 84) + pole(x + 100, 84)),
  ];
  const hull = [
    plating(`M0 100V14Q0 -5 20 -5H${length - 20}Q${length} -5 ${length} 14V100`),
    line(`M20 -13H${length - 20}`, COLORS.ink, 2, { opacity: 0.7 }),
    ...windowsOf(length).map(
      (x) => rect(x + 16, -11, 68, 12, "#0d2c4a", { rx: 4 }) + neon(`M${x + 21} -5h58`, COLORS.cyan, 3),
    ),
    ...doors.map(sideDoor),
  ];
  return inside(
    car,
    rect(0, 0, length, WIDE, url("linoleum"), { rx: 14 }),
    repeat(10, stain),
    repeat(26, scuff),
    group(
      { opacity: 0.2 },
      circle(500, MIDDLE, 62, "none", outline(COLORS.ink, 5)),
      sign(String(car.number), [500, MIDDLE + 31], 90, COLORS.ink),
    ),
    bothSides(side.join("")),
    ...doors.map((x) => pole(x + 50, MIDDLE)),
    ...LAMPS.filter((x) => x < length).map((x) => glow(x, MIDDLE, 230, 200, car.lamps, 0.24)),
    bothSides(hull.join("")),
  );
}

/** The sliding door across the aisle, `x` pixels from a car's rear. */
export const endDoor = (x: number): string =>
  bothSides(
    rect(x - 8, 100, 16, 99, "#e0b341", outline("#0a0c1c", 3)) +
      rect(x - 3, 122, 6, 52, "#0d2c4a") +
      glow(x - 14, 90, 22, 22, "amber", 0.9),
  );

/** The bellows and the footplate that lead on from a car, and the door before them. */
export const gangway = (car: Car): string =>
  inside(
    car,
    rect(LONG, 100, SQUARE, 200, url("tread")),
    line(`M${LONG + 50} 100v200`, "#12152c", 4),
    bothSides(
      rect(LONG, 100, SQUARE, 50, url("shade")) +
        repeat(6, (fold) =>
          rect(LONG + 12 + 13 * fold, 70, 11, 34, fold % 2 ? "#2a2f4d" : "#454d75", {
            rx: 5,
            ...outline("#0a0c1c", 2),
          }),
        ),
    ),
    endDoor(LONG),
  );

/** The end of a car that belongs to another map, in shadow. */
export const neighbor = (car: Car): string =>
  saloon(car) +
  gangway(car) +
  inside(car, rect(-16, -22, LONG + 32, WIDE + 44, COLORS.night, { rx: 30, opacity: 0.62 }));

/** A car with its rear `x` squares from the map's left edge. */
export function carAt(number: keyof typeof LIVERY, x: number): Car {
  const [upholstery, lamps] = LIVERY[number];
  return { number, x, y: 5, upholstery, lamps };
}
