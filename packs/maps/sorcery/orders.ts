import { print, sign } from "./parts/look.ts";
import { BALLPOINT, INK, sheet } from "./parts/paper.ts";
import { at, circle, line, outline, rect } from "./parts/shapes.ts";

const STAMP = "#b01248";

const entry = (label: string, y: number, ...lines: string[]): string =>
  sign(label, [60, y], 20, "#5a5e72", { anchor: "start", spacing: 2 }) + print(lines, [220, y], 28, INK);

export default sheet(
  780,
  920,
  "#ece8dc",
  sign("DEPARTMENT OF", [60, 92], 36, INK, { anchor: "start", spacing: 3 }),
  rect(412, 58, 306, 42, INK),
  print(["Field order. One copy. Do not keep."], [60, 138], 24, "#5a5e72"),
  line("M60 164H720", INK, 3),
  entry("SUBJECT", 222, "Female, 15. Has never cast.", "Readings say that she will, this week."),
  entry("HABITS", 324, "Rides the last train with her father,", "who drives it."),
  entry("ORDER", 426, "Observe. If she opens a cut, close it."),
  entry("METHOD", 492, "A spell ends with its caster."),
  entry("REASON", 558, "What lives in the gap follows a spell", "home. You will remember"),
  rect(530, 572, 170, 28, INK),
  at(
    [540, 720],
    -9,
    rect(-150, -42, 300, 76, "none", { rx: 8, ...outline(STAMP, 5), opacity: 0.8 }),
    sign("ANY MEANS", [0, 12], 44, STAMP, { opacity: 0.8 }),
  ),
  circle(170, 720, 66, "none", { ...outline("#8a5a2c", 7), opacity: 0.22 }),
  print(["Asked for another way. Asked twice."], [70, 856], 38, BALLPOINT, {
    face: "alegreya-sans",
    italic: true,
    rotate: -2,
  }),
);
