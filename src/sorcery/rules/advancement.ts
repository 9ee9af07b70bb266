import { sum } from "../../core/rules/tally.ts";

export const AWARD_LIMITS = { min: 1, max: 9999 };
export const XP_LIMITS = { min: 0, max: 999_999 };

/** The rulebook's experience chart, from level 0: the XP that a level needs, and the build points that it gives. */
const XP = [0, 0, 10, 20, 50, 100, 150, 200, 300, 400, 500, 600, 800];
const POINTS = [6, 6, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
const LAST_LISTED = 12;
const XP_PER_LATER_LEVEL = 200;

export function xpFor(level: number): number {
  return XP[level] ?? xpFor(LAST_LISTED) + XP_PER_LATER_LEVEL * (level - LAST_LISTED);
}

/** Levels 0 and 1 both need no XP, so only the GM's word keeps a character in their back history. */
export function levelOf({ xp, backHistory = false }: { xp: number; backHistory?: boolean }): number {
  if (backHistory) return 0;
  const later = Math.floor((xp - xpFor(LAST_LISTED)) / XP_PER_LATER_LEVEL);
  return XP.findLastIndex((needed) => xp >= needed) + Math.max(0, later);
}

/** All the build points of this level and those before it. */
export function pointsAt(level: number): number {
  return sum(POINTS.slice(0, level + 1)) + Math.max(0, level - LAST_LISTED);
}

/** The row of the chart that gives a level's story scope. Every level from 13 shares the last. */
export function scopeAt(level: number): number {
  return Math.min(level, LAST_LISTED + 1);
}
