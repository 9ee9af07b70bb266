import "../styles/main.scss";
import { makeRoomForCard } from "./core/apps/cards.ts";
import { registerStatuses } from "./core/documents/statuses.ts";
import { registerCore } from "./core/index.ts";
import { registerDarkFantasy } from "./dark-fantasy/index.ts";
import { registerSorcery } from "./sorcery/index.ts";
import { api as darkFantasy } from "./dark-fantasy/api.ts";
import { registerWithBabele } from "./gm-tools/babele.ts";
import { api as gmTools, registerGmTools } from "./gm-tools/index.ts";
import { api as sorcery } from "./sorcery/api.ts";

const api = { ...darkFantasy, ...sorcery, ...gmTools, odds: { ...darkFantasy.odds, ...sorcery.odds } };

/** The type of `game.system.api`. */
export type SystemApi = typeof api;

// Modules load after the system, and may listen before `init`.
Hooks.on("renderChatMessageHTML", makeRoomForCard);
Hooks.once("babele.init", registerWithBabele);

Hooks.once("init", () => {
  registerCore();
  registerDarkFantasy();
  registerSorcery();
  registerGmTools();
  registerStatuses();
  Object.assign(game.system, { api });
});
