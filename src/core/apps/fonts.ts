/**
 * Offers both games' typefaces in Foundry's editors, for handouts. The styles declare their files, each for a range of
 * letters. Foundry would fetch every file that is listed here, whether or not any text needs it.
 */
export function registerFonts(): void {
  for (const family of ["Alegreya Sans", "Grenze Gotisch", "Oxanium", "Source Sans 3"])
    CONFIG.fontDefinitions[family] ??= { editor: true, fonts: [] };
}
