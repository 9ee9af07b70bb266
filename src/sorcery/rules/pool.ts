import { type Term, totalOf } from "../../core/rules/adjustment.ts";
import { oneOf, quoted, sameName, wholeNumber } from "../../core/rules/input.ts";
import { type Phrase, Refusal, text } from "../../core/rules/text.ts";
import { cellsIn, lineDice, linesOf } from "./chart.ts";
import { type Body, cellTerms, type Knack } from "./derived.ts";
import { termsFor } from "./lasting.ts";
import type { Spell } from "./spell.ts";
import {
  type Cell,
  cellName,
  CELLS,
  type Chart,
  fieldName,
  isTrait,
  type Line,
  lineName,
  type Options,
  type Pair,
  recordOf,
  type Scope,
} from "./terms.ts";

const BASE_DICE = 2;
export const ENVIRONMENT_LIMITS = { min: -6, max: 6 };
export const MODIFIER_LIMITS = { min: -99, max: 99 };
export const TN_LIMITS = { min: 0, max: 999 };

/** House. */
export const TN_PRESETS = [6, 9, 12, 16, 24];

export interface Roller extends Body {
  /** Without temporary ratings, which do not change row and column dice. */
  ratings: Chart;
  /** The part of each rating that comes from Active Effects. */
  ratingTerms?: Record<Cell, Term[]>;
  /** What Active Effects add to every roll. */
  bonusTerms?: Term[];
  lines: Options["lineDice"];
  inCombat: boolean;
}

/** The choices that any roll takes. */
export interface Circumstances {
  /** The ids or names of the knacks and flaws that apply. Those for a school or a spell apply by themselves. */
  knacks?: string[] | undefined;
  environment?: number | undefined;
  modifier?: number | undefined;
}

export const CIRCUMSTANCES = ["knacks", "environment", "modifier"];

export interface Purpose {
  kind: "open" | "opposed" | "attack" | "defendAttack" | "defendHazard" | "defendSpell";
  spell?: Pick<Spell, "school" | "identifier">;
  /** What the occasion adds, such as a charm's bonus to its target. */
  extra?: Term[];
}

export interface Pool {
  cells: Pair;
  dice: number;
  /** The rows and columns that changed the number of dice. */
  lines: Term[];
  bonus: number;
  terms: Term[];
}

/** Checks two cells, and puts the trait first. */
export function pairOf(cells: unknown): Pair {
  if (!Array.isArray(cells) || cells.length !== 2) throw new Refusal("ACTION.Why.twoCells");
  const cellOf = (cell: unknown) => oneOf(CELLS, cell, fieldName("cell"));
  const [first, second] = [cellOf(cells[0]), cellOf(cells[1])];
  if (isTrait(first)) return [first, second];
  if (isTrait(second)) return [second, first];
  throw new Refusal("ACTION.Why.noTrait");
}

function scopesOf({ kind }: Purpose, cells: Pair, inCombat: boolean): Scope[] {
  const isCombat =
    kind === "attack" || kind === "defendAttack" || (inCombat && (kind === "opposed" || kind === "defendSpell"));
  const scopes: (Scope | false)[] = [
    "rolls",
    kind !== "open" && kind !== "opposed" && (kind === "defendHazard" ? "defendAttack" : kind),
    isCombat && "combat",
    isCombat && cells.includes("physical") && "physicalCombat",
  ];
  return scopes.filter((scope) => scope !== false);
}

function knacksFor(own: Knack[], chosen: unknown, { spell }: Purpose): Term[] {
  if (!Array.isArray(chosen)) throw new Refusal("ACTION.Why.noSuchKnack", { name: quoted(chosen) });
  const named = chosen.map((name) => {
    const found = own.find(
      ({ id, label }) => id === name || (typeof label === "string" && sameName(label, quoted(name))),
    );
    if (!found) throw new Refusal("ACTION.Why.noSuchKnack", { name: quoted(name) });
    return found;
  });
  const subjects: Record<string, string | undefined> = { school: spell?.school, spell: spell?.identifier };
  return own
    .filter((knack) => named.includes(knack) || subjects[knack.scope] === knack.subject)
    .map(({ label, value }) => ({ label, value }));
}

const through = (name: Phrase, what: Phrase): Phrase => text("DFS.Effects.through", { name, what });

/** A line's dice, and apart from them those that Active Effects on its cells bring or cost. */
function lineTerms({ ratings, ratingTerms }: Roller, line: Line): Term[] {
  const bought = recordOf(CELLS, (cell) => ratings[cell] - totalOf(ratingTerms?.[cell] ?? []));
  const names = new Set(cellsIn(line).flatMap((cell) => ratingTerms?.[cell].map(({ label }) => label) ?? []));
  const own = lineDice(bought, line);
  return [
    { label: lineName(line), value: own },
    { label: through([...names], lineName(line)), value: lineDice(ratings, line) - own },
  ];
}

/** A cell's rating, and apart from it each Active Effect on it. */
function ratingTermsOf({ chart, ratingTerms }: Roller, cell: Cell): Term[] {
  const effects = cell === "knacks" ? [] : (ratingTerms?.[cell] ?? []);
  return [
    ...cellTerms({ ...chart, [cell]: chart[cell] - totalOf(effects) }, [cell]),
    ...effects.map(({ label, value }) => ({ label: through(label, cellName(cell)), value })),
  ];
}

export function poolOf(roller: Roller, cells: Pair, purpose: Purpose, circumstances: Circumstances = {}): Pool {
  const { knacks = [], environment = 0, modifier = 0 } = circumstances;
  const typed = (field: string, value: number, limits: typeof TN_LIMITS): Term => {
    const label = text(`ACTION.Field.${field}`);
    return { label, value: wholeNumber(value, limits, label) };
  };
  const lines = linesOf(cells, roller.lines)
    .flatMap((line) => lineTerms(roller, line))
    .filter(({ value }) => value !== 0);
  const added = [
    ...knacksFor(roller.knacks, knacks, purpose),
    ...termsFor(roller.effects, scopesOf(purpose, cells, roller.inCombat)),
    ...(roller.bonusTerms ?? []),
    ...(purpose.extra ?? []),
    typed("environment", environment, ENVIRONMENT_LIMITS),
    typed("modifier", modifier, MODIFIER_LIMITS),
  ];
  const terms = [...cells.flatMap((cell) => ratingTermsOf(roller, cell)), ...added.filter(({ value }) => value !== 0)];
  // House: the pool never falls below one die.
  return { cells, dice: Math.max(1, BASE_DICE + totalOf(lines)), lines, bonus: totalOf(terms), terms };
}

export function tnOption(tn: unknown): { tn?: number } {
  return tn === undefined || tn === null ? {} : { tn: wholeNumber(tn, TN_LIMITS, fieldName("tn")) };
}
