import type { ActorState } from "../../../core/rules/consequence.ts";
import { settle } from "../../../core/rules/settle.ts";
import type { Text } from "../../../core/rules/text.ts";
import { challengeOdds, type Outcome, OUTCOMES, possibleResults, waysToRoll } from "../challenge.ts";
import type { Draft } from "../consequences/index.ts";
import { addedBy } from "./complete-plan.ts";
import type { CompletePlan, Plan, RatedChallenge } from "./plan.ts";

/** One thing that can follow an outcome. Casting has two: Stress or Trauma. */
export interface Branch {
  chance: number;
  drafts: Draft[];
  remark: Text | undefined;
}

export interface OutcomeForecast {
  outcome: Outcome;
  chance: number;
  branches: Branch[];
}

export function forecastOutcomes(plan: Plan, challenge: RatedChallenge): OutcomeForecast[] {
  const bonus = addedBy(challenge);
  const skilled = challenge.skill !== null;
  const odds = challengeOdds(bonus, skilled);
  const results = possibleResults(bonus, skilled);
  return OUTCOMES.map((outcome) => {
    const branches = new Map<string, Branch>();
    for (const result of results.filter((other) => other.outcome === outcome)) {
      const drafts = challenge.resolve(result);
      const id = JSON.stringify(drafts.map(({ kind, data }) => [kind, data]));
      const chance = (branches.get(id)?.chance ?? 0) + result.ways / waysToRoll(skilled);
      branches.set(id, { chance, drafts, remark: plan.remark?.(result) });
    }
    return { outcome, chance: odds[outcome], branches: [...branches.values()] };
  });
}

/** The statuses, death and breaking, that some roll of this move could put before the character. */
export function dangers(state: ActorState, plan: CompletePlan): string[] {
  let futures = [plan.opening];
  for (const challenge of plan.challenges) {
    const branches = forecastOutcomes(plan, challenge).flatMap((outcome) => outcome.branches);
    futures = futures.flatMap((drafts) => branches.map((branch) => [...drafts, ...branch.drafts]));
  }

  const statuses = new Set<string>();
  for (const drafts of futures) {
    const own = drafts.filter(({ to }) => !to);
    const pending = own.map((consequence, index) => ({ key: `forecast-${index}`, consequence }));
    settle(state, pending, ({ options }) => {
      for (const { resultingStatus } of options) if (resultingStatus) statuses.add(resultingStatus);
      return options[0];
    });
  }
  return [...statuses];
}
