import { focusOn } from "../../core/apps/focus.ts";
import { SystemApplication } from "../../core/apps/system-application.ts";
import { registerPartials } from "../../core/apps/templates.ts";
import { enqueue } from "../../core/documents/queue.ts";
import { templatePath } from "../../core/system.ts";
import { clocks, registerClockSetting } from "../documents/clocks.ts";
import { gameInfo, isPlayed } from "../games.ts";
import { CLOCK_ACTIONS, clocksContext } from "./clock-list.ts";

/** The clocks that this user may see. Like the tray it has no frame, and it is there only while it has something to show. */
class ClockPanel extends SystemApplication(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    id: "dfs-clock-panel",
    tag: "aside",
    classes: ["dfs-clock-panel"],
    window: { frame: false, positioned: false },
    actions: CLOCK_ACTIONS,
  };

  static PARTS = { clocks: { template: templatePath("gm-tools/clock-panel"), scrollable: [""] } };

  protected override async _prepareContext(): Promise<object> {
    return { clocks: clocksContext(), isSorcery: !isPlayed(gameInfo("darkFantasy")) };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.ariaLabel = game.i18n.localize("TABLE.Clock.title");
  }
}

let panel: ClockPanel | undefined;
let drawn = "[]";

function refresh(): Promise<void> {
  return enqueue("clock panel", async () => {
    const [before, now] = [drawn, JSON.stringify(clocks.list())];
    drawn = now;
    if (now === before) return;
    panel ??= new ClockPanel();
    await (now === "[]" ? panel.close({ animate: false }) : panel.render({ force: true }));
  });
}

/** Takes the keyboard to a clock, which also lifts the panel above the windows. After a click, that is brief. */
export async function focusClock(id: string): Promise<void> {
  await refresh();
  if (panel?.rendered) focusOn(panel.element, `tick-${id}`)?.scrollIntoView({ block: "nearest" });
}

export function registerClocks(): void {
  registerPartials(["gm-tools/clocks"]);
  registerClockSetting(() => void refresh());
  Hooks.once("ready", () => void refresh());
}
