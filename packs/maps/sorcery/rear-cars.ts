import { type Drawing, SQUARE } from "../drawing.ts";
import { bothSides, carAt, gangway, halo, inside, materials, neighbor, saloon, STEEL } from "./parts/car.ts";
import { gap, otherCity, tendril, track } from "./parts/gap.ts";
import { COLORS, glow, picture } from "./parts/look.ts";
import { doorway, lampsOf, wallsOf } from "./parts/plan.ts";
import { platform } from "./parts/platform.ts";
import {
  backpack,
  bottle,
  celloCase,
  cleaningCart,
  confetti,
  locker,
  newspaper,
  puddle,
  umbrella,
} from "./parts/props.ts";
import { at, line, neon, outline, shape, url } from "./parts/shapes.ts";

const [WIDTH, HEIGHT] = [40 * SQUARE, 14 * SQUARE];

const [six, five, four] = [carAt(6, 5), carAt(5, 16), carAt(4, 27)];
const cars = [six, five, four];

const theDark = [
  glow(300, 700, 900, 800, "rose", 0.3),
  tendril([-60, 330], -0.1, 1000, 62, 5),
  tendril([-60, 1130], 0.2, 1600, 76, -5.5),
  tendril([-60, 560], -0.5, 720, 52, -4.5),
  tendril([-60, 1250], 0, 800, 50, 5),
  tendril([-60, 880], 0.4, 900, 48, -4),
  tendril([-60, 690], -0.1, 560, 56, 4),
  glow(-60, 700, 560, 900, "black", 1),
];

/** What is left of the way to car 7, and the cracks that run in from it. */
const tornEnd = [
  shape("M0 100h-50l22 30l-44 26l38 22l-20 36l34 20l-46 34l30 32H0z", url("tread"), outline(COLORS.rose, 2)),
  bothSides(line("M-8 88l-34 -4l-26 -22l-20 6", STEEL, 10)),
  glow(0, 200, 190, 170, "black", 0.9),
  neon("M0 170l46 8l24 -20l50 14l30 -10M70 158l18 -34M0 240l38 -8l40 30l52 -6l24 18M78 262l6 30", COLORS.rose, 2),
];

const drawn = picture(
  WIDTH,
  HEIGHT,
  materials(),
  gap(WIDTH, HEIGHT, 1),
  otherCity([2050, 1190], 360, 150, 11),
  otherCity([3250, 1220], 420, 130, 12),
  otherCity([3560, 190], 250, 120, 13),
  platform(1150, 2950, 410),
  track(440, WIDTH, 700),
  ...theDark,
  ...cars.map((car) => halo(car)),
  ...cars.map((car) => saloon(car)),
  neighbor(carAt(3, 38)),
  ...cars.map(gangway),
  inside(
    six,
    ...tornEnd,
    at([950, 36], 0, locker("#c8323f")),
    at([395, 290], 0, puddle("#c98a2e")),
    at([440, 300], 200, bottle()),
    at([640, 48], -12, newspaper()),
    at([110, 356], 20, backpack("#d0683a")),
    neon("M996 120l-22 30l18 26l-26 34l24 30l-14 36", COLORS.amber, 2),
  ),
  inside(
    five,
    at([270, 250], 0, puddle("#8fd8ff")),
    at([250, 348], 0, cleaningCart()),
    at([560, 352], 8, umbrella()),
    at([800, 190], 0, confetti(46, 190, 90, 2)),
  ),
  inside(
    four,
    at([560, 350], 6, celloCase()),
    at([130, 46], 70, backpack("#3f9f72")),
    at([880, 352], 30, newspaper()),
    at([420, 200], 0, confetti(90, 400, 100, 3)),
  ),
);

export default {
  ...drawn,
  walls: [
    doorway(six, 0, "window"),
    ...wallsOf(six, "locked"),
    ...wallsOf(five),
    ...wallsOf(four),
    doorway(four, 11, "wall"),
  ],
  lights: [
    ...cars.flatMap((car) => lampsOf(car)),
    { at: [3, 7], bright: 0, dim: 20, color: COLORS.rose, animation: "pulse" },
    { at: [20.5, 2], bright: 10, dim: 35, color: COLORS.amber, alpha: 0.15 },
  ],
} satisfies Drawing;
