/* `npm run lang -- [--record] [CODE...]` lists what each language needs, or records that some are up to date. */

import { parseArgs } from "node:util";
import { compare, recordOf } from "./compare.ts";
import { readRecord, readWords, translations, writeRecord } from "./files.ts";

/** Returns whether nothing is mismatched. Only such a language is recorded. */
function report(lang: string, isRecording: boolean): boolean {
  const [english, words] = [readWords("en"), readWords(lang)];
  const current = recordOf(english, words);
  const record = isRecording || lang === "en" ? current : readRecord(lang);
  const { missing, stale, mismatched, forms } = compare(english, words, lang, record);
  const lists = Object.entries({ missing, stale, mismatched: [...mismatched, ...forms] });
  for (const [title, lines] of lists) for (const line of lines) console.log(`${lang} ${title}: ${line}`);
  console.log(`${lang}: ${lists.map(([title, lines]) => `${lines.length} ${title}`).join(", ")}`);
  const isSound = mismatched.length + forms.length === 0;
  if (isRecording && lang !== "en") {
    if (isSound) writeRecord(lang, current);
    console.log(`${lang} is ${isSound ? "recorded as up to date" : "not recorded: correct what is mismatched first"}.`);
  }
  return isSound;
}

try {
  const { values, positionals } = parseArgs({ options: { record: { type: "boolean" } }, allowPositionals: true });
  const codes = ["en", ...translations().map(({ lang }) => lang)];
  const unknown = positionals.find((lang) => !codes.includes(lang));
  if (unknown) throw new Error(`There is no lang/${unknown}.json. The languages are ${codes.join(", ")}.`);
  if (values.record && positionals.length === 0) throw new Error("Name the language: npm run lang -- --record de");
  const results = (positionals.length > 0 ? positionals : codes).map((lang) => report(lang, values.record ?? false));
  if (results.includes(false)) process.exitCode = 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
