import { certain, type Change, type ConsequenceType } from "../../../core/rules/consequence.ts";
import { among, having } from "../../../core/rules/shape.ts";
import { text } from "../../../core/rules/text.ts";

export interface FoeData {
  /** The Wounds it has taken. */
  tally: number;
  max: number;
}

export interface FoeWoundsData {
  amount: 1 | -1;
}

const DELTAS = "wounds.deltas";

export const foeWounds: ConsequenceType<FoeData, FoeWoundsData> = {
  actorTypes: ["foe"],
  shape: having({ amount: among([1, -1]) }),
  describe: ({ amount }) => text(`DARK.Consequence.${amount > 0 ? "woundFoe" : "healFoe"}`),

  choices({ tally, max }, { amount }) {
    const wounds = Math.max(0, tally + amount);
    const note = text(
      `DARK.Foe.${amount < 0 ? "healed" : wounds > max ? "overkill" : wounds === max ? "felled" : "wounded"}`,
    );
    return certain(note, { records: { [DELTAS]: wounds - tally } });
  },
};

/** The foe as a change would leave it. */
export function advanceFoe({ tally, max }: FoeData, { records }: Change): FoeData {
  return { tally: tally + Number(records?.[DELTAS] ?? 0), max };
}
