import { signed, translate } from "../../core/language.ts";
import { text } from "../../core/rules/text.ts";
import type { Pool } from "../rules/pool.ts";

/** Each language has its own letter for a die. */
const d6 = (count: number | string): string => translate(text("SORCERY.Chart.dice", { count }));

export function formulaOf({ dice, bonus }: Pool): string {
  return `${d6(dice)}${bonus === 0 ? "" : signed(bonus).replace(/^./, " $& ")}`;
}

/** Everything that went into a pool, for `sorcery/play/terms.hbs`. */
export function poolLines({ lines, terms }: Pool): object[] {
  return [
    ...terms.map(({ label, value }) => ({ label: translate(label), value: signed(value) })),
    ...lines.map(({ label, value }) => ({ label: translate(label), value: d6(signed(value)) })),
  ];
}
