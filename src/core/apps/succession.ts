/* The notice on the sheet of a character who is dead or broken. */
import { isSucceeded, needsSuccessor, successorOf } from "../documents/succession.ts";
import { clickActions } from "../reporting.ts";

interface Sheet {
  actor: Actor.Implementation;
  isEditable: boolean;
}

/** For `core/succession.hbs`. */
export function successionContext({ actor, isEditable }: Sheet): object | undefined {
  if (actor.isToken || !isSucceeded(actor))
    return isEditable && needsSuccessor(actor) ? { isOffered: true } : undefined;
  return { successor: successorOf(actor)?.name, canUndo: game.user.isGM && isEditable };
}

export const SUCCESSION_ACTIONS = clickActions<Sheet>({
  buildSuccessor: ({ actor }) => CONFIG.DFS.successors?.build(actor),
  undoSuccession: ({ actor }) => CONFIG.DFS.successors?.undo(actor),
});
