import { certain, type ConsequenceType } from "../../../core/rules/consequence.ts";
import { having, whole } from "../../../core/rules/shape.ts";
import { text } from "../../../core/rules/text.ts";
import { levelOf, XP_LIMITS } from "../advancement.ts";
import type { SorceryState } from "./state.ts";

export const award: ConsequenceType<SorceryState, { amount: number }> = {
  shape: having({ amount: whole(1) }),
  describe: ({ amount }) => text("ACTION.Consequence.award", { amount }),

  choices(state, { amount }) {
    const before = state.xp;
    const xp = Math.min(XP_LIMITS.max, before + amount);
    const level = levelOf({ xp });
    const note = text(`ACTION.Done.${level > levelOf({ xp: before }) ? "leveled" : "awarded"}`, { xp, level });
    return certain(note, { counts: { xp: xp - before } });
  },
};
