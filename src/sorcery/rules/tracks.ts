import { adjust, type Adjustment } from "../../core/rules/adjustment.ts";

export const STATES = ["conscious", "unconscious", "dead", "decomposed", "bones", "ashes"] as const;
export type State = (typeof STATES)[number];

export interface Track {
  value: number;
  max: number;
}

export const TRACK_LIMITS = { min: -9999, max: 9999 };
export const MAX_LIMITS = { min: 1, max: TRACK_LIMITS.max };

/** The tenths of maximum HP that each hit location holds. */
const TENTHS = { head: 2, torso: 4, leftArm: 1, rightArm: 1, leftLeg: 1, rightLeg: 1, leftWing: 1, rightWing: 1 };
export type Location = keyof typeof TENTHS;
export const LOCATIONS = Object.keys(TENTHS) as Location[];

/** House: a trait of 0 still has half a rank's points. */
export function trackMax(rating: number): number {
  return rating === 0 ? 15 : 30 * rating;
}

/** Active Effects on a maximum come after everything that changes its trait. */
export function adjustedMax(rating: number, adjustments: Adjustment[] = []): number {
  return adjust(trackMax(rating), adjustments, MAX_LIMITS).total;
}

export function locationMax(location: Location, maxHp: number): number {
  return Math.floor((maxHp * TENTHS[location]) / 10);
}

/** Each state below zero is one maximum deep, and includes its lower bound. */
export function stateOf({ value, max }: Track): State {
  if (value > 0) return "conscious";
  return STATES[Math.max(1, Math.ceil(-value / max))] ?? "ashes";
}

export function worstState(state: State, marks: string[]): State {
  return STATES.findLast((other) => other === state || marks.includes(other)) ?? state;
}

export function isDead(state: State): boolean {
  return STATES.indexOf(state) >= STATES.indexOf("dead");
}

/** How much of a bar to fill: up from zero to the maximum, or as far down from zero. */
export function barShare({ value, max }: Track): number {
  return Math.min(1, Math.abs(value) / max);
}
