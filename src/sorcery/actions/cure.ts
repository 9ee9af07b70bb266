import type { SorceryAction } from "../documents/prepared-action.ts";
import { AFFLICTION_ICONS } from "../rules/afflictions.ts";
import { draft } from "../rules/consequences/index.ts";

/** Ends an affliction without a roll. */
const cure: SorceryAction<{ affliction?: string }> = {
  id: "sorcery.cure",
  game: "sorcery",
  name: "SORCERY.Affliction.cure",
  icon: "fa-xmark",
  options: ["affliction"],

  prepare(actor, { affliction }) {
    const { status, name } = actor.requireAffliction(affliction);
    return {
      plan: { icon: AFFLICTION_ICONS[status] },
      drafts: [draft(actor.participant, "cure", { status, name })],
      bookkeeping: 1,
    };
  },
};

export default cure;
