import { type Text, text } from "./text.ts";

/* World time is counted in seconds. */

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** House: the least time that holds a night's rest. */
const SLEEP = 8 * HOUR;

/** The nights of rest in some time: one for each whole day, and at least one if there is time to sleep. */
export function nightsIn(seconds: number): number {
  return seconds < SLEEP ? 0 : Math.max(1, Math.floor(seconds / DAY));
}

/** How far world time must move to catch up with a rest that began some seconds ago. Each night takes a day. */
export function timeOwed(nights: number, since: number): number {
  return since >= 0 && nightsIn(since) < nights ? nights * DAY - since : 0;
}

/** A length of time in days and hours, or in hours and minutes. A part of a minute counts as one. */
export function spanOf(seconds: number): Text[] {
  const whole = Math.ceil(seconds / MINUTE) * MINUTE;
  const units = { day: whole / DAY, hour: (whole % DAY) / HOUR, minute: whole < DAY ? (whole % HOUR) / MINUTE : 0 };
  return Object.entries(units).flatMap(([unit, amount]) => {
    const count = Math.floor(amount);
    return count > 0 ? text(`DFS.Span.${unit}`, { count }) : [];
  });
}
