import { menuFor } from "../core/apps/settings-menu.ts";
import { redrawSheets } from "../core/settings.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { hideOtherGame } from "./apps/sidebar.ts";
import { openWelcome } from "./apps/welcome.ts";
import { openCheck } from "./check/check-window.ts";
import type { GameChoice } from "./games.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "dark-fantasy-sorcery.game": GameChoice;
    "dark-fantasy-sorcery.welcome": "asking" | "answered" | "closed";
  }
}

export function registerSettings(): void {
  game.settings.registerMenu(SYSTEM_ID, "openWelcome", {
    name: "TABLE.Setting.welcome.name",
    label: "TABLE.Setting.welcome.label",
    hint: "TABLE.Setting.welcome.hint",
    icon: "fa-solid fa-door-open",
    type: menuFor(openWelcome),
    restricted: true,
  });
  game.settings.registerMenu(SYSTEM_ID, "check", {
    name: "CHECK.title",
    label: "CHECK.open",
    hint: "CHECK.hint",
    icon: "fa-solid fa-stethoscope",
    type: menuFor(openCheck),
    restricted: true,
  });
  game.settings.register(SYSTEM_ID, "game", {
    name: "TABLE.Setting.game.name",
    hint: "TABLE.Setting.game.hint",
    scope: "world",
    config: true,
    type: String,
    choices: { both: "TABLE.Game.both", darkFantasy: "TABLE.Game.darkFantasy", sorcery: "TABLE.Game.sorcery" },
    default: "both",
    onChange() {
      hideOtherGame(document.body);
      redrawSheets();
    },
  });
  game.settings.register(SYSTEM_ID, "welcome", { scope: "world", config: false, type: String, default: "asking" });
}
