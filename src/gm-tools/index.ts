import { registerActions } from "../core/documents/action.ts";
import { Refusal } from "../core/rules/text.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { registerClockLinks } from "./apps/clock-link.ts";
import { registerClocks } from "./apps/clock-panel.ts";
import { openEncounter } from "./apps/encounter-window.ts";
import { offerShortcuts, receiveHotbarDrop } from "./apps/hotbar.ts";
import { registerKeys } from "./apps/keys.ts";
import { keepMacroNamesCurrent } from "./apps/macros.ts";
import { keepPartyCurrent, openParty } from "./apps/party-window.ts";
import { requestCard } from "./apps/request-card.ts";
import { registerRollLinks } from "./apps/roll-link.ts";
import { groupSettings } from "./apps/settings-groups.ts";
import { runShortcut } from "./apps/shortcut.ts";
import { addTrackerButton, arrangeSidebar } from "./apps/sidebar.ts";
import { registerSuccessors } from "./apps/successor-card.ts";
import { registerTimeCard } from "./apps/time-card.ts";
import { openWelcome } from "./apps/welcome.ts";
import { clocks } from "./documents/clocks.ts";
import { callDowntime } from "./documents/downtime.ts";
import { greetWithCharacter, handOut } from "./documents/hand-out.ts";
import { leaveLoot } from "./documents/loot.ts";
import { awardXp, passTime, startDay } from "./documents/party.ts";
import { createPerson } from "./documents/people.ts";
import { keepPlay } from "./documents/reimport.ts";
import { postRequest } from "./documents/requests.ts";
import { unplayedTypes } from "./games.ts";
import { models } from "./models/index.ts";
import { registerSettings } from "./settings.ts";
import { registerTrade } from "./trade.ts";

/** `docs/api.md` describes these. */
export const api = {
  request: postRequest,
  downtime: callDowntime,
  clocks,
  awardXp,
  startDay,
  passTime,
  handOut,
  createPerson,
  leaveLoot,
  shortcut: runShortcut,
  openParty,
  openEncounter,
  openWelcome,
  Refusal,
};

function registerHooks(): void {
  // Modules register their actions during `init`, and each may bring a verb of its own.
  Hooks.once("setup", registerRollLinks);
  Hooks.on("renderActorDirectory", (_directory, element) => arrangeSidebar(element));
  Hooks.on("renderCombatTracker", (_tracker, element) => addTrackerButton(element));
  Hooks.on("renderSettingsConfig", (_config, element) => groupSettings(element));
  Hooks.on("renderActorSheetV2", (sheet, element) => offerShortcuts(sheet.document, element));
  Hooks.on("hotbarDrop", ({ locked }, data, slot) => locked || receiveHotbarDrop(data, slot));
  keepMacroNamesCurrent();
  Hooks.on("preImportAdventure", (adventure, _options, toCreate, toUpdate) => keepPlay(adventure, toCreate, toUpdate));
  Hooks.on("updateUser", ({ isSelf }) => void (isSelf && greetWithCharacter()));
  Hooks.once("ready", () => {
    void greetWithCharacter();
    if (game.user.isGM && game.settings.get(SYSTEM_ID, "welcome") !== "closed") void openWelcome();
  });
}

export function registerGmTools(): void {
  Object.assign(CONFIG.ChatMessage.dataModels, models.ChatMessage);
  CONFIG.DFS.cardViews.request = requestCard;
  registerActions(import.meta.glob("./actions/*.ts", { eager: true }));
  registerTimeCard();
  registerTrade();
  registerClocks();
  registerClockLinks();
  registerSuccessors();
  keepPartyCurrent();
  CONFIG.DFS.hiddenTypes = unplayedTypes;
  registerSettings();
  registerKeys();
  registerHooks();
}
