import type { Point } from "../documents/grid.ts";
import type { Scene } from "../documents/scene.ts";
import { h, parseHTML } from "../dom.ts";

export interface Circle extends Point {
  radius: number;
}

/** The map scales with the window, so its styles measure in `--px`, which is one pixel of the scene. */
export const px = (length: number): string => `calc(${length} * var(--px))`;

/** An element that covers a part of the scene. */
export function box(name: string, { x, y }: Point, width: number, height: number, style = ""): HTMLElement {
  return h("div", {
    class: name,
    style: `left:${px(x)};top:${px(y)};width:${px(width)};height:${px(height)};${style}`,
  });
}

/** The point of the scene under the pointer. */
export function pointAt(event: MouseEvent, scene: Scene): Point {
  const { left = 0, top = 0, width = 1 } = document.querySelector(".map-scene")?.getBoundingClientRect() ?? {};
  const scale = scene.dimensions.width / width;
  return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
}

/** An SVG that covers the whole scene and measures in its pixels. */
export function overlay(name: string, { dimensions: { width, height } }: Scene, content: string): Node {
  return parseHTML(`<svg class="${name}" aria-hidden="true" viewBox="0 0 ${width} ${height}">${content}</svg>`);
}
