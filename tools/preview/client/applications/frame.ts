import { clamp } from "../../common/primitives.ts";
import { closest, h, icon } from "../dom.ts";
import { t } from "../i18n.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

export interface Frame {
  header: HTMLElement;
  title: HTMLElement;
  content: HTMLElement;
}

const KEY_STEP = 20;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

/** Lets the pointer or the arrow keys change a window's box through a handle. */
function grip(handle: HTMLElement, element: HTMLElement, change: (from: DOMRect, x: number, y: number) => void): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || closest(start, ".header-control")) return;
    const from = element.getBoundingClientRect();
    const drag = new AbortController();
    const move = (event: PointerEvent) => change(from, event.clientX - start.clientX, event.clientY - start.clientY);
    handle.setPointerCapture(start.pointerId);
    handle.addEventListener("pointermove", move, { signal: drag.signal });
    handle.addEventListener("lostpointercapture", () => drag.abort(), { once: true });
  });
  handle.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (step) change(element.getBoundingClientRect(), ...step);
  });
}

export function buildFrame(element: HTMLElement, options: WindowOptions, place: (to: Position) => unknown): Frame {
  const title = h("h1", { class: "window-title", id: `${element.id}-window-title` });
  const close = {
    type: "button",
    class: "header-control icon",
    "data-action": "close",
    "aria-label": t("CloseWindow"),
  };
  const badge = options.icon && h("i", { class: `window-icon ${options.icon}`, "aria-hidden": "true" });
  const header = h("header", { class: "window-header" }, badge, title, h("button", close, icon("xmark")));
  const content = document.createElement(options.contentTag);
  content.classList.add("window-content", ...options.contentClasses);
  element.append(header, content);
  element.setAttribute("aria-labelledby", title.id);
  grip(header, element, (from, x, y) => place({ left: from.left + x, top: from.top + y }));
  if (options.resizable) {
    const handle = h("div", { class: "window-resize-handle", role: "button", tabindex: 0, "aria-label": t("Resize") });
    grip(handle, element, (from, x, y) => place({ width: from.width + x, height: from.height + y }));
    element.append(handle);
  }
  return { header, title, content };
}

/** Keeps the window on screen. A new one is centered between the sidebar and the chat. */
export function placeWindow(element: HTMLElement, position: Position): Position {
  for (const side of ["width", "height"] as const) {
    element.style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  }
  const { offsetWidth: width, offsetHeight: height } = element;
  const stage = (document.querySelector("#stage") ?? document.body).getBoundingClientRect();
  const left = clamp(position.left ?? stage.left + (stage.width - width) / 2, 0, Math.max(0, innerWidth - width));
  const top = clamp(position.top ?? (stage.height - height) / 2, 0, Math.max(0, innerHeight - height));
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}
