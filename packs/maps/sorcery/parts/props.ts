/* Things and people as seen from above. Each is drawn around the origin, to be placed with `at`. */
import { chance } from "./chance.ts";
import { COLORS, glow } from "./look.ts";
import { at, circle, ellipse, group, line, outline, polygon, rect, repeat, shape } from "./shapes.ts";

const INKED = outline("#0a0c1c", 2);
const shadow = (rx: number, ry: number): string => glow(4, 6, rx * 1.6, ry * 1.6, "black", 0.8);

/** Someone who sits facing down the picture. */
export function rider(seed: number): string {
  const { pick, between } = chance(seed);
  const coat = pick(["#b8563f", "#4b8a78", "#c79a4a", "#8b93ad", "#a0497a"]);
  const skin = pick(["#e0ac86", "#9a6444", "#6a4330"]);
  const nod = between(-8, 8);
  return [
    shadow(32, 34),
    ...[-10, 10].map((x) => ellipse(x * 1.2, 52, 7, 11, "#12131f") + line(`M${x} 10L${x * 1.2} 40`, "#252c4d", 17)),
    ...[-1, 1].map(
      (side) => line(`M${side * 23} 0l${side * 2} 17l${side * -14} 10`, coat, 11) + circle(side * 7, 29, 5, skin),
    ),
    ellipse(0, -2, 28, 15, coat, INKED),
    circle(nod, 5, 12, skin, INKED),
    ellipse(nod, 0, 13, 12, pick(["#20161a", "#5a3420", "#b9b9c4"])),
  ].join("");
}

export const newspaper = (): string =>
  shadow(24, 18) +
  rect(-25, -17, 50, 34, "#cfd3de", INKED) +
  rect(-21, -13, 17, 6, "#3a3f58") +
  repeat(4, (row) => line(`M-21 ${4 * row - 2}h17M4 ${6 * row - 10}h17`, "#6c7290", 1.5)) +
  line("M0 -17v34", "#8d93aa", 1);

export const backpack = (color: string): string =>
  shadow(18, 20) +
  line("M-10 -16q-14 16 0 32M10 -16q18 16 0 32", "#15172a", 4) +
  rect(-16, -20, 32, 40, color, { rx: 11, ...INKED }) +
  rect(-11, 0, 22, 15, "#0003", { rx: 4, ...INKED });

export const bottle = (): string =>
  shadow(18, 7) +
  shape("M-20 -7h24l7 4h11v6h-11l-7 4h-24z", "#3d9a62", INKED) +
  rect(-14, -6, 13, 12, "#eadfb8") +
  line("M-17 -3h22", "#fff", 1.5, { opacity: 0.6 });

export const puddle = (color: string): string =>
  shape("M-40 0c0-22 26-14 38-22s44-2 42 16s18 22-6 30s-30-8-48-2s-26-8-26-22z", color, { opacity: 0.45 }) +
  line("M-24 -8q10-6 22-6", "#fff", 2, { opacity: 0.35 });

export const umbrella = (): string =>
  shadow(34, 7) + line("M-40 0h74q10 0 10 8t-9 6", "#c9cede", 3) + shape("M-36 0l54-8l-5 8l5 8z", "#d1426f", INKED);

export const cleaningCart = (): string =>
  shadow(50, 32) +
  rect(-46, -28, 92, 56, "#59627f", { rx: 8, ...INKED }) +
  circle(-20, 0, 22, "#f2c230", INKED) +
  circle(-20, 0, 16, "#4b8fae") +
  rect(8, -22, 32, 44, "#232842", { rx: 4 }) +
  ["#62e3ff", "#ff8fb1", "#e6ecff", "#5ce8b4"]
    .map((color, index) => circle(17 + 14 * (index % 2), index < 2 ? -10 : 10, 6, color))
    .join("") +
  line("M-20 0l-48-34", "#d8b98a", 5) +
  line("M52 -24v48", "#c9cede", 5);

export const celloCase = (): string =>
  shadow(56, 26) +
  shape(
    "M-62 0c0-34 36-34 48-22c10-6 30-4 34 12l40 2q8 8 0 16l-40 2c-4 16-24 18-34 12c-12 12-48 12-48-22z",
    "#8e2f3c",
    INKED,
  ) +
  line("M-52 -6c4-16 22-18 34-10M24 -4h32", "#f0a0a0", 2.5, { opacity: 0.6 }) +
  at([-32, 6], 14, rect(-9, -6, 18, 12, COLORS.amber)) +
  circle(-4, 2, 6, COLORS.cyan);

export const drill = (): string =>
  shadow(24, 18) +
  line("M16 -8h22", "#dfe4f2", 3) +
  shape("M-20 -16h38v16h-18l-4 18h8v9h-24v-9l4-18h-4z", "#f08a24", INKED);

/** A steel cabinet on the wall, with a cross on its lid. */
export const locker = (color: string): string =>
  shadow(40, 24) +
  rect(-40, -22, 80, 44, color, { rx: 4, ...INKED }) +
  rect(-35, -17, 70, 34, "none", { rx: 2, ...outline("#fff5", 1.5) }) +
  line("M-9 0h18M0 -9v18", COLORS.ink, 6, { "stroke-linecap": "butt" });

/** The stars that a ticket punch leaves, strewn over an oval. */
export function confetti(count: number, rx: number, ry: number, seed: number): string {
  const { between, pick } = chance(seed);
  return repeat(count, () => {
    const color = pick([COLORS.amber, COLORS.lilac, COLORS.ink, COLORS.cyan]);
    const [angle, reach] = [between(0, 7), between(0, 1)];
    return at(
      [Math.cos(angle) * rx * reach, Math.sin(angle) * ry * reach],
      between(0, 72),
      group({ opacity: 0.8 }, star(between(4, 7), color)),
    );
  });
}

/** `waist` is how far out its inner corners lie, as a share of the radius. */
export function star(radius: number, fill: string, waist = 0.45): string {
  const points = Array.from({ length: 10 }, (_, index) => {
    const reach = index % 2 ? radius * waist : radius;
    return [Math.sin((index * Math.PI) / 5) * reach, -Math.cos((index * Math.PI) / 5) * reach] as const;
  });
  return polygon(points, fill);
}
