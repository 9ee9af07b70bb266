import { iconContext } from "../../core/apps/templates.ts";
import type { Action } from "../../core/documents/action.ts";
import { translate } from "../../core/language.ts";
import { reporting } from "../../core/reporting.ts";
import { NAME_LIMIT, tidy } from "../../core/rules/input.ts";
import { linkPattern } from "../../core/rules/link.ts";
import { attempt, Refusal, text } from "../../core/rules/text.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { commandName, readCommand, registeredLinks } from "../documents/commands.ts";
import { postRequest } from "../documents/requests.ts";
import { followCommand } from "./open-command.ts";

/** Running text has room only for a Font Awesome icon, so an action with a picture shows dice. */
export function linkIcon({ icon }: Action): string {
  return iconContext(icon).fa ?? "fa-dice";
}

function element(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const icon = (name: string): HTMLElement => element("i", { class: `fa-solid ${name}`, "aria-hidden": "true" });

/** Not a real button, because Foundry disables those in a journal that the reader cannot edit. */
function control(does: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  return element("a", { role: "button", tabindex: "0", "data-does": does, ...attributes }, ...children);
}

function drawLink([whole, source = "", typed = ""]: RegExpMatchArray): HTMLElement | null {
  const command = attempt(() => readCommand(source));
  if (command instanceof Refusal) {
    // Without its slash, it may be any words in brackets.
    if (!/^\[\[\s*\//.test(whole)) return null;
    const words = translate(text("TABLE.Link.wrong", { source: tidy(source), reason: command.message }));
    return element("span", { class: "dfs-link is-wrong" }, icon("fa-link-slash"), words);
  }
  const label = tidy(typed);
  const name = translate(commandName(command));
  const post = translate(text("TABLE.Link.post", { name: label || name }));
  const canPost = game.user.isGM && !command.action.byGM;
  return element(
    "span",
    { class: "dfs-link", "data-command": tidy(source), "data-label": label.slice(0, NAME_LIMIT) },
    control("roll", label ? { "data-tooltip-text": name } : {}, icon(linkIcon(command.action)), label || name),
    canPost ? control("post", { "aria-label": post, "data-tooltip-text": post }, icon("fa-bullhorn")) : "",
  );
}

function follow(pressed: HTMLElement, skip: boolean): Promise<void> {
  const { command = "", label = "" } = pressed.parentElement?.dataset ?? {};
  return reporting(() =>
    pressed.dataset.does === "post"
      ? postRequest(command, { label })
      : followCommand(readCommand(command), { label, skip }),
  );
}

/** Foundry may call this again for the same link, so it assigns its listeners. */
function activateLink(wrapper: HTMLElement): void {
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

export function registerRollLinks(): void {
  const enricher = {
    id: `${SYSTEM_ID}-roll`,
    pattern: linkPattern(registeredLinks()),
    enricher: async (match: RegExpMatchArray) => drawLink(match),
    onRender: activateLink,
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}
