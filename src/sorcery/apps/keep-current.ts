import { refillCards } from "../../core/apps/cards.ts";
import { onNewMinute } from "../../core/documents/world-time.ts";
import { reporting } from "../../core/reporting.ts";
import { followUp } from "../documents/answers.ts";
import { expireEffects } from "../documents/effect-expiry.ts";
import { forgetSpells, isSpell } from "../documents/spellbook.ts";
import { isActionCard } from "../models/action-card-model.ts";
import { lastingKeyOf } from "../models/chart-model.ts";
import { SorceryDialog } from "./dialog/sorcery-dialog.ts";
import { PlaySheet } from "./play-sheet.ts";

function redraw(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof PlaySheet || app instanceof SorceryDialog) void app.render();
  }
}

function redrawCasters(effect: ActiveEffect.Implementation): void {
  if (!lastingKeyOf(effect)) return;
  for (const app of foundry.applications.instances.values())
    if (app instanceof PlaySheet && app.actor !== effect.parent) void app.render();
}

function turnPassed({ combatants }: Combat.Implementation): void {
  redraw();
  refillCards(combatants.contents.flatMap(({ actor }) => actor?.uuid ?? []));
  void reporting(expireEffects);
}

/** Follows what changes a sorcerer without an update to it: answers, turns, time and the list of spells. */
export function keepCurrent(): void {
  Hooks.on("createChatMessage", (message, _options, userId) => {
    if (isActionCard(message) && userId !== game.userId) void reporting(() => followUp(message));
  });

  // A caster's sheet lists what its spells have left on others.
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, redrawCasters);
  }
  Hooks.on("updateWorldTime", () => void reporting(expireEffects));
  onNewMinute(redraw);
  // An Undo can bring back an effect whose time has run out meanwhile.
  Hooks.on("createActiveEffect", (effect: ActiveEffect.Implementation) => {
    if (lastingKeyOf(effect)) void reporting(() => expireEffects([effect.parent]));
  });
  for (const hook of ["createCombat", "updateCombat", "deleteCombat"] as const) Hooks.on(hook, turnPassed);
  for (const hook of ["createCombatant", "deleteCombatant"] as const) Hooks.on(hook, redraw);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item.Implementation) => {
      if (!isSpell(item) || item.actor) return;
      forgetSpells();
      redraw();
    });
  }
}
