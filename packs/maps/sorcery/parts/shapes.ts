/* SVG elements as strings. Every length is in pixels. */

export type Point = readonly [x: number, y: number];
export type Style = Record<string, string | number>;
export type Stop = readonly [offset: number, color: string, opacity?: number];

const short = (value: string | number): string | number => (typeof value === "number" ? +value.toFixed(3) : value);

export function tag(name: string, style: Style, ...children: string[]): string {
  // A shape's own opacity makes the renderer draw it on a layer apart, which is slow.
  const { opacity, ...rest } = style;
  const isFaded = opacity !== undefined && name !== "g";
  const written = isFaded ? { ...rest, "fill-opacity": opacity, "stroke-opacity": opacity } : style;
  const attributes = Object.entries(written).map(([key, value]) => ` ${key}="${short(value)}"`);
  return `<${name}${attributes.join("")}>${children.join("")}</${name}>`;
}

export const group = (style: Style, ...children: string[]): string => tag("g", style, ...children);

/** Draws its children around a point, turned by so many degrees. */
export const at = ([x, y]: Point, turn: number, ...children: string[]): string =>
  group({ transform: `translate(${x} ${y}) rotate(${turn})` }, ...children);

export const rect = (x: number, y: number, width: number, height: number, fill: string, style: Style = {}): string =>
  tag("rect", { x, y, width, height, fill, ...style });

export const circle = (cx: number, cy: number, r: number, fill: string, style: Style = {}): string =>
  tag("circle", { cx, cy, r, fill, ...style });

export const ellipse = (cx: number, cy: number, rx: number, ry: number, fill: string, style: Style = {}): string =>
  tag("ellipse", { cx, cy, rx, ry, fill, ...style });

export const shape = (d: string, fill: string, style: Style = {}): string => tag("path", { d, fill, ...style });

export const outline = (color: string, width: number): Style => ({ stroke: color, "stroke-width": width });

export const line = (d: string, color: string, width: number, style: Style = {}): string =>
  shape(d, "none", { ...outline(color, width), "stroke-linecap": "round", "stroke-linejoin": "round", ...style });

export const through = (points: readonly Point[]): string =>
  `M${points.map(([x, y]) => `${short(x)} ${short(y)}`).join("L")}`;

export const polygon = (points: readonly Point[], fill: string, style: Style = {}): string =>
  shape(`${through(points)}Z`, fill, style);

/** A line that glows. Wider, fainter copies stand in for a blur, which is slow. */
export const neon = (d: string, color: string, width: number): string =>
  [9, 6, 3.5].map((times) => line(d, color, width * times, { opacity: 0.08 })).join("") + line(d, color, width);

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const repeat = (count: number, draw: (index: number) => string): string => times(count, draw).join("");

const stopsOf = (stops: Stop[]): string[] =>
  stops.map(([offset, color, opacity = 1]) => tag("stop", { offset, "stop-color": color, "stop-opacity": opacity }));

export const downward = (id: string, ...stops: Stop[]): string =>
  tag("linearGradient", { id, x2: 0, y2: 1 }, ...stopsOf(stops));

export const rightward = (id: string, ...stops: Stop[]): string => tag("linearGradient", { id }, ...stopsOf(stops));

export const outward = (id: string, ...stops: Stop[]): string => tag("radialGradient", { id }, ...stopsOf(stops));

export const pattern = (id: string, width: number, height: number, ...children: string[]): string =>
  tag("pattern", { id, width, height, patternUnits: "userSpaceOnUse" }, ...children);

export const url = (id: string): string => `url(#${id})`;

/** Shows its children only inside a path. The id must be new to the picture. */
export const clipped = (id: string, d: string, ...children: string[]): string =>
  tag("clipPath", { id }, shape(d, "#000")) + group({ "clip-path": url(id) }, ...children);
