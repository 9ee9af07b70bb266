import type { Drawing } from "../drawing.ts";
import { beam, door, flagstones, planks, stoneWalls, windowSill } from "./parts/buildings.ts";
import { band, box, curve, oval, type Point, points, shift, times } from "./parts/geometry.ts";
import { bareTree, border, evergreen, MAP_QUALITY, moor, roads, rock, rocks, tuft } from "./parts/land.ts";
import { BLOOD, FROST, INK, Pen } from "./parts/pen.ts";
import { cover, flame, walls } from "./parts/placeables.ts";
import { barrel, bed, bowl, candle, crow, grave, hearth, mound, spade, table } from "./parts/things.ts";

type Opening = [Point, Point];

const SIZE = { width: 2000, height: 1500 };
const YARD = points("300,900 300,100 1900,100 1900,1400 300,1400 300,1100");
const GATES: Opening[] = [
  [
    [300, 900],
    [300, 1000],
  ],
  [
    [300, 1000],
    [300, 1100],
  ],
];
const CHAPEL = [
  points("1000,700 800,700 800,500"),
  points("800,400 800,200 1000,200"),
  points("1100,200 1300,200"),
  points("1400,200 1600,200 1720,320 1720,400"),
  points("1720,500 1720,580 1600,700 1500,700"),
  points("1340,700 1100,700"),
  points("800,300 500,300 500,600 800,600"),
];
const LODGE = [points("600,1200 400,1200 400,1400"), points("700,1200 800,1200 800,1400"), points("400,1400 800,1400")];
const DOORS: Opening[] = [
  [
    [1000, 700],
    [1100, 700],
  ],
  [
    [800, 400],
    [800, 500],
  ],
  [
    [600, 1200],
    [700, 1200],
  ],
];
const WINDOWS: Opening[] = [
  [
    [1000, 200],
    [1100, 200],
  ],
  [
    [1300, 200],
    [1400, 200],
  ],
  [
    [1720, 400],
    [1720, 500],
  ],
];
const ALTAR_CANDLES = points("1620,405 1620,495");
const GRAVE_LAMP: Point = [1160, 1160];
const LODGE_FIRE: Point = [735, 1330];
const YEWS: [Point, number][] = [
  [[470, 760], 110],
  [[1810, 800], 85],
  [[110, 1330], 95],
  [[100, 420], 70],
];

const pen = new Pen(4409);

function nave(): void {
  pen.inside(points("500,300 800,300 800,200 1600,200 1720,320 1720,580 1600,700 800,700 800,600 500,600"), () => {
    flagstones(pen, 500, 200, 1220, 500);
    pen.wash(box(1500, 200, 220, 500), FROST, 0.25);
    pen.cut(points("1492,190 1492,450 1492,710"), 14, INK, 0.5);
    pen.line(points("1500,200 1500,700"), 4);
    times(9, () => pen.wash(pen.blot(pen.near([1200, 450], 400, 220), 70, 34), pen.tone([FROST, "#667048"]), 0.35));
    times(26, () => tuft(pen, pen.near([1150, 450], 340, 220)));
  });
  for (const x of [900, 1150, 1250, 1350]) {
    for (const y of [320, 580].filter((side) => side < 400 || x < 1300)) {
      const [from, to] = [pen.near([x, y - 70], 9, 3), pen.near([x, y + 70], 9, 3)];
      pen.shadow(band([from, to], 30), 13);
      beam(pen, from, to, 30);
    }
  }
  const rafter: Opening = [
    [950, 240],
    [1110, 410],
  ];
  pen.shadow(band(rafter, 22), 18);
  beam(pen, ...rafter, 22, ["#55432e"]);
  const altar = box(1585, 380, 70, 140);
  pen.shadow(altar, 22);
  pen.shape(altar, "#dad2be", 3.5);
  pen.shape(box(1580, 428, 80, 44), BLOOD, 2);
  pen.line(points("1602,450 1638,450 1626,450 1626,438 1626,462"), 4, "#d9c892");
  for (const at of ALTAR_CANDLES) candle(pen, at, 150);
}

