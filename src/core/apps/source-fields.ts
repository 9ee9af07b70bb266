import type { Choice, Field } from "../rules/field.ts";
import { text } from "../rules/text.ts";

/**
 * Builds fields for paths below `system`, with their values from source data. The words for the key `size` are
 * `<words>.size.label` and, if there is one, `<words>.size.hint`.
 */
export function fieldsOn(item: Item.Implementation, words: string, base = "") {
  const common = <T>(key: string) => {
    const [name, hint] = [`system.${base}${key}`, `${words}.${key}.hint`];
    const value = foundry.utils.getProperty(item._source, name) as T;
    return { name, value, label: text(`${words}.${key}.label`), hint: game.i18n.has(hint) ? text(hint) : "" };
  };
  return {
    check: (key: string): Field => ({ type: "checkbox", ...common<boolean>(key) }),
    write: (key: string): Field => ({ type: "text", ...common<string>(key) }),
    compose: (key: string): Field => ({ type: "textarea", ...common<string>(key) }),
    count: (key: string, min: number, max: number): Field => ({ type: "number", ...common<number>(key), min, max }),
    select: (key: string, choices: Choice[]): Field & { value: string } => ({
      type: "select",
      ...common<string>(key),
      choices,
    }),
  };
}
