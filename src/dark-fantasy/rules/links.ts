import { actionNamed, type Command, type Link, requireAction } from "../../core/rules/link.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { namedStat } from "./moves/talents.ts";
import type { Stat } from "./terms.ts";

/* Dark Fantasy's roll links: "challenge might" and "move attack agility". */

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
