import { perform } from "../core/documents/perform.ts";
import { knownOptions, wholeNumber } from "../core/rules/input.ts";
import { text } from "../core/rules/text.ts";
import { ActionRoll } from "./dice/action-roll.ts";
import { createFromArchetype } from "./documents/archetypes.ts";
import { type Odds, oddsOf, resultSpread } from "./rules/odds.ts";
import { fieldName } from "./rules/terms.ts";

const DICE_LIMITS = { min: 1, max: 100 };
const NUMBER_LIMITS = { min: -9999, max: 9999 };

export const api = {
  ActionRoll,

  /** Creates a complete sorcerer from the archetype of this name, or from any. */
  createSorcerer: createFromArchetype,

  /** Asks several actors to defend against a hazard. For a GM. */
  hazard: (options: object) => perform("sorcery.hazard", undefined, options),

  /** Ends every effect that lasts a scene or a round. For a GM. */
  endScene: () => perform("sorcery.endScene", undefined, {}),

  odds: {
    /** The exact chance of a result above, at and below zero, as fractions of 1. `dice` is the whole pool. */
    action(options: { dice?: number; bonus?: number; tn?: number } = {}): Odds {
      knownOptions(options, ["dice", "bonus", "tn"]);
      const { dice = 2, bonus = 0, tn = 0 } = options;
      const pool = {
        dice: wholeNumber(dice, DICE_LIMITS, text("DFS.Error.option", { option: "dice" })),
        bonus: wholeNumber(bonus, NUMBER_LIMITS, text("DFS.Error.option", { option: "bonus" })),
      };
      return oddsOf(resultSpread([pool], wholeNumber(tn, NUMBER_LIMITS, fieldName("tn"))));
    },
  },
};
