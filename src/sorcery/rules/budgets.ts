import { sum } from "../../core/rules/tally.ts";
import { pointsAt } from "./advancement.ts";
import { CELLS, type Chart, type KnackScope, type Options, recordOf, type Mastery } from "./terms.ts";

/** Going over a budget earns a warning, and is never refused. */
export interface Budget {
  used: number;
  allowed: number;
}

const WEAK_CELLS = 3;
const FLAWS = 3;
const POINTS_PER_RANK = 2;

export const GRADES = ["primary", "secondary"] as const;
export type Grade = (typeof GRADES)[number];
export const DEGREES = ["associate", "bachelor", "master", "doctorate"] as const;
export type Degree = (typeof DEGREES)[number];

/** By rank of Sorcery. */
const SCHOOLS_KNOWN = {
  primary: [0, 0, 1, 1, 1, 1, 1, 2, 3, 4, 5, 5, 5],
  secondary: [0, 0, 0, 1, 2, 3, 4, 3, 2, 1, 0, 0, 0],
};

/** By rank of Communications. Rank 0 speaks one language poorly, which counts as secondary. */
const LANGUAGES_KNOWN = {
  primary: [0, 1, 1, 2, 2, 3, 3, 4, 5, 5, 6, 6, 6],
  secondary: [1, 0, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 7],
};

export interface Build {
  level: number;
  /** The race's starting chart. */
  start: Chart;
  ratings: Chart;
  knacks: { scope: KnackScope }[];
  flaws: number;
}

export const freeSpellKnacks = (sorcery: number): number => Math.max(0, sorcery - 9);

export function buildBudgets({ level, start, ratings, knacks, flaws }: Build, flawPoints: Options["flawPoints"]) {
  const weak = CELLS.filter((cell) => ratings[cell] < start[cell]);
  const refund = Math.min(weak.length, WEAK_CELLS) + (flawPoints === "house" ? Math.min(flaws, FLAWS) : 0);
  const spent = sum(CELLS.map((cell) => Math.max(0, ratings[cell] - start[cell])));
  const free = freeSpellKnacks(ratings.sorcery);
  const spellKnacks = Math.min(free, knacks.filter(({ scope }) => scope === "spell").length);
  return {
    points: { used: spent, allowed: pointsAt(level) + refund },
    weak: { used: weak.length, allowed: WEAK_CELLS },
    flaws: { used: flaws, allowed: FLAWS },
    knacks: { used: knacks.length - spellKnacks, allowed: ratings.knacks },
    spellKnacks: { used: spellKnacks, allowed: free },
    /** A weak cell may drop by 1 only, and pays no more for dropping further. */
    tooWeak: weak.filter((cell) => ratings[cell] < start[cell] - 1),
  };
}

export type BuildBudgets = ReturnType<typeof buildBudgets>;

/** The build points that are left. Over the budget, it is negative. */
export const unspent = ({ points }: BuildBudgets): number => points.allowed - points.used;

const count = <T>(values: T[], wanted: T): number => values.filter((value) => value === wanted).length;

function graded(table: Record<Grade, number[]>, rank: number, known: Mastery[]): Record<Grade, Budget> {
  return recordOf(GRADES, (grade) => ({ used: count(known, grade), allowed: table[grade][rank] ?? 0 }));
}

export function schoolBudgets(sorcery: number, known: Mastery[]): Record<Grade, Budget> {
  return graded(SCHOOLS_KNOWN, sorcery, known);
}

export function languageBudgets(communications: number, known: Grade[]): Record<Grade, Budget> {
  return graded(LANGUAGES_KNOWN, communications, known);
}

/** Each rank of Academics from 3 earns the next degree, starting over after a doctorate. */
export function degreeBudgets(academics: number, held: Degree[]): Record<Degree, Budget> {
  const earned = Array.from({ length: Math.max(0, academics - 2) }, (_, index) => DEGREES[index % DEGREES.length]);
  return recordOf(DEGREES, (degree) => ({ used: count(held, degree), allowed: count(earned, degree) }));
}

export function contactBudget(rank: number, contacts: { friendship: number; resources: number }[]): Budget {
  const used = sum(contacts.map(({ friendship, resources }) => friendship + resources));
  return { used, allowed: POINTS_PER_RANK * rank };
}

/** A favor that was called in still counts, or one point would buy favors without end. */
export function favorBudget(rank: number, favors: { size: number; amount: number; called: number }[]): Budget {
  const used = sum(favors.map(({ size, amount, called }) => size + amount + called));
  return { used, allowed: POINTS_PER_RANK * rank };
}
