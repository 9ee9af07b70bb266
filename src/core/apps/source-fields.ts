import { translate } from "../language.ts";
import type { Choice, Field } from "../rules/field.ts";
import { type Phrase, text } from "../rules/text.ts";

/** What Foundry's `formGroup` needs. The data field supplies the kind of input, its limits, its label and its hint. */
export interface FormGroup {
  field: foundry.data.fields.DataField.Any;
  value: unknown;
  options: { value: string; label: string; group?: string }[] | undefined;
  blank: string | undefined;
  label: string | undefined;
  hint: string | undefined;
  input?: { type: "number"; dataset: object };
}

/** What a data field cannot know. */
interface Extras {
  /** A field's own `choices` are a list without words, whose options Foundry would number from 0. */
  choices?: Choice[];
  /** The words for choosing nothing. */
  blank?: Phrase;
  label?: Phrase;
  hint?: Phrase;
}

/** A control on an Item's sheet. */
export type Control = FormGroup | Field;

/** Builds the form groups for paths below `system`, with their values from source data. */
export function groupsOn({ system, _source: source }: Item.Implementation) {
  const { schema } = system as foundry.abstract.DataModel.Any;
  return (path: string, { choices, blank, label, hint }: Extras = {}): FormGroup => {
    const field = schema.getField(path);
    if (!field) throw new Error(`There is no field "${path}".`);
    return {
      field,
      value: foundry.utils.getProperty(source, `system.${path}`),
      options: choices?.map(({ value, label: words, group }) => ({
        value,
        label: translate(words),
        ...(group && { group: translate(group) }),
      })),
      blank: blank ? translate(blank) : undefined,
      label: label ? translate(label) : undefined,
      hint: hint ? translate(hint) : undefined,
      // Without a type, a number with limits would be a slider.
      ...(field instanceof foundry.data.fields.NumberField && {
        input: { type: "number", dataset: field.nullable ? { optional: "" } : {} },
      }),
    };
  };
}

/**
 * Builds the fields of one keyed entry, such as a Talent's effect. `formGroup` would put the key in an id, where one
 * that starts with a digit breaks Foundry's return of the focus. The words for `size` are `<words>.size.label`.
 */
export function fieldsOn(item: Item.Implementation, words: string, entry: string) {
  const common = <T>(key: string) => {
    const name = `system.${entry}.${key}`;
    return { name, value: foundry.utils.getProperty(item._source, name) as T, label: text(`${words}.${key}.label`) };
  };
  return {
    check: (key: string): Field => ({ type: "checkbox", ...common<boolean>(key) }),
    write: (key: string): Field => ({ type: "text", ...common<string>(key) }),
    compose: (key: string): Field => ({ type: "textarea", ...common<string>(key) }),
    count: (key: string, min: number, max: number): Field => ({ type: "number", ...common<number>(key), min, max }),
    select: (key: string, choices: Choice[]): Field => ({ type: "select", ...common<string>(key), choices }),
  };
}
