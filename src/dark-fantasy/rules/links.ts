import { oneOf, wholeNumber } from "../../core/rules/input.ts";
import { actionNamed, type Command, type Link, numberIn, requireAction } from "../../core/rules/link.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { namedStat } from "./moves/talents.ts";
import { type Harm, HARM_LIMITS, HARMS, type Stat } from "./terms.ts";

/* Dark Fantasy's roll links: "challenge might", "move attack agility" and "harm stress". */

interface LinkedMove {
  id: string;
  name: string;
  options: readonly string[];
}

export const challengeLink: Link<{ stat?: Stat }> = {
  verb: "challenge",
  usage: "TABLE.Link.Usage.challenge",
  words: [0, 1],
  read: ({ words: [stat] }) => (stat ? { stat: namedStat(stat) } : {}),
};

/** A move's name may be followed by a Stat, if the move has that option. */
export function moveLink(moves: LinkedMove[]): Link<Command> {
  return {
    verb: "move",
    usage: "TABLE.Link.Usage.move",
    words: [1, 3],
    actions: () => moves,
    read({ words }) {
      const withStat = actionNamed(moves, words) ? undefined : actionNamed(moves, words.slice(0, -1));
      if (!withStat) return { action: requireAction(moves, words.join(" "), text("DARK.Field.move")).id, options: {} };
      if (!withStat.options.includes("stat")) throw new Refusal("TABLE.Link.noStat", { move: text(withStat.name) });
      return { action: withStat.id, options: { stat: namedStat(words.at(-1)) } };
    },
  };
}

export interface CountedHarm {
  harm: Harm;
  count?: number;
}

export function countedHarm({ harm, count = 1 }: { harm?: unknown; count?: unknown }): Required<CountedHarm> {
  return {
    harm: oneOf(HARMS, harm, text("DARK.Field.harm")),
    count: wholeNumber(count, HARM_LIMITS, text("DARK.ItemField.amount.label")),
  };
}

/** A harm, with a count before or after it if that is not 1. */
export function harmLink(verb: "harm" | "relieve"): Link<CountedHarm> {
  return {
    verb,
    usage: `DARK.Use.Usage.${verb}`,
    words: [1, 2],
    read({ words }) {
      const [harm, count = "1"] = /^[+-]?\d/.test(words[0] ?? "") ? words.toReversed() : words;
      return countedHarm({
        harm: harm === "wounds" ? "wound" : harm,
        count: numberIn(count, HARM_LIMITS, text("DARK.ItemField.amount.label")),
      });
    },
  };
}
