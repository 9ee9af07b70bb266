import { translate } from "../../core/language.ts";
import { reporting } from "../../core/reporting.ts";
import { tidy } from "../../core/rules/input.ts";
import { attempt, Refusal, text } from "../../core/rules/text.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { clockForLink } from "../documents/clocks.ts";
import { CLOCK_LINK, readClockLink } from "../rules/clocks.ts";
import { focusClock } from "./clock-panel.ts";
import { activateLink, control, element, icon, wrongLink } from "./link-element.ts";

/** A player reads only its words, which say nothing of whether the clock exists. */
function drawLink([, source = "", typed = ""]: RegExpMatchArray): HTMLElement {
  const link = attempt(() => readClockLink(source));
  if (link instanceof Refusal) return wrongLink(`clock ${source}`, link);
  const words = tidy(typed) || translate(text("TABLE.Clock.link", link));
  if (!game.user.isGM) return element("span", {}, words);
  const attributes = { "data-clock": source, "data-tooltip-text": translate(text("TABLE.Clock.linkHint", link)) };
  return element("span", { class: "dfs-link" }, control("clock", attributes, icon("fa-chart-pie"), words));
}

function follow({ dataset: { clock = "" } }: HTMLElement): Promise<void> {
  return reporting(async () => focusClock((await clockForLink(readClockLink(clock))).id));
}

export function registerClockLinks(): void {
  const enricher = {
    id: `${SYSTEM_ID}-clock`,
    pattern: CLOCK_LINK,
    enricher: async (match: RegExpMatchArray) => drawLink(match),
    onRender: (wrapper: HTMLElement) => activateLink(wrapper, follow),
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}
