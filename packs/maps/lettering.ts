/** The games' faces, by the names of their `@fontsource` packages. The build knows no other font. */
export const FACES = ["grenze-gotisch", "alegreya-sans", "oxanium", "source-sans-3"] as const;

export interface Lettering {
  face: (typeof FACES)[number];
  /** In pixels. `y` is the baseline. */
  x: number;
  y: number;
  size: number;
  fill?: string;
  bold?: boolean;
  /** Only `alegreya-sans` and `source-sans-3` have italics. */
  italic?: boolean;
  anchor?: "start" | "middle" | "end";
  /** Pixels added between letters. */
  spacing?: number;
  /** Degrees clockwise, around `x` and `y`. */
  rotate?: number;
  /** The color of an outline behind the letters, which keeps them legible on a busy ground. */
  halo?: string;
  opacity?: number;
}

/** One line of text, as SVG. */
export function lettering(text: string, style: Lettering): string {
  const { face, x, y, size, fill = "#000", anchor = "start", spacing = 0, rotate = 0, opacity = 1 } = style;
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const font = `font-family="${face}" font-size="${size}" font-weight="${style.bold ? 700 : 400}" font-style="${style.italic ? "italic" : "normal"}"`;
  const halo = style.halo
    ? ` stroke="${style.halo}" stroke-width="${size / 5}" stroke-linejoin="round" paint-order="stroke"`
    : "";
  const place = `transform="translate(${x} ${y}) rotate(${rotate})" text-anchor="${anchor}" letter-spacing="${spacing}"`;
  return `<text ${place} ${font} fill="${fill}" opacity="${opacity}"${halo}>${escaped}</text>`;
}
