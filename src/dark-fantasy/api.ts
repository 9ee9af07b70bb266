import { flag, knownOptions, wholeNumber } from "../core/rules/input.ts";
import { text } from "../core/rules/text.ts";
import { ChallengeRoll } from "./dice/challenge-roll.ts";
import type { Adventurer } from "./documents/adventurer.ts";
import { createAdventurer } from "./documents/creation.ts";
import { challengeOdds, type Odds } from "./rules/challenge.ts";
import { MODIFIER_LIMITS, STAT_LIMITS } from "./rules/terms.ts";

const BONUS_LIMITS = { min: STAT_LIMITS.min + MODIFIER_LIMITS.min, max: STAT_LIMITS.max + MODIFIER_LIMITS.max };

export const api = {
  ChallengeRoll,

  /** Creates a complete, random adventurer, and posts its summary. */
  createAdventurer: (): Promise<Adventurer> => createAdventurer(),

  odds: {
    /** The exact chance of each outcome, as fractions of 1. `stat` is the number added to the die. */
    challenge(options: { stat?: number; skilled?: boolean } = {}): Odds {
      knownOptions(options, ["stat", "skilled"]);
      const { stat = 0, skilled = false } = options;
      return challengeOdds(wholeNumber(stat, BONUS_LIMITS, text("DARK.Field.stat")), flag(skilled, "skilled"));
    },
  },
};
