/* A handout: the last page of the peddler's accounts. */

import type { Drawing } from "../drawing.ts";
import { points } from "./parts/geometry.ts";
import { BLACKLETTER, sheet, write } from "./parts/paper.ts";
import { BLOOD, Pen } from "./parts/pen.ts";

const SIZE = { width: 760, height: 940 };
const FADED = { fill: "#54402a" };
const SALES = [
  ["Needles, to the smith’s wife", "2"],
  ["Salt, to the sin-eater", "1"],
  ["Blue ribbon, to the miller’s girl", "owed"],
  ["A kettle mended, for the mayor", "owed"],
  ["Cheese, for my supper", "– 1"],
] as const;
const LAST_WORDS = [
  "The poor box is gone from the church.",
  "They are all very civil to me about it.",
  "I will stay one more night, for the ribbon.",
];

const pen = new Pen(7703);

sheet(pen, SIZE, "#ddd0ae");
write(pen, "Emmet Sallow, his book", [380, 140], 58, { ...BLACKLETTER, ...FADED });
write(pen, "Harrowby, the week of first frost", [380, 200], 31, { ...FADED, anchor: "middle" });
pen.cut(points("590,230 592,400 590,570"), 2.5, BLOOD, 0.6);
for (const [row, [what, pence]] of SALES.entries()) {
  const y = 290 + row * 60;
  pen.cut(
    [
      [70, y + 12],
      [380, y + 13],
      [690, y + 12],
    ],
    1.6,
    BLOOD,
    0.4,
  );
  write(pen, what, [85, y], 34, { ...FADED, rotate: pen.between(-0.8, 0.8) });
  write(pen, pence, [680, y], 34, { ...FADED, anchor: "end" });
}
for (const [row, line] of LAST_WORDS.entries())
  write(pen, line, [85, 660 + row * 56], 35, { ...FADED, rotate: row * 0.7 });
for (const size of [150, 128, 90]) pen.wash(pen.blot([620, 850], size * 0.7, size * 0.35), "#6a5138", 0.12);

export default { ...SIZE, svg: pen.svg } satisfies Drawing;
