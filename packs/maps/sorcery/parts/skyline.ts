import { type Chance, chance } from "./chance.ts";
import { COLORS, glow } from "./look.ts";
import { circle, downward, line, neon, rect, repeat, url } from "./shapes.ts";

interface Row {
  wall: string;
  tallest: number;
  /** The width of a window. */
  pane: number;
  brightness: number;
}

const ROWS: Row[] = [
  { wall: "#2c2466", tallest: 330, pane: 3, brightness: 0.4 },
  { wall: "#191848", tallest: 270, pane: 5, brightness: 0.7 },
  { wall: "#0b0d26", tallest: 170, pane: 8, brightness: 1 },
];

function tower(
  { between, pick }: Chance,
  { wall, pane, brightness }: Row,
  x: number,
  top: number,
  width: number,
  ground: number,
): string {
  const [columns, floors] = [
    Math.floor((width - pane) / (pane * 2.2)),
    Math.floor((ground - top - pane) / (pane * 2.8)),
  ];
  const color = pick([COLORS.amber, COLORS.amber, COLORS.cyan, "#ffe9c4"]);
  const window = (index: number): string =>
    between(0, 1) > 0.3
      ? ""
      : rect(
          x + pane * (1.2 + 2.2 * (index % columns)),
          top + pane * (1.6 + 2.8 * Math.floor(index / columns)),
          pane,
          pane * 1.3,
          color,
          { opacity: brightness * between(0.4, 1) },
        );
  const crown = pick([
    "",
    rect(x + width * 0.2, top - 14, width * 0.5, 15, wall),
    line(`M${x + width / 2} ${top}v-36`, wall, 3) + circle(x + width / 2, top - 37, 2.5, COLORS.red),
    neon(`M${x + 4} ${top}h${width - 8}`, pick([COLORS.cyan, COLORS.rose]), 1.5 * brightness),
  ]);
  return rect(x, top, width, ground - top, wall) + crown + repeat(columns * floors, window);
}

/** The city at night, down to the street at `ground`. It is lowest on the left, to leave room for a title. */
export function skyline(width: number, ground: number): string {
  const dice = chance(14);
  const { between } = dice;
  const towers = (row: Row): string =>
    repeat(Math.ceil(width / 78), (index) => {
      const x = 78 * index + between(-24, 10);
      const rise = 0.42 + 0.58 * Math.min(1, Math.max(0, (x - 700) / 450));
      return tower(dice, row, x, ground - row.tallest * rise * between(0.5, 1.1), between(56, 96), ground);
    }) + rect(0, ground - 160, width, 160, url("haze"));
  const streetLamp = (index: number): string =>
    line(`M${90 + 250 * index} ${ground}v-52h16`, COLORS.black, 3) +
    glow(106 + 250 * index, ground - 46, 46, 46, "amber", 0.8);
  return [
    downward("sky", [0, COLORS.night], [0.55, "#1d1656"], [1, "#6a3596"]),
    downward("haze", [0, "#7a45c0", 0], [1, "#7a45c0", 0.22]),
    rect(0, 0, width, ground, url("sky")),
    repeat(90, () =>
      circle(between(0, width), between(0, ground * 0.6), between(0.5, 1.5), COLORS.ink, {
        opacity: between(0.2, 0.8),
      }),
    ),
    glow(1040, 96, 260, 220, "cyan", 0.3),
    circle(1040, 96, 38, "#e4f3ff"),
    circle(1056, 104, 38, COLORS.cyan, { opacity: 0.25 }),
    ...ROWS.map(towers),
    repeat(8, streetLamp),
  ].join("");
}
