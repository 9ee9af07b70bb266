/* A handout: the paper under Tobit's bed. */

import type { Drawing } from "../drawing.ts";
import { oval, points } from "./parts/geometry.ts";
import { BLACKLETTER, sheet, write } from "./parts/paper.ts";
import { BLOOD, INK, Pen } from "./parts/pen.ts";

const SIZE = { width: 800, height: 1020 };
const TERMS = [
  "binds Wren Marl, a child of this parish, to take",
  "up the bread and salt on the day that her",
  "grandfather lays them down, and to eat for",
  "Harrowby as long as she shall live.",
  "",
  "She shall have a penny a sin, and the hut.",
  "She shall not marry, nor go beyond the hill.",
  "",
  "For which Tobit Marl, who gives her, asks",
  "no money, but only that he be let to die.",
];

const pen = new Pen(8807);

sheet(pen, SIZE);
write(pen, "This Indenture", [400, 160], 96, { ...BLACKLETTER, bold: true });
pen.cut(points("110,196 400,198 690,196"), 5, BLOOD);
for (const [row, line] of TERMS.entries()) write(pen, line, [90, 262 + row * 48], 34);

pen.cut(points("125,790 160,830 200,862"), 8);
pen.cut(points("198,786 166,822 120,866"), 7);
write(pen, "the child, her mark", [165, 912], 25, { anchor: "middle" });
const thumb = oval([390, 826], 28, 39);
pen.wash(thumb, INK, 0.3);
for (const ridge of [4, 10, 16, 22, 27]) pen.cut(oval([390, 826], ridge, ridge * 1.4), 3.4);
write(pen, "Tobit Marl", [390, 912], 25, { anchor: "middle" });
pen.shape(pen.blot([620, 816], 68), BLOOD, 2.5);
pen.shape(oval([620, 816], 44), "#a3302a", 2);
write(pen, "C", [620, 838], 74, { ...BLACKLETTER, bold: true, fill: "#4d100d" });
write(pen, "Aldous Crake, Mayor", [620, 912], 25, { anchor: "middle" });

export default { ...SIZE, svg: pen.svg } satisfies Drawing;
