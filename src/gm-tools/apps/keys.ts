/* The system's keys, which each user can change in Configure Controls. */

import { focusTray } from "../../core/apps/tray.ts";
import { reporting } from "../../core/reporting.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { openEncounter } from "./encounter-window.ts";
import { openParty } from "./party-window.ts";

export function registerKeys(): void {
  const register = (id: string, config: object): void =>
    game.keybindings.register(SYSTEM_ID, id, { name: `DFS.Key.${id}.name`, hint: `DFS.Key.${id}.hint`, ...config });
  register("hotbar", { editable: [{ key: "KeyH" }] });
  register("tray", { editable: [{ key: "KeyY" }], onDown: focusTray });
  const forGM = (key: string, windowId: string, open: () => Promise<void>): object => ({
    editable: [{ key, modifiers: ["Shift"] }],
    restricted: true,
    onDown() {
      void reporting(async () => {
        await open();
        // Otherwise the window is at the far end of the page's Tab order.
        document.querySelector<HTMLElement>(`#${windowId} .dfs-parties`)?.focus();
      });
      return true;
    },
  });
  register("party", forGM("KeyP", "dfs-party", openParty));
  register("encounter", forGM("KeyO", "dfs-encounter", openEncounter));
}
