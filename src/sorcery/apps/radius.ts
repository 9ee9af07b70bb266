import { isOnViewedScene } from "../../core/documents/tokens.ts";
import { inUnits } from "../../core/rules/distance.ts";
import { centerOf } from "../documents/placing.ts";
import type { SorceryActor } from "../documents/sorcery-actor.ts";
import type { Point } from "../rules/movement.ts";

const COLOR = 0x8f6bff;

/** Outlines what is within a radius of some points, as the scene's grid measures it. Only this user sees it. */
export function drawOutline(name: string, centers: Point[], radius: number | undefined): void {
  const layer = canvas.interface?.grid.addHighlightLayer(name);
  layer?.clear();
  if (!radius) return;
  for (const center of centers) {
    const outline = canvas.grid?.getCircle(center, radius).flatMap(({ x, y }) => [x, y]) ?? [];
    layer?.lineStyle(4, COLOR, 0.9).beginFill(COLOR, 0.12).drawPolygon(outline).endFill();
  }
}

/** An aid on the canvas that fails must not stop a roll. */
function onCanvas(draw: () => unknown): void {
  try {
    if (canvas.ready) draw();
  } catch (error) {
    console.warn(error);
  }
}

/** Shows the sorcery radius around a caster's tokens, until the function that it returns is called. */
export function showRadius(name: string, actor: SorceryActor): () => void {
  const draw = (): void =>
    onCanvas(() => {
      const centers = actor.tokens.filter(isOnViewedScene).map((token) => centerOf(token));
      drawOutline(name, centers, inUnits(actor.figures.radius, canvas.grid?.units ?? ""));
    });
  const hooks = (["canvasReady", "createToken", "updateToken", "deleteToken", "updateActor"] as const).map(
    (hook) => [hook, Hooks.on(hook, draw)] as const,
  );
  draw();
  return () => {
    for (const [hook, id] of hooks) Hooks.off(hook, id);
    onCanvas(() => canvas.interface?.grid.destroyHighlightLayer(name));
  };
}
