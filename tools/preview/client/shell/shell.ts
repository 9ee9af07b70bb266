import { address } from "../address.ts";
import { closeTopWindow } from "../applications/application.ts";
import { activateContentLinks } from "../applications/text-editor.ts";
import { activateTooltips } from "../applications/tooltip.ts";
import { h, iconButton } from "../dom.ts";
import { game } from "../game.ts";
import { t } from "../i18n.ts";
import { ui } from "../ui.ts";
import { startChatLog } from "./chat-log.ts";
import { CombatTracker } from "./combat-tracker.ts";
import { CompendiumDirectory } from "./compendium-directory.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory, RollTableDirectory } from "./directory.ts";
import { Hotbar } from "./hotbar.ts";
import { activateKeybindings } from "./keybindings.ts";
import { SceneMap } from "./map.ts";
import { SceneNavigation } from "./navigation.ts";
import type { Panel } from "./panel.ts";
import { drawPaneBar } from "./panes.ts";
import { Settings } from "./settings-panel.ts";
import { TokenList } from "./token-list.ts";

function drawTabs(tabs: [symbol: string, panel: Panel][]): HTMLElement[] {
  const choose = (chosen: number): void => {
    buttons.forEach((button, index) => {
      button.ariaSelected = String(index === chosen);
      button.tabIndex = index === chosen ? 0 : -1;
    });
    panes.forEach((pane, index) => (pane.hidden = index !== chosen));
  };
  const buttons = tabs.map(([symbol, { id }], index) => {
    const keydown = ({ key }: KeyboardEvent) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const next = step ? buttons.at((index + step) % tabs.length) : undefined;
      next?.focus();
      next?.click();
    };
    return iconButton(symbol, t(`Tab.${id}`), () => choose(index), {
      role: "tab",
      "aria-controls": `${id}-tab`,
      keydown,
    });
  });
  const panes = tabs.map(([, { id }]) =>
    h("div", { id: `${id}-tab`, role: "tabpanel", "aria-label": t(`Tab.${id}`) }, h("section", { id })),
  );
  choose(0);
  return [h("div", { role: "tablist", "aria-label": t("Sidebar") }, ...buttons), ...panes];
}

export async function startShell(): Promise<void> {
  const tabs: [string, Panel][] = [
    ["user", new ActorDirectory("actors", "Actor")],
    ["suitcase", new ItemDirectory("items", "Item")],
    ["book-atlas", new CompendiumDirectory("compendium")],
    ["book-open", new JournalDirectory("journal", "JournalEntry")],
    ["table-list", new RollTableDirectory("tables", "RollTable")],
    ["shield-halved", new CombatTracker("combat")],
    ["gears", new Settings("settings")],
  ];
  const tokens = new TokenList("tokens");
  const hotbar = new Hotbar("hotbar");
  Object.assign(ui, { hotbar });
  const chat = h("aside", { id: "chat", "aria-label": t("Chat") }, h("section", { id: hotbar.id }));
  const stage = [new SceneNavigation("navigation"), new SceneMap("map")];
  document.title = `${game.system.title} · ${game.user.name} · v${address.core}`;
  document.body.prepend(
    h("aside", { id: "sidebar", "aria-label": t("Sidebar") }, ...drawTabs(tabs), h("section", { id: tokens.id })),
    h("main", { id: "stage" }, ...stage.map(({ id }) => h("section", { id }))),
    chat,
    drawPaneBar(),
  );
  activateTooltips();
  activateKeybindings();
  activateContentLinks();
  window.addEventListener("keydown", ({ key }) => key === "Escape" && closeTopWindow());
  const panels = [...tabs.map(([, panel]) => panel), ...stage, tokens, hotbar];
  await Promise.all([...panels.map((panel) => panel.render({ force: true })), startChatLog(chat)]);
}
