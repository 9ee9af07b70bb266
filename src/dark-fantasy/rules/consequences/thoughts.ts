import { certain, type Change, type ConsequenceType, type Option } from "../../../core/rules/consequence.ts";
import { among, having, isString } from "../../../core/rules/shape.ts";
import { text } from "../../../core/rules/text.ts";
import type { Character, Records } from "../character.ts";
import { type Entry, ENTRY_KINDS, type Psyche, sameThought, type Thought } from "../psyche.ts";
import { isMindHarm } from "../terms.ts";

/** The entries that could make room, in the order to suggest them: spare copies, then the daily trait, then the oldest. */
export function clearable({ slots, entries }: Psyche): { entry: Entry; slot: number }[] {
  const rank = (entry: Entry): number =>
    entries.some((other) => other !== entry && sameThought(entry, other)) ? 0 : entry.kind === "trait" ? 1 : 2;
  return slots
    .flatMap((entry, slot) => (entry && !isMindHarm(entry.kind) ? [{ entry, slot }] : []))
    .toSorted((a, b) => rank(a.entry) - rank(b.entry) || a.entry.claim - b.entry.claim);
}

const isThought = having({
  kind: among(ENTRY_KINDS.filter((kind) => !isMindHarm(kind))),
  name: isString,
  source: isString,
});

export interface RememberData {
  thought: Thought;
  /** The Psyche may hold it more than once. */
  copies?: boolean;
}

export const remember: ConsequenceType<Character, RememberData> = {
  shape: having({ thought: isThought }),
  describe: ({ thought: { kind, name } }) =>
    text(`DARK.Consequence.${kind === "trait" || kind === "quarry" ? kind : "remember"}`, { name }),

  choices({ psyche, nextClaim: claim }, { thought, copies }) {
    const { name } = thought;
    const taking = (slot: number, cleared: Entry[] = []): Change => ({
      records: { psyche: { ...thought, slot, claim } } satisfies Records,
      setAside: cleared.map(({ key }) => `psyche.${key}`),
    });

    // There is one daily trait and one quarry at a time.
    const single = thought.kind === "trait" || thought.kind === "quarry";
    const replaced = single ? psyche.entries.filter(({ kind }) => kind === thought.kind) : [];
    const vacated = psyche.slots.findIndex((entry) => entry && replaced.includes(entry));
    const previous = replaced.map((entry) => entry.name);
    const note = text(`DARK.Memory.${previous.join() === name ? "stays" : "replaced"}`, { name, previous });
    if (vacated >= 0) return certain(note, taking(vacated, replaced));

    if (!single && !copies && psyche.entries.some((entry) => sameThought(entry, thought))) {
      return certain(text("DARK.Memory.held", { name }));
    }
    const slot = psyche.slots.indexOf(null);
    if (slot >= 0) return certain(text("DARK.Memory.added", { name, slot: slot + 1 }), taking(slot, replaced));

    const swaps = clearable(psyche)
      .filter(({ entry }) => !sameThought(entry, thought))
      .map(({ entry, slot: its }): Option => ({
        id: entry.key,
        action: text("DARK.Memory.swap"),
        detail: text("DARK.Landing.clear.detail", { name: entry.name }),
        note: text("DARK.Memory.replaced", { name, previous: entry.name }),
        change: taking(its, [entry, ...replaced]),
      }));
    if (swaps.length === 0) return certain(text("DARK.Memory.noRoom", { name }));
    const pass: Option = { id: "pass", action: text("DARK.Memory.pass"), note: text("DARK.Memory.passed"), change: {} };
    // A quarry has given its die already, so it must take its slot.
    const options = thought.kind === "quarry" ? swaps : [...swaps, pass];
    return { choice: "suggested", options, hint: text("DARK.Landing.clear.hint") };
  },
};

export interface ForgetData {
  /** The entry to clear. Another copy of the same thought serves if it has gone. */
  key: string;
  thought: Thought;
  optional?: boolean;
}

export const forget: ConsequenceType<Character, ForgetData> = {
  shape: having({ key: isString, thought: isThought }),
  describe: ({ thought: { kind, name } }) =>
    text(`DARK.Consequence.${kind === "quarry" ? "endHunt" : "forget"}`, { name }),

  choices({ psyche: { entries } }, { key, thought, optional }) {
    const { name } = thought;
    const entry = entries.find((other) => other.key === key) ?? entries.find((other) => sameThought(other, thought));
    const choices = entry
      ? certain(text("DARK.Memory.forgotten", { name }), { setAside: [`psyche.${entry.key}`] })
      : certain(text("DARK.Memory.gone", { name }));
    return { ...choices, choice: optional ? "suggested" : "none" };
  },
};
