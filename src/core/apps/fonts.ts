import { SYSTEM_ID } from "../system.ts";

/** By family, the files that the styles use too. A face is named after its weight and style. */
const FAMILIES = {
  "Alegreya Sans": ["400-normal", "400-italic", "700-normal"],
  "Grenze Gotisch": ["500-normal"],
  Oxanium: ["500-normal"],
  "Source Sans 3": ["400-normal", "700-normal"],
};

/** Offers both games' typefaces in Foundry's editors, for handouts. */
export function registerFonts(): void {
  for (const [family, faces] of Object.entries(FAMILIES)) {
    const fonts = faces.map((face) => {
      const [weight, style] = face.split("-");
      return {
        urls: [`systems/${SYSTEM_ID}/fonts/${family.toLowerCase().replaceAll(" ", "-")}-latin-${face}.woff2`],
        weight,
        style,
      };
    });
    CONFIG.fontDefinitions[family] ??= { editor: true, fonts };
  }
}
