import { sameName } from "../../../core/rules/input.ts";
import { skillsIn } from "../psyche.ts";
import type { Stat } from "../terms.ts";
import type { Profile } from "./plan.ts";

/**
 * House: the entry in the Psyche that is suggested against a threat. It is a weapon type for Defend, or else a Skill
 * that belongs to the Stat. Whether a trait or a prayer fits is for the table to say.
 */
export function skillAgainstThreat({ psyche, skills }: Profile, scope: string, stat: Stat): string | undefined {
  const entries = skillsIn(psyche);
  const weapon = entries.find(({ kind }) => kind === "weapon" && scope === "defend");
  const ofStat = entries.find(
    ({ kind, name }) => kind === "skill" && skills.some((known) => known.stat === stat && sameName(known.name, name)),
  );
  return (weapon ?? ofStat)?.name;
}

/** The highest of some Stats. A second die is worth less than a point, so it only breaks a tie. Then the first wins. */
export function bestStat(
  { stats }: Profile,
  [usual, ...others]: [Stat, ...Stat[]],
  hasSkill: (stat: Stat) => boolean,
): Stat {
  const worth = (stat: Stat): number => 2 * stats[stat] + Number(hasSkill(stat));
  return others.reduce((best, stat) => (worth(stat) > worth(best) ? stat : best), usual);
}
