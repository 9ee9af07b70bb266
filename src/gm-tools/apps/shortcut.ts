/* What a hotbar macro calls. It names documents by UUID only, so renaming them changes nothing. */
import { presetOf } from "../../core/apps/action-buttons.ts";
import { openAction } from "../../core/apps/action-dialog.ts";
import { type Action, canTake, shortId } from "../../core/documents/action.ts";
import { linkedItem } from "../../core/documents/catalog.ts";
import { actorAt } from "../../core/documents/ledger-actor.ts";
import { knownOptions, oneOf } from "../../core/rules/input.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { STATS } from "../../dark-fantasy/rules/terms.ts";
import { pairOf } from "../../sorcery/rules/pool.ts";
import { type ActionCommand, optionsFor } from "../documents/commands.ts";

export interface Shortcut {
  actor: string;
  /** An action's id. The system's own go without their game, as in "defend". */
  action: string;
  stat?: string | undefined;
  cells?: string[] | undefined;
  /** The Item that the action uses, such as a spell or a weapon. */
  item?: string | undefined;
}

/** The actions that an actor can have on the hotbar. */
export function hotbarActions(actor: Actor.Implementation): Action[] {
  return Object.values(CONFIG.DFS.actions).filter(
    (action) => canTake(action, actor) && (action.img ?? action.button ?? action.item) !== undefined,
  );
}

/** A shortcut that has been read: who acts, and with which Item. */
export interface ShortcutCommand extends ActionCommand {
  actor: Actor.Implementation;
  item: Item.Implementation | undefined;
}

export async function readShortcut(shortcut: Shortcut): Promise<ShortcutCommand> {
  knownOptions(shortcut, ["actor", "action", "stat", "cells", "item"]);
  const actor = typeof shortcut.actor === "string" ? actorAt(shortcut.actor) : undefined;
  const item = await linkedItem(shortcut.item ?? "");
  if (!actor || (shortcut.item && !item)) throw new Refusal("TABLE.Why.gone");
  actor.requireOwner();

  const actions = hotbarActions(actor);
  if (actions.length === 0) throw new Refusal("TABLE.Why.noShortcut");
  const ids = actions.map(shortId);
  const action =
    actions.find(({ id }) => id === shortcut.action) ??
    (actions[ids.indexOf(oneOf(ids, shortcut.action, text("TABLE.Hotbar.action")))] as Action);
  const { stat, cells }: Pick<Shortcut, "stat" | "cells"> = optionsFor(action, shortcut);
  const settled = { stat: stat && oneOf(STATS, stat, text("DARK.Field.stat")), cells: cells && pairOf(cells) };
  return { actor, action, item, options: optionsFor(action, settled) };
}

/** Opens the dialog that the same button on the actor's sheet would. */
export async function runShortcut(shortcut: Shortcut): Promise<void> {
  const { actor, action, item, options } = await readShortcut(shortcut);
  return openAction(action.id, actor, presetOf(action, options, item));
}
