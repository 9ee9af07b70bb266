import { type Drawing, SQUARE } from "../../../packs/maps/drawing.ts";
import { BuildError } from "../build-error.ts";
import type { Manifest } from "../manifest.ts";
import { loadDrawing, picturePath, thumbnailPath } from "../maps/drawings.ts";
import type { Entry, PackDocument } from "./entry.ts";
import { lightsOf, notesOf, type Stage, tokensOf, wallsOf } from "./placeables.ts";
import { mapping } from "./source.ts";

const [GRIDLESS, SQUARES] = [0, 1];

/** Makes each scene from its drawing. Its tokens and pins need the other entries, so those are complete by now. */
export async function completeScenes(
  entries: Entry[],
  { grid }: Manifest,
  load: (name: string, origin: string) => Promise<Drawing> = loadDrawing,
): Promise<Entry[]> {
  const scenes = entries.filter(({ documentName }) => documentName === "Scene");
  const complete = async (scene: Entry): Promise<Entry> => {
    if (!scenes.includes(scene)) return scene;
    const name = scene.document.drawing;
    if (typeof name !== "string") throw new BuildError(`${scene.origin}: it needs a drawing.`);
    const fellows = entries.filter(({ adventure }) => adventure === scene.adventure);
    const document = sceneOf({ scene, fellows, drawing: await load(name, scene.origin) }, name, grid);
    // One count for all Adventures keeps each one's scenes together in a world that has several.
    return { ...scene, document: { ...document, navOrder: scenes.indexOf(scene) } };
  };
  return Promise.all(entries.map(complete));
}

/** A scene in v13's shape, which v14's server migrates. */
function sceneOf(stage: Stage, picture: string, usualGrid: Manifest["grid"]): PackDocument {
  const { scene, drawing } = stage;
  const isMap = drawing.walls !== undefined;
  const { drawing: _, darkness = 0, globalLight = true, tokenVision = isMap, grid = {}, ...document } = scene.document;
  if (typeof darkness !== "number" || !(darkness >= 0 && darkness <= 1)) {
    throw new BuildError(`${scene.origin}: darkness must be a number from 0 to 1.`);
  }
  if (typeof globalLight !== "boolean" || typeof tokenVision !== "boolean") {
    throw new BuildError(`${scene.origin}: globalLight and tokenVision must be true or false.`);
  }
  if (isMap && (drawing.width % SQUARE || drawing.height % SQUARE)) {
    throw new BuildError(`${scene.origin}: a map's width and height must be multiples of ${SQUARE} pixels.`);
  }
  const scale = mapping(grid, ["distance", "units", "alpha", "color"], `${scene.origin}: grid`);
  return {
    ...document,
    active: false,
    navigation: true,
    background: { src: picturePath(picture) },
    thumb: thumbnailPath(picture),
    width: drawing.width,
    height: drawing.height,
    padding: 0,
    backgroundColor: "#14110f",
    grid: { type: isMap ? SQUARES : GRIDLESS, size: SQUARE, alpha: 0.15, ...usualGrid, ...scale },
    tokenVision,
    fog: { exploration: tokenVision },
    environment: { darknessLevel: darkness, globalLight: { enabled: globalLight } },
    walls: wallsOf(stage),
    lights: lightsOf(stage),
    tokens: tokensOf(stage),
    notes: notesOf(stage),
    ownership: { default: 0 },
  };
}
