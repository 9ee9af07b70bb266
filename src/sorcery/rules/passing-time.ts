import { DAY, HOUR } from "../../core/rules/time.ts";
import { afflictionName } from "./afflictions.ts";
import { draft } from "./consequences/index.ts";
import { type GameTime, hasExpired, type Lasting, timeLeft } from "./lasting.ts";
import type { Draft, Participant } from "./plan.ts";
import { daysCompleted, striking, type Suffered } from "./suffering.ts";
import { TRAITS } from "./terms.ts";

export interface Passage {
  now: GameTime;
  seconds: number;
  /** How many nights the character rests. */
  nights: number;
  afflictions?: Suffered[];
}

/**
 * What some time does to a character: `first` ends the effects that run out, and `last` is the rest after that. A trait
 * sets what a night restores, so the nights that begin under a changed one come before that effect's end. The days of an
 * affliction go with the nights of rest. House: one that strikes each round runs out in an hour.
 */
export function passingTime(
  who: Participant,
  lasting: [key: string, effect: Lasting][],
  { now, seconds, nights, afflictions = [] }: Passage,
): { first: Draft[]; last: Draft[] } {
  const nightsUnder = ([, effect]: [string, Lasting]): number =>
    effect.modifiers.some(({ scope }) => TRAITS.some((trait) => trait === scope))
      ? Math.min(nights, Math.max(0, Math.ceil((timeLeft(effect, now.time) ?? 0) / DAY)))
      : 0;
  const daily = striking(afflictions, "day").map((one) => ({
    of: one.key,
    name: afflictionName(one),
    days: daysCompleted(one, now.time, seconds),
  }));
  /** The days from one night up to another. The last night takes any day that is left over. */
  const passing = (from: number, until: number): Draft[] => {
    const strikes = daily
      .map(({ of, name, days }) => ({ of, name, times: (until < nights ? Math.min(days, until) : days) - from }))
      .filter(({ times }) => times > 0);
    if (strikes.length > 0) return [draft(who, "tick", { combat: null, strikes, nights: until - from })];
    return until > from ? [draft(who, "rest", { nights: until - from })] : [];
  };
  let rested = 0;
  const restUntil = (night: number): Draft[] => {
    const from = rested;
    rested = night;
    return night > from ? passing(from, night) : [];
  };
  const over = lasting.filter(([, effect]) => hasExpired(effect, { ...now, time: now.time + seconds }));
  const first = [...new Set(over.map(nightsUnder))]
    .toSorted((a, b) => a - b)
    .flatMap((night) => {
      const effects = over.filter((one) => nightsUnder(one) === night);
      const ending = { keys: effects.map(([key]) => key), names: effects.map(([, { name }]) => name) };
      return [...restUntil(night), draft(who, "expire", ending)];
    });
  const spent = seconds < HOUR ? [] : striking(afflictions, "round");
  const ended = spent.map(({ status, name }) => draft(who, "cure", { status, name }));
  return { first: [...ended, ...first, ...(nights === 0 ? passing(0, 0) : [])], last: restUntil(nights) };
}
