import { writeFileSync } from "node:fs";
import path from "node:path";
import { glyphNamed } from "./icons.ts";

const [WIDTH, HEIGHT] = [1600, 900];
const [BONE, CYAN] = ["#e8dfc8", "#8fecff"];

/** A glyph of some size, by its center. */
function glyph(name: string, x: number, y: number, size: number, color: string): string {
  const place = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 512})`;
  return `<g transform="${place}">${glyphNamed(name)?.replaceAll("currentColor", color)}</g>`;
}

/** An adventurer over a row of Inventory slots, two of which hold Wounds. */
function darkFantasy(): string {
  const slots = ["broadsword", "torch", "rope-coil", "bleeding-wound", "bleeding-wound"].map((name, index) => {
    const [x, isWound] = [168 + index * 116, name === "bleeding-wound"];
    const box = `<rect x="${x - 50}" y="640" width="100" height="100" fill="${isWound ? "#7d1b17" : "#1c1917"}" stroke="#76664f" stroke-width="3"/>`;
    return box + glyph(name, x, 690, 74, BONE);
  });
  return `<rect width="${WIDTH}" height="${HEIGHT}" fill="url(#ember)"/>${glyph("cowled", 400, 370, 440, BONE)}${slots.join("")}`;
}

/** A sorcerer's eye where two sets of waves cross, over a pool of dice. */
function sorcery(): string {
  const waves = [1110, 1290].flatMap((x) =>
    Array.from({ length: 22 }, (_, ring) => `<circle cx="${x}" cy="370" r="${(ring + 1) * 34}"/>`),
  );
  const dice = ["six", "three", "five", "two", "four"].map((face, index) =>
    glyph(`dice-six-faces-${face}`, 968 + index * 116, 690, 108, "#c4b0ff"),
  );
  return (
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="url(#aura)"/>` +
    `<g fill="none" stroke="${CYAN}" stroke-opacity="0.1" stroke-width="3">${waves.join("")}</g>` +
    `${glyph("third-eye", 1200, 370, 440, CYAN)}${dice.join("")}`
  );
}

function glow(id: string, x: number, inner: string, outer: string): string {
  const stops = `<stop stop-color="${inner}"/><stop offset="1" stop-color="${outer}"/>`;
  return `<radialGradient id="${id}" gradientUnits="userSpaceOnUse" cx="${x}" cy="370" r="600">${stops}</radialGradient>`;
}

/** The picture on Foundry's setup screen, which writes the title over it. */
export function emitCover(outDir: string): void {
  const content =
    `<defs>${glow("ember", 400, "#6b2a17", "#0f0d0b")}${glow("aura", 1200, "#35238c", "#070a17")}` +
    `<clipPath id="right"><path d="M860 0H${WIDTH}V${HEIGHT}H740z"/></clipPath></defs>` +
    `${darkFantasy()}<g clip-path="url(#right)">${sorcery()}</g>` +
    `<path d="M860 0L740 ${HEIGHT}" stroke="${BONE}" stroke-width="4"/>`;
  const size = `width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}"`;
  writeFileSync(path.join(outDir, "cover.svg"), `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>\n`);
}
