import { chance } from "./chance.ts";
import { COLORS, glow, sign } from "./look.ts";
import {
  at,
  circle,
  clipped,
  ellipse,
  line,
  neon,
  outline,
  pattern,
  type Point,
  polygon,
  rect,
  repeat,
  through,
  times,
  url,
} from "./shapes.ts";
import { splinter } from "./gap.ts";
import { newspaper, puddle, rider } from "./props.ts";

const bench = (): string =>
  glow(6, 12, 150, 60, "black", 0.8) +
  line("M-80 -28v56M80 -28v56", "#12152c", 9) +
  repeat(4, (slat) =>
    rect(-100, -28 + 14 * slat, 200, 11, slat ? "#f2c230" : "#ffdf7a", { rx: 4, ...outline("#5c4510", 1.5) }),
  );

const pillar = (): string =>
  glow(14, 16, 70, 70, "black", 0.9) +
  rect(-28, -28, 56, 56, "#1f5c63", outline("#0a0c1c", 3)) +
  line("M-15 -16h30M0 -16v32M-15 16h30", "#58aeb0", 6);

/** A piece of Alder Street from above, broken off at both ends. Its edge lies along `edge`. */
export function platform(from: number, to: number, edge: number): string {
  const dice = chance(8);
  const { between, pick } = dice;
  const middle = (from + to) / 2;
  const torn = (x: number, lean: number): Point[] =>
    times(9, (step) => [x + lean * step + between(-55, 55), edge - (step * (edge + 20)) / 8]);
  const [rear, front] = [torn(from, 26), torn(to, -14)];
  const slab = `${through([...rear, ...front.toReversed()])}Z`;
  const tile = (index: number): string =>
    rect(
      50 * (index % 8) + 1,
      50 * Math.floor(index / 8) + 1,
      48,
      48,
      pick(["#3a3a56", "#403e5b", "#353551", "#45425c"]),
    );
  const rubble = (x: number): string =>
    polygon(
      splinter(dice, [x, between(30, edge - 30)], between(14, 48), between(10, 26)),
      "#3a3a56",
      outline(COLORS.lilac, 1.5),
    );
  return [
    pattern("paving", 400, 400, rect(0, 0, 400, 400, "#1d1d33"), repeat(64, tile)),
    repeat(12, () => rubble(from - between(-60, 330)) + rubble(to + between(0, 300))),
    clipped(
      "platform",
      slab,
      rect(from - 100, 0, to - from + 200, edge, url("paving")),
      rect(from - 100, edge - 56, to - from + 200, 36, url("studs")),
      rect(from - 100, edge - 16, to - from + 200, 16, "#8a8aa6"),
      sign("ALDER STREET", [middle + 330, edge - 90], 64, "#9c99b8", { spacing: 12 }),
      ...[-640, -120, 400, 820].map(
        (x) => glow(middle + x - 150, 130, 330, 230, "amber", 0.26) + at([middle + x, 80], 0, pillar()),
      ),
      at([middle - 380, 90], 0, bench()),
      at([middle + 180, 120], 25, newspaper()),
      at([middle - 250, 190], 0, rider(4)),
      at([middle - 205, 250], 30, puddle("#6b3d1c"), ellipse(0, 0, 10, 13, COLORS.ink), circle(0, 5, 7, "#6b3d1c")),
    ),
    neon(through(rear), COLORS.lilac, 3),
    neon(through(front), COLORS.lilac, 3),
  ].join("");
}
