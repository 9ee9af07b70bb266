/* Finds who carries out a command, and opens the action's dialog for them. */
import { openAction } from "../../core/apps/action-dialog.ts";
import { pick } from "../../core/apps/dialogs.ts";
import { canTake } from "../../core/documents/action.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { type ActionCommand, canPerform, optionsFor, performerName } from "../documents/commands.ts";

interface CommandOpening {
  /** What the roll is for. */
  label: string;
  request?: ChatMessage.Implementation;
  /** Goes ahead at once, with every suggestion. */
  skip: boolean;
}

/** Without a scene there is no token layer. */
function selectedActors(): unknown[] {
  return canvas.ready ? (canvas.tokens?.controlled.map(({ actor }) => actor) ?? []) : [];
}

/** The selected token, else the user's character, else an actor they own. Among several, they are asked. */
export async function choosePerformer(
  command: ActionCommand,
  except: string[] = [],
): Promise<Actor.Implementation | undefined> {
  const fitting = (actors: unknown[]): Actor.Implementation[] =>
    [...new Set(actors)].filter((actor) => canPerform(command, actor)).filter(({ isOwner }) => isOwner);
  const places = [selectedActors(), [game.user.character], game.actors.contents].map(fitting);
  if (places.flat().length === 0) throw new Refusal("TABLE.Why.noPerformer", { who: performerName(command) });

  const actors = places
    .map((found) => found.filter(({ uuid }) => !except.includes(uuid)))
    .find((found) => found.length > 0);
  if (!actors) throw new Refusal("TABLE.Why.allAnswered");
  if (actors.length === 1) return actors[0];
  const uuid = await pick({
    title: text("TABLE.Link.who"),
    label: text("TABLE.Link.character"),
    action: text("TABLE.Link.continue"),
    choices: actors
      .toSorted((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner))
      .map((actor) => ({ value: actor.uuid, label: actor.tableName })),
  });
  return actors.find((actor) => actor.uuid === uuid);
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
    const targets = selectedActors().filter((actor) => canTake(action, actor));
    return openAction(action.id, undefined, { ...options, ...optionsFor(action, { label, targets }) }, { skip });
  }
  const actor = await choosePerformer(command);
  if (actor) await openCommand(command, actor, { label, skip });
}
