import type { Data } from "../../common/objects.ts";
import { type Child, h, icon } from "../dom.ts";

interface Entry {
  name: string;
  img?: string | null;
}

export function byName(a: Entry, b: Entry): number {
  return a.name.localeCompare(b.name);
}

export function entryRow(
  { name, img }: Entry,
  open: () => unknown,
  dragData: Data | null,
  ...controls: Child[]
): HTMLElement {
  const dragstart = (event: DragEvent) => event.dataTransfer?.setData("text/plain", JSON.stringify(dragData));
  // `loading` must come before `src`, or the browser fetches the icons of every folded pack at start.
  const picture = img && h("img", { loading: "lazy", src: img, alt: "", draggable: "false" });
  const drag = dragData ? { draggable: "true", "data-uuid": String(dragData.uuid), dragstart } : {};
  const opener = h("button", { type: "button", class: "entry-name", click: open }, picture, h("span", {}, name));
  return h("li", { class: "directory-item", ...drag }, opener, ...controls);
}

export function list(rows: HTMLElement[]): HTMLElement {
  return h("ul", { class: "directory-list" }, ...rows);
}

export function group(name: string, symbol: string, open: boolean, ...content: Child[]): HTMLElement {
  return h("details", { open }, h("summary", {}, icon(symbol), name), ...content);
}

/** Nests rows under their folders. A folder with nothing to show is left out. */
export function folderTree(
  folders: Data[],
  rows: [folder: unknown, row: HTMLElement][],
  parent: unknown = null,
): HTMLElement[] {
  const isHere = (id: unknown) => (folders.some(({ _id }) => _id === id) ? id : null) === parent;
  const groups = folders
    .filter(({ folder }) => isHere(folder))
    .map(({ _id, name }) => ({ name: String(name), inside: folderTree(folders, rows, _id) }))
    .filter(({ inside }) => inside.length > 0)
    .sort(byName)
    .map(({ name, inside }) => h("li", { class: "folder" }, group(name, "folder", true, list(inside))));
  return [...groups, ...rows.filter(([folder]) => isHere(folder)).map(([, row]) => row)];
}
