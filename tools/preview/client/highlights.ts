import { strict } from "../common/strict.ts";
import { announce } from "./game.ts";

interface Shape {
  points: number[];
  stroke: string;
  fill: string;
  width: number;
}

const rgba = (color: number, alpha: number) =>
  `#${color.toString(16).padStart(6, "0")}${Math.round(alpha * 255)
    .toString(16)
    .padStart(2, "0")}`;

/** The few calls of PIXI's graphics that draw a polygon. */
class GridHighlight {
  shapes: Shape[] = [];

  style = { stroke: "none", fill: "none", width: 0 };

  clear(): this {
    this.shapes = [];
    announce("Scene");
    return this.lineStyle(0).endFill();
  }

  lineStyle(width: number, color = 0, alpha = 1): this {
    Object.assign(this.style, { width, stroke: rgba(color, alpha) });
    return this;
  }

  beginFill(color = 0, alpha = 1): this {
    this.style.fill = rgba(color, alpha);
    return this;
  }

  endFill(): this {
    this.style.fill = "none";
    return this;
  }

  drawPolygon(points: number[]): this {
    this.shapes.push({ ...this.style, points });
    announce("Scene");
    return this;
  }
}

/** They belong to the viewed scene, and go with it. */
export const highlightLayers = new Map<string, GridHighlight>();

export const gridLayer = strict("canvas.interface.grid", {
  addHighlightLayer(name: string): GridHighlight {
    const layer = highlightLayers.get(name) ?? strict("GridHighlight", new GridHighlight());
    highlightLayers.set(name, layer);
    return layer;
  },
  destroyHighlightLayer(name: string): void {
    highlightLayers.delete(name);
    announce("Scene");
  },
});
