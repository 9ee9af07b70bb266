import { UNSEEN } from "./rules/names.ts";
import { type Phrase, text, type Text } from "./rules/text.ts";
import { currentKey, formOf, type Grammar } from "./rules/wording.ts";

function formatsFor(lang: string) {
  const grammar = (locale: string, fallback: boolean): Grammar => ({
    has: (key) => game.i18n.has(key, fallback),
    plurals: new Intl.PluralRules(locale),
  });
  return {
    lang,
    own: grammar(lang, false),
    english: grammar("en", true),
    numbers: new Intl.NumberFormat(lang),
    percentages: new Intl.NumberFormat(lang, { style: "percent", maximumFractionDigits: 1 }),
  };
}

let kept: ReturnType<typeof formatsFor> | undefined;

function formats(): ReturnType<typeof formatsFor> {
  if (kept?.lang !== game.i18n.lang) kept = formatsFor(game.i18n.lang);
  return kept;
}

/** Plain text, never HTML: it may hold names that users typed. */
export function translate(phrase: Phrase): string {
  // Adding 0 keeps −0 from showing its sign.
  if (typeof phrase === "number") return formats().numbers.format(phrase + 0);
  if (typeof phrase !== "object") return phrase === UNSEEN ? game.i18n.localize("DFS.unseen") : String(phrase);
  if (Array.isArray(phrase)) return game.i18n.getListFormatter().format(phrase.map(translate));
  if ("run" in phrase) return phrase.run.map(translate).join("");
  const { data } = phrase;
  const key = currentKey(phrase.key);
  if (!data) return game.i18n.localize(key);
  const { own, english } = formats();
  const values = Object.entries(data).map(([name, value]) => [name, translate(value)] as const);
  return game.i18n.format(formOf({ key, data }, own.has(key) ? own : english), Object.fromEntries(values));
}

/** Only certainty reads as 0% or 100%. */
export function percent(chance: number): string {
  return formats().percentages.format(chance > 0 && chance < 1 ? Math.clamp(chance, 0.001, 0.999) : chance);
}

export function signed(number: number): string {
  return (number < 0 ? "−" : "+") + translate(Math.abs(number));
}

/** An amount in a game's money, such as "12 coins" or "$1,500". */
export function moneyText(amount: number, gameId: string): Text {
  return text(`DFS.Trade.Amount.${gameId}`, { amount });
}
