/* A handout: the wall of Tobit's hut. Four hands share its oldest rows, and one has cut all the rest. */

import type { Drawing } from "../drawing.ts";
import { beam } from "./parts/buildings.ts";
import { box, oval, type Point, shift, times } from "./parts/geometry.ts";
import { border } from "./parts/land.ts";
import { FLAME, INK, Pen } from "./parts/pen.ts";

const SIZE = { width: 1000, height: 720 };
const OLD = "#6f5c42";

const pen = new Pen(9901);

function gate(at: Point, lean: number, tall: number, color: string, tremor = 0): void {
  times(4, (mark) => {
    const top = pen.near(shift(at, mark * 10, 0), tremor, 2 + tremor);
    pen.flick(top, 1.57 + lean + pen.between(-tremor, tremor) / 16, tall, 4, color);
  });
  pen.flick(shift(at, -10, tall * 0.75), -0.35, 52, 3.6, color);
}

const OLD_HANDS: ((at: Point) => void)[] = [
  (at) => gate(at, 0.4, 44, OLD),
  (at) => times(5, (dot) => pen.wash(pen.lump(shift(at, (dot % 3) * 15, 10 + Math.floor(dot / 3) * 20), 5), OLD)),
  (at) => times(2, (arm) => pen.flick(shift(at, arm * 32, 2), 0.85 + arm * 1.45, 50, 6, OLD)),
  (at) => pen.cut(oval(shift(at, 16, 20), 16, 19), 6, OLD),
];

pen.wash(box(0, 0, SIZE.width, SIZE.height), "#d3c7aa");
times(16, () => pen.glow(pen.near([500, 360], 500, 360), pen.between(90, 220), "#7d6d50", 0.3));
pen.glow([760, 700], 520, FLAME, 0.4);
times(26, (index) => OLD_HANDS[index % 4]?.([100 + (index % 13) * 64, 84 + Math.floor(index / 13) * 66]));
times(98, (index) => {
  const row = Math.floor(index / 13);
  gate([100 + (index % 13) * 64, 226 + row * 56], 0, 42 - row, INK, row * 0.55);
});
beam(pen, [0, 34], [1000, 30], 50, ["#4a3a28"]);
for (const x of [36, 968]) beam(pen, [x, 0], [x, 720], 52, ["#55432e"]);
border(pen, SIZE);

export default { ...SIZE, svg: pen.svg } satisfies Drawing;
