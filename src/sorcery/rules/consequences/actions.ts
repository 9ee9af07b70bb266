import { blocked, certain, type ConsequenceType } from "../../../core/rules/consequence.ts";
import { having, isPhrase, isString, listOf, maybe, whole } from "../../../core/rules/shape.ts";
import { sum } from "../../../core/rules/tally.ts";
import { type Phrase, text } from "../../../core/rules/text.ts";
import { roundOf } from "../lasting.ts";
import type { Task } from "../plan.ts";
import { refsWhere, type SorceryState } from "./state.ts";

/** The key under which a click on an action pip is stored. */
export const BY_HAND = "hand";

/** Each spent action names its round, so a new round refreshes them without a write, and without a GM. */
export function spentNow({ spent, now }: Pick<SorceryState, "spent" | "now">): number {
  return sum(Object.values(spent).map(({ round, count }) => (round === roundOf(now) ? count : 0)));
}

export const isSameCard = (a: string, b: string): boolean => a.split("-")[0] === b.split("-")[0];

/** A count below 0 gives back some of the actions that the same card has spent. */
export const spend: ConsequenceType<SorceryState, { round: string; count?: number }> = {
  staysSpent: true,
  isBookkeeping: true,
  shape: having({ round: isString, count: maybe(whole()) }),
  describe: ({ count = 1 }) =>
    text(`ACTION.Consequence.${count < 0 ? "unspend" : "spend"}`, {
      count: Math.abs(count),
    }),

  choices(state, { round, count = 1 }, own) {
    const paid = sum(Object.entries(state.spent).map(([key, use]) => (isSameCard(key, own) ? use.count : 0)));
    const stale = refsWhere(state, "spent", (use, key) => key !== BY_HAND && use.round !== roundOf(state.now));
    return certain(text("ACTION.plain", { words: "" }), {
      records: { spent: { of: "", round, count: Math.max(count, 0 - paid) } },
      setAside: stale,
    });
  },
};

export const TASK_MEMBERS = {
  name: isPhrase,
  time: isString,
  result: whole(),
  outcome: listOf(having({ kind: isString })),
};

export const begin: ConsequenceType<SorceryState, Task> = {
  shape: having(TASK_MEMBERS),
  describe: ({ time }) => text(`ACTION.Consequence.${time ? "beginFor" : "begin"}`, { time }),
  choices: (_state, task) => certain(text("ACTION.Done.committed"), { records: { tasks: task } }),
};

export const finish: ConsequenceType<SorceryState, { key: string; name: Phrase }> = {
  isPrice: true,
  shape: having({ key: isString, name: isPhrase }),
  describe: ({ name }) => text("ACTION.Consequence.end", { names: name }),
  choices: ({ tasks }, { key }) =>
    tasks[key] ? certain(text("ACTION.Done.ended"), { setAside: [`tasks.${key}`] }) : blocked(text("ACTION.Why.ended")),
};
