import { confetti, star } from "./parts/props.ts";
import { COLORS, glow, picture } from "./parts/look.ts";
import { at, group, line, outline, polygon, rect, repeat, shape, tag, url } from "./parts/shapes.ts";

const SIZE = 1000;

/** The tunnel's ribs, from the nearest to the farthest. */
const rib = (index: number): string => {
  const r = 520 * 0.84 ** index;
  return line(`M${-r} ${r * 0.8}V0a${r} ${r} 0 0 1 ${2 * r} 0V${r * 0.8}`, index % 2 ? "#3d3557" : "#59405a", r / 16);
};

const tie = (index: number): string => {
  const y = 420 * 0.86 ** index;
  return line(`M${-y * 0.62} ${y}H${y * 0.62}`, "#3a2a3c", y / 20);
};

const view = [
  rect(-500, -530, SIZE, SIZE, "#14101f"),
  repeat(9, rib),
  polygon(
    [
      [-500, 420],
      [-100, 90],
      [100, 90],
      [500, 420],
    ],
    "#1e1626",
  ),
  repeat(10, tie),
  line("M-200 440L-44 96M200 440L44 96", "#ff9a94", 7),
  rect(-84, -92, 168, 184, "#343a5a", { rx: 30, ...outline(COLORS.black, 4) }),
  ...[-68, -18, 32].map(
    (x) =>
      rect(x, -62, 36, 56, "#f2c880", { rx: 6 }) +
      shape(`M${x + 3} -6q0-18 9-19a10 10 0 1 1 12 0q9 1 9 19z`, "#2a2440"),
  ),
  ...[-54, 54].map(
    (x) =>
      glow(x, 44, 260, 220, "red", 0.55) +
      glow(x, 44, 50, 50, "red", 1) +
      glow(x, 44, 20, 20, "ink", 1) +
      glow(x, 44, 300, 8, "red", 1),
  ),
  polygon(
    [
      [60, -500],
      [190, -500],
      [420, 420],
      [290, 420],
    ],
    COLORS.ink,
    { opacity: 0.05 },
  ),
];

export default picture(
  SIZE,
  SIZE,
  rect(0, 0, SIZE, SIZE, COLORS.paper),
  glow(500, 520, 640, 640, "violet", 0.7),
  at(
    [500, 535],
    0,
    confetti(150, 660, 660, 7),
    tag("clipPath", { id: "punched" }, star(490, "#000", 0.62)),
    star(506, COLORS.ink, 0.62),
    group({ "clip-path": url("punched") }, ...view),
  ),
);
