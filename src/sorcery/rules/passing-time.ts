import { DAY } from "../../core/rules/time.ts";
import { draft } from "./consequences/index.ts";
import { type GameTime, hasExpired, type Lasting, timeLeft } from "./lasting.ts";
import type { Draft, Participant } from "./plan.ts";
import { TRAITS } from "./terms.ts";

export interface Passage {
  now: GameTime;
  seconds: number;
  /** How many nights the character rests. */
  nights: number;
}

/**
 * What some time does to a character: `first` ends the effects that run out, and `last` is the rest after that. A trait
 * sets what a night restores, so the nights that begin under a changed one come before that effect's end.
 */
export function passingTime(
  who: Participant,
  lasting: [key: string, effect: Lasting][],
  { now, seconds, nights }: Passage,
): { first: Draft[]; last: Draft[] } {
  const nightsUnder = ([, effect]: [string, Lasting]): number =>
    effect.modifiers.some(({ scope }) => TRAITS.some((trait) => trait === scope))
      ? Math.min(nights, Math.max(0, Math.ceil((timeLeft(effect, now.time) ?? 0) / DAY)))
      : 0;
  let rested = 0;
  const restUntil = (night: number): Draft[] => {
    const count = night - rested;
    rested = night;
    return count > 0 ? [draft(who, "rest", { nights: count })] : [];
  };
  const over = lasting.filter(([, effect]) => hasExpired(effect, { ...now, time: now.time + seconds }));
  const first = [...new Set(over.map(nightsUnder))]
    .toSorted((a, b) => a - b)
    .flatMap((night) => {
      const effects = over.filter((one) => nightsUnder(one) === night);
      const ending = { keys: effects.map(([key]) => key), names: effects.map(([, { name }]) => name) };
      return [...restUntil(night), draft(who, "expire", ending)];
    });
  return { first, last: restUntil(nights) };
}
