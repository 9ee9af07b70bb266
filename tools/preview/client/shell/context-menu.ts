import { unavailable } from "../../common/generation.ts";
import type { Data } from "../../common/objects.ts";
import { clamp } from "../../common/primitives.ts";
import { address } from "../address.ts";
import { closest, h, parseHTML } from "../dom.ts";
import { label } from "../i18n.ts";

type Callback = (...details: unknown[]) => unknown;

const KEYS = { 13: ["name", "condition", "callback"], 14: ["label", "visible", "onClick"] } as const;

function drawEntry(entry: Data, target: HTMLElement, close: () => void): HTMLElement | null {
  const [name, condition, callback] = KEYS[address.core];
  const wrong = address.core === 13 ? !(name in entry) && "label" : KEYS[13].find((key) => key in entry);
  if (wrong) throw unavailable(`A context menu entry's "${wrong}"`);
  const test = entry[condition] ?? true;
  if (!(typeof test === "function" ? (test as Callback)(target) : test)) return null;
  const click = (event: Event) => {
    close();
    (entry[callback] as Callback)(...(address.core === 13 ? [target] : [event, target]));
  };
  const icon = typeof entry.icon === "string" && parseHTML(entry.icon);
  const button = h("button", { type: "button", role: "menuitem", click }, icon, label(String(entry[name])));
  return h("li", { class: "context-item", role: "none" }, button);
}

function open(entries: Data[], target: HTMLElement, x: number, y: number): void {
  const opener = document.activeElement as HTMLElement | null;
  const close = () => {
    menu.hidePopover();
    opener?.focus();
  };
  const keydown = (event: KeyboardEvent) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step && event.key !== "Escape" && event.key !== "Tab") return;
    event.preventDefault();
    event.stopPropagation();
    if (!step) return close();
    buttons.at((buttons.findIndex((button) => button === event.target) + step) % buttons.length)?.focus();
  };
  const focusout = ({ relatedTarget }: FocusEvent) => {
    if (!menu.contains(relatedTarget as Node | null)) setTimeout(() => menu.remove());
  };
  const items = entries.map((entry) => drawEntry(entry, target, close));
  const menu = h("menu", { id: "context-menu", role: "menu", popover: "manual", keydown, focusout }, ...items);
  const buttons = [...menu.querySelectorAll("button")];
  if (buttons.length === 0) return;
  document.body.append(menu);
  menu.showPopover();
  menu.style.left = `${clamp(x, 0, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${clamp(y, 0, innerHeight - menu.offsetHeight)}px`;
  buttons[0]?.focus();
}

/** A right click opens the menu, and so does the menu key or Shift+F10 on a control inside the target. */
export function bindContextMenu(container: HTMLElement, selector: string, entries: Data[]): void {
  const show = (event: Event, x: number, y: number) => {
    const target = closest(event, selector);
    if (!target) return;
    event.preventDefault();
    open(entries, target, x, y);
  };
  container.addEventListener("contextmenu", (event) => show(event, event.clientX, event.clientY));
  container.addEventListener("keydown", (event) => {
    if (event.key !== "ContextMenu" && !(event.key === "F10" && event.shiftKey)) return;
    const { left, bottom } = (event.target as Element).getBoundingClientRect();
    show(event, left, bottom);
  });
}
