/* Alder Street from the side, cut open under the city. */
import { chance } from "./chance.ts";
import { COLORS, glow, sign } from "./look.ts";
import {
  at,
  circle,
  downward,
  ellipse,
  group,
  line,
  neon,
  outline,
  pattern,
  polygon,
  rect,
  repeat,
  shape,
  url,
} from "./shapes.ts";
import { skyline } from "./skyline.ts";

export const [WIDTH, HEIGHT] = [1920, 1080];
/** How far down the street, the station's ceiling and the platform's edge are. */
export const [STREET, CEILING, EDGE] = [430, 490, 880];
export const CAR_LENGTH = 760;
const DARK = "#080917";

export function backdrop(): string {
  const { pick } = chance(2);
  const tile = (index: number): string =>
    rect(40 * (index % 6) + 1, 20 * Math.floor(index / 6) + 1, 38, 18, pick(["#1d3a52", "#1a344b", "#21425a"]));
  return [
    skyline(WIDTH, STREET),
    pattern("tiles", 240, 120, rect(0, 0, 240, 120, "#0e1c2e"), repeat(36, tile)),
    rect(0, CEILING, WIDTH, EDGE - CEILING, url("tiles")),
    rect(0, 548, WIDTH, 14, "#b8892c"),
    rect(0, 830, WIDTH, 50, DARK),
  ].join("");
}

/** A car from the side, with its rear at `x`. */
export function carriage(x: number, doorsOpen: boolean): string {
  const { between } = chance(Math.abs(x) + 1);
  const passenger = (left: number): string =>
    circle(left, 712, 13, "#2a2440") + shape(`M${left - 25} 756q0-30 25-30t25 30z`, "#2a2440");
  const window = (left: number): string =>
    rect(left, 660, 104, 96, url("lit"), { rx: 12, ...outline("#1a2040", 5) }) +
    (between(0, 1) < 0.6 ? passenger(left + between(30, 74)) : "");
  const leaf = (left: number): string =>
    rect(left, 648, 46, 220, "#66739f", outline("#1a2040", 3)) + rect(left + 9, 664, 28, 92, url("lit"), { rx: 9 });
  const door = (left: number): string =>
    doorsOpen
      ? rect(left, 648, 92, 220, url("lit"), outline("#1a2040", 4)) + line(`M${left + 46} 652v212`, "#9a8a70", 4)
      : leaf(left) + leaf(left + 46);
  return [
    rect(x - 24, 640, 28, 220, "#12152c"),
    rect(x, 604, CAR_LENGTH - 24, 276, url("hull"), { rx: 26, ...outline("#0a0c1c", 4) }),
    repeat(5, (rib) => line(`M${x + 6} ${812 + 11 * rib}h${CAR_LENGTH - 36}`, "#1c2244", 2)),
    rect(x + 2, 776, CAR_LENGTH - 28, 18, COLORS.violet),
    neon(`M${x + 6} 798h${CAR_LENGTH - 36}`, COLORS.cyan, 2),
    ...[22, 256, 376, 610].map((left) => window(x + left)),
    ...[144, 500].map((left) => door(x + left)),
  ].join("");
}

export const carriagePaints = (): string =>
  downward("hull", [0, "#2d345c"], [0.1, "#a9b6dd"], [0.25, "#6977a6"], [1, "#293059"]) +
  downward("lit", [0, "#fff6d8"], [1, "#f2b866"]);

const bench = (): string =>
  glow(0, 2, 190, 20, "black", 1) +
  line("M-110 0v-130M110 0v-130", DARK, 10) +
  repeat(3, (slat) => rect(-140, -138 + 24 * slat, 280, 18, "#f2c230", { rx: 4, ...outline("#5c4510", 2) })) +
  rect(-148, -60, 296, 18, "#ffdf7a", { rx: 5, ...outline("#5c4510", 2) });

/** He stands on the origin, with one hand out where his coffee was. */
const commuter = (): string =>
  [
    glow(0, 0, 90, 14, "black", 1),
    line("M-12 -120l-8 60l-6 54h-12M14 -120l6 58l-2 56h16", DARK, 19),
    shape("M-30 -236q28-16 56 0l14 136h-82z", DARK, outline("#3b4a86", 2)),
    circle(2, -266, 20, DARK, outline("#3b4a86", 2)),
    line("M0 -250v14M20 -226l26 44l38-14M-26 -226l-18 52l-2 44", DARK, 16),
    line("M86 -197l14-10M86 -197l18-1M86 -196l14 8", DARK, 5),
    rect(-74, -122, 58, 44, "#3a2418", { rx: 5, ...outline(DARK, 3) }),
  ].join("");

export const cup = (): string =>
  polygon(
    [
      [-13, -18],
      [13, -18],
      [9, 18],
      [-9, 18],
    ],
    "#f6f1e6",
    outline(DARK, 2),
  ) +
  polygon(
    [
      [-12, -6],
      [12, -6],
      [10, 8],
      [-10, 8],
    ],
    "#b9772e",
  );

const pillar = (x: number): string =>
  glow(x, 1040, 110, 18, "black", 1) +
  rect(x - 24, CEILING, 48, 550, "#0d2a35", outline(DARK, 3)) +
  rect(x - 24, CEILING, 9, 550, "#1f5c63") +
  repeat(14, (rivet) => circle(x + 10, CEILING + 30 + 38 * rivet, 2.5, "#2f7a80")) +
  rect(x - 34, 1020, 68, 22, "#0d2a35", outline(DARK, 3));

const hanging = (x: number, width: number): string =>
  line(`M${x - width / 3} ${CEILING}v30M${x + width / 3} ${CEILING}v30`, DARK, 5) +
  rect(x - width / 2, 516, width, 72, DARK, { rx: 8, ...outline(COLORS.edge, 3) });

/** The platform and all that stands on it, with the time that its clock shows. */
export function foreground(time: string): string {
  const joint = (index: number): string =>
    line(`M${120 * index - 240} ${EDGE}L${190 * index - 940} ${HEIGHT}`, "#0c0d20", 2);
  const sheen = (index: number): string => glow(110 + 190 * index, 950, 70, 110, "amber", 0.16);
  return [
    downward("floor", [0, "#45446a"], [1, "#14142b"]),
    rect(0, EDGE, WIDTH, HEIGHT - EDGE, url("floor")),
    repeat(21, joint),
    ...[925, 960, 1005, 1062].map((y) => line(`M0 ${y}H${WIDTH}`, "#0c0d20", 2)),
    rect(0, EDGE + 4, WIDTH, 16, "#d9ac3c"),
    repeat(10, sheen),
    rect(0, STREET, WIDTH, CEILING - STREET, DARK),
    line(`M0 ${STREET}H${WIDTH}`, "#5a4a8c", 3),
    line(`M0 452H${WIDTH}M0 468H${WIDTH}`, "#171a36", 7),
    ...[240, 720, 1200, 1680].map(
      (x) => glow(x, CEILING + 30, 280, 110, "cyan", 0.26) + neon(`M${x - 90} ${CEILING + 3}h180`, "#dff6ff", 5),
    ),
    pillar(600),
    pillar(1800),
    hanging(960, 400),
    sign("ALDER STREET", [960, 568], 44, COLORS.ink, { spacing: 4 }),
    hanging(1440, 190),
    glow(1440, 552, 130, 60, "amber", 0.35),
    sign(time, [1440, 571], 54, COLORS.amber),
    at([920, 1020], 0, bench()),
    group({ transform: "translate(1330 1030)" }, commuter()),
    ellipse(WIDTH / 2, HEIGHT + 40, 1300, 110, url("glow-black")),
  ].join("");
}
