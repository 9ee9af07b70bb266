/* Which of a sentence's forms fits its values. docs/languages.md explains the convention to translators. */

import type { Phrase, Text } from "./text.ts";

/** What choosing a form needs to know about one language. */
export interface Grammar {
  has(key: string): boolean;
  plurals: Pick<Intl.PluralRules, "select">;
}

/** Stored cards and receipts still name the plural forms that once had keys of their own. */
export function currentKey(key: string): string {
  if (key === "DARK.Use.wounds") return "DARK.Harm.wound.name";
  return key.replace(/^((?:DFS\.Span|DFS\.Trade\.Amount|SORCERY\.LevelUp)\.\w+)\.(?:one|many|several)$/, "$1");
}

/** A term's id, such as "wound" for `DARK.Harm.wound.name`. */
function termOf(value: Phrase): string | undefined {
  if (typeof value !== "object" || !("key" in value)) return undefined;
  return /(\w+?)(?:\.name|\.short)?$/.exec(currentKey(value.key))?.[1];
}

/** The key of the closest form that a language has, such as `note_harm_wound_count_few`. Terms come before numbers. */
export function formOf({ key, data = {} }: Text, grammar: Grammar): string {
  const values = Object.entries(data);
  const suffixes = [
    ...values.map(([name, value]) => [name, termOf(value)]),
    ...values.map(([name, value]) => [name, typeof value !== "object" && grammar.plurals.select(Number(value))]),
  ].flatMap(([name, choice]) => (choice ? `_${name}_${choice}` : []));
  const suffix = suffixes.find((one) => grammar.has(key + one));
  return suffix ? formOf({ key: key + suffix, data }, grammar) : key;
}
