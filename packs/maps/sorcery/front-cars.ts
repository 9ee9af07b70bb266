import { type Drawing, SQUARE } from "../drawing.ts";
import { carAt, gangway, halo, inside, materials, neighbor, saloon } from "./parts/car.ts";
import { gap, otherCity, track } from "./parts/gap.ts";
import { COLORS, glow, picture } from "./parts/look.ts";
import { doorway, entrance, lampsOf, wallsOf } from "./parts/plan.ts";
import { backpack, confetti, drill, newspaper, rider, umbrella } from "./parts/props.ts";
import { at, circle, group, line, neon, outline, type Point, rect, repeat } from "./parts/shapes.ts";

const [WIDTH, HEIGHT] = [27 * SQUARE, 14 * SQUARE];

const [three, two] = [carAt(3, 3), carAt(2, 14)];
const cars = [three, two];

/** The roofs of this same train, as it runs in some other cut. */
function otherTrain(start: Point, turn: number, color: string, opacity: number): string {
  const roof = (index: number): string =>
    at(
      [560 * index, 0],
      0,
      rect(0, -80, 520, 160, COLORS.raised, { rx: 18, ...outline(color, 3) }),
      repeat(5, (rib) => line(`M20 ${24 * rib - 48}h480`, color, 1.5, { opacity: 0.35 })),
      ...[70, 350].map(
        (x) =>
          rect(x, -36, 100, 72, COLORS.paper, { rx: 8, ...outline(color, 2) }) +
          circle(x + 50, 0, 24, "none", outline(color, 2)),
      ),
      repeat(8, (pane) => neon(`M${28 + 60 * pane} -80h42M${28 + 60 * pane} 80h42`, COLORS.amber, 3)),
      rect(520, -36, 40, 72, COLORS.paper, outline(color, 2)),
    );
  const rails = neon("M-900 -50H3600M-900 50H3600", color, 2);
  return group({ opacity }, at(start, turn, rails, repeat(4, roof), glow(2300, 0, 320, 110, "ink", 0.7)));
}

const sleepers = [
  at([80, 44], 0, rider(1)),
  at([380, 44], 4, rider(2)),
  at([436, 44], -6, rider(7)),
  at([430, 356], 180, rider(9)),
  at([900, 356], 174, rider(12)),
];

const drawn = picture(
  WIDTH,
  HEIGHT,
  materials(),
  gap(WIDTH, HEIGHT, 2),
  otherCity([380, 120], 300, 110, 22),
  otherTrain([700, 290], -5, COLORS.lilac, 0.5),
  otherTrain([-700, 1090], 4, COLORS.cyan, 0.45),
  otherCity([2250, 1200], 380, 150, 21),
  track(0, WIDTH, 700),
  ...cars.map((car) => halo(car)),
  ...cars.map((car) => saloon(car)),
  neighbor(carAt(4, -8)),
  neighbor(carAt(1, 25)),
  ...cars.map(gangway),
  inside(
    three,
    at([60, 200], 0, confetti(20, 110, 80, 4)),
    at([955, 262], -20, drill()),
    glow(992, 200, 60, 60, "amber", 0.7),
    ...[178, 200, 222].map((y) => circle(1000, y, 4, COLORS.black)),
    at([470, 48], -6, umbrella()),
    at([610, 354], 10, backpack("#4a78c9")),
  ),
  inside(two, ...sleepers, at([640, 50], 10, newspaper()), at([120, 354], -30, backpack("#c9a23f"))),
);

export default {
  ...drawn,
  walls: [...entrance(three), ...wallsOf(three, "locked"), ...wallsOf(two), doorway(two, 11, "wall")],
  lights: cars.flatMap((car) => lampsOf(car)),
} satisfies Drawing;
