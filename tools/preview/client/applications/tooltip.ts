import { clamp } from "../../common/primitives.ts";
import { strict } from "../../common/strict.ts";
import { cleanHTML, closest, h, parseHTML } from "../dom.ts";
import { label } from "../i18n.ts";

const DELAY = 500;
const GAP = 6;

const bubble = h("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
let timer: number | undefined;

function deactivate(): void {
  window.clearTimeout(timer);
  bubble.hidePopover();
}

function activate(target: HTMLElement): void {
  deactivate();
  const { tooltipText, tooltip: key = "" } = target.dataset;
  const content = tooltipText ?? (key ? parseHTML(cleanHTML(label(key))) : target.ariaLabel);
  if (!content || !target.isConnected) return;
  bubble.replaceChildren(content);
  bubble.showPopover();
  const box = target.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const top = box.top > height + GAP ? box.top - height - GAP : box.bottom + GAP;
  const left = clamp(box.left + (box.width - width) / 2, GAP, innerWidth - width - GAP);
  Object.assign(bubble.style, { left: `${left}px`, top: `${top}px` });
}

export const tooltip = strict("game.tooltip", { activate, deactivate });

/** By itself a finger shows no tooltip, and lifting it hides one. */
export function activateTooltips(): void {
  document.body.append(bubble);
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, deactivate);
  document.addEventListener("pointerout", ({ pointerType }) => {
    if (pointerType === "touch") deactivate();
  });
  document.addEventListener("pointerover", (event) => {
    deactivate();
    const target = event.pointerType !== "touch" && closest(event, "[data-tooltip-text], [data-tooltip]");
    if (target) timer = window.setTimeout(activate, DELAY, target);
  });
}
