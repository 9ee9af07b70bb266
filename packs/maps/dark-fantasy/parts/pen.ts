import rough from "roughjs";
import { band, curve, hull, mix, type Point, shift, times, toward, TURN } from "./geometry.ts";

export const INK = "#1b1613";
export const BONE = "#ebe1ca";
export const FROST = "#f6f0e0";
export const MOOR = "#bdb69a";
export const MUD = "#a08c6c";
export const STONES = ["#cfc7b4", "#bdb5a3", "#aaa393", "#dad2be"];
export const WOODS = ["#8d7150", "#9c805b", "#7d6346"];
export const BLOOD = "#8a1f1a";
export const FLAME = "#f0b64e";

const generator = rough.generator();
const trace = (line: Point[]): string => `M${line.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** Cuts a picture stroke by stroke, each over the last. The same seed gives the same picture. */
export class Pen {
  private readonly marks: string[] = [];

  constructor(private seed: number) {}

  /** A Lehmer generator. */
  between(least: number, most: number): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return least + ((most - least) * this.seed) / 2_147_483_647;
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  tone(tones: string[]): string {
    return tones[Math.floor(this.between(0, tones.length))] ?? INK;
  }

  near(point: Point, across: number, down = across): Point {
    return shift(point, this.between(-across, across), this.between(-down, down));
  }

  /** An uneven ring of corners. */
  lump([x, y]: Point, across: number, down = across, corners = 8): Point[] {
    return times(corners, (index) => {
      const angle = (TURN * (index + this.between(-0.3, 0.3))) / corners;
      const [dx, dy] = toward([0, 0], angle, this.between(0.8, 1.1));
      return [x + dx * across, y + dy * down];
    });
  }

  /** A lump with its corners rounded. */
  blot(center: Point, across: number, down = across): Point[] {
    const ring = this.lump(center, across, down, 11);
    return curve([...ring, ...ring.slice(0, 1)], 4);
  }

  add(svg: string): void {
    this.marks.push(svg);
  }

  /** Draws a group with some SVG attributes, such as an opacity. */
  group(attributes: string, draw: () => void): void {
    this.add(`<g ${attributes}>`);
    draw();
    this.add("</g>");
  }

  /** Draws with the origin moved to a point, turned by some degrees, and scaled. */
  at([x, y]: Point, degrees: number, draw: () => void, scale = 1): void {
    this.group(`transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})"`, draw);
  }

  inside(outline: Point[], draw: () => void): void {
    const id = `clip${this.marks.length}`;
    this.add(`<clipPath id="${id}"><path d="${trace(outline)}Z"/></clipPath>`);
    this.group(`clip-path="url(#${id})"`, draw);
  }

  wash(outline: Point[], color: string, opacity = 1): void {
    this.add(`<path d="${trace(outline)}Z" fill="${color}" fill-opacity="${opacity}"/>`);
  }

  line(line: Point[], width: number, color = INK): void {
    this.add(`<path d="${trace(line)}" fill="none" stroke="${color}" stroke-width="${width}"/>`);
  }

  /** A filled outline, whose inked edge is heavier on the side away from the light. */
  shape(outline: Point[], color: string, edge = 2.5): void {
    const uneven = outline.map((point) => this.near(point, edge / 3));
    const path = `d="${trace(uneven)}Z" stroke="${INK}" stroke-width="${edge}"`;
    this.add(
      `<path ${path} fill="${INK}" transform="translate(${edge / 2} ${edge * 0.7})"/><path ${path} fill="${color}"/>`,
    );
  }

  /** The mark of a gouge, which swells in the middle and ends in points. */
  cut(line: Point[], width: number, color = INK, opacity = 1): void {
    const smooth = line.length < 5 ? curve(line, 4) : line;
    this.wash(
      band(smooth, (share) => width * Math.sin(Math.PI * share) ** 0.7),
      color,
      opacity,
    );
  }

  /** A short, slightly bent cut. */
  flick(from: Point, angle: number, length: number, width: number, color = INK): void {
    const to = toward(from, angle, length);
    this.cut([from, this.near(mix(from, to, 0.5), Math.min(3, length / 12)), to], width, color);
  }

  hatch(outline: Point[], gap: number, degrees = -45, color = INK, width = 1.3): void {
    const seed = Math.ceil(this.between(0, 1e6));
    const style = { stroke: "none", fill: color, hachureGap: gap, hachureAngle: degrees, disableMultiStrokeFill: true };
    const drawing = generator.polygon(
      outline.map(([x, y]) => [x, y]),
      { ...style, seed, roughness: 0.9, bowing: 0.5 },
    );
    for (const { d } of generator.toPaths(drawing)) {
      this.add(`<path d="${d}" fill="none" stroke="${color}" stroke-width="${width}"/>`);
    }
  }

  /** What something of a height casts on the ground. The moon is at the upper left. */
  shadow(outline: Point[], height: number): void {
    const cast = hull([...outline, ...outline.map((point) => shift(point, height * 0.8, height))]);
    this.wash(cast, INK, 0.3);
    if (height > 12) this.hatch(cast, 8, 50);
  }

  /** A soft pool of color, which fades to nothing at its rim. */
  glow([x, y]: Point, across: number, color: string, opacity: number, down = across): void {
    const id = `glow${this.marks.length}`;
    const stop = (offset: number, share: number): string =>
      `<stop offset="${offset}" stop-color="${color}" stop-opacity="${opacity * share}"/>`;
    this.add(`<radialGradient id="${id}">${stop(0, 1)}${stop(0.5, 0.45)}${stop(1, 0)}</radialGradient>`);
    this.add(`<ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}" fill="url(#${id})"/>`);
  }

  get svg(): string {
    return `<g stroke-linejoin="round" stroke-linecap="round">${this.marks.join("")}</g>`;
  }
}
