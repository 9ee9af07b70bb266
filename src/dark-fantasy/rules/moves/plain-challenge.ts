import { hasDrawback } from "../challenge.ts";
import { draft } from "../consequences/index.ts";
import { challengeName, DRAWBACKS, HARMS } from "../terms.ts";
import type { Planner } from "./plan.ts";
import { namedStat } from "./talents.ts";

/** A Basic Challenge has no set Drawback, so it offers every harm and suggests none. */
export const plainChallenge: Planner = (_profile, input) => {
  const stat = input.stat ? namedStat(input.stat) : null;
  const harm = draft("harm", stat ? { harms: DRAWBACKS[stat] } : { harms: [...HARMS], open: true });
  return {
    title: challengeName(stat),
    glyph: stat ?? undefined,
    challenges: [
      {
        stat,
        resolve: ({ outcome }) => (hasDrawback(outcome) ? [harm] : []),
      },
    ],
  };
};
