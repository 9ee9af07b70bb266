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
  const forGM = (key: string, open: () => Promise<void>): object => ({
    editable: [{ key, modifiers: ["Shift"] }],
    restricted: true,
    onDown() {
      void reporting(open);
      return true;
    },
  });
  register("party", forGM("KeyP", openParty));
  register("encounter", forGM("KeyO", openEncounter));
}
