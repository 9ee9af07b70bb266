/* Finds who carries out a command, and opens the action's dialog for them. */
import { openAction } from "../../core/apps/action-dialog.ts";
import { pick } from "../../core/apps/dialogs.ts";
import { canTake } from "../../core/documents/action.ts";
import { isLedgerActor } from "../../core/documents/ledger-actor.ts";
import { candidates, selectedActors } from "../../core/documents/targets.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { gameOf } from "../../core/documents/action.ts";
import { type ActionCommand, canPerform, optionsFor } from "../documents/commands.ts";
import { downtimeActions } from "../documents/downtime.ts";

interface CommandOpening {
  /** What the roll is for. */
  label: string;
  request?: ChatMessage.Implementation;
  /** Goes ahead at once, with every suggestion. */
  skip: boolean;
}

/**
 * The selected token, else the user's character, else an actor they own. Among several, they are asked. With
 * `offersOthers`, their other living characters are offered after their own.
 */
export async function choosePerformer(
  command: ActionCommand,
  { except = [], offersOthers = false }: { except?: string[]; offersOthers?: boolean } = {},
): Promise<Actor.Implementation | undefined> {
  const isFit = (actor: unknown): actor is Actor.Implementation => canPerform(command, actor) && actor.isOwner;
  const owned = game.actors.contents.toSorted((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner));
  const { character } = game.user;
  const others = owned.filter(
    ({ type, statuses }) => offersOthers && type === character?.type && !statuses.has("dead"),
  );
  const places = [selectedActors(), [character, ...others], owned].map((among) => candidates(isFit, { among }));
  if (places.flat().length === 0) throw new Refusal(`TABLE.For.${gameOf(command.action).whoActs}.noPerformer`);
  const choices = places
    .map((found) => found.filter(({ value }) => !except.includes(value)))
    .find((found) => found.length > 0);
  if (!choices) throw new Refusal("TABLE.Why.allAnswered");
  if (choices.length === 1) return choices[0]?.actor;
  const uuid = await pick({
    title: text("TABLE.Link.who"),
    label: text("TABLE.Link.character"),
    action: text("TABLE.Link.continue"),
    choices,
  });
  return choices.find(({ value }) => value === uuid)?.actor;
}

/** Asks which action an actor takes in downtime. */
export async function chooseDowntime(actor: unknown): Promise<ActionCommand | undefined> {
  if (!isLedgerActor(actor)) throw new Refusal("DFS.Card.missing");
  const actions = downtimeActions(actor);
  const picked = await pick({
    title: text("TABLE.Downtime.name"),
    label: text("TABLE.Downtime.question", { name: actor.tableName }),
    action: text("TABLE.Link.continue"),
    choices: actions.map(({ id, name }) => ({ value: id, label: text(name) })),
  });
  const action = actions.find(({ id }) => id === picked);
  return action && { action, options: {} };
}

/** The actor must be able to perform the command. */
export function openCommand(
  { action, options }: ActionCommand,
  actor: Actor.Implementation,
  { label, request, skip }: CommandOpening,
): Promise<void> {
  const preset = { ...options, ...optionsFor(action, { label }), ...(request && { request }) };
  return openAction(action.id, actor, preset, { skip });
}

/** What a click on a roll link does. A GM's own action starts with the selected tokens as its targets. */
export async function followCommand(command: ActionCommand, { label, skip }: CommandOpening): Promise<void> {
  const { action, options } = command;
  if (action.byGM && game.user.isGM) {
    const selected = selectedActors().filter((actor) => canTake(action, actor));
    const targets = selected.length > 0 && selected;
    return openAction(action.id, undefined, { ...options, ...optionsFor(action, { label, targets }) }, { skip });
  }
  const actor = await choosePerformer(command);
  if (actor) await openCommand(command, actor, { label, skip });
}
