/* The landing scene: Harrowby's street at dusk, and the road to the chapel. */

import type { Drawing } from "../drawing.ts";
import { beam } from "./parts/buildings.ts";
import { band, beside, box, curve, mix, oval, type Point, points, shift, times, toward } from "./parts/geometry.ts";
import { border, standingTree, tuft } from "./parts/land.ts";
import { BLACKLETTER, write } from "./parts/paper.ts";
import { BLOOD, BONE, FLAME, FROST, INK, Pen } from "./parts/pen.ts";
import { chapel, gibbet, hut } from "./parts/skyline.ts";
import { crow } from "./parts/things.ts";

const SIZE = { width: 1920, height: 1080 };
const MOON: Point = [1290, 350];

const pen = new Pen(5501);

function sky(): void {
  pen.wash(box(0, 0, SIZE.width, SIZE.height), "#211d1d");
  pen.glow(MOON, 620, "#8d8672", 0.6);
  pen.glow([760, 620], 800, "#b5482c", 0.95, 300);
  times(20, (ring) => {
    for (let angle = pen.between(0, 1); angle < 6.6; angle += pen.between(0.4, 0.7)) {
      const arc = times(7, (step) => toward(MOON, angle + step * 0.06, 196 + ring * 13 + ring ** 2 * 0.5));
      pen.cut(arc, 5.5 - ring * 0.2, BONE, 0.8 - ring * 0.038);
    }
  });
  times(70, () => pen.flick([pen.between(100, 1000), pen.between(380, 600)], 0, pen.between(90, 260), 4, "#211d1d"));
  pen.wash(
    times(90, (step) => toward(MOON, step * 0.07, 180)),
    FROST,
  );
  for (const at of points("1215,265 1365,255 1400,340")) pen.hatch(pen.blot(at, 40, 26), 7, 80, "#a59c85");
  for (const [index, at] of points("1330,230 1385,285 1170,330").entries()) crow(pen, at, index * 25 - 25, 0.6);
}

/** A ridge, with cuts that follow its slope. */
function hill(crest: string, color: string, light: string): void {
  const line = curve(points(crest), 14);
  pen.shape([...line, [SIZE.width, SIZE.height], [0, SIZE.height]], color, 4);
  times(150, () => {
    const [depth, start] = [8 + 150 * pen.between(0, 1) ** 2, Math.floor(pen.between(0, line.length - 3))];
    const slope = line.slice(start, start + pen.between(3, 7)).map((point) => shift(point, 0, depth));
    pen.cut(slope, pen.between(2, 4.5), pen.tone([light, INK]));
  });
}

function country(): void {
  hill("0,560 400,570 760,590 1030,520 1160,452 1290,432 1440,452 1580,510 1920,560", "#332e2a", "#8d8672");
  pen.at([1295, 436], 0, () => chapel(pen, FROST), 1.1);
  pen.glow([1000, 556], 80, BONE, 0.55, 50);
  pen.at([1000, 572], 0, () => hut(pen), 0.55);
  hill("0,600 380,590 640,612 900,650 1250,625 1600,600 1920,620", "#5f594b", "#b9b098");
  const river = curve(points("700,606 860,622 960,650 1080,684 1300,688 1640,670"));
  pen.cut(river, 30);
  pen.cut(river, 22, "#647674");
  for (const point of river.slice(8)) pen.flick(pen.near(point, 6, 5), 0, 26, 2.4, BONE);
  pen.at([650, 622], 0, () => gibbet(pen), 1.05);
  for (const foot of points("540,612 1440,622 1490,618")) standingTree(pen, foot, pen.between(80, 120));
  hill("0,720 450,700 850,716 1300,730 1920,700", "#a39a80", BONE);
  const road = curve(
    points("960,1100 930,900 850,770 770,690 860,655 1050,640 1110,605 1075,560 1210,505 1280,450"),
    12,
  );
  // Seen from the ground, a road is as wide as it is near, and thin where it runs across the view.
  const lane = (side: number): Point[] =>
    beside(road, side * 12).map((point) => shift(point, side * (6 + (point[1] - 430) ** 2 / 480), 0));
  pen.shape([...lane(-0.5), ...lane(0.5).toReversed()], "#d9ceb2", 2);
  times(150, () => {
    const start = Math.floor(pen.between(0, 40));
    pen.cut(
      lane(pen.between(-0.48, 0.48)).slice(start, start + 5),
      5 - start / 10,
      pen.tone(["#463a2a", "#a08c6c", "#a08c6c"]),
    );
  });
  times(60, () =>
    tuft(pen, [pen.chance(0.5) ? pen.between(300, 600) : pen.between(1270, 1600), pen.between(740, 1000)], 22, INK),
  );
}

