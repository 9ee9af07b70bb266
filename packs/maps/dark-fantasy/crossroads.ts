import type { Drawing } from "../drawing.ts";
import { beam, door, flagstones, stoneWalls } from "./parts/buildings.ts";
import { band, box, type Point, points, times } from "./parts/geometry.ts";
import { bareTree, border, evergreen, MAP_QUALITY, moor, puddle, roads, rocks } from "./parts/land.ts";
import { INK, Pen } from "./parts/pen.ts";
import { cover, flame, walls } from "./parts/placeables.ts";
import { bone, candle, chain, crow, signpost, wheel } from "./parts/things.ts";

const SIZE = { width: 1800, height: 1300 };
const FIELD_WALLS = [points("0,570 200,550 400,540"), points("500,530 640,500 690,380 680,180 640,0")];
const FIELD_GATE: [Point, Point] = [
  [400, 540],
  [500, 530],
];
const POUND = points("1400,950 1300,950 1300,1200 1650,1200 1650,950 1500,950");
const POUND_GATE: [Point, Point] = [
  [1400, 950],
  [1500, 950],
];
const SHRINE = points("500,990 500,1100 600,1100 600,990");
const SHRINE_CANDLE: Point = [550, 1020];
const GORSE: [Point, number][] = [
  [[1600, 190], 115],
  [[1700, 340], 70],
  [[130, 1110], 100],
  [[260, 1200], 62],
  [[1090, 1190], 60],
];
const BOULDERS: [Point, number][] = [
  [[1560, 500], 52],
  [[1060, 130], 44],
];

const pen = new Pen(1101);

/** Stubble in frozen furrows. */
function field(): void {
  const outline = points("0,0 640,0 680,180 690,380 640,500 400,540 0,570");
  pen.inside(outline, () => {
    pen.wash(outline, "#8a7658", 0.75);
    times(17, (row) => {
      const furrow = (x: number, length: number, down: number): Point[] =>
        times(4, (step) => x + (length * step) / 3).map((along) =>
          pen.near([along, row * 36 + down + 14 * Math.sin(along / 150)], 2.5),
        );
      for (let x = pen.between(-90, 0); x < 690; x += pen.between(90, 170)) {
        pen.cut(furrow(x, pen.between(80, 150), 0), pen.between(4, 9), "#3b3022");
        if (pen.chance(0.6)) pen.cut(furrow(x, pen.between(50, 120), 11), 6, "#ddd2b8");
      }
    });
  });
}

/** The post stands on a stepped mound, and its arm reaches west over a ring of trodden earth. */
function gibbet(): void {
  pen.wash(pen.blot([1210, 460], 230, 170), "#6d5a43", 0.4);
  pen.wash(pen.blot([1170, 460], 150, 110), "#4a3226", 0.35);
  times(18, () => bone(pen, pen.near([1170, 480], 170, 120)));
  for (const reach of [100, 62]) {
    const step = box(1350 - reach, 420 - reach, 2 * reach, 2 * reach);
    pen.shadow(step, 15);
    pen.inside(step, () => flagstones(pen, 1350 - reach, 420 - reach, 200, 200));
    pen.line([...step, ...step.slice(0, 1)], 5);
  }
  // The moon throws the whole gallows on the ground, as it looks from the road.
  pen.group('opacity="0.36"', () => {
    pen.line(points("1350,420 1460,640 1230,640"), 24);
    pen.line(points("1425,570 1380,636"), 13);
    pen.line(points("1250,640 1272,686"), 6);
    pen.wash(pen.blot([1290, 722], 20, 42), INK);
  });
  for (const foot of points("1350,360 1350,480 1410,420")) beam(pen, [1350, 420], foot, 16);
  pen.glow([1160, 460], 80, INK, 0.6);
  chain(pen, [1150, 430], [1150, 490], 7);
  pen.shadow(band(points("1130,420 1370,420"), 26), 10);
  beam(pen, [1125, 420], [1380, 420], 28, ["#6a5138"]);
  pen.shape(box(1329, 399, 42, 42), "#8d7150", 3.5);
  chain(pen, [1240, 405], [1240, 445], 5);
  for (const [index, at] of points("1270,300 1090,290 1420,250 330,260 420,170").entries())
    crow(pen, at, index * 70 - 40);
}

moor(pen, SIZE);
field();
roads(pen, [
  { through: points("830,-60 860,300 900,700 860,1050 780,1360"), width: 150 },
  { through: points("-60,770 300,740 700,750 1100,760 1500,780 1860,720"), width: 210 },
]);
for (const at of points("480,790 930,700 1400,810 850,260")) puddle(pen, at, pen.between(34, 56));
gibbet();
pen.wash(POUND, "#6d5a43", 0.5);
times(90, () =>
  pen.flick(pen.near([1470, 1080], 130, 85), pen.between(0, 3), 26, 2.4, pen.tone(["#d9c892", "#d9c892", INK])),
);
times(5, () => bone(pen, pen.near([1500, 1090], 110, 70)));
flagstones(pen, 500, 1000, 100, 100);
stoneWalls(pen, FIELD_WALLS, 32, 16);
stoneWalls(pen, [POUND, SHRINE], 34, 30);
for (const gate of [FIELD_GATE, POUND_GATE]) door(pen, gate);
pen.shape(
  points("545,1040 555,1040 555,1050 568,1050 568,1059 555,1059 555,1078 545,1078 545,1059 532,1059 532,1050 545,1050"),
  "#8d7150",
  2,
);
candle(pen, SHRINE_CANDLE, 150);
signpost(pen, [720, 920], [-4, 95, 182]);
wheel(pen, [1090, 960], 42);
for (const [at, size] of BOULDERS) rocks(pen, at, size);
for (const [at, reach] of GORSE) evergreen(pen, at, reach);
bareTree(pen, [170, 190], 200);
bareTree(pen, [330, 1010], 130);
bareTree(pen, [1290, 90], 150);
border(pen, SIZE);

export default {
  ...SIZE,
  svg: pen.svg,
  quality: MAP_QUALITY,
  walls: [
    ...walls("window", ...FIELD_WALLS),
    ...walls("wall", POUND, SHRINE),
    ...walls("gate", FIELD_GATE),
    ...walls("door", POUND_GATE),
    ...cover([...GORSE, ...BOULDERS]),
  ],
  lights: [flame(SHRINE_CANDLE, 8)],
} satisfies Drawing;
