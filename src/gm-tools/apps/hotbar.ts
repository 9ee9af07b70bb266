/* Turns a sheet's button, or an actor's Item, into a macro on the hotbar. */
import type { ActionButton } from "../../core/apps/action-buttons.ts";
import { shortId } from "../../core/documents/action.ts";
import { linkedItem } from "../../core/documents/catalog.ts";
import { actorAt } from "../../core/documents/ledger-actor.ts";
import { enqueue } from "../../core/documents/queue.ts";
import { SystemItem } from "../../core/documents/system-item.ts";
import { reporting } from "../../core/reporting.ts";
import { Refusal } from "../../core/rules/text.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { ENTRY_DRAG } from "../../dark-fantasy/apps/adventurer-sheet.ts";
import { findThing } from "../../dark-fantasy/apps/sheet-sections.ts";
import { Adventurer } from "../../dark-fantasy/documents/adventurer.ts";
import { optionsFor } from "../documents/commands.ts";
import { macroFor } from "./macros.ts";
import { hotbarActions, type Shortcut } from "./shortcut.ts";

/** What is sent to the hotbar: a button's `data-` attributes, with the UUID of its actor. */
interface Control extends ActionButton {
  actor?: string | undefined;
  /** One of the things in an adventurer's slots. */
  ref?: string | undefined;
}

const CONTROL_DRAG = "SheetControl";
const DRAGGABLE = "[data-perform]";
const SLOTS = 50;

/** A control that names no action gets the first one that can use its Item. */
async function shortcutFor(control: Control): Promise<Shortcut> {
  const actor = actorAt(control.actor ?? "");
  if (!actor) throw new Refusal("TABLE.Why.noShortcut");
  actor.requireOwner();
  const item =
    control.ref && actor instanceof Adventurer
      ? findThing(actor, control.ref)?.item
      : await linkedItem(control.itemUuid ?? "");
  const action = hotbarActions(actor).find((one) =>
    control.perform ? one.id === control.perform : item && one.item?.accepts(item),
  );
  if (!action || (control.itemUuid && !item)) throw new Refusal("TABLE.Why.noShortcut");

  const options = optionsFor(action, { stat: control.stat, cells: control.cells?.split(" ") });
  return { actor: actor.uuid, action: shortId(action), ...options, item: item?.uuid };
}

async function assignMacro(control: Control, slot: number | undefined): Promise<void> {
  const shortcut = await shortcutFor(control);
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("TABLE.Why.noScripts");
  const free = Array.from({ length: SLOTS }, (_, index) => index + 1).find(
    (one) => !game.macros.has(game.user.hotbar[one] ?? ""),
  );
  if (!slot && !free) throw new Refusal("TABLE.Why.hotbarFull");

  const macro = await macroFor(shortcut);
  await game.user.assignHotbarMacro(macro, slot ?? free);
  if (!slot) ui.notifications.info("TABLE.Hotbar.added", { format: { name: macro.name } });
}

/** Without a slot, it takes the first free one and says so. */
function addToHotbar(control: Control, slot?: number): void {
  void reporting(() => enqueue("hotbar", () => assignMacro(control, slot)));
}

const named = (modifiers: string[], code: string): string =>
  [...modifiers.toSorted(), code.replace(/^(Key|Digit)/, "")].join("+");

function keyName({ code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const held = Object.entries({ Control: ctrlKey || metaKey, Alt: altKey, Shift: shiftKey });
  return named(
    held.flatMap(([modifier, isHeld]) => (isHeld ? modifier : [])),
    code,
  );
}

/**
 * Lets a sheet's action buttons be dragged to the hotbar, or sent there with a key. Foundry runs no keybinding while a
 * form's button has the focus, so each button listens for itself.
 */
export function offerShortcuts(actor: Actor.Implementation, sheet: HTMLElement): void {
  if (!sheet.matches(".dfs") || !actor.isOwner || actor.pack) return;
  const keys = game.keybindings.get(SYSTEM_ID, "hotbar").map(({ key, modifiers }) => named(modifiers, key));
  for (const button of sheet.querySelectorAll<HTMLElement>(`${DRAGGABLE}, [data-action=select]`)) {
    const control = Object.assign({}, button.dataset, { type: CONTROL_DRAG, actor: actor.uuid });
    button.onkeydown = (event) => {
      if (event.repeat || !keys.includes(keyName(event))) return;
      event.stopPropagation();
      addToHotbar(control);
    };
    // What is selected is dragged by the sheet itself, to move it between slots.
    if (!button.matches(DRAGGABLE)) continue;
    button.draggable = true;
    button.ariaKeyShortcuts = keys.join(" ");
    button.ondragstart = (event) => {
      event.stopPropagation();
      event.dataTransfer?.setData("text/plain", JSON.stringify(control));
    };
  }
}

/** The control for a dropped Item, if an actor holds it and some action can use it. */
function controlForItem(uuid: string): Control | undefined {
  const found: unknown = !uuid.startsWith("Compendium.") && foundry.utils.fromUuidSync(uuid, { strict: false });
  const item = found instanceof SystemItem ? (found as Item.Implementation) : undefined;
  const isUsable = item?.actor && Object.values(CONFIG.DFS.actions).some((action) => action.item?.accepts(item));
  return isUsable ? { actor: item.actor.uuid, itemUuid: uuid } : undefined;
}

/** False takes the drop from Foundry, which would make a macro that only opens a sheet. */
export function receiveHotbarDrop(dropped: object, slot: number): boolean {
  const data: Control & { type?: string; uuid?: string } = dropped;
  const isControl = data.type === CONTROL_DRAG || data.type === ENTRY_DRAG;
  const control = isControl ? data : data.type === "Item" && data.uuid && controlForItem(data.uuid);
  if (control) addToHotbar(control, slot);
  return !control;
}
