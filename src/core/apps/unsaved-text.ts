/* A card or a new turn can redraw a sheet while someone is typing on it. */

const BOXES = ":is(textarea, [type=text], [type=number])[name]";

/** Returns what runs a redraw and keeps the unsaved text. That redraw must restore the focus. */
export function watchUnsavedText(form: HTMLElement): (redraw: () => void) => void {
  let unsaved: HTMLInputElement | undefined;
  form.addEventListener("input", ({ target }) => {
    if ((target as HTMLElement).matches(BOXES)) unsaved = target as HTMLInputElement;
  });
  form.addEventListener("change", () => (unsaved = undefined));
  // A browser sends no `change` for text that a script has put back.
  form.addEventListener("focusout", () => unsaved?.dispatchEvent(new Event("change", { bubbles: true })));

  return (redraw) => {
    if (!unsaved) return redraw();
    const { name, value, selectionStart, selectionEnd, defaultValue } = unsaved;
    // Chrome would submit the stale form as it removes an edited box.
    unsaved.value = defaultValue;
    unsaved = undefined;
    redraw();
    const box = form.ownerDocument.activeElement as HTMLInputElement | null;
    if (box?.name !== name) return;
    unsaved = Object.assign(box, { value });
    if (selectionStart !== null) box.setSelectionRange(selectionStart, selectionEnd);
  };
}
