/* The Macro documents that hold shortcuts: making them, and keeping their names true. */
import { enqueue } from "../../core/documents/queue.ts";
import { translate } from "../../core/language.ts";
import { attempted, Refusal, text } from "../../core/rules/text.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { commandName } from "../documents/commands.ts";
import { readShortcut, type Shortcut, type ShortcutCommand } from "./shortcut.ts";

/** A flag holds the name that the system last gave a macro. Any other is the user's own. */
const givenName = (name: string): object => ({ [SYSTEM_ID]: { name } });

/** The script holds no name, and tells its user why if it cannot run. */
function scriptFor(shortcut: Shortcut): string {
  return [
    `await game.system.api.shortcut(${JSON.stringify(shortcut)})`,
    `  .catch(({ message }) => ui.notifications.warn("DFS.Error.refused", { format: { message } }));`,
  ].join("\n");
}

/** A macro that the user has written or rewritten holds none. */
function shortcutIn({ command }: Macro.Implementation): Shortcut | undefined {
  try {
    const shortcut = JSON.parse(/\((\{.*\})\)/.exec(command)?.[1] ?? "") as Shortcut;
    return scriptFor(shortcut) === command ? shortcut : undefined;
  } catch {
    return undefined;
  }
}

function nameOf(command: ShortcutCommand): string {
  const what = command.item?.name ?? commandName(command);
  return translate(text("DFS.Card.addressed", { who: command.actor.token?.name ?? command.actor.name, what }));
}

/** The user's macro for a shortcut, which is made if they have none. */
export async function macroFor(shortcut: Shortcut): Promise<Macro.Implementation> {
  const command = scriptFor(shortcut);
  const made = game.macros.find((other) => other.isAuthor && other.command === command);
  if (made) return made;

  const read = await readShortcut(shortcut);
  const { actor, action, options, item } = read;
  const img = (item ? item.img : typeof action.img === "function" ? action.img(options) : action.img) ?? actor.img;
  const name = nameOf(read);
  const macro = await Macro.implementation.create({ name, type: "script", img, command, flags: givenName(name) });
  if (!macro) throw new Refusal("DFS.Error.notSaved");
  return macro;
}

async function renameMacro(macro: Macro.Implementation): Promise<void> {
  const shortcut = shortcutIn(macro);
  const read = shortcut && (await attempted(readShortcut(shortcut)));
  if (!read || read instanceof Refusal) return;
  const name = nameOf(read);
  const given: unknown = foundry.utils.getProperty(macro, `flags.${SYSTEM_ID}.name`);
  // A macro without the flag gains it while its name is still the one that the system would give.
  if (given !== name && [given, name].includes(macro.name)) await macro.update({ name, flags: givenName(name) });
}

function renameMacros(): void {
  void enqueue("hotbar", () => Promise.all(game.macros.filter(({ isAuthor }) => isAuthor).map(renameMacro)));
}

/** Each user renames their own macros, and catches up on joining. */
export function keepMacroNamesCurrent(): void {
  Hooks.once("ready", renameMacros);
  for (const hook of ["updateActor", "updateItem", "updateToken"] as const) {
    Hooks.on(hook, (_document: unknown, changes: object) => {
      if ("name" in changes) renameMacros();
    });
  }
}
