import { CHALLENGE_DIE, type ChallengeResult, OPPOSING_DIE, type Outcome, outcomeOf } from "../rules/challenge.ts";
import type { ChallengeTerms } from "../rules/moves/plan.ts";

/**
 * All the dice of a Challenge. The d8s are multiplied by zero, so Foundry's own arithmetic gives the total: the die
 * plus the Stat. Everything here is read from the dice and `options`, which are what survive being stored.
 */
export class ChallengeRoll extends foundry.dice.Roll {
  static forChallenge({ stat, rating, modifier, skill, bonus, effects }: ChallengeTerms): ChallengeRoll {
    const die = skill === null ? `1d${CHALLENGE_DIE}` : `2d${CHALLENGE_DIE}kh`;
    const added = [rating, bonus ?? 0, modifier]
      .filter(Boolean)
      .map((term) => ` ${term < 0 ? "-" : "+"} ${Math.abs(term)}`);
    const options = { challenge: { stat, rating, modifier, skill, bonus, effects } } as Roll.Options;
    return new ChallengeRoll(`${die}${added.join("")} + 2d${OPPOSING_DIE} * 0`, {}, options);
  }

  get challenge(): ChallengeTerms {
    const { challenge } = this.options as { challenge?: ChallengeTerms };
    return challenge ?? { stat: null, rating: 0, modifier: 0, skill: null };
  }

  /** The d6, or both of them with a Skill. */
  get challengeDice(): number[] {
    return this.facesOf(0);
  }

  get opposingDice(): number[] {
    return this.facesOf(1);
  }

  get outcome(): Outcome {
    return outcomeOf(this.total ?? 0, this.opposingDice);
  }

  get reading(): ChallengeResult {
    return { outcome: this.outcome, die: Math.max(...this.challengeDice), total: this.total ?? 0 };
  }

  private facesOf(term: number): number[] {
    return this.dice[term]?.results.map(({ result }) => result) ?? [];
  }
}
