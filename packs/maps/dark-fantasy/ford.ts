import type { Drawing } from "../drawing.ts";
import { beam, door, planks, stoneWalls, windowSill } from "./parts/buildings.ts";
import { band, box, curve, oval, type Point, points, shift, times } from "./parts/geometry.ts";
import {
  bareTree,
  border,
  evergreen,
  MAP_QUALITY,
  moor,
  puddle,
  reeds,
  river,
  roads,
  rock,
  rocks,
} from "./parts/land.ts";
import { FROST, INK, Pen } from "./parts/pen.ts";
import { cover, flame, ghostLight, walls } from "./parts/placeables.ts";
import { barrel, bowl, candle, signpost, table, woodpile } from "./parts/things.ts";

const SIZE = { width: 2000, height: 1300 };
const RIVER = curve(points("1230,-120 1130,200 1090,500 1100,760 1060,1050 920,1420"), 20);
const MIDSTREAM: Point = [1150, 750];
const EEL_HOUSE = [points("1600,500 1500,500 1500,400"), points("1500,300 1500,200 1850,200 1850,500 1700,500")];
const EEL_HOUSE_DOOR: [Point, Point] = [
  [1600, 500],
  [1700, 500],
];
const EEL_HOUSE_WINDOW: [Point, Point] = [
  [1500, 300],
  [1500, 400],
];
const LAMP: Point = [730, 590];
const THICKETS: [Point, number][] = [
  [[150, 430], 110],
  [[290, 500], 58],
  [[1830, 1130], 120],
  [[1680, 1210], 66],
  [[120, 1160], 80],
];
const BOULDERS: [Point, number][] = [
  [[1480, 1030], 56],
  [[690, 200], 46],
];

const pen = new Pen(2203);

/** Gravel shows through the shallows, between two rows of stakes. */
function crossing(): void {
  for (const reach of [135, 105, 70]) pen.wash(pen.blot([1100, 750], 310, reach), "#b9b79c", 0.26);
  times(110, () =>
    pen.wash(pen.lump(pen.near([1100, 750], 250, 95), pen.between(3, 8)), pen.tone([INK, "#dad2be"]), 0.45),
  );
  const wake = (at: Point, size: number): void => {
    for (const side of [-1, 1]) {
      pen.cut(
        [shift(at, 0, -size - 7), shift(at, side * (size + 7), 0), shift(at, side * size - 6, size * 2.4)],
        4.5,
        FROST,
      );
    }
  };
  for (const at of times(7, (step) => pen.near([860 + step * 80, 850], 6, 12))) {
    wake(at, 27);
    rock(pen, at, 29);
  }
  for (const at of times(6, (stake): Point => [875 + stake * 90, 630])) {
    wake(at, 9);
    pen.shape(oval(at, 10), "#8d7150");
  }
  pen.line(curve(points("875,630 920,640 965,630 1010,641 1055,630 1100,655 1110,700")), 3, "#d9c892");
  pen.line(curve(points("1190,690 1200,650 1235,630 1280,641 1325,630")), 3, "#d9c892");
}

/** Its bottom is stove in. */
function boat(): void {
  const hull = curve(points("-95,0 -55,-33 30,-37 80,-26 80,26 30,37 -55,33 -95,0"), 5);
  pen.shadow(hull, 14);
  pen.shape(hull, "#9c805b", 3.5);
  pen.shape(
    hull.map(([x, y]) => [x * 0.88, y * 0.76]),
    "#55432e",
    1.5,
  );
  pen.hatch(hull, 9, 90);
  for (const x of [-30, 30]) beam(pen, [x, -32], [x, 32], 16);
  pen.shape(pen.lump([2, 8], 24, 19, 7), "#bdb69a");
  beam(pen, [-60, 12], [110, -52], 7);
}

function eelHouse(): void {
  planks(pen, 1500, 200, 350, 300, ["#ab9370", "#b59e7a", "#a08865"]);
  table(pen, [1740, 265], 130, 60);
  bowl(pen, [1715, 265], "#647674");
  for (const at of points("1560,260 1795,440 1800,375")) barrel(pen, at);
  const net = pen.blot([1575, 430], 48, 36);
  for (const degrees of [45, -45]) pen.hatch(net, 9, degrees);
  stoneWalls(pen, EEL_HOUSE, 36, 30);
  windowSill(pen, EEL_HOUSE_WINDOW);
  door(pen, EEL_HOUSE_DOOR);
  woodpile(pen, [1920, 300], 7);
}

moor(pen, SIZE);
roads(pen, [
  { through: points("480,740 520,520 470,260 520,-60"), width: 90 },
  { through: points("1650,740 1655,600 1650,500"), width: 70 },
  { through: points("-60,800 300,760 700,750 1100,750 1500,750 1800,780 2060,720"), width: 210 },
]);
river(pen, RIVER, (share) => 400 + 150 * Math.sin(Math.PI * share) ** 4);
crossing();
for (const at of points("620,790 250,730 1560,790")) puddle(pen, at, pen.between(36, 54));
eelHouse();
pen.at([690, 1060], -62, boat);
for (const at of points(
  "870,330 850,400 900,130 930,70 800,960 770,1180 730,1240 1370,480 1360,950 1310,1080 1280,1140 1400,130 1220,1250",
))
  reeds(pen, at);
signpost(pen, [620, 590], [-88]);
pen.shadow(band([LAMP, shift(LAMP, 1, 0)], 22), 55);
pen.shape(box(...shift(LAMP, -17, -17), 34, 34), "#4a3a28", 3);
candle(pen, LAMP, 190);
for (const [at, size] of BOULDERS) rocks(pen, at, size);
for (const [at, reach] of THICKETS) evergreen(pen, at, reach);
bareTree(pen, [420, 1080], 210);
bareTree(pen, [230, 150], 160);
bareTree(pen, [1690, 980], 110);
border(pen, SIZE);

export default {
  ...SIZE,
  svg: pen.svg,
  quality: MAP_QUALITY,
  walls: [
    ...walls("wall", ...EEL_HOUSE),
    ...walls("door", EEL_HOUSE_DOOR),
    ...walls("window", EEL_HOUSE_WINDOW),
    ...cover([...THICKETS, ...BOULDERS]),
  ],
  lights: [flame(LAMP, 10), ghostLight(MIDSTREAM, 15)],
} satisfies Drawing;
