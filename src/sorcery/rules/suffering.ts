/*
 * The afflictions that an actor has. Each is stored under the key of its status's mark, and counts only while that mark
 * does, so whatever removes the status ends it. A mark without one does nothing by itself.
 */

import type { Term } from "../../core/rules/adjustment.ts";
import { sum } from "../../core/rules/tally.ts";
import { DAY } from "../../core/rules/time.ts";
import { type Affliction, afflictionName, type Period } from "./afflictions.ts";
import type { GameTime } from "./lasting.ts";

export interface Contracted extends Affliction {
  began: GameTime;
}

/** How often an affliction strikes on one card. `of` is its key. */
export interface Strike {
  of: string;
  times: number;
}

export interface Tick {
  /** The round that it was for, if it was for one in a combat. */
  combat: GameTime["combat"];
  strikes: Strike[];
}

export interface Sufferer {
  marks: Record<string, string>;
  afflictions?: Record<string, Contracted>;
  ticks?: Record<string, Tick>;
}

export interface Suffered extends Contracted {
  key: string;
  /** What it adds to rolls by now. */
  penalty: number;
}

type Named = Pick<Affliction, "name"> & { status: string };

export function isSame(a: Named, b: Named): boolean {
  return a.status === b.status && a.name.toLowerCase() === b.name.toLowerCase();
}

export function isImmune(physical: number, status: string): boolean {
  return (status === "disease" || status === "poison") && physical >= 12;
}

/** Of several with the same status and name, only the worst counts, or else the first. */
export function sufferedBy({ marks, afflictions = {}, ticks = {} }: Sufferer, physical: number): Suffered[] {
  const strikes = Object.values(ticks).flatMap((tick) => tick.strikes);
  const all = Object.entries(afflictions)
    .filter(([key, { status }]) => marks[key] === status && !isImmune(physical, status))
    .map(([key, affliction]) => {
      const worsened = affliction.worsens ? sum(strikes.map(({ of, times }) => (of === key ? times : 0))) : 0;
      return { ...affliction, key, penalty: affliction.modifier * (1 + worsened) };
    });
  const worstFirst = all.toSorted((a, b) => b.damage - a.damage || a.penalty - b.penalty || b.tn - a.tn);
  return all.filter((one) => worstFirst.find((other) => isSame(one, other)) === one);
}

/** What some afflictions add to every roll. */
export function afflictionTerms(suffered: Suffered[]): Term[] {
  return suffered
    .filter(({ penalty }) => penalty < 0)
    .map((one) => ({ label: afflictionName(one), value: one.penalty }));
}

export function striking(suffered: Suffered[], period: Period): Suffered[] {
  return suffered.filter(({ every }) => every === period);
}

/** Whether a tick has been taken for this round or a later one, as after the turn was stepped back. */
export function hasTicked(ticks: Pick<Tick, "combat">[], now: GameTime["combat"]): boolean {
  return ticks.some(({ combat }) => now && combat?.id === now.id && combat.round >= now.round);
}

/** Those that strike as their sufferer's turn starts. One that began in that turn, or after it, does not. */
export function dueThisTurn(suffered: Suffered[], { combat: now }: GameTime): Suffered[] {
  return striking(suffered, "round").filter(
    ({ began: { combat: began } }) =>
      !now || began?.id !== now.id || (now.round - began.round || now.turn - began.turn) > 0,
  );
}

/** The whole days since an affliction began that some more seconds complete. */
export function daysCompleted({ began }: Contracted, time: number, seconds: number): number {
  const daysAt = (moment: number): number => Math.max(0, Math.floor((moment - began.time) / DAY));
  return daysAt(time + seconds) - daysAt(time);
}
