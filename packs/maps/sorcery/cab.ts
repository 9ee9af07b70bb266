import { type Drawing, SQUARE } from "../drawing.ts";
import { bothSides, carAt, endDoor, halo, inside, materials, neighbor, plating, saloon, STEEL } from "./parts/car.ts";
import { chance } from "./parts/chance.ts";
import { gap, otherCity, splinter, tendril, track } from "./parts/gap.ts";
import { COLORS, glow, picture, sign } from "./parts/look.ts";
import { entrance, lampsOf, pair, saloonWalls, doorway } from "./parts/plan.ts";
import { backpack, locker, newspaper } from "./parts/props.ts";
import {
  at,
  circle,
  clipped,
  downward,
  line,
  neon,
  outline,
  pattern,
  type Point,
  polygon,
  rect,
  repeat,
  rightward,
  shape,
  through,
  times,
  url,
} from "./parts/shapes.ts";

const [WIDTH, HEIGHT] = [25 * SQUARE, 14 * SQUARE];
/** In squares from the car's rear: the cab's door, where the nose begins to narrow, and the windshield. */
const [DOOR, SHOULDER, NOSE] = [7, 10, 11];
const [door, shoulder, nose] = [DOOR * SQUARE, SHOULDER * SQUARE, NOSE * SQUARE];
const TAIL = 2300;

const one = carAt(1, 3);
const dice = chance(6);
const { between, pick } = dice;

/** The real tunnel, which waits ahead with the stalled train in it. */
function tunnel(): string {
  const rim = times(15, (step): Point => [1560 + 4.5 * (step - 7) ** 2 + between(-50, 50), 100 * step]);
  const stone = (): string =>
    circle(between(0, 160), between(0, 160), between(2, 5), pick(["#34324a", "#1a1928", "#2b2a3f"]));
  const walkway = (y: number): string =>
    rect(1400, y, 1100, 130, "#3b3a52", outline("#12111f", 5)) +
    repeat(8, (slab) => line(`M${1450 + 140 * slab} ${y}v130`, "#1d1c2e", 3));
  const lining = (y: number): string =>
    rect(1400, y, 1100, 290, "#1b1a2b") +
    repeat(10, (rib) => rect(1440 + 110 * rib, y, 22, 290, "#2c2b42", outline("#0e0d18", 3)));
  const cables = (y: number): string =>
    ["#7a4a32", "#39456e", "#55556b"].map((color, row) => line(`M1400 ${y + 14 * row}H2500`, color, 7)).join("");
  const lamp = (x: number, y: number): string =>
    glow(x, y, 230, 200, "amber", 0.35) + rect(x - 22, y - 7, 44, 14, "#ffeab0", { rx: 6 });
  return [
    pattern("ballast", 160, 160, rect(0, 0, 160, 160, "#232234"), repeat(260, stone)),
    repeat(26, () =>
      polygon(
        splinter(dice, [between(1330, 1640), between(0, HEIGHT)], between(12, 40), between(8, 22)),
        "#2c2b42",
        outline(COLORS.cyan, 1.5),
      ),
    ),
    clipped(
      "tunnel",
      `${through(rim)}H${WIDTH}V0Z`,
      rect(1400, 0, 1100, HEIGHT, url("ballast")),
      lining(0),
      lining(1110),
      walkway(290),
      walkway(980),
      cables(236),
      cables(1136),
      lamp(1950, 290),
      lamp(2300, 1110),
    ),
    neon(through(rim), COLORS.cyan, 3),
  ].join("");
}

const stalledTrain = [
  downward("roof", [0, "#1a1c30"], [0.5, "#4b5274"], [1, "#14162a"]),
  glow(TAIL + 100, 710, 300, 330, "black", 1),
  rect(TAIL, 495, 300, 410, url("roof"), { rx: 46, ...outline("#0a0c1c", 6) }),
  repeat(9, (rib) => line(`M${TAIL + 50} ${540 + 40 * rib}H${WIDTH}`, "#0e1020", 3, { opacity: 0.6 })),
  rect(TAIL - 40, 682, 44, 36, "#2b2f4a", { rx: 6, ...outline("#0a0c1c", 3) }),
  ...[570, 830].map(
    (y) =>
      glow(TAIL - 50, y, 420, 230, "red", 0.6) +
      glow(TAIL, y, 70, 70, "red", 1) +
      rect(TAIL - 8, y - 24, 16, 48, "#ffc2b8", { rx: 8 }),
  ),
];

const gauge = (x: number, y: number, turn: number): string =>
  circle(x, y, 13, "#dfe8ff", outline("#0a0c1c", 3)) + at([x, y], turn, line("M0 0h10", COLORS.red, 2.5));

