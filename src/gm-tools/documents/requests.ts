import { listed } from "../../core/documents/members.ts";
import { perform } from "../../core/documents/perform.ts";
import { type Posting, postMessage } from "../../core/documents/posting.ts";
import { playersOf, requireGM } from "../../core/documents/users.ts";
import { knownOptions, quoted, shortName, tidy } from "../../core/rules/input.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { chosenPrivacy } from "../../core/versions.ts";
import { canPerform, commandName, optionsFor, readCommand, requirePerformer } from "./commands.ts";

export interface RequestOptions {
  /** Whom to ask. Without them, anyone may answer. */
  actors?: Actor.Implementation[] | undefined;
  /** What the roll is for. */
  label?: string | undefined;
}

export function labelOf({ label }: RequestOptions): string {
  return label ? shortName(label, text("ACTION.Field.label")) : "";
}

/** Posts a request that asks some actors. It reaches their players, unless `asked` names others. */
export function askActors(
  actors: Actor.Implementation[],
  { system, ...posting }: Pick<Posting, "system" | "summary" | "asked">,
): Promise<ChatMessage.Implementation> {
  const asked = actors.map(({ uuid, cardName }) => ({ actor: uuid, name: cardName }));
  return postMessage({
    type: "request",
    system: { asked, blindAnswers: chosenPrivacy() === "blind", ...system },
    asked: playersOf(actors),
    ...posting,
  });
}

/** A GM's action, such as a hazard, is taken at once, because its own card asks its targets to answer. */
export async function postRequest(source: string, options: RequestOptions = {}): Promise<ChatMessage.Implementation> {
  requireGM();
  knownOptions(options, ["actors", "label"]);
  if (typeof source !== "string") throw new Refusal("TABLE.Why.notCommand", { value: quoted(source) });
  const command = readCommand(source);
  const label = labelOf(options);
  const actors = options.actors && listed(options.actors).map((actor) => requirePerformer(command, actor));
  const { action } = command;
  if (action.byGM) {
    return perform(action.id, undefined, {
      ...command.options,
      ...optionsFor(action, { label, targets: actors ?? [] }),
    });
  }
  return askActors(actors ?? [], {
    system: { command: tidy(source), label, ...(action.isTaken && { blindAnswers: false }) },
    summary: commandName(command),
    asked: playersOf(actors ?? game.actors.filter((actor) => canPerform(command, actor))),
  });
}
