/* What the forecasts of both games share. Each game's `rules/fight.ts` plays one fight, and this sums up many. */

/** Rolls one die with so many faces. */
export type Die = (faces: number) => number;

/** How one simulated fight went. */
export interface FightResult {
  rounds: number;
  /** The side that was left standing. There is none after `ROUND_LIMIT`. */
  winner: "party" | "opponents" | undefined;
  /** The ids of the players' characters who fell. */
  fallen: string[];
}

/** Plays a fight once, from the start, with these dice. */
export type Trial = (die: Die) => FightResult;

export interface FightForecast {
  /** The median, and the range that holds eight fights in ten. */
  rounds: { likely: number; fewest: number; most: number };
  /** The chance that at least one character falls. */
  anyFalls: number;
  /** The chance that the whole party does. */
  defeat: number;
  /** The chance that neither side has won after `ROUND_LIMIT`. */
  stalemate: number;
  /** The id of the character who falls most often, if one ever does. */
  mostAtRisk: string | undefined;
}

export const ROUND_LIMIT = 20;
export const TRIALS = 1000;

/** Dice that fall the same way for the same seed (Mulberry32). */
export function seededDie(seed: number): Die {
  let state = seed;
  return (faces) => {
    state = (state + 0x6d_2b_79_f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return 1 + Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * faces);
  };
}

export function anyOf<One>(list: One[], die: Die): One | undefined {
  return list[die(list.length) - 1];
}

/** The first of those that score highest. */
export function bestOf<One>(list: One[], score: (one: One) => number): One | undefined {
  const scores = list.map(score);
  return list[scores.indexOf(Math.max(...scores))];
}

/** The fights of a forecast, one at a time, so that the caller can pause between them. The dice are always the same. */
export function* trialsOf(trial: Trial, count = TRIALS): Generator<FightResult> {
  const die = seededDie(1);
  for (let played = 0; played < count; played++) yield trial(die);
}

export function forecastFrom(results: FightResult[]): FightForecast {
  const rounds = results.map((result) => result.rounds).toSorted((a, b) => a - b);
  const roundsAt = (share: number): number => rounds[Math.floor(share * rounds.length)] ?? 0;
  const shareOf = (test: (result: FightResult) => boolean): number => results.filter(test).length / results.length;
  const everFell = [...new Set(results.flatMap(({ fallen }) => fallen))];
  return {
    rounds: { likely: roundsAt(0.5), fewest: roundsAt(0.1), most: roundsAt(0.9) },
    anyFalls: shareOf(({ fallen }) => fallen.length > 0),
    defeat: shareOf(({ winner }) => winner === "opponents"),
    stalemate: shareOf(({ winner }) => winner === undefined),
    mostAtRisk: bestOf(everFell, (id) => shareOf(({ fallen }) => fallen.includes(id))),
  };
}
