/* What people have built, from above. */

import { band, beside, box, distance, heading, mix, type Point, segments, shift, times } from "./geometry.ts";
import { INK, type Pen, STONES, WOODS } from "./pen.ts";

/** Two courses of stone along each line. Every shadow is cast first, so that none falls on a wall's top. */
export function stoneWalls(pen: Pen, lines: Point[][], thickness: number, height: number): void {
  const runs = lines.flatMap(segments);
  for (const run of runs) pen.shadow(band(run, thickness), height);
  for (const line of lines) pen.line(line, thickness + 7);
  for (const run of runs) {
    for (const side of [-1, 1]) {
      const [from = run[0], to = run[1]] = beside(run, (side * thickness) / 4);
      const length = distance(from, to);
      for (let laid = -thickness / 4; laid < length;) {
        const end = Math.min(length + thickness / 4, laid + thickness * pen.between(0.55, 1.25));
        const stone = band(
          [mix(from, to, (laid + 1.5) / length), mix(from, to, (end - 1.5) / length)],
          thickness / 2 - 2,
        );
        pen.shape(chipped(pen, stone), pen.tone(STONES), 1.4);
        laid = end;
      }
    }
  }
}

/** An outline with its corners knocked off. */
function chipped(pen: Pen, outline: Point[], most = 5): Point[] {
  return segments([...outline, ...outline.slice(0, 1)]).flatMap(([from, to]) => {
    const chip = (): number => pen.between(1, most) / distance(from, to);
    return [pen.near(mix(from, to, chip()), 1.2), pen.near(mix(to, from, chip()), 1.2)];
  });
}

export function flagstones(pen: Pen, x: number, y: number, width: number, height: number): void {
  pen.inside(box(x, y, width, height), () => {
    pen.wash(box(x, y, width, height), "#55503e");
    times(height / 50, (row) => {
      for (let left = x - pen.between(0, 50); left < x + width;) {
        const across = pen.between(55, 105);
        const stone = chipped(pen, box(left + 2, y + row * 50 + 2, across - 4, 46), 8);
        if (pen.chance(0.93)) pen.shape(stone, pen.tone(["#9d9784", "#a6a08c", "#928d7b", "#ada692"]), 1);
        if (pen.chance(0.25)) pen.flick([left + across / 2, y + row * 50], pen.between(1, 2.1), 38, 2.2, "#4b4538");
        left += across;
      }
    });
  });
}

export function beam(pen: Pen, from: Point, to: Point, width: number, tones = WOODS): void {
  pen.shape(band([from, to], width), pen.tone(tones), Math.min(2.5, width / 5));
  const length = distance(from, to);
  times(length / 40, () => {
    const start = pen.near(mix(from, to, pen.between(0.05, 0.7)), width / 3.5);
    pen.flick(start, heading(from, to), Math.min(70, length * 0.28), 1.7, "#4a3a28");
  });
}

/** Boards that run from left to right. */
export function planks(pen: Pen, x: number, y: number, width: number, height: number, tones = WOODS): void {
  const count = Math.max(2, Math.round(height / 26));
  times(count, (row) => {
    const middle = y + (height * (row + 0.5)) / count;
    beam(pen, [x, middle], [x + width, middle], height / count, tones);
    for (const nail of [x + 8, x + width - 8]) pen.wash(pen.lump([nail, middle], 2.2), INK);
  });
}

/** A door or gate, shut. */
export function door(pen: Pen, [from, to]: [Point, Point]): void {
  pen.shadow(band([from, to], 14), 10);
  beam(pen, from, to, 16, ["#8a4a30"]);
  for (const share of [0.25, 0.75]) pen.line(band([mix(from, to, share), mix(from, to, share + 0.01)], 16), 4);
  for (const post of [from, to]) pen.shape(box(...shift(post, -12, -12), 24, 24), pen.tone(WOODS));
}

export function windowSill(pen: Pen, [from, to]: [Point, Point]): void {
  pen.shape(band([from, to], 24), "#a9b6b3");
  pen.line([from, to], 3);
}
