import { registerCardMenu } from "./apps/card-menu.ts";
import { keepCardsCurrent } from "./apps/cards.ts";
import { keepEffectListsCurrent } from "./apps/effect-list.ts";
import { registerFonts } from "./apps/fonts.ts";
import { watchFormats } from "./apps/format-watch.ts";
import { claimKeys } from "./apps/keyboard.ts";
import { watchOrigin } from "./apps/origin.ts";
import { registerQuickMenu } from "./apps/quick-offers.ts";
import { keepGiftsCurrent } from "./apps/system-actor-sheet.ts";
import { registerPartials, registerTextHelper } from "./apps/templates.ts";
import { showTooltipsByTouch } from "./apps/touch-tooltips.ts";
import { keepTrayCurrent } from "./apps/tray.ts";
import { createConfig } from "./config.ts";
import { runQuickCombat } from "./documents/quick-combat.ts";
import { keepActorsInSync } from "./documents/status-sync.ts";
import { ActorByType } from "./documents/system-actor.ts";
import { SystemEffect } from "./documents/system-effect.ts";
import { SystemItem } from "./documents/system-item.ts";
import { SystemMessage } from "./documents/system-message.ts";
import { followWorldTime } from "./documents/timed-effects.ts";
import { keepEffectsOnItems } from "./effect-versions.ts";
import { keepTokensCurrent } from "./documents/token-hooks.ts";
import { models } from "./models/index.ts";
import { registerSettings } from "./settings.ts";

export function registerCore(): void {
  CONFIG.DFS = createConfig();
  CONFIG.Actor.documentClass = ActorByType;
  CONFIG.Item.documentClass = SystemItem;
  CONFIG.ChatMessage.documentClass = SystemMessage;
  CONFIG.ActiveEffect.documentClass = SystemEffect;
  keepEffectsOnItems();
  Object.assign(CONFIG.ChatMessage.dataModels, models.ChatMessage);

  registerSettings();
  registerQuickMenu();
  registerTextHelper();
  registerPartials(
    ["field", "consequences", "portrait", "limited", "editor", "item-head", "item-foot", "print"].map(
      (name) => `core/${name}`,
    ),
  );
  registerPartials([
    "core/active-effects",
    "core/totals",
    "core/quick-offers",
    "core/stance",
    "core/succession",
    "core/money",
    "core/goods",
  ]);

  registerFonts();
  keepCardsCurrent();
  keepTrayCurrent();
  keepGiftsCurrent();
  registerCardMenu();
  watchOrigin();
  keepEffectListsCurrent();
  claimKeys(document.body);
  showTooltipsByTouch();
  keepActorsInSync();
  followWorldTime();
  runQuickCombat();
  keepTokensCurrent();
  watchFormats();
}
