/* A handout: the road as the mayor draws it. */

import type { Drawing } from "../drawing.ts";
import { beside, box, curve, type Point, points, shift, times } from "./parts/geometry.ts";
import { standingTree, tuft } from "./parts/land.ts";
import { BLACKLETTER, sheet, write } from "./parts/paper.ts";
import { BLOOD, INK, Pen } from "./parts/pen.ts";
import { chapel, gibbet, hut } from "./parts/skyline.ts";

const SIZE = { width: 1100, height: 780 };

const pen = new Pen(6607);

function track(through: string, width: number): void {
  const line = curve(points(through), 9);
  times(line.length / 2, (dash) => pen.line(line.slice(dash * 2, dash * 2 + 2), width, BLOOD));
}

const label = (name: string, at: Point): void => write(pen, name, at, 38, BLACKLETTER);

sheet(pen, SIZE);
const river = curve(points("470,190 540,300 560,440 620,580 600,745"));
pen.cut(river, 44, "#8fa39f");
for (const side of [-18, 0, 18]) pen.cut(beside(river, side), side ? 4 : 2);
const hill = curve(points("740,330 820,262 900,232 980,256 1050,320"));
pen.cut(hill, 7);
for (const point of hill.slice(18)) pen.flick(shift(point, 0, 6), 2, pen.between(24, 56), 2.6);
track("200,640 290,590 330,520 450,520 595,530 720,570 840,540 800,430 890,350 900,250", 6);
track("430,505 440,390 535,310 650,380 715,550", 2.5);
pen.at([538, 308], -20, () => {
  pen.shape(box(-38, -12, 76, 24), "#c2ad88");
  pen.hatch(box(-38, -12, 76, 24), 8, 0, INK, 2);
});
for (const foot of points("110,630 190,610 150,670")) pen.at(foot, 0, () => hut(pen), 0.8);
pen.at([270, 490], 0, () => gibbet(pen));
pen.at([910, 540], 0, () => hut(pen), 0.8);
pen.at([900, 236], 0, () => chapel(pen), 0.85);
for (const foot of points("110,400 160,360 90,320 760,710 1000,700")) standingTree(pen, foot, 70);
for (const foot of points("340,680 430,640 480,700 690,290 330,220 1000,420 720,420 880,680")) tuft(pen, foot, 20);
write(pen, "The Way to Saint Orrin’s", [390, 125], 62, { ...BLACKLETTER, bold: true });
label("Harrowby", [160, 718]);
label("Gibbet", [205, 520]);
label("Ford", [530, 580]);
label("Tobit’s hut", [920, 600]);
write(pen, "bridge, the long way", [262, 305], 28);

export default { ...SIZE, svg: pen.svg } satisfies Drawing;
