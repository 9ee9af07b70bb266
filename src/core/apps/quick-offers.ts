/* Where a user chooses how their characters take part in quick combat: on a card that prompts one, and in the settings. */

import { canTake } from "../documents/action.ts";
import { actorAt } from "../documents/ledger-actor.ts";
import {
  chosenModeOf,
  isQuickCombat,
  QUICK_MODES,
  quickCards,
  quickModeOf,
  setQuickMode,
} from "../documents/quick-combat.ts";
import { selectedActors } from "../documents/targets.ts";
import { isLeftToUser } from "../documents/users.ts";
import { choicesOf, type Field } from "../rules/field.ts";
import { Refusal, text } from "../rules/text.ts";
import { SYSTEM_ID } from "../system.ts";
import type { CardView } from "./card-view.ts";
import { ask } from "./dialogs.ts";
import { menuFor } from "./settings-menu.ts";

type AnyActor = Actor.Implementation;

/** The players' characters that a card is waiting for, and for which nothing has been chosen yet. */
export function quickOffers(card: ChatMessage.Implementation): { actor: string; name: string }[] {
  const asked = isQuickCombat() && card.card?.isValid ? (quickCards[card.type]?.asks?.(card) ?? []) : [];
  return asked
    .filter((actor) => actor.hasPlayerOwner && isLeftToUser(actor) && !game.user.isGM && !chosenModeOf(actor))
    .map(({ uuid, tableName }) => ({ actor: uuid, name: tableName }));
}

function hasInterrupts(actor: AnyActor): boolean {
  return Object.values(CONFIG.DFS.actions).some(
    (action) => action.options.includes("interrupt") && canTake(action, actor),
  );
}

function modeField(actor: AnyActor, index: number): Field {
  const modes = QUICK_MODES.filter((mode) => mode !== "stop" || hasInterrupts(actor));
  const choices = choicesOf(modes, (mode) => text(`DFS.Quick.Mode.${mode}`));
  return { type: "select", name: `mode${index}`, label: actor.tableName, value: quickModeOf(actor), choices };
}

async function chooseModes(actors: AnyActor[]): Promise<void> {
  if (!isQuickCombat()) throw new Refusal("DFS.Quick.isOff");
  if (actors.length === 0) throw new Refusal("DFS.Quick.nobody");
  const title = text("DFS.Setting.quickCombat.name");
  const chosen = await ask<Record<string, string>>(title, text("DFS.Quick.save"), actors.map(modeField));
  for (const [index, actor] of actors.entries()) {
    const mode = chosen?.[`mode${index}`];
    if (mode && mode !== chosenModeOf(actor)) await setQuickMode(actor, mode);
  }
}

/** The tokens that the user has selected, or else the players' characters that they own. */
function ownCharacters(): AnyActor[] {
  const selected = selectedActors();
  const played = game.actors.filter(({ isOwner, hasPlayerOwner }) => isOwner && hasPlayerOwner);
  return (selected.length > 0 ? selected : played).filter(({ type }) => type !== "container");
}

function actorOf({ dataset }: HTMLElement): AnyActor {
  const actor = actorAt(dataset.actor ?? "");
  if (!actor) throw new Refusal("DFS.Card.missing");
  return actor;
}

export const QUICK_ACTIONS: Required<CardView>["actions"] = {
  goQuick: (_card, button) => setQuickMode(actorOf(button), "quick"),
  chooseQuick: (_card, button) => chooseModes([actorOf(button)]),
};

export function registerQuickMenu(): void {
  game.settings.registerMenu(SYSTEM_ID, "quickModes", {
    name: "DFS.Quick.Menu.name",
    label: "DFS.Quick.Menu.label",
    hint: "DFS.Quick.Menu.hint",
    icon: "fa-solid fa-forward",
    type: menuFor(() => chooseModes(ownCharacters())),
    restricted: false,
  });
}
