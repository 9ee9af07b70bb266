import { nextLayer } from "../applications/application.ts";
import { h, icon } from "../dom.ts";
import { t } from "../i18n.ts";

const PANES = [
  { id: "sidebar", symbol: "bars", name: "Sidebar" },
  { id: "stage", symbol: "map", name: "Map" },
  { id: "chat", symbol: "comments", name: "Chat" },
];

/** The bar of a phone. The sidebar and the chat cover the windows that are open, and the map lies under them. */
export function drawPaneBar(): HTMLElement {
  const choose = (chosen: string): void => {
    document.body.dataset.pane = chosen;
    document.body.style.setProperty("--preview-pane-layer", String(nextLayer()));
    for (const button of buttons) button.ariaPressed = String(button.dataset.pane === chosen);
  };
  const buttons = PANES.map(({ id, symbol, name }) =>
    h("button", { type: "button", "data-pane": id, click: () => choose(id) }, icon(symbol), t(name)),
  );
  choose("stage");
  return h("nav", { id: "panes" }, ...buttons);
}
