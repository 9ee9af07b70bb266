import type { Scene } from "../documents/scene.ts";
import { overlay } from "./map-geometry.ts";
import { type Field, lightsOn, type Vision } from "./map-vision.ts";

/** Full darkness leaves this much of the picture hidden, so that a GM can still read it. */
const DEEPEST = 0.62;

/** Covers the scene, except where `holes` are painted black. */
const cover = (id: string, holes: string[], opacity = 1): string =>
  `<mask id="${id}"><rect width="100%" height="100%" fill="#fff"/>${holes.join("")}</mask>` +
  `<rect width="100%" height="100%" fill="#03030a" opacity="${opacity}" mask="url(#${id})"/>`;

const unseen = (id: string, fields: Field[] | null): string =>
  fields
    ? cover(
        id,
        fields.map((field) => `<polygon points="${field.outline()}"/>`),
      )
    : "";

/** The scene's darkness, each light's glow, and black over what the user cannot see. */
export function drawShade(scene: Scene, { lines, lit }: Vision): Node {
  const lights = lightsOn(scene).map((field, index) => {
    const { x, y, radius, light } = field;
    const points = field.outline();
    const bright = light.bright / Math.max(light.bright, light.dim);
    const fading = (id: string, color: string, attributes = "") =>
      `<radialGradient id="${id}" gradientUnits="userSpaceOnUse" cx="${x}" cy="${y}" r="${radius}">` +
      `<stop offset="${bright * 0.8}" stop-color="${color}"/><stop offset="1" stop-color="${color}" stop-opacity="0"/>` +
      `</radialGradient><polygon points="${points}" fill="url(#${id})" ${attributes}/>`;
    return {
      hole: fading(`map-hole-${index}`, "#000"),
      glow: fading(`map-glow-${index}`, light.color ?? "#fff", `class="map-light" opacity="${light.alpha * 0.4}"`),
    };
  });
  const darkness = cover(
    "map-dark",
    lights.map(({ hole }) => hole),
    scene.environment.darknessLevel * DEEPEST,
  );
  const glows = lights.map(({ glow }) => glow).join("");
  return overlay("map-shade", scene, darkness + glows + unseen("map-unlit", lit) + unseen("map-unseen", lines));
}