/** Shut, with a light in the crack and an eye at the knothole. */
function shutters([x, y]: Point): void {
  pen.glow([x, y], 80, FLAME, 0.35);
  pen.shape(box(x - 36, y - 40, 72, 80), INK, 4);
  for (const board of [-26, -11, 11, 26])
    beam(pen, [x + board, y - 36], [x + board, y + 36], 15, ["#5a2a20", "#6b3325"]);
  pen.cut(
    [
      [x, y - 40],
      [x, y],
      [x, y + 40],
    ],
    6,
    FLAME,
  );
  pen.cut(
    [
      [x + 6, y - 12],
      [x + 19, y - 12],
      [x + 32, y - 12],
    ],
    12,
    FROST,
  );
  pen.wash(oval([x + 21, y - 12], 4.5), INK);
}

/** A timbered gable, standing on the origin. */
function house(plaster: string): void {
  const wall = points("-150,0 -150,-200 -170,-215 -170,-380 0,-590 170,-380 170,-215 150,-200 150,0");
  pen.wash(points("-150,0 150,0 330,50 -60,60"), INK, 0.45);
  pen.shape(points("-120,-440 -118,-600 -72,-600 -70,-480"), "#332e2a", 4);
  pen.shape(wall, plaster, 5);
  pen.inside(wall, () => {
    times(110, () => pen.flick(pen.near([0, -290], 170, 290), 0, pen.between(14, 44), 2.2, "#4b4538"));
    for (const shade of [
      box(-170, -215, 340, 50),
      points("-170,-380 0,-590 170,-380 170,-310 0,-520 -170,-310"),
      box(-170, -590, 70, 590),
    ]) {
      pen.wash(shade, INK, 0.3);
      pen.hatch(shade, 7, 40, INK, 1.8);
    }
  });
  const timbers = [
    "-170,-210 170,-210",
    "-170,-378 170,-378",
    "-146,0 -146,-200",
    "146,0 146,-200",
    "0,0 0,-200",
    "-60,-210 -60,-378",
    "60,-210 60,-378",
    "-165,-215 -62,-375",
    "165,-215 62,-375",
    "0,-378 0,-570",
    "-80,-470 80,-470",
    "-150,-6 150,-6",
  ];
  for (const timber of timbers) pen.shape(band(points(timber), 15), "#2a221c", 3);
  pen.shape(points("-215,-345 0,-630 215,-345 180,-335 0,-572 -180,-335"), INK, 4);
  pen.cut(points("4,-622 108,-488 210,-350"), 9, BONE);
  pen.cut(points("-4,-622 -108,-488 -210,-350"), 4, "#8d8672");
  times(12, (icicle) => pen.flick(mix([14, -560], [184, -342], icicle / 11), 1.57, pen.between(16, 42), 5, FROST));
  times(5, (board) => beam(pen, [-106 + board * 17, -150], [-106 + board * 17, -10], 17, ["#3d2f24", "#4a3a28"]));
  for (const at of points("0,-295 74,-105")) shutters(at);
}

