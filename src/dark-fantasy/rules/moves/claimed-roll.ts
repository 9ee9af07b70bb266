import { totalOf } from "../../../core/rules/adjustment.ts";
import { CHALLENGE_DIE, OPPOSING_DIE, type Outcome, outcomeOf } from "../challenge.ts";
import { MODIFIER_LIMITS } from "../terms.ts";
import { addedBy } from "./complete-plan.ts";
import type { ChallengeTerms, Profile } from "./plan.ts";
import { SKIRMISH_STATS, type SkirmishMove } from "./skirmish.ts";
import { statsFor } from "./talents.ts";

/** What a card says was rolled. Anyone can write a card by hand, so none of it is known to be true. */
export interface ClaimedRoll {
  terms: ChallengeTerms;
  dice: { sides: number | undefined; faces: number[] }[];
  total: number | undefined;
}

const isWithin = (value: number, min: number, max: number): boolean =>
  Number.isInteger(value) && value >= min && value <= max;

function facesOf(dice: ClaimedRoll["dice"][number] | undefined, count: number, sides: number): number[] | undefined {
  const isReal = dice?.sides === sides && dice.faces.length === count;
  return isReal && dice.faces.every((face) => isWithin(face, 1, sides)) ? dice.faces : undefined;
}

/** The outcome of an Attack or Defend, if its dice are a Challenge's and add up with what the character really has. */
export function provenOutcome(
  profile: Profile,
  move: SkirmishMove,
  { terms, dice, total }: ClaimedRoll,
): Outcome | undefined {
  const { stat, rating, modifier, bonus = 0, skill } = terms;
  const own = facesOf(dice[0], skill === null ? 1 : 2, CHALLENGE_DIE);
  const opposing = facesOf(dice[1], 2, OPPOSING_DIE);
  if (!own || !opposing || dice.length > 2) return undefined;
  if (!stat || !statsFor(profile, move, SKIRMISH_STATS[move]).includes(stat)) return undefined;
  if (rating !== profile.stats[stat] || bonus !== totalOf(profile.bonusTerms ?? [])) return undefined;
  if (!isWithin(modifier, MODIFIER_LIMITS.min, MODIFIER_LIMITS.max)) return undefined;
  return total === Math.max(...own) + addedBy(terms) ? outcomeOf(total, opposing) : undefined;
}
