/* The gap between two cuts, which lies around the train on every map. */
import { type Chance, chance } from "./chance.ts";
import { COLORS, glow } from "./look.ts";
import {
  at,
  circle,
  clipped,
  group,
  line,
  neon,
  outline,
  pattern,
  type Point,
  polygon,
  rect,
  repeat,
  rightward,
  through,
  times,
  url,
} from "./shapes.ts";

/** Two sets of rings that cross, as on the game's sheets. */
export const fringes = ([x, y]: Point, reach: number): string =>
  [x, x + 240]
    .map((center) =>
      repeat(Math.floor(reach / 46), (ring) =>
        circle(center, y, 46 * (ring + 1), "none", {
          ...outline(COLORS.cyan, 2),
          opacity: 0.16 * (1 - (46 * ring) / reach),
        }),
      ),
    )
    .join("");

/** Streets at night, from far above. */
function cityPattern(): string {
  const { between, pick } = chance(3);
  const block = (x: number, y: number): string =>
    rect(x + 3, y + 3, 54, 39, "#120f2c") +
    repeat(4, (index) => {
      const [left, top] = [x + 5 + 26 * (index % 2), y + 5 + 18 * Math.floor(index / 2)];
      return rect(left, top, between(15, 24), between(12, 17), pick(["#262457", "#1c2a55", "#33296b", "#191940"]));
    }) +
    line(`M${x} ${y}h60`, pick(["#ffb454", "#8a5a3c", "#5a3d45"]), 2.5) +
    line(`M${x} ${y}v45`, pick(["#ffb454", "#8a5a3c", "#5a3d45", "#3fa8d0"]), 2.5) +
    glow(x, y, 15, 15, "amber", between(0, 0.9));
  const blocks = repeat(48, (index) => block(60 * (index % 6), 45 * Math.floor(index / 6)));
  return pattern("city", 360, 360, rect(0, 0, 360, 360, "#2b1f3d"), blocks);
}

export function gap(width: number, height: number, seed: number): string {
  const { between, pick } = chance(seed);
  const cloud = (index: number): string =>
    glow(
      between(0, width),
      between(0, height),
      between(500, 900),
      between(220, 420),
      index % 3 ? "violet" : "cyan",
      index % 3 ? 0.36 : 0.12,
    );
  const streak = (): string =>
    rect(
      between(-200, width),
      between(0, height),
      between(140, 620),
      between(1.5, 4),
      url(pick(["streak-cyan", "streak-lilac"])),
      { opacity: between(0.15, 0.6) },
    );
  return [
    cityPattern(),
    rightward("streak-cyan", [0, COLORS.cyan], [1, COLORS.cyan, 0]),
    rightward("streak-lilac", [0, COLORS.lilac], [1, COLORS.lilac, 0]),
    rect(0, 0, width, height, COLORS.night),
    repeat(Math.round(width / 380), cloud),
    fringes([width * 0.62, height + 60], 760),
    repeat(Math.round(width / 45), streak),
  ].join("");
}

/** The corners of a splinter that lies along the train's way. */
export const splinter = ({ between }: Chance, [x, y]: Point, length: number, breadth: number): Point[] =>
  times(7, (corner) => {
    const angle = ((corner + between(-0.3, 0.3)) / 7) * 2 * Math.PI;
    const reach = corner % 2 ? between(0.5, 0.8) : between(0.85, 1.1);
    return [
      x + Math.cos(angle) * length * reach + Math.sin(angle) * breadth * 0.6,
      y + Math.sin(angle) * breadth * reach,
    ];
  });

/** A hole in the gap, with some other city at the bottom of it. */
export function otherCity(center: Point, length: number, breadth: number, seed: number): string {
  const dice = chance(seed);
  const [x, y] = center;
  const corners = splinter(dice, center, length, breadth);
  const edge = `${through(corners)}Z`;
  const tint = dice.pick([COLORS.cyan, COLORS.lilac]);
  const crack = ([cx, cy]: Point): string =>
    line(`M${cx} ${cy}l${(cx - x) * 0.18} ${(cy - y) * 0.3}l${(cx - x) * 0.25} ${dice.between(-20, 20)}`, tint, 2, {
      opacity: 0.5,
    });
  const chip = (): string =>
    polygon(splinter(dice, [x + dice.between(-1.5, 1.5) * length, y + dice.between(-1, 1) * breadth], 22, 8), tint, {
      opacity: dice.between(0.15, 0.5),
    });
  const streets = at(center, dice.between(10, 80), circle(0, 0, length * 1.4, url("city")));
  return [
    repeat(9, chip),
    clipped(
      `city-${seed}`,
      edge,
      streets,
      ...[70, 44, 20].map((width) => line(edge, COLORS.black, width, { opacity: 0.3 })),
    ),
    ...corners.map(crack),
    neon(edge, tint, 2.5),
  ].join("");
}

/** A tapering limb of the dark. It sets out along `heading`, in radians, and curls by `curl` toward its tip. */
export function tendril(root: Point, heading: number, length: number, girth: number, curl: number): string {
  const STEPS = 60;
  let [x, y] = root;
  const ribs = times(STEPS + 1, (step): [Point, Point] => {
    const along = step / STEPS;
    const angle = heading + 0.35 * Math.sign(curl) * Math.sin(along * 8) + curl * along ** 5;
    const stride = (length / STEPS) * (1.4 - 0.9 * along);
    [x, y] = [x + Math.cos(angle) * stride, y + Math.sin(angle) * stride];
    const [dx, dy] = [Math.sin(angle) * girth * (1 - along), -Math.cos(angle) * girth * (1 - along)];
    return [
      [x + dx, y + dy],
      [x - dx, y - dy],
    ];
  });
  const [near, far] = [ribs.map(([one]) => one), ribs.map(([, other]) => other)];
  const body = [...near, ...far.toReversed()];
  return [
    neon(through(body), COLORS.violet, 3),
    polygon(body, COLORS.black),
    group({ opacity: 0.22 }, ...ribs.filter((_, step) => step % 2).map((rib) => line(through(rib), COLORS.violet, 2))),
    line(through(near), COLORS.rose, 2, { opacity: 0.75 }),
  ].join("");
}

/** Two rails on their ties, along `y`. */
export function track(from: number, to: number, y: number): string {
  const tie = (index: number): string =>
    rect(from + 62 * index, y - 150, 26, 300, "#1a1d38", { rx: 3, ...outline("#2d335c", 2) });
  const rail = (offset: number): string =>
    rect(from, y + offset - 9, to - from, 22, "#0b0d1d") + rect(from, y + offset - 4, to - from, 8, "#8494c8");
  return repeat(Math.ceil((to - from) / 62), tie) + rail(-105) + rail(105);
}
