/* The moor from above: its ground, roads, water and what grows there. */

import { band, beside, box, curve, mix, type Point, pointAt, shift, times, toward, TURN } from "./geometry.ts";
import { BONE, FROST, INK, MOOR, MUD, type Pen, STONES } from "./pen.ts";

export interface Size {
  width: number;
  height: number;
}

/** Hatching compresses badly, and hides what a lower quality loses. */
export const MAP_QUALITY = 55;

export function tuft(pen: Pen, at: Point, size = 16, color = "#3b3729"): void {
  for (const blade of [-2, -1, 0, 1, 2]) {
    const length = size * pen.between(0.7, 1.3) * (1 - Math.abs(blade) / 6);
    if (pen.chance(0.85)) pen.flick(shift(at, blade * 3.5, 0), -1.4 + blade * 0.3, length, 2.4, color);
  }
}

/** Dead grass, with heather and drifts of frost. */
export function moor(pen: Pen, { width, height }: Size): void {
  const anywhere = (): Point => [pen.between(0, width), pen.between(0, height)];
  const squares = (width * height) / 10_000;
  pen.wash(box(0, 0, width, height), MOOR);
  times(squares / 8, () => pen.glow(anywhere(), pen.between(140, 320), pen.tone(["#7f8163", "#8c7a66", BONE]), 0.5));
  times(squares / 13, () => {
    const [center, size] = [anywhere(), pen.between(50, 130)];
    times(4, () => pen.wash(pen.blot(pen.near(center, size * 0.7, size / 4), size, size / 3), FROST, 0.27));
    times(5, () => pen.flick(pen.near(shift(center, -30, size / 4), size, 14), 0, pen.between(30, 80), 2, "#6f6a58"));
  });
  times(squares / 6, () => {
    const center = anywhere();
    times(3, () => pen.wash(pen.blot(pen.near(center, 40, 20), 60, 26), "#5f5a42", 0.14));
    times(7, () => tuft(pen, pen.near(center, 65, 30), pen.between(12, 22)));
  });
  times(squares / 2, () => tuft(pen, anywhere(), 11, "#5c5742"));
  times(squares, () => pen.flick(anywhere(), 0, pen.between(8, 30), 2, "#837d66"));
}

export function rock(pen: Pen, at: Point, size: number): void {
  const outline = pen.lump(at, size, size * pen.between(0.7, 0.95), size > 14 ? 8 : 6);
  pen.shadow(outline, size / 2);
  pen.shape(outline, pen.tone(STONES), Math.min(3.5, 1 + size / 10));
  if (size < 14) return;
  const top = outline.map((corner) => mix(shift(at, -size * 0.35, -size * 0.4), corner, pen.between(0.55, 0.7)));
  pen.wash(outline, INK, 0.22);
  pen.hatch(outline, 6, 30);
  pen.shape(top, BONE, 1.4);
  for (const [index, corner] of outline.entries()) pen.cut([corner, pointAt(top, index)], 2.6);
}

export function rocks(pen: Pen, at: Point, size: number): void {
  times(6, () =>
    rock(pen, toward(at, pen.between(0, TURN), size * pen.between(1, 1.7)), size * pen.between(0.14, 0.45)),
  );
  rock(pen, at, size);
}

/** Cart tracks of frozen mud. They are drawn together, so that no verge crosses another road. */
export function roads(pen: Pen, routes: { through: Point[]; width: number }[]): void {
  const laid = routes.map(({ through, width }) => {
    const line = curve(through, 14);
    return { line, width, outline: band(line, width).map((point) => pen.near(point, 4)) };
  });
  for (const { line, width, outline } of laid) {
    pen.wash(
      band(line, width + 44).map((point) => pen.near(point, 9)),
      "#4f4633",
      0.22,
    );
    times(outline.length / 3, (index) => pen.cut(outline.slice(index * 3, index * 3 + 4), pen.between(4, 10)));
    for (const point of outline) if (pen.chance(0.3)) tuft(pen, pen.near(point, 16));
  }
  for (const { outline } of laid) pen.wash(outline, "#b8a685");
  for (const { line, width } of laid) {
    const stretch = (side: number, length: number): Point[] => {
      const start = Math.floor(pen.between(0, line.length - 3));
      return beside(line, side).slice(start, start + length);
    };
    for (const side of [-width / 5, width / 5]) {
      pen.wash(
        band(beside(line, side), () => pen.between(0.1, 0.16) * width),
        MUD,
        0.75,
      );
      times(line.length / 4, () => pen.cut(stretch(side + pen.between(-11, 11), 7), pen.between(1.5, 4), "#463a2a"));
    }
    times(line.length / 2, () =>
      pen.cut(stretch(pen.between(-0.45, 0.45) * width, 4), 2.5, pen.tone([BONE, "#8b7859"])),
    );
    for (const point of line) {
      pen.wash(pen.blot(pen.near(point, width / 4), width / 4, width / 7), pen.tone([BONE, "#6d5a43"]), 0.13);
      times(width / 70, () => pen.flick(pen.near(point, width * 0.42), pen.between(-0.4, 0.4), 10, 3, "#5d503b"));
    }
    for (const point of line) if (pen.chance(0.25)) rock(pen, pen.near(point, width * 0.45), pen.between(3, 7));
  }
}

export function puddle(pen: Pen, at: Point, size: number): void {
  const outline = pen.blot(at, size, size / 2);
  pen.wash(
    outline.map((point) => shift(point, -2, -4)),
    INK,
  );
  pen.wash(outline, "#8b9895");
  times(3, (gleam) => pen.flick(shift(at, size * (gleam / 3 - 0.6), size / 6), -0.6, size * 0.55, 2.5, FROST));
}