/** Tobit on his barn door, with the loaf on his chest. */
function bier(): void {
  pen.wash(pen.blot([10, 40], 330, 46), INK, 0.55);
  pen.shape(points("-290,34 290,34 290,54 -290,54"), "#3d2f24", 4);
  const top = points("-250,-30 250,-30 290,34 -290,34");
  pen.inside(top, () => times(4, (board) => beam(pen, [-300, -22 + board * 16], [300, -22 + board * 16], 17)));
  pen.line([...top, ...top.slice(0, 1)], 4);
  const shroud = curve(
    points("-168,14 -172,-32 -130,-56 -70,-56 -10,-40 60,-40 110,-42 170,-26 196,-30 214,-66 230,-58 232,10"),
    5,
  );
  pen.shape(shroud, FROST, 4);
  pen.inside(shroud, () => {
    pen.hatch(box(-180, -8, 420, 30), 6, 35);
    times(22, () => pen.flick(pen.near([10, -20], 170, 18), pen.between(-0.1, 0.3), 70, 2.6));
  });
  pen.shape(
    points(
      "-168,6 -170,-24 -182,-26 -184,-44 -192,-46 -196,-38 -201,-46 -205,-46 -209,-62 -220,-47 -226,-51 -240,-44 -251,-26 -246,-4 -228,8",
    ),
    "#cfc7b4",
    3.5,
  );
  pen.cut(points("-221,-42 -217,-36 -221,-29"), 4);
  pen.cut(points("-208,-30 -200,-20 -188,-22"), 3.5);
  times(8, (hair) => pen.flick([-240, -34 + hair * 5], 2.5, 32, 3, hair % 2 ? INK : FROST));
  for (const [x, top] of points("-142,-52 0,-42 90,-43 176,-27")) {
    const rope = curve([
      [x, top],
      [x + 10, -10],
      [x + 4, 20],
      [x + 6, 52],
    ]);
    pen.line(rope, 9);
    pen.line(rope, 4, "#b39d73");
  }
  pen.glow([-76, -76], 130, FLAME, 0.55);
  pen.shape(curve(points("-122,-54 -116,-82 -76,-98 -36,-82 -30,-52 -76,-50 -122,-54")), "#dfa857", 3.5);
  for (const x of [-102, -82, -62]) pen.flick([x, -88], 0.9, 26, 6, FROST);
}

function candles(): void {
  times(7, (index) => {
    const [x, y] = [720 + index * 80, 1030 - Math.abs(index - 3) * 7];
    const tall = pen.between(36, 52);
    pen.glow([x, y - tall - 12], 60, FLAME, 0.7);
    pen.wash(oval([x + 3, y], 20, 6), INK);
    pen.shape(box(x - 8, y - tall, 16, tall), FROST, 3);
    pen.shape(
      curve(
        [
          [x, y - tall - 30],
          [x + 7, y - tall - 10],
          [x, y - tall - 2],
          [x - 7, y - tall - 10],
          [x, y - tall - 30],
        ],
        4,
      ),
      FLAME,
      1.5,
    );
  });
}

sky();
country();
pen.at([420, 800], 2, () => house("#7d7562"), 0.6);
pen.at([1590, 810], -2, () => house("#7d7562"), 0.58);
pen.at([150, 990], 2, () => house("#b9b098"), 1.12);
pen.at([1800, 1000], -2, () => house("#b9b098"), 1.08);
pen.at([960, 872], 0, bier, 1.05);
candles();
border(pen, SIZE);
write(pen, "Dead Weight", [676, 232], 160, { ...BLACKLETTER, bold: true, fill: BLOOD, halo: INK });
write(pen, "Dead Weight", [670, 226], 160, { ...BLACKLETTER, bold: true, fill: FROST });
write(pen, "Holy ground by dawn", [670, 316], 44, { anchor: "middle", fill: BONE, halo: INK, spacing: 2 });

export default { ...SIZE, svg: pen.svg } satisfies Drawing;
