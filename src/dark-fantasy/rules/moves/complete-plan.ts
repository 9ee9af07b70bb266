import { totalOf } from "../../../core/rules/adjustment.ts";
import { flag, quoted, sameName, wholeNumber } from "../../../core/rules/input.ts";
import { Refusal, text } from "../../../core/rules/text.ts";
import { draft } from "../consequences/index.ts";
import { effectsOn, type TalentEffect } from "../effects.ts";
import { skillsIn } from "../psyche.ts";
import { MODIFIER_LIMITS, statName } from "../terms.ts";
import type { Challenge, ChallengeTerms, CompletePlan, MoveChoices, Plan, Profile, RatedChallenge } from "./plan.ts";
import { namedStat, requireEffect } from "./talents.ts";

/** All that is added to a Challenge's die. */
export const addedBy = ({ rating, bonus = 0, modifier }: ChallengeTerms): number => rating + bonus + modifier;

/** What a card credits for a second die: the Talent, with the circumstance if the Talent has several. */
export function edgeName({ talent, label }: TalentEffect, edges: TalentEffect[]): string {
  return label && edges.filter((other) => other.talent === talent).length > 1 ? `${talent}: ${label}` : talent;
}

interface SecondDie extends Partial<Pick<TalentEffect, "talent" | "spends">> {
  name: string;
}

function edgeFor(effects: TalentEffect[], scope: string, edge: unknown): SecondDie | undefined {
  const edges = effectsOn(effects, scope, "edge");
  const isAsked = (name: string): boolean => typeof edge === "string" && name !== "" && sameName(name, edge);
  const named =
    edges.find((one) => isAsked(edgeName(one, edges))) ??
    edges.find(({ talent, label }) => [talent, label].some(isAsked));
  if (named) return { ...named, name: edgeName(named, edges) };
  const first = flag(edge, "edge") ? requireEffect(effects, scope, "edge") : undefined;
  return first && { ...first, name: first.talent };
}

function secondDie({ psyche, effects }: Profile, { skill, edge }: MoveChoices, scope: string): SecondDie | undefined {
  const entry = skill ? skillsIn(psyche).find(({ name }) => sameName(name, String(skill))) : undefined;
  if (skill && !entry) throw new Refusal("DARK.Why.notInPsyche", { name: quoted(skill) });
  const talent = edgeFor(effects, scope, edge ?? false);
  return entry ? { name: entry.name } : talent;
}

/**
 * Adds what every Challenge shares: the Stat's rating, Active Effects, the second die and the modifier. They are checked
 * even if none is rolled.
 */
export function completePlan(move: string, plan: Plan, profile: Profile, choices: MoveChoices): CompletePlan {
  const { scope = move, opening = [], challenges = [], lotteries = [] } = plan;
  const modifier = wholeNumber(choices.modifier ?? 0, MODIFIER_LIMITS, text("DARK.Field.modifier"));
  const die = secondDie(profile, choices, scope);
  const asked = choices.stat ? namedStat(choices.stat) : undefined;
  if (asked && !challenges.some(({ stat }) => stat === asked)) {
    throw new Refusal("DARK.Why.statNotOffered", { stat: statName(asked) });
  }
  const { statTerms = {}, bonusTerms = [] } = profile;
  const rate = (challenge: Challenge): RatedChallenge => ({
    ...challenge,
    rating: challenge.stat ? profile.stats[namedStat(challenge.stat)] : 0,
    modifier,
    bonus: totalOf(bonusTerms),
    effects: [...((challenge.stat && statTerms[namedStat(challenge.stat)]) ?? []), ...bonusTerms],
    skill: die?.name ?? challenge.skill ?? null,
  });
  const complete = { ...plan, scope, opening, lotteries, challenges: challenges.map(rate) };
  if (!die?.spends || challenges.length === 0) return complete;
  const price = draft("spendUse", { item: die.spends, name: die.talent ?? "" });
  return { ...complete, opening: [price, ...opening], bookkeeping: 1 + (plan.bookkeeping ?? 0) };
}