interface Limb {
  line: Point[];
  width: number;
}

function limbs(pen: Pen, from: Point, angle: number, length: number, width: number): Limb[] {
  const elbow = toward(from, angle + pen.between(-0.4, 0.4), length / 2);
  const end = toward(elbow, angle + pen.between(-0.4, 0.4), length / 2);
  const limb = { line: curve([from, elbow, end], 3), width };
  if (width < 3) return [limb];
  const fork = (side: number): Limb[] =>
    limbs(pen, end, angle + side * pen.between(0.2, 0.75), length * pen.between(0.58, 0.82), width * 0.6);
  return [limb, ...fork(-1), ...fork(1)];
}

function inkLimbs(pen: Pen, all: Limb[]): void {
  for (const { line, width } of all)
    pen.wash(
      band(line, (share) => width * (1 - 0.4 * share)),
      INK,
    );
}

/** A leafless tree from the side. */
export function standingTree(pen: Pen, foot: Point, height: number): void {
  pen.at(foot, 0, () => inkLimbs(pen, limbs(pen, [0, 0], -TURN / 4, 100, 30)), height / 280);
}

/** A leafless tree from above, with frost along its boughs. */
export function bareTree(pen: Pen, at: Point, reach: number): void {
  const all = times(6, (bough) => limbs(pen, at, bough + pen.between(-0.3, 0.3), reach * 0.4, reach / 8)).flat();
  pen.glow(shift(at, 15, 20), reach, INK, 0.3);
  pen.group(`opacity="0.2" transform="translate(${reach / 8} ${reach / 6})"`, () => inkLimbs(pen, all));
  inkLimbs(pen, all);
  pen.shape(pen.lump(at, reach / 7), INK);
  for (const { line, width } of all)
    if (width > 6)
      pen.cut(
        line.map((point) => shift(point, -1, -2)),
        width / 4,
        "#b3a78c",
      );
}

/** A yew or a gorse bush: dark boughs, with the needles cut out in white. */
export function evergreen(pen: Pen, at: Point, reach: number): void {
  const bough = (center: Point, size: number, color: string): void => {
    const spikes = times(26, (step) =>
      toward(center, (TURN * step) / 26, size * (step % 2 ? 0.74 : pen.between(0.9, 1.15))),
    );
    pen.shape(spikes, color, 2.2);
    times(size / 4, () => {
      const angle = pen.between(2.4, 5.4);
      pen.flick(toward(center, angle, size * pen.between(0.15, 0.4)), angle, size * 0.45, 2.2, "#aeb08a");
    });
  };
  pen.shadow(pen.lump(at, reach * 0.95, reach * 0.95, 12), reach / 4);
  pen.wash(pen.lump(at, reach * 0.8), INK);
  const size = Math.min(reach / 2, 38);
  for (let ring = reach - size * 0.8; ring > size / 3; ring -= size * 0.9) {
    const count = Math.round((TURN * ring) / (size * 1.1));
    times(count, (step) => {
      const angle = (TURN * step) / count;
      bough(pen.near(toward(at, angle, ring), 6), size, Math.sin(angle + 0.8) > 0 ? "#2f382a" : "#48533a");
    });
  }
  bough(at, size, "#566145");
}

export function reeds(pen: Pen, at: Point): void {
  times(9, () => {
    const [foot, angle, length] = [pen.near(at, 20, 8), pen.between(-2, -1), pen.between(30, 62)];
    pen.flick(foot, angle, length, 5.5);
    pen.flick(foot, angle, length * 0.9, 2, "#cdbb85");
    if (pen.chance(0.4)) pen.flick(toward(foot, angle, length * 0.8), angle, 18, 7, "#3a2a1c");
  });
}

/** A black river with shingle banks, ice along its edges, and the current cut in white. */
export function river(pen: Pen, line: Point[], width: (share: number) => number): void {
  const edge = (more: number, rough: number): Point[] =>
    band(line, (share) => width(share) + more).map((point) => pen.near(point, rough));
  pen.wash(edge(150, 12), "#4f4633", 0.25);
  const shingle = edge(80, 9);
  pen.shape(shingle, "#b3a283", 3);
  pen.hatch(shingle, 10, 90, "#5d503b");
  pen.shape(edge(0, 6), "#d5dad0", 5);
  pen.shape(edge(-50, 12), "#647674", 2);
  for (const inset of [110, 180, 260]) pen.wash(edge(-inset, 9), "#1f2d31", 0.3);
  times(330, () => {
    const [side, start, phase] = [
      pen.between(-0.42, 0.42),
      Math.floor(pen.between(0, line.length - 4)),
      pen.between(0, 1),
    ];
    const flow = beside(line, (share) => side * width(share) + 8 * Math.sin(share * 55 + side * 9 + phase));
    pen.cut(
      flow.slice(start, start + pen.between(5, 11)),
      pen.between(1.5, 4),
      pen.tone([INK, INK, "#93a5a0", "#c9d1c6"]),
    );
  });
  for (const point of edge(45, 18)) if (pen.chance(0.6)) rock(pen, point, pen.between(4, 12));
}

/** Darkens a picture toward its edges, and rules a border around it. */
export function border(pen: Pen, { width, height }: Size): void {
  pen.add(
    `<radialGradient id="dusk" r="0.75"><stop offset="0.5" stop-color="${INK}" stop-opacity="0"/>` +
      `<stop offset="1" stop-color="${INK}" stop-opacity="0.55"/></radialGradient>` +
      `<rect width="${width}" height="${height}" fill="url(#dusk)" stroke="${INK}" stroke-width="28"/>` +
      `<rect x="8" y="8" width="${width - 16}" height="${height - 16}" fill="none" stroke="${BONE}" stroke-width="2"/>`,
  );
}
