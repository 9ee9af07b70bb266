import { requireGM } from "../../core/documents/users.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import { draft } from "../rules/consequences/index.ts";

/** There is no backing out of an extended action, so only a GM cancels one. */
const endTask: SorceryAction<{ key: string; completed?: boolean }> = {
  id: "sorcery.endTask",
  game: "sorcery",
  name: "ACTION.Do.endTask.name",
  icon: "fa-hourglass-end",
  options: ["key", "completed"],

  prepare(actor, { key, completed = true }) {
    const { name, result, outcome, paused } = actor.requireTask(key);
    if (!completed) requireGM();
    if (completed && paused) throw new Refusal("ACTION.Why.paused");
    const subtitle = completed ? text("ACTION.Task.completed", { result }) : text("ACTION.Task.canceled");
    const drafts = [draft(actor.participant, "finish", { key, name }), ...(completed ? outcome : [])];
    return { plan: { title: name, subtitle }, drafts, bookkeeping: 1 };
  },
};

export default endTask;
