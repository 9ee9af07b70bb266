/* The markup and the keys that every link in a journal has. */
import { translate } from "../../core/language.ts";
import { tidy } from "../../core/rules/input.ts";
import { type Refusal, text } from "../../core/rules/text.ts";

export function element(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const icon = (name: string): HTMLElement => element("i", { class: `fa-solid ${name}`, "aria-hidden": "true" });

/** Not a real button, because Foundry disables those in a journal that the reader cannot edit. */
export function control(does: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  return element("a", { role: "button", tabindex: "0", "data-does": does, ...attributes }, ...children);
}

export function wrongLink(source: string, { message: reason }: Refusal): HTMLElement {
  const words = translate(text("TABLE.Link.wrong", { source: tidy(source), reason }));
  return element("span", { class: "dfs-link is-wrong" }, icon("fa-link-slash"), words);
}

/** Foundry may call this again for the same link, so it assigns its listeners. */
export function activateLink(
  wrapper: HTMLElement,
  follow: (pressed: HTMLElement, shift: boolean) => Promise<void>,
): void {
  for (const pressed of wrapper.querySelectorAll<HTMLElement>(".dfs-link > [data-does]")) {
    pressed.onclick = ({ detail, shiftKey }) => void (detail < 2 && follow(pressed, shiftKey));
    pressed.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) void follow(pressed, event.shiftKey);
    };
  }
}
