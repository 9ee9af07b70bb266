import { runKeybindings } from "../keybindings.ts";

/** What packages draw. The preview's own controls keep their keys. */
const FOREIGN = ".message-content, enriched-content, [data-application-part]";

/** The test that the types describe for `KeyboardManager#hasFocus`. */
function hasFocus(element: HTMLElement): boolean {
  const { keyboardFocus } = element.dataset;
  if (keyboardFocus !== undefined) return keyboardFocus !== "false";
  return element.isContentEditable || element.matches("input, select, textarea, form button");
}

/** Foundry binds Tab to cycling through tokens, so it goes nowhere from an element that Foundry sees as unfocused. */
export function activateKeybindings(): void {
  window.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab" && target instanceof HTMLElement && target.closest(FOREIGN) && !hasFocus(target)) {
      event.preventDefault();
    }
  });
  for (const type of ["keydown", "keyup"] as const) {
    window.addEventListener(type, (event) => {
      if (!(event.target instanceof HTMLElement && hasFocus(event.target))) runKeybindings(event);
    });
  }
}
