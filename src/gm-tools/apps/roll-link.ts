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
import { activateLink, control, element, icon, wrongLink } from "./link-element.ts";
import { followCommand } from "./open-command.ts";

/** Running text has room only for a Font Awesome icon, so an action with a picture shows dice. */
export function linkIcon({ icon }: Action): string {
  return iconContext(icon).fa ?? "fa-dice";
}

function drawLink([whole, source = "", typed = ""]: RegExpMatchArray): HTMLElement | null {
  const command = attempt(() => readCommand(source));
  // Without its slash, it may be any words in brackets.
  if (command instanceof Refusal) return /^\[\[\s*\//.test(whole) ? wrongLink(source, command) : null;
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

export function registerRollLinks(): void {
  const enricher = {
    id: `${SYSTEM_ID}-roll`,
    pattern: linkPattern(registeredLinks()),
    enricher: async (match: RegExpMatchArray) => drawLink(match),
    onRender: (wrapper: HTMLElement) => activateLink(wrapper, follow),
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}
