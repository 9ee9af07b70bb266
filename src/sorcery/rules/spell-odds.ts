/* An opposed spell's odds while it has no target. They are against made-up defenders, so they give away nobody's chart. */
import { type Dice, resultSpread, type Spread } from "./odds.ts";
import { poolOf } from "./pool.ts";
import type { Casting } from "./spell.ts";
import { CELLS, type Options, recordOf } from "./terms.ts";

/** The rulebook's average adult has this in every cell. */
export const AVERAGE_RATING = 2;

/** The results of a casting against a defender who has one rating in every cell, and nothing else. */
export function spreadAgainst(
  rating: number,
  caster: Dice,
  { spell: { name, defense }, secondary }: Pick<Casting, "spell" | "secondary">,
  lines: Options["lineDice"],
): Spread {
  const chart = recordOf(CELLS, () => rating);
  const defender = { chart, ratings: chart, knacks: [], effects: [], lines, inCombat: false };
  const extra = [{ label: name, value: defense.bonus }];
  const pool = poolOf(defender, [defense.first, defense.second], { kind: "defendSpell", extra });
  return resultSpread([caster], pool, secondary ? 2 : 1);
}
