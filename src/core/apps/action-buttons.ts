import { type Action, actionAt } from "../documents/action.ts";
import { openAction } from "./action-dialog.ts";

/** What a button that opens an action says in its `data-` attributes. The hotbar reads the same. */
export interface ActionButton {
  perform?: string | undefined;
  stat?: string | undefined;
  /** Two cells of the chart, with a space between them. */
  cells?: string | undefined;
  /** The UUID of the Item that the action uses. */
  itemUuid?: string | undefined;
}

export function presetOf({ item: slot }: Action, given: object, item: unknown): object {
  const filled = Object.entries({ ...given, ...(slot && { [slot.option]: item }) });
  return Object.fromEntries(filled.filter(([, value]) => value));
}

/** Opens the action of a clicked button. Shift skips the dialog. */
export async function openButton(
  actor: Actor.Implementation,
  { perform: id = "", stat, itemUuid }: ActionButton,
  { shiftKey: skip }: MouseEvent,
): Promise<void> {
  const item = itemUuid && (await foundry.utils.fromUuid(itemUuid));
  return openAction(id, actor, presetOf(actionAt(id), { stat }, item), { skip });
}
