/* A card or a new turn can redraw a sheet while someone is typing on it. */
import { reporting } from "../reporting.ts";

export type Subject = Actor.Implementation | Item.Implementation;

const BOXES = ":is(textarea, [type=text], [type=number])[name]";

/** An open editor cannot be carried over, so its text alone is saved: the rest of the form is stale by now. */
function saveEditors(form: HTMLElement, subject: Subject): void {
  for (const { name, value } of form.querySelectorAll<HTMLInputElement>("prose-mirror.active")) {
    if (subject.isOwner && value !== foundry.utils.getProperty(subject._source, name))
      void reporting(() => (subject as Item.Implementation).update({ [name]: value } as object));
  }
}

/** Returns what runs a redraw and keeps the unsaved text. That redraw must restore the focus. */
export function watchUnsavedText(form: HTMLElement, subject: Subject): (redraw: () => void) => void {
  let unsaved: HTMLInputElement | undefined;
  form.addEventListener("input", ({ target }) => {
    if ((target as HTMLElement).matches(BOXES)) unsaved = target as HTMLInputElement;
  });
  form.addEventListener("change", () => (unsaved = undefined));
  // A browser sends no `change` for text that a script has put back.
  form.addEventListener("focusout", () => unsaved?.dispatchEvent(new Event("change", { bubbles: true })));

  return (redraw) => {
    saveEditors(form, subject);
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
