/* Foundry's `<prose-mirror>` shuts when it leaves the page, so a redraw must go around one that is open. */
import { reporting } from "../reporting.ts";

export type Subject = Actor.Implementation | Item.Implementation;

const OPEN = "prose-mirror.active";

/** The elements from a part's root down to one inside it. */
function pathTo(element: Element | null, root: Element): Element[] {
  return !element ? [] : element === root ? [root] : [...pathTo(element.parentElement, root), element];
}

/** Gives `kept` everything of `fresh`, except that its child on the way to the editor stays where it is. */
function refill(kept: Element, keptChild: Element, fresh: Element, freshChild: Element): void {
  for (const name of kept.getAttributeNames()) if (!fresh.hasAttribute(name)) kept.removeAttribute(name);
  for (const { name, value } of fresh.attributes) kept.setAttribute(name, value);
  for (const node of Array.from(kept.childNodes)) if (node !== keptChild) node.remove();
  const nodes: Node[] = [...fresh.childNodes];
  const index = nodes.indexOf(freshChild);
  keptChild.before(...nodes.slice(0, index));
  keptChild.after(...nodes.slice(index + 1));
}

/** Returns what redraws a part around its open editor, or nothing if it has none that the fresh part has too. */
export function aroundEditor(part: Element | undefined, fresh: Element): (() => void) | undefined {
  const editor = part?.querySelector(OPEN);
  if (!part || !editor) return undefined;
  const old = pathTo(editor, part);
  const next = pathTo(fresh.querySelector(`prose-mirror[name="${editor.getAttribute("name")}"]`), fresh);
  if (old.length !== next.length) return undefined;
  return () => {
    for (const [depth, kept] of old.entries()) {
      const [keptChild, freshParent, freshChild] = [old[depth + 1], next[depth], next[depth + 1]];
      if (keptChild && freshParent && freshChild) refill(kept, keptChild, freshParent, freshChild);
    }
  };
}

/** Saves the text of an editor that is about to go, and nothing else: the rest of the form may be stale. */
export function saveEditors(root: Element | undefined, subject: Subject | undefined): void {
  for (const { name, value } of root?.querySelectorAll<HTMLInputElement>(OPEN) ?? []) {
    if (subject?.isOwner && value !== foundry.utils.getProperty(subject._source, name))
      void reporting(() => (subject as Item.Implementation).update({ [name]: value } as object));
  }
}
