/* One Skirmish, played out for the encounter panel's forecast. `docs/encounter.md` has the method. */

import { suggestion } from "../../core/rules/settle.ts";
import { anyOf, bestOf, type Die, type FightResult, ROUND_LIMIT, type Trial } from "../../core/rules/simulation.ts";
import { CHALLENGE_DIE, type ChallengeResult, OPPOSING_DIE, outcomeOf } from "./challenge.ts";
import { advance, type Character } from "./character.ts";
import { advanceFoe, type FoeData, foeWounds, type FoeWoundsData } from "./consequences/foe.ts";
import { harm, type HarmData } from "./consequences/harm.ts";
import { addedBy, completePlan } from "./moves/complete-plan.ts";
import type { Profile, RatedChallenge, Target } from "./moves/plan.ts";
import { plainChallenge } from "./moves/plain-challenge.ts";
import { attack, defend, SKIRMISH_STATS, type SkirmishMove } from "./moves/skirmish.ts";
import { bestStat, skillAgainstThreat } from "./moves/suggestions.ts";
import { statsFor } from "./moves/talents.ts";
import type { Stat } from "./terms.ts";
import { PLAIN_THREAT, type Threat } from "./threats.ts";

export interface Fight {
  party: { id: string; profile: Profile }[];
  foes: { wounds: FoeData; threats: Threat[] }[];
}

/** A character in the course of one fight. */
interface Member {
  id: string;
  profile: Profile;
  hasFallen: boolean;
}

type Foe = Fight["foes"][number];

const ANY_FOE: Target = { uuid: "", name: "", foe: true, wounds: 0, falls: false };

/** Attack or Defend, with the best Stat that the character's Talents allow. Only a threat suggests a Skill. */
function skirmishRoll(profile: Profile, move: SkirmishMove): RatedChallenge[] {
  const skillFor = (stat: Stat): string | undefined =>
    move === "defend" ? skillAgainstThreat(profile, move, stat) : weaponIn(profile);
  const usual = SKIRMISH_STATS[move];
  const stat = bestStat(profile, [usual, ...statsFor(profile, move, usual)], (one) => Boolean(skillFor(one)));
  const input = { stat, skill: skillFor(stat), target: ANY_FOE };
  return completePlan(move, { attack, defend }[move](profile, input), profile, input).challenges;
}

function weaponIn({ psyche }: Profile): string | undefined {
  return psyche.slots.find((entry) => entry?.kind === "weapon")?.name;
}

/** What a character rolls against a threat, with the Stat and Skill that its dialog suggests. */
export function rollAgainst(profile: Profile, { stat }: Threat): RatedChallenge[] {
  if (!stat) return skirmishRoll(profile, "defend");
  const input = { stat, skill: skillAgainstThreat(profile, "challenge", stat) };
  return completePlan("challenge", plainChallenge(profile, input), profile, input).challenges;
}

function rolled(challenge: RatedChallenge, roll: Die): ChallengeResult {
  const die = Math.max(roll(CHALLENGE_DIE), challenge.skill === null ? 0 : roll(CHALLENGE_DIE));
  const total = die + addedBy(challenge);
  return { die, total, outcome: outcomeOf(total, [roll(OPPOSING_DIE), roll(OPPOSING_DIE)]) };
}

const leftOf = ({ wounds }: Foe): number => wounds.max - wounds.taken;

/** A player takes the suggested option, unless it would kill or break and another would not. */
function suffer(member: Member, data: HarmData): void {
  const character: Character = member.profile;
  const key = `fight-${character.nextClaim}`;
  const choices = harm.choices(character, data, key);
  const option = choices.options.find(({ resultingStatus }) => !resultingStatus);
  if (option) member.profile = { ...member.profile, ...advance(character, option.change, key) };
  else member.hasFallen = true;
}

function wound(foe: Foe, data: FoeWoundsData): void {
  const option = suggestion(foeWounds.choices(foe.wounds, data, ""), "");
  if (option) foe.wounds = advanceFoe(foe.wounds, option.change);
}

function exchange(member: Member, foe: Foe, challenges: RatedChallenge[], die: Die): void {
  for (const { kind, data } of challenges.flatMap((challenge) => challenge.resolve(rolled(challenge, die)))) {
    if (kind === "harm") suffer(member, data as HarmData);
    if (kind === "foeWounds") wound(foe, data as FoeWoundsData);
  }
}

/** Each round, every character attacks the weakest foe. Then every foe makes any of its threats against anyone. */
function play(fight: Fight, die: Die): FightResult {
  const party = fight.party.map((one): Member => ({ ...one, hasFallen: false }));
  const foes = fight.foes.map((one) => ({ ...one }));
  const partyUp = (): Member[] => party.filter(({ hasFallen }) => !hasFallen);
  const foesUp = (): Foe[] => foes.filter((foe) => leftOf(foe) > 0);
  const result = (rounds: number, winner: FightResult["winner"]): FightResult => ({
    rounds,
    winner,
    fallen: party.filter(({ hasFallen }) => hasFallen).map(({ id }) => id),
  });

  for (let round = 1; round <= ROUND_LIMIT; round++) {
    for (const member of partyUp()) {
      const foe = bestOf(foesUp(), (one) => -leftOf(one));
      if (foe) exchange(member, foe, skirmishRoll(member.profile, "attack"), die);
    }
    for (const foe of foesUp()) {
      const victim = anyOf(partyUp(), die);
      if (victim) exchange(victim, foe, rollAgainst(victim.profile, anyOf(foe.threats, die) ?? PLAIN_THREAT), die);
    }
    if (partyUp().length === 0) return result(round, "opponents");
    if (foesUp().length === 0) return result(round, "party");
  }
  return result(ROUND_LIMIT, undefined);
}

export function darkFantasyTrial(fight: Fight): Trial {
  return (die) => play(fight, die);
}