/** The bell hangs in its frame, and the rope lies in a coil beside it. */
function belfry(): void {
  const bell: Point = [640, 440];
  pen.shadow(oval(bell, 66), 30);
  for (const [reach, bronze] of [
    [66, "#7c6a35"],
    [54, "#a08a45"],
    [32, "#bba55c"],
  ] as const)
    pen.shape(oval(bell, reach), bronze, 3);
  pen.cut(points("594,430 606,404 634,393"), 7, FROST);
  beam(pen, [640, 310], [640, 590], 24, ["#6a5138"]);
  const coil = times(44, (step) =>
    shift([735, 540], Math.cos(step / 2) * (27 - step / 2), Math.sin(step / 2) * (27 - step / 2)),
  );
  const rope = [...curve(points("650,440 720,460 757,500")), ...coil];
  pen.line(rope, 8);
  pen.line(rope, 4, "#d9c892");
}

/** Eleven mounds, on ground where nothing grows. */
function barrenGraves(): void {
  for (const reach of [1, 0.9, 0.8]) pen.wash(pen.blot([1610, 1170], 310 * reach, 250 * reach), "#554a40", 0.55);
  times(60, () => pen.flick(pen.near([1610, 1170], 230, 180), pen.between(0, 3), 34, 2.2));
  times(11, (index) =>
    pen.at(pen.near([1470 + (index % 3) * 140, 1030 + Math.floor(index / 3) * 92], 6), pen.between(-6, 6), () => {
      mound(pen, "#7d6d5c");
      pen.shape(oval([-56, 0], 8), FROST, 2);
    }),
  );
}

function openGrave(): void {
  pen.at([1250, 1305], 4, () => mound(pen, "#8a7052", 80), 1.1);
  const pit = box(1175, 1210, 150, 62);
  pen.shape(pit, "#5d4a35", 4);
  pen.hatch(pit, 6, 0);
  pen.wash(box(1175, 1210, 136, 48), INK);
  spade(pen, [1130, 1290], 70);
  pen.shape(box(...shift(GRAVE_LAMP, -14, -14), 28, 28), "#4a3a28");
  candle(pen, GRAVE_LAMP, 200);
}

function lodge(): void {
  planks(pen, 400, 1200, 400, 200, ["#b59e7a", "#bfa985", "#ab9370"]);
  pen.at([500, 1338], -90, () => bed(pen, [0, 0], 70, 145, "#5c6468"));
  table(pen, [480, 1252], 90, 46);
  bowl(pen, [470, 1252], "#7d6346");
  hearth(pen, LODGE_FIRE, true);
  barrel(pen, [855, 1340], 28, "#a9b6b3");
}

moor(pen, SIZE);
pen.wash(box(300, 100, 1600, 1300), "#7f8163", 0.2);
roads(pen, [
  { through: points("650,1000 655,1100 650,1200"), width: 60 },
  { through: points("-60,1060 200,1005 500,1000 800,990 1010,900 1050,700"), width: 130 },
]);
barrenGraves();
for (const at of points(
  "700,690 690,790 850,790 1230,800 1230,900 1380,880 1620,790 940,1130 980,1230 1000,1330 430,190 620,200 1810,190",
))
  grave(pen, at);
openGrave();
nave();
lodge();
stoneWalls(pen, [YARD], 30, 15);
stoneWalls(pen, LODGE, 34, 22);
stoneWalls(pen, CHAPEL, 44, 36);
belfry();
// The south wall has fallen here.
times(20, () => rock(pen, pen.near([1420, 705], 70, 70), pen.between(5, 13)));
for (const opening of WINDOWS) windowSill(pen, opening);
for (const opening of [...DOORS, ...GATES]) door(pen, opening);
rocks(pen, [130, 720], 44);
for (const [at, reach] of YEWS) evergreen(pen, at, reach);
bareTree(pen, [120, 130], 150);
bareTree(pen, [1860, 560], 110);
for (const [index, at] of points("560,250 700,150 1560,900 1780,960").entries()) crow(pen, at, index * 80 + 20);
border(pen, SIZE);

export default {
  ...SIZE,
  svg: pen.svg,
  quality: MAP_QUALITY,
  walls: [
    ...walls("wall", ...CHAPEL, ...LODGE),
    ...walls("window", YARD, ...WINDOWS),
    ...walls("door", ...DOORS),
    ...walls("gate", ...GATES),
    ...cover(YEWS, 0.7),
  ],
  lights: [...ALTAR_CANDLES.map((at) => flame(at, 6)), flame(GRAVE_LAMP, 12), flame(LODGE_FIRE, 6)],
} satisfies Drawing;
