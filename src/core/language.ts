import { type Phrase, text, type Text } from "./rules/text.ts";

/** Plain text, never HTML: it may hold names that users typed. */
export function translate(phrase: Phrase): string {
  if (typeof phrase !== "object") return String(phrase);
  if (Array.isArray(phrase)) return game.i18n.getListFormatter().format(phrase.map(translate));
  if ("run" in phrase) return phrase.run.map(translate).join("");
  if (!phrase.data) return game.i18n.localize(phrase.key);
  const values = Object.entries(phrase.data).map(([name, value]) => [name, translate(value)] as const);
  return game.i18n.format(phrase.key, Object.fromEntries(values));
}

let percentages: Intl.NumberFormat | undefined;

/** Only certainty reads as 0% or 100%. */
export function percent(chance: number): string {
  const shown = chance > 0 && chance < 1 ? Math.clamp(chance, 0.001, 0.999) : chance;
  percentages ??= new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits: 1 });
  return percentages.format(shown);
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

/** An amount in a game's money, such as "12 coins" or "$1,500". */
export function moneyText(amount: number, gameId: string): Text {
  const key = `DFS.Trade.Amount.${gameId}.${amount === 1 ? "one" : "many"}`;
  return text(key, { amount: amount.toLocaleString(game.i18n.lang) });
}
