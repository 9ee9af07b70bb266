import type { Term } from "../../core/rules/adjustment.ts";
import { sum } from "../../core/rules/tally.ts";
import { type Phrase, type Text, text } from "../../core/rules/text.ts";
import { DAY, HOUR, spanOf } from "../../core/rules/time.ts";
import type { HeldSpell } from "./spell.ts";
import type { Charge, DISPOSITIONS, Duration, Scope, STACKINGS } from "./terms.ts";

/** A point in the game: world time in seconds, and the place in a combat if there is one. */
export interface GameTime {
  time: number;
  combat: { id: string; round: number; turn: number } | null;
}

/** An effect that outlasts its card. The actor stores it, and shows it as an Active Effect. */
export interface Lasting {
  name: Phrase;
  img: string;
  detail: Phrase;
  /** The identifier of the spell that it came from. */
  source: string;
  /** The UUID of whoever cast it. */
  by?: string;
  stacking: (typeof STACKINGS)[number];
  modifiers: { scope: Scope; amount: number }[];
  duration: Duration;
  began: GameTime;
  charges?: { kind: Charge; count: number };
  disposition?: (typeof DISPOSITIONS)[number];
  /** A spell that waits in an item, a place or a pact. */
  held?: HeldSpell;
  /** It ends by being kept or broken. */
  pact?: boolean;
}

/** The effects that count in any of some scopes, itemized. */
export function termsFor(effects: Lasting[], scopes: Scope[]): Term[] {
  const all = effects.map(({ name, source, stacking, modifiers }) => ({
    label: name,
    value: sum(modifiers.filter(({ scope }) => scopes.includes(scope)).map(({ amount }) => amount)),
    rivals: stacking === "worst" ? source : undefined,
  }));
  const worst = (source: string): unknown =>
    all.filter(({ rivals }) => rivals === source).toSorted((a, b) => a.value - b.value)[0];
  return all
    .filter((term) => term.value !== 0 && (term.rivals === undefined || worst(term.rivals) === term))
    .map(({ label, value }) => ({ label, value }));
}

/** House: the seconds in a round. The rulebook allows 1 to 60. */
export const ROUND = 6;

const SECONDS: Partial<Record<Duration, number>> = {
  round: ROUND,
  day: DAY,
  week: 7 * DAY,
  month: 30 * DAY,
  year: 365 * DAY,
};

/** The seconds that an effect has left at some world time, if time ends it. */
export function timeLeft({ duration, began }: Lasting, time: number): number | undefined {
  const seconds = SECONDS[duration];
  return seconds && began.time + seconds - time;
}

/** What an effect has left, in words. A round needs none. */
export function timeLeftWords(effect: Lasting, time: number): Text | undefined {
  const left = effect.duration === "round" ? undefined : timeLeft(effect, time);
  if (left === undefined) return undefined;
  return left > 0 ? text("ACTION.Panel.timeLeft", { span: spanOf(left) }) : text("ACTION.Panel.timeUp");
}

/**
 * A round is over when the turn in which it began comes again, when its combat has ended, or when hours have passed.
 * One that began outside combat ends with the first round, or any passing of time.
 */
export function hasExpired(effect: Lasting, now: GameTime): boolean {
  const { duration, began } = effect;
  if (duration !== "round") return (timeLeft(effect, now.time) ?? Infinity) <= 0;
  if (!began.combat) return now.time > began.time || (now.combat?.round ?? 0) > 1;
  if (now.time >= began.time + HOUR) return true;
  if (now.combat?.id !== began.combat.id) return true;
  const rounds = now.combat.round - began.combat.round;
  return rounds > 1 || (rounds === 1 && now.combat.turn >= began.combat.turn);
}

export function endsWithScene({ duration }: Lasting): boolean {
  return duration === "scene" || duration === "round";
}

/** Names a round of one combat. It is blank outside combat. */
export function roundOf({ combat }: GameTime): string {
  return combat ? `${combat.id} ${combat.round}` : "";
}
