import type { Phrase } from "./text.ts";

export interface Choice {
  value: string;
  label: Phrase;
  group?: Phrase;
}

interface Common {
  name: string;
  label: Phrase;
  hint?: Phrase | undefined;
}

/** One labeled control of a form, as `core/field.hbs` draws it. */
export type Field = Common &
  (
    | { type: "select" | "radio"; value: string; choices: Choice[] }
    | { type: "checkbox"; value: boolean }
    | {
        type: "number";
        value: number | null;
        min: number;
        max: number;
        presets?: number[];
        step?: "any";
        optional?: true;
      }
    | { type: "checks"; value: string[]; choices: Choice[] }
    | { type: "textarea"; value: string }
    | { type: "text"; value: string; suggestions?: string[] }
  );

export function choicesOf<T extends string>(values: readonly T[], label: (value: T) => Phrase): Choice[] {
  return values.map((value) => ({ value, label: label(value) }));
}
