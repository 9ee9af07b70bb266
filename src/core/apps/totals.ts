import { signed, translate } from "../language.ts";
import type { affectedModelOf } from "../models/affected-model.ts";
import type { Adjusted, Term } from "../rules/adjustment.ts";
import { type Phrase, text } from "../rules/text.ts";

export interface TotalContext {
  total: string;
  why: string;
}

export function termWords({ label, value }: Term): string {
  return translate(text("DFS.Effects.term", { label, value: signed(value) }));
}

/** For `core/totals.hbs`: a number that effects have changed, with its arithmetic. A bonus has no base to speak of. */
export function totalContext(what: Phrase, { base, total, terms }: Adjusted, isBonus = false): TotalContext[] {
  const [first, second] = terms;
  if (!first) return [];
  const heading = translate(text("DFS.Effects.total", { what, total: isBonus ? signed(total) : total }));
  const sum = ["=", ...(isBonus ? [] : [base]), ...terms.map(termWords)].join(" ");
  return [{ total: heading, why: isBonus && !second ? `(${translate(first.label)})` : sum }];
}

/** The same for some of a model's numbers. */
export function totalsOf(
  model: NonNullable<ReturnType<typeof affectedModelOf>>,
  paths: readonly string[],
): TotalContext[] {
  return paths.flatMap((path) =>
    totalContext(model.effectKeys[path]?.label ?? "", model.adjusted(path), path.startsWith("bonuses.")),
  );
}
