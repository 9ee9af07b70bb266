/* Compares a language with English. A key such as `note_count_few` is a form of `note`: see docs/languages.md. */

import { createHash } from "node:crypto";
import type { Words } from "./files.ts";

/** Each list has lines that begin with a key. */
export interface Comparison {
  missing: string[];
  stale: string[];
  /** Placeholders, tags and roll links that differ from the English ones. */
  mismatched: string[];
  /** Forms that are lacking, or that would never be chosen. */
  forms: string[];
}

const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];

export const baseOf = (key: string): string => key.replace(/_.*/, "");

const placeholdersIn = (words: string): string[] => [...new Set(words.match(/(?<=\{)[^}]*(?=\})/g))];

const tagsIn = (words: string): string => (words.match(/<[^>]+>/g) ?? []).toSorted().join("");

/** The placeholders that a form is chosen by, each with its plural category or its term. */
function choicesOf(key: string): { name: string; choice: string }[] {
  return [...key.matchAll(/_([^_]*)(?:_([^_]*))?/g)].map(([, name = "", choice = ""]) => ({ name, choice }));
}

/** Each sentence's keys: its own, and those of its forms. */
function sentencesOf(words: Words): Map<string, string[]> {
  const sentences = new Map<string, string[]>();
  for (const key of Object.keys(words)) sentences.set(baseOf(key), [...(sentences.get(baseOf(key)) ?? []), key]);
  return sentences;
}

/** The record of a language that is up to date with this English. */
export function recordOf(english: Words, words: Words): Words {
  const print = (keys: string[]): string =>
    createHash("sha256")
      .update(JSON.stringify(keys.toSorted().map((key) => english[key])))
      .digest("hex")
      .slice(0, 8);
  return Object.fromEntries(
    [...sentencesOf(english)].filter(([base]) => base in words).map(([base, keys]) => [base, print(keys)]),
  );
}

function mismatchesOf(key: string, words: string, source: string): string[] {
  const [wanted, found] = [placeholdersIn(source), placeholdersIn(words)];
  // A form may spell out the value that it is chosen by.
  const spelledOut = choicesOf(key).map(({ name }) => name);
  return [
    ...wanted.filter((name) => ![...found, ...spelledOut].includes(name)).map((name) => `lacks {${name}}`),
    ...found.filter((name) => !wanted.includes(name)).map((name) => `has {${name}}, which English has not`),
    ...(tagsIn(words) === tagsIn(source) ? [] : ["has other tags than English"]),
    ...(/^\/[a-z]/.test(source) && words !== source ? [`is a roll link, and must stay ${source}`] : []),
    ...(words.trim() ? [] : ["is empty"]),
  ].map((problem) => `${key} ${problem}`);
}

function formFaults(english: Words, words: Words, lang: string): string[] {
  const rules = new Intl.PluralRules(lang);
  const known: string[] = rules.resolvedOptions().pluralCategories;
  // Some languages have a category just for millions, which no sentence needs.
  const needed = new Set(Array.from({ length: 1000 }, (_, count) => rules.select(count)));
  needed.delete("other");
  const terms = new Set(Object.keys(english).flatMap((key) => key.split(".").slice(-2)));
  const counted = (keys: string[] = []): string[] =>
    keys.flatMap(choicesOf).flatMap(({ name, choice }) => (CATEGORIES.includes(choice) ? name : []));
  const sources = sentencesOf(english);

  const faultsOf = (key: string, siblings: string[]): string[] => {
    const last = choicesOf(key).at(-1);
    if (!last) return [];
    const { name, choice } = last;
    const parent = key.slice(0, -`_${name}_${choice}`.length);
    const isPlural = CATEGORIES.includes(choice);
    if (!placeholdersIn(english[baseOf(key)] ?? "").includes(name) || !choice)
      return [`${key} must end in one of its placeholders and a form, such as _count_one`];
    if (!(parent in words)) return [`${key} needs ${parent}`];
    if (choice === "other") return [`${key} is not used: ${parent} is the form for "other"`];
    if (isPlural ? !known.includes(choice) : !terms.has(choice))
      return [`${key} is never chosen: "${choice}" is neither a plural form of ${lang} nor a term`];
    const isRival = (other: string): boolean => {
      const [next, more] = other.startsWith(`${parent}_`) ? choicesOf(other.slice(parent.length)) : [];
      return next !== undefined && !more && next.name !== name && CATEGORIES.includes(next.choice) === isPlural;
    };
    if (siblings.some(isRival)) return [`${parent} has forms by two values, so one must be chained to the other`];
    const group = isPlural ? [...needed].map((category) => `${parent}_${name}_${category}`) : [];
    return group.filter((form) => !(form in words)).map((form) => `${form} is lacking`);
  };

  const faults = [...sentencesOf(words)].flatMap(([base, keys]) => {
    if (!(base in english)) return [];
    const lacking = needed.size > 0 ? counted(sources.get(base)).filter((name) => !counted(keys).includes(name)) : [];
    return [
      ...lacking.map((name) => `${base} needs plural forms by {${name}}`),
      ...keys.flatMap((key) => faultsOf(key, keys)),
    ];
  });
  return [...new Set(faults)];
}

export function compare(english: Words, words: Words, lang: string, record: Words): Comparison {
  const keys = Object.keys(words);
  const changed = Object.entries(recordOf(english, words)).filter(([key, print]) => record[key] !== print);
  return {
    missing: [...sentencesOf(english).keys()].filter((key) => !(key in words)).map((key) => `${key}: ${english[key]}`),
    stale: [
      ...keys.filter((key) => !(baseOf(key) in english)).map((key) => `${key} is no longer in English`),
      ...changed.map(([key]) => `${key} ${key in record ? `now reads: ${english[key]}` : "is not recorded"}`),
    ],
    mismatched: Object.entries(words).flatMap(([key, own]) => {
      const source = english[baseOf(key)];
      return source === undefined ? [] : mismatchesOf(key, own, source);
    }),
    forms: formFaults(english, words, lang),
  };
}
