/* One fight with weapons alone, played out for the encounter panel's forecast. `docs/encounter.md` has the method. */

import { anyOf, bestOf, type Die, type FightResult, ROUND_LIMIT, type Trial } from "../../core/rules/simulation.ts";
import { sum } from "../../core/rules/tally.ts";
import { type Damage, netDamage } from "./consequences/health.ts";
import { type SorceryState, trackOf } from "./consequences/state.ts";
import { attackEffects } from "./harm.ts";
import { type Dice, resultSpread } from "./odds.ts";
import type { Attack } from "./plan.ts";
import type { Options } from "./terms.ts";
import { stateOf, type Track } from "./tracks.ts";

/** House: how many enemies an area attack is taken to catch. */
const AREA_TARGETS = 3;

const INITIATIVE_DICE = 2;

/** A way to attack: a weapon, or bare hands. */
export interface Strike {
  attack: Attack;
  pool: Dice;
  area: boolean;
  /** Without this, it never runs out. */
  uses?: number | undefined;
}

export interface Defender {
  state: SorceryState;
  /** What it rolls against each type of damage in the fight, by that type's identifier. */
  defenses: Record<string, Dice>;
}

export interface Fighter extends Defender {
  id: string;
  /** An ally fights beside the characters, but its fall is not counted as theirs. */
  role: "character" | "ally" | "opponent";
  initiativeBonus: number;
  /** Its initiative, if that has been rolled. */
  initiative?: number | undefined;
  strikes: Strike[];
}

export interface Fight {
  fighters: Fighter[];
  initiative: Options["initiative"];
}

/** A fighter in the course of one fight. */
interface Standing {
  fighter: Fighter;
  hp: Track;
  used: Map<Strike, number>;
}

/** What one kind of attack does to one defender. */
interface Matchup {
  /** The HP that one attack takes on average, misses included. */
  expected: number;
  lossAt(result: number): number;
}

type Matchups = (strike: Strike, defender: Fighter) => Matchup;

const NO_DEFENSE: Dice = { dice: 0, bonus: 0 };
const ANYONE = { actor: "", name: "" };

const defenseAgainst = ({ attack }: Strike, { defenses }: Defender): Dice => defenses[attack.type.id] ?? NO_DEFENSE;
const isUp = ({ hp }: Standing): boolean => stateOf(hp) === "conscious";
const isOpponent = ({ fighter }: Standing): boolean => fighter.role === "opponent";

function rolled({ dice, bonus }: Dice, die: Die): number {
  let total = bonus;
  for (let count = 0; count < dice; count++) total += die(6);
  return total;
}

/** The HP that an attack's result takes. */
function hpLost({ attack }: Strike, result: number, defender: Defender): number {
  const harms = attackEffects(attack, result, ANYONE).drafts.flatMap(({ kind, data }) =>
    kind === "damage" ? (data as Damage) : [],
  );
  return sum(harms.map((harm) => (harm.track === "physical" ? netDamage(defender.state, harm) : 0)));
}

export function matchupOf(strike: Strike, defender: Defender): Matchup {
  const { min, chances } = resultSpread([strike.pool], defenseAgainst(strike, defender));
  const losses = chances.map((_, index) => hpLost(strike, min + index, defender));
  return {
    expected: sum(chances.map((chance, index) => chance * (losses[index] ?? 0))),
    lossAt: (result) => losses[result - min] ?? 0,
  };
}

/** Ties go to the higher bonus. */
function inOrder(all: Standing[], die: Die, afresh: boolean): Standing[] {
  const rolls = all.map((one) => {
    const { initiative, initiativeBonus: bonus } = one.fighter;
    return { one, bonus, total: (afresh ? undefined : initiative) ?? rolled({ dice: INITIATIVE_DICE, bonus }, die) };
  });
  return rolls.toSorted((a, b) => b.total - a.total || b.bonus - a.bonus).map(({ one }) => one);
}

/** The party finishes off the weakest, and an opponent picks anyone. The turn ends when its target falls. */
function takeTurn(own: Standing, enemies: Standing[], die: Die, matchup: Matchups): void {
  const target = isOpponent(own) ? anyOf(enemies, die) : bestOf(enemies, ({ hp }) => -hp.value);
  if (!target) return;
  const caughtBy = ({ area }: Strike): Standing[] =>
    area ? [target, ...enemies.filter((one) => one !== target && isUp(one))].slice(0, AREA_TARGETS) : [target];
  const { state, strikes } = own.fighter;
  for (let spent = 0; spent < state.allowance && isUp(target); spent++) {
    const ready = strikes.filter((one) => (own.used.get(one) ?? 0) < (one.uses ?? Infinity));
    const strike = bestOf(ready, (one) => sum(caughtBy(one).map(({ fighter }) => matchup(one, fighter).expected)));
    if (!strike) return;
    own.used.set(strike, (own.used.get(strike) ?? 0) + 1);
    const total = rolled(strike.pool, die);
    for (const { fighter, hp } of caughtBy(strike)) {
      hp.value -= matchup(strike, fighter).lossAt(total - rolled(defenseAgainst(strike, fighter), die));
    }
  }
}

function play({ fighters, initiative }: Fight, die: Die, matchup: Matchups): FightResult {
  const all = fighters.map((fighter): Standing => ({
    fighter,
    hp: trackOf(fighter.state, "physical"),
    used: new Map(),
  }));
  const enemiesOf = (own: Standing): Standing[] =>
    all.filter((one) => isOpponent(one) !== isOpponent(own) && isUp(one));
  const result = (rounds: number, winner: FightResult["winner"]): FightResult => ({
    rounds,
    winner,
    fallen: all.filter((one) => one.fighter.role === "character" && !isUp(one)).map(({ fighter }) => fighter.id),
  });

  let order = inOrder(all, die, false);
  for (let round = 1; round <= ROUND_LIMIT; round++) {
    for (const own of order) {
      if (!isUp(own)) continue;
      takeTurn(own, enemiesOf(own), die, matchup);
      if (enemiesOf(own).length === 0) return result(round, isOpponent(own) ? "opponents" : "party");
    }
    if (initiative === "everyRound") order = inOrder(all, die, true);
  }
  return result(ROUND_LIMIT, undefined);
}

export function sorceryTrial(fight: Fight): Trial {
  const known = new Map<Strike, Map<Fighter, Matchup>>();
  const matchup: Matchups = (strike, defender) => {
    const own = known.get(strike) ?? new Map<Fighter, Matchup>();
    const found = own.get(defender) ?? matchupOf(strike, defender);
    known.set(strike, own.set(defender, found));
    return found;
  };
  return (die) => play(fight, die, matchup);
}
