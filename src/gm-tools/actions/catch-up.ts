import type { Action } from "../../core/documents/action.ts";
import { timeOwedTo } from "../../core/documents/world-time.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { type Passage, timeResolver } from "../documents/time-plan.ts";

/** Moves world time to the end of a rest that a character has taken already. */
export default {
  id: "table.catchUp",
  game: "",
  resolver: timeResolver,
  name: "TABLE.Time.title",
  icon: "fa-clock",
  byGM: true,
  options: ["card"],

  prepare(_actor, { card }) {
    const seconds = card instanceof ChatMessage ? Math.ceil(timeOwedTo(card)) : 0;
    if (seconds === 0) throw new Refusal("TABLE.Time.caughtUp");
    return { title: text("TABLE.Time.title"), seconds, members: [] };
  },
} satisfies Action<undefined, { card: ChatMessage.Implementation }, Passage>;
