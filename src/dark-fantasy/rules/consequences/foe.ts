import { certain, type Change, type ConsequenceType } from "../../../core/rules/consequence.ts";
import { among, having } from "../../../core/rules/shape.ts";
import { text } from "../../../core/rules/text.ts";

export interface FoeData {
  /** The Wounds it has taken. */
  taken: number;
  max: number;
}

export interface FoeWoundsData {
  amount: 1 | -1;
}

export const foeWounds: ConsequenceType<FoeData, FoeWoundsData> = {
  actorTypes: ["foe"],
  shape: having({ amount: among([1, -1]) }),
  describe: ({ amount }) => text(`DARK.Consequence.${amount > 0 ? "woundFoe" : "healFoe"}`),

  choices({ taken, max }, { amount }) {
    const wounds = Math.max(0, taken + amount);
    const note = text(
      `DARK.Foe.${amount < 0 ? "healed" : wounds > max ? "overkill" : wounds === max ? "felled" : "wounded"}`,
    );
    return certain(note, { counts: { wounds: wounds - taken } });
  },
};

/** The foe as a change would leave it. */
export function advanceFoe({ taken, max }: FoeData, { counts }: Change): FoeData {
  return { taken: taken + (counts?.wounds ?? 0), max };
}
