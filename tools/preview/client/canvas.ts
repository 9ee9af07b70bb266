import { strict } from "../common/strict.ts";
import type { Point } from "./documents/grid.ts";
import type { Scene } from "./documents/scene.ts";
import { announce, game, session } from "./game.ts";
import { gridLayer, highlightLayers } from "./highlights.ts";
import { Hooks } from "./hooks.ts";

const SCROLL_TIME = 2000;

/** Every scrolling text so far. Tests read it as the global `previewScrollingTexts`. */
export const scrollingTexts: { origin: Point; content: string; shown: boolean }[] = [];

async function createScrollingText(origin: Point, content: string, { duration = SCROLL_TIME } = {}): Promise<void> {
  const text = { origin, content, shown: true };
  scrollingTexts.push(text);
  announce("Scene");
  await new Promise((resolve) => setTimeout(resolve, duration));
  text.shown = false;
  announce("Scene");
}

/** The map and the token list stand in for what Foundry draws. */
export const canvas = strict("canvas", {
  get ready() {
    return session.viewed !== null;
  },
  get scene() {
    return session.viewed;
  },
  get grid() {
    return session.viewed?.grid ?? null;
  },
  get dimensions() {
    return session.viewed?.dimensions ?? null;
  },
  tokens: strict("canvas.tokens", {
    get controlled() {
      return [...session.controlled];
    },
    get placeables() {
      return session.viewed?.tokens.contents.flatMap(({ object }) => object ?? []) ?? [];
    },
    get: (id: string) => session.viewed?.tokens.get(id)?.object,
  }),
  interface: strict("canvas.interface", { createScrollingText, grid: gridLayer }),
});

/** Leaving a scene drops the selection and the targets on it. */
export function viewScene(scene: Scene | null): void {
  if (scene === session.viewed) return;
  if (session.viewed) Hooks.callAll("canvasTearDown", canvas);
  for (const token of [...session.controlled, ...game.user.targets]) token._letGo();
  highlightLayers.clear();
  session.viewed = scene;
  if (scene) Hooks.callAll("canvasReady", canvas);
  announce("Scene");
}
