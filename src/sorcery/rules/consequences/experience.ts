import { blocked, certain, type ConsequenceType } from "../../../core/rules/consequence.ts";
import { having, whole } from "../../../core/rules/shape.ts";
import { text } from "../../../core/rules/text.ts";
import { levelOf, XP_LIMITS } from "../advancement.ts";
import { describeRaises, LEVEL_UP_MEMBERS, type LevelUp } from "../level-up.ts";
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

/** It stores only its record. Syncing the sorcerer then puts the ranks on the chart. */
export const levelUp: ConsequenceType<SorceryState, LevelUp> = {
  actorTypes: ["sorcerer"],
  shape: having(LEVEL_UP_MEMBERS),
  describe: ({ raises }) => text("SORCERY.LevelUp.raise", { raises: describeRaises(raises) }),

  choices({ chart, ratings = chart }, { level, raises }) {
    if (raises.some(({ cell, from }) => ratings[cell] !== from)) return blocked(text("SORCERY.LevelUp.stale"));
    return certain(text("SORCERY.LevelUp.done"), { records: { levelUps: { level, raises } } });
  },
};
