import { flag, quoted, sameName, wholeNumber } from "../../../core/rules/input.ts";
import { Refusal, text } from "../../../core/rules/text.ts";
import { skillsIn } from "../psyche.ts";
import { MODIFIER_LIMITS, statName } from "../terms.ts";
import type { Challenge, CompletePlan, MoveChoices, Plan, Profile, RatedChallenge } from "./plan.ts";
import { namedStat, requireEffect } from "./talents.ts";

function secondDie({ psyche, effects }: Profile, { skill, edge }: MoveChoices, scope: string): string | null {
  const entry = skill ? skillsIn(psyche).find(({ name }) => sameName(name, String(skill))) : undefined;
  if (skill && !entry) throw new Refusal("DARK.Why.notInPsyche", { name: quoted(skill) });
  const talent = flag(edge ?? false, "edge") ? requireEffect(effects, scope, "edge").talent : null;
  return entry?.name ?? talent;
}

/** Adds what every Challenge shares: the Stat's rating, the second die and the modifier. They are checked even if none is rolled. */
export function completePlan(move: string, plan: Plan, profile: Profile, choices: MoveChoices): CompletePlan {
  const { scope = move, opening = [], challenges = [], lotteries = [] } = plan;
  const modifier = wholeNumber(choices.modifier ?? 0, MODIFIER_LIMITS, text("DARK.Field.modifier"));
  const skill = secondDie(profile, choices, scope);
  const asked = choices.stat ? namedStat(choices.stat) : undefined;
  if (asked && !challenges.some(({ stat }) => stat === asked)) {
    throw new Refusal("DARK.Why.statNotOffered", { stat: statName(asked) });
  }
  const rate = (challenge: Challenge): RatedChallenge => ({
    ...challenge,
    rating: challenge.stat ? profile.stats[namedStat(challenge.stat)] : 0,
    modifier,
    skill: skill ?? challenge.skill ?? null,
  });
  return { ...plan, scope, opening, lotteries, challenges: challenges.map(rate) };
}
