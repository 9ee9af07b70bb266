import type { Side } from "../../src/core/rules/token-pictures.ts";

const INK = "#14110f";
const BONE = "#f1e9d4";

/** The corners of a shape around the origin. `steps` are one repeat of it, as its share of the turn and a radius. */
function outline(repeats: number, steps: [share: number, radius: number][]): string {
  const points = Array.from({ length: repeats }, (_, nth) =>
    steps.map(([share, radius]) => {
      const angle = (2 * Math.PI * (nth + share)) / repeats;
      return `${Math.round(radius * Math.sin(angle))},${Math.round(-radius * Math.cos(angle))}`;
    }),
  );
  return `<polygon id="rim" points="${points.flat().join(" ")}"/>`;
}

/** Smooth, notched and spiked, so that the sides differ without color. Each has a light and a dark tone, and a ground. */
const RIMS: Record<Side, { shape: string; tones: [string, string, string] }> = {
  friendly: { shape: `<circle id="rim" r="232"/>`, tones: ["#9fdcf5", "#2a76b5", "#1d3a55"] },
  neutral: {
    shape: outline(8, [
      [-0.3, 238],
      [0, 238],
      [0.3, 238],
      [0.35, 207],
      [0.65, 207],
    ]),
    tones: ["#f7dd8c", "#b07d1e", "#463919"],
  },
  hostile: {
    shape: outline(14, [
      [0, 243],
      [0.36, 205],
      [0.64, 205],
    ]),
    tones: ["#ff7f63", "#b01d1d", "#521915"],
  },
};

/** A glyph on a round token. The rim has a dark edge for light maps, and a pale one around that for dark maps. */
export function drawToken(body: string, side: Side): string {
  const { shape, tones } = RIMS[side];
  const [light, dark, ground] = tones;
  return (
    `<defs>${shape}<clipPath id="face"><circle r="178"/></clipPath>` +
    `<linearGradient id="metal" x2="0.5" y2="1"><stop stop-color="${light}"/><stop offset="1" stop-color="${dark}"/></linearGradient>` +
    `<radialGradient id="ground" cy="0.4" r="0.6"><stop stop-color="${ground}"/><stop offset="1" stop-color="${INK}"/></radialGradient></defs>` +
    `<g transform="translate(256 256)" stroke-linejoin="round">` +
    `<use href="#rim" stroke="${BONE}" stroke-opacity="0.4" stroke-width="25"/>` +
    `<use href="#rim" fill="url(#metal)" stroke="${INK}" stroke-width="16" paint-order="stroke"/>` +
    `<circle r="182" fill="url(#ground)" stroke="${INK}" stroke-width="10"/>` +
    `<g clip-path="url(#face)"><g transform="scale(0.59) translate(-256 -256)">${body.replaceAll("currentColor", BONE)}</g></g></g>`
  );
}