const desk = [
  shape(`M900 6H${shoulder}L${nose - 4} 102V190H1040V110L990 66H900Z`, "#151930", outline("#525d8a", 3)),
  gauge(925, 36, -40),
  gauge(960, 36, 140),
  at(
    [1022, 62],
    45,
    rect(-26, -15, 52, 30, "#04222e", { rx: 4, ...outline(COLORS.cyan, 1.5) }),
    sign("40", [0, 9], 26, COLORS.cyan),
  ),
  repeat(6, (index) =>
    circle(1056 + 14 * (index % 3), 112 + 15 * Math.floor(index / 3), 4.5, pick([COLORS.red, COLORS.amber, "#5ce8b4"])),
  ),
  line("M1070 166l-46 8", STEEL, 7),
  circle(1022, 174, 10, COLORS.red),
  glow(950, 156, 60, 60, "black", 0.8),
  rect(922, 122, 56, 56, "#3a2f55", { rx: 14, ...outline("#0a0c1c", 3) }),
  rect(912, 118, 18, 64, "#4d4070", { rx: 8, ...outline("#0a0c1c", 3) }),
];

const handBrake = at(
  [850, 350],
  20,
  glow(4, 6, 56, 56, "black", 0.8),
  repeat(3, (spoke) => at([0, 0], 60 * spoke, line("M-30 0h60", "#a82a36", 6))),
  circle(0, 0, 31, "none", outline("#e0414f", 9)),
  circle(0, 0, 8, url("chrome")),
);

const brakeValve = [
  line("M716 388H800M716 376h40v-26h44", "#b9834a", 7),
  rect(764, 336, 30, 30, "#59627f", { rx: 5, ...outline("#0a0c1c", 2) }),
  gauge(736, 346, 150),
  glow(780, 330, 60, 44, "ink", 0.45),
];

const sandbox =
  rect(912, 328, 76, 56, "#6a5a34", { rx: 4, ...outline("#0a0c1c", 3) }) +
  rect(918, 334, 64, 44, "#d9c28a") +
  sign("SAND", [950, 363], 20, "#6a5a34");

const cab = inside(
  one,
  shape(`M${door} 0H${shoulder}L${nose} 100V300L${shoulder} 400H${door}Z`, url("tread")),
  shape(`M${door} 0H${shoulder}L${nose} 100V300L${shoulder} 400H${door}Z`, COLORS.night, { opacity: 0.35 }),
  ...desk,
  handBrake,
  ...brakeValve,
  sandbox,
  at([760, 36], 0, locker("#3d7a5c")),
  rect(822, 8, 54, 10, COLORS.amber),
  at([860, 270], 40, backpack("#d1426f")),
  glow(nose - 30, 240, 260, 220, "cyan", 0.4),
  bothSides(
    plating(`M${door - 10} -5H${shoulder}L${nose} 98V201`) +
      neon(`M${shoulder + 14} 10L${nose - 10} 88M${nose} 110V200`, COLORS.cyan, 6),
  ),
);

/** The spell, which spreads from two palms on the windshield. */
const spell = [730, 775].map((y) =>
  repeat(14, (ring) =>
    circle(1400, y, 30 + 42 * ring, "none", {
      ...outline(ring % 2 ? COLORS.lilac : COLORS.cyan, 2.5),
      opacity: 0.5 * (1 - ring / 14),
    }),
  ),
);

const drawn = picture(
  WIDTH,
  HEIGHT,
  materials(),
  gap(WIDTH, HEIGHT, 4),
  otherCity([950, 170], 300, 120, 31),
  tunnel(),
  track(0, WIDTH, 700),
  ...stalledTrain,
  rightward("beam", [0, "#dff6ff", 0.4], [1, "#dff6ff", 0]),
  ...[575, 825].map((y) =>
    polygon(
      [
        [1370, y - 16],
        [2050, y - 130],
        [2050, y + 130],
        [1370, y + 16],
      ],
      url("beam"),
    ),
  ),
  ...spell,
  glow(0, 1100, 700, 480, "rose", 0.25),
  tendril([-60, 1180], 0.15, 1150, 66, -5),
  tendril([-60, 1330], 0, 640, 46, 4.5),
  tendril([-60, 260], -0.1, 680, 54, 5),
  halo(one, door),
  cab,
  saloon(one, door),
  neighbor(carAt(2, -8)),
  inside(
    one,
    endDoor(door),
    at([420, 352], -14, newspaper()),
    glow(nose, 230, 34, 34, "ink", 1),
    glow(nose, 275, 34, 34, "ink", 1),
  ),
);

export default {
  ...drawn,
  walls: [
    ...entrance(one),
    ...saloonWalls(one, DOOR, "door"),
    ...pair(one, [DOOR, 0], [SHOULDER, 0]),
    ...pair(one, [SHOULDER, 0], [NOSE, 1], "window"),
    doorway(one, NOSE, "window"),
  ],
  lights: [
    ...lampsOf(one, DOOR),
    { at: [one.x + NOSE - 0.5, 7.5], bright: 15, dim: 25, color: COLORS.cyan, alpha: 0.2, animation: "pulse" },
    ...[5.7, 8.3].map((y) => ({ at: [TAIL / SQUARE - 0.2, y] as const, bright: 5, dim: 20, color: COLORS.red })),
  ],
} satisfies Drawing;
