import { inUnits } from "./distance.ts";
import { type Text, text } from "./text.ts";

/** How each kind of light looks, in Foundry's terms. A token does not turn, so none of them is a cone. */
const LOOKS = {
  flame: { color: "#ff9a3c", alpha: 0.2, animation: { type: "torch", speed: 3, intensity: 3 } },
  lantern: { color: "#ffc877", alpha: 0.15, animation: { type: "torch", speed: 1, intensity: 1 } },
  electric: { color: "#e4eeff", alpha: 0.05, animation: { type: null, speed: 5, intensity: 5 } },
};

export const LIGHT_KINDS = Object.keys(LOOKS) as (keyof typeof LOOKS)[];

/** House: the light that an Item gives, if it has a kind. Its ranges are in feet. */
export interface Light {
  kind: keyof typeof LOOKS | "";
  bright: number;
  dim: number;
  lit: boolean;
}

const reachOf = ({ bright, dim }: Light): number => Math.max(bright, dim);

/** A token's light from the lit one that reaches farthest, or null. In units that are unknown, the feet are taken as they are. */
export function tokenLight(lights: Light[], units: string): object | null {
  const [best] = lights.filter(({ kind, lit }) => kind && lit).toSorted((a, b) => reachOf(b) - reachOf(a));
  if (!best?.kind) return null;
  const [bright, dim] = [best.bright, best.dim].map((feet) => inUnits(feet, units) ?? feet);
  return { bright, dim, angle: 360, negative: false, ...LOOKS[best.kind] };
}

export function lightFacts(light: Light): Text[] {
  return light.kind ? [text(`DFS.Light.${light.lit ? "lit" : "unlit"}`, { feet: reachOf(light) })] : [];
}
