/* Sheets of paper, and the writing on them. */

import { type Lettering, lettering } from "../../lettering.ts";
import { box, mix, type Point, segments, times } from "./geometry.ts";
import type { Size } from "./land.ts";
import { BONE, INK, type Pen } from "./pen.ts";

type Hand = Partial<Lettering>;

export const BLACKLETTER: Hand = { face: "grenze-gotisch", italic: false, anchor: "middle" };

export function write(pen: Pen, text: string, [x, y]: Point, size: number, hand: Hand = {}): void {
  pen.add(lettering(text, { face: "alegreya-sans", italic: true, fill: INK, x, y, size, ...hand }));
}

/** A stained sheet with worn edges, on a dark table. */
export function sheet(pen: Pen, { width, height }: Size, color = BONE): void {
  const corners = box(26, 26, width - 52, height - 52);
  const edge = segments([...corners, ...corners.slice(0, 1)]).flatMap(([from, to]) =>
    times(26, (step) => pen.near(mix(from, to, step / 26), pen.chance(0.1) ? 10 : 3)),
  );
  pen.wash(box(0, 0, width, height), "#2a2521");
  pen.shape(edge, color, 3);
  pen.inside(edge, () => {
    for (const [index, point] of edge.entries())
      if (index % 3 === 0) pen.glow(point, pen.between(70, 150), "#8a6a3a", 0.3);
    times(8, () => pen.glow([pen.between(0, width), pen.between(0, height)], pen.between(60, 200), "#a58a55", 0.22));
    times(30, () =>
      pen.wash(pen.lump([pen.between(0, width), pen.between(0, height)], pen.between(1, 4)), "#6a5138", 0.3),
    );
    pen.cut(
      [
        [0, height / 2],
        [width / 2, height / 2 + 4],
        [width, height / 2],
      ],
      3,
      "#6a5138",
      0.25,
    );
  });
}
