/* A finger cannot hover. Holding it on a control shows the tooltip instead of clicking, and a tap shows any other. */

const HOLD_MS = 500;
const CONTROLS = "a, button, input, select, summary";

function tippedAt({ target }: Event): HTMLElement | null {
  const tipped = (target as HTMLElement).closest<HTMLElement>("[data-tooltip-text], [data-tooltip]");
  return tipped?.closest(".dfs, .dfs-link") ? tipped : null;
}

function listen<Type extends keyof DocumentEventMap>(
  type: Type,
  run: (event: DocumentEventMap[Type]) => unknown,
): void {
  document.addEventListener(type, run, { capture: true });
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function showTooltipsByTouch(): void {
  let tipped: HTMLElement | null = null;
  let isHeld = false;
  let isShown = false;
  let timer = 0;

  const show = (): void => {
    isShown = Boolean(tipped?.isConnected);
    if (tipped && isShown) game.tooltip.activate(tipped);
  };

  listen("pointerdown", (event) => {
    clearTimeout(timer);
    if (isShown) game.tooltip.deactivate();
    isHeld = isShown = false;
    tipped = event.pointerType === "touch" ? tippedAt(event) : null;
    if (!tipped) return;
    timer = window.setTimeout(() => {
      isHeld = true;
      show();
    }, HOLD_MS);
  });
  // The finger has begun to scroll or to drag.
  listen("pointercancel", () => clearTimeout(timer));
  listen("pointerup", ({ target }) => {
    clearTimeout(timer);
    // Foundry hides a tooltip as the finger leaves, so it is shown again after that.
    if (isHeld || !(target as HTMLElement).closest(CONTROLS)) timer = window.setTimeout(show);
  });
  // A click from the keyboard has no `detail`.
  listen("click", (event) => isHeld && event.detail > 0 && swallow(event));
  listen("contextmenu", (event) => tipped && swallow(event));
}
