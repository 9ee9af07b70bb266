/* A command is the text of a roll link, such as "challenge might". It names an action in `CONFIG.DFS.actions`. */
import { type Action, actionAt, actionsOf, canTake, gameOf } from "../../core/documents/action.ts";
import { type Command, type Link, linkTo, parseCommand } from "../../core/rules/link.ts";
import { type Phrase, Refusal, text } from "../../core/rules/text.ts";

/** A command that has been read: its action, and the options that it settles. */
export interface ActionCommand {
  action: Action;
  options: object;
}

/** For each game, the links of the actions that have a verb of their own, then the game's link for all the others. */
export function registeredLinks(): Link<Command>[] {
  return Object.entries(CONFIG.DFS.games).flatMap(([id, { link }]) => [
    ...actionsOf(id).flatMap((action) => (action.link ? [linkTo(action.id, action.link)] : [])),
    link,
  ]);
}

export function readCommand(source: string): ActionCommand {
  const { action, options } = parseCommand(source, registeredLinks());
  return { action: actionAt(action), options };
}

export function commandName({ action, options }: ActionCommand): Phrase {
  return action.describe?.(options) ?? text(action.name);
}

/** Those of some options that have a value and that the action takes. It would refuse any other. */
export function optionsFor(action: Action, offered: object): object {
  const names = gameOf(action).optionsOf(action);
  return Object.fromEntries(Object.entries(offered).filter(([name, value]) => value && names.includes(name)));
}

export function canPerform({ action }: ActionCommand, actor: unknown): actor is Actor.Implementation {
  return canTake(action, actor) && !actor.pack;
}

export function requirePerformer(command: ActionCommand, actor: unknown): Actor.Implementation {
  if (canPerform(command, actor)) return actor;
  throw new Refusal(`TABLE.For.${gameOf(command.action).whoActs}.wrongActor`, { what: commandName(command) });
}
