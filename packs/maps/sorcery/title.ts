import { chance } from "./parts/chance.ts";
import { fringes } from "./parts/gap.ts";
import { COLORS, glow, picture, sign } from "./parts/look.ts";
import { at, circle, clipped, group, rect, repeat, rightward, shape, tag, url } from "./parts/shapes.ts";
import {
  backdrop,
  CAR_LENGTH,
  carriage,
  carriagePaints,
  CEILING,
  cup,
  EDGE,
  foreground,
  HEIGHT,
  WIDTH,
} from "./parts/station.ts";

const { between, pick } = chance(9);
const REAR = 330;
const SLICE = 23;

/** The last car comes apart in strips, each of which trails by its own distance. */
const strip = (index: number): string => {
  const [y, lag] = [604 + SLICE * index, between(10, 190)];
  const copy = tag("use", { href: "#last-car", x: -lag });
  return group(
    { opacity: between(0.25, 0.75) },
    clipped(`strip-${index}`, `M${REAR - lag} ${y}h${lag + 130}v${SLICE - 5}H${REAR - lag}Z`, copy),
  );
};

const speedLine = (): string =>
  rect(between(0, WIDTH), between(610, 870), between(160, 520), between(1, 3), url(pick(["wake-warm", "wake-cold"])), {
    opacity: between(0.3, 0.8),
  });

const title = (dx: number, color: string, opacity: number): string =>
  sign("THE 11:52", [110 + dx, 200], 150, color, { anchor: "start", spacing: 6, opacity });

export default picture(
  WIDTH,
  HEIGHT,
  backdrop(),
  carriagePaints(),
  rightward("wake-warm", [0, COLORS.amber, 0], [1, "#fff"]),
  rightward("wake-cold", [0, COLORS.cyan, 0], [1, COLORS.cyan]),
  rightward("nothing", [0, COLORS.black], [0.55, "#120a33"], [1, "#120a33", 0]),
  clipped(
    "tunnel",
    `M0 ${CEILING}H${WIDTH}V${EDGE}H0Z`,
    rect(0, CEILING, 800, 400, url("nothing")),
    glow(300, 730, 480, 300, "violet", 0.8),
    fringes([60, 720], 640),
  ),
  tag("defs", {}, group({ id: "last-car" }, carriage(REAR, false))),
  repeat(12, strip),
  clipped(
    "whole",
    `M${REAR + 130} 0H${WIDTH}V${HEIGHT}H${REAR + 130}Z`,
    repeat(3, (car) => carriage(REAR + CAR_LENGTH * car, false)),
  ),
  glow(REAR + 130, 740, 70, 210, "cyan", 0.7),
  repeat(44, speedLine),
  foreground("11:52"),
  at(
    [1440, 912],
    38,
    shape("M-11 -18q-8-26 10-40q-2 20 14 26l-2 14z", "#a8642c"),
    circle(6, -70, 4, "#a8642c"),
    circle(-12, -60, 3, "#a8642c"),
    cup(),
  ),
  glow(480, 150, 520, 150, "violet", 0.45),
  title(-22, COLORS.rose, 0.22),
  title(-10, COLORS.cyan, 0.5),
  title(0, "#fff", 1),
  sign("THE LAST TRAIN OF THE NIGHT", [116, 256], 28, COLORS.cyan, { anchor: "start", spacing: 10, bold: false }),
);
