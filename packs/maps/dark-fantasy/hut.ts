import type { Drawing } from "../drawing.ts";
import { door, flagstones, planks, stoneWalls, windowSill } from "./parts/buildings.ts";
import { box, oval, type Point, points, times } from "./parts/geometry.ts";
import { bareTree, border, evergreen, MAP_QUALITY, moor, puddle, roads, rocks } from "./parts/land.ts";
import { Pen } from "./parts/pen.ts";
import { cover, flame, walls } from "./parts/placeables.ts";
import { barrel, bed, bowl, hearth, table, woodpile } from "./parts/things.ts";

const SIZE = { width: 1300, height: 1000 };
const HUT = [points("600,600 300,600 300,500"), points("300,400 300,200 900,200 900,600 700,600")];
const DOOR: [Point, Point] = [
  [600, 600],
  [700, 600],
];
const WINDOW: [Point, Point] = [
  [300, 400],
  [300, 500],
];
const YARD = [points("900,260 1150,270 1160,560 1080,590"), points("980,600 900,600")];
const HEARTH: Point = [825, 440];
const GORSE: [Point, number][] = [
  [[110, 560], 75],
  [[1200, 100], 85],
];

const pen = new Pen(3307);

/** The plaster of the north wall, scored from end to end. */
function tallies(): void {
  pen.shape(box(320, 215, 560, 52), "#e6dcc3", 2);
  times(38, (five) => {
    const [x, y] = [330 + (five % 19) * 29, 236 + Math.floor(five / 19) * 15];
    times(4, (mark) => pen.flick([x + mark * 5, y], 1.57, 13, 2.2));
    pen.flick([x - 3, y + 11], -0.4, 24, 2);
  });
}

moor(pen, SIZE);
roads(pen, [
  { through: points("650,600 640,720 660,850"), width: 80 },
  { through: points("-60,880 300,850 700,860 1050,830 1360,760"), width: 170 },
]);
puddle(pen, [900, 860], 46);
pen.wash(points("900,260 1150,270 1160,560 1080,590 900,600"), "#6d5a43", 0.55);
times(12, (stalk) =>
  pen.shape(pen.lump([1020 + (stalk % 3) * 42, 400 + Math.floor(stalk / 3) * 40], 12), "#667048", 2),
);
woodpile(pen, [975, 305], 4);
planks(pen, 300, 200, 600, 400, ["#b59e7a", "#bfa985", "#ab9370"]);
flagstones(pen, 760, 370, 140, 150);
tallies();
bed(pen, [385, 375], 96, 185, "#6f6a58");
pen.at([800, 312], 90, () => bed(pen, [0, 0], 62, 125, "#8a3a2c"));
table(pen, [590, 400], 130, 76);
bowl(pen, [560, 398], "#f6f0e0");
bowl(pen, [620, 404], "#7d6346");
for (const stool of points("570,470 685,390")) barrel(pen, stool, 20);
barrel(pen, [365, 545], 28, "#f6f0e0");
barrel(pen, [425, 555], 22);
hearth(pen, HEARTH, true);
stoneWalls(pen, YARD, 26, 13);
stoneWalls(pen, HUT, 38, 16);
windowSill(pen, WINDOW);
door(pen, DOOR);
// Those who could not face him left their pennies on the step.
pen.shape(box(605, 622, 90, 38), "#bdb5a3");
times(6, () => pen.shape(oval(pen.near([650, 641], 34, 10), 4), "#c9853f", 1));
barrel(pen, [840, 660], 30, "#a9b6b3");
rocks(pen, [420, 700], 30);
for (const [at, reach] of GORSE) evergreen(pen, at, reach);
bareTree(pen, [130, 160], 160);
border(pen, SIZE);

export default {
  ...SIZE,
  svg: pen.svg,
  quality: MAP_QUALITY,
  walls: [...walls("wall", ...HUT), ...walls("door", DOOR), ...walls("window", WINDOW, ...YARD), ...cover(GORSE)],
  lights: [flame(HEARTH, 8)],
} satisfies Drawing;
