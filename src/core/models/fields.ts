import { currentFormat } from "../rules/format.ts";
import type { Text } from "../rules/text.ts";

const { fields } = foundry.data;

export function wholeField(initial: number, limits: { min?: number; max?: number } = {}) {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, ...limits });
}

export function stringField() {
  return new fields.StringField({ required: true, blank: true, initial: "" });
}

export function stringsField() {
  return new fields.ArrayField(stringField());
}

export function choiceField<const Choice extends string>(choices: readonly Choice[], initial: Choice) {
  const options = { required: true, blank: initial === "", choices: choices.filter(Boolean), initial };
  return new fields.StringField(options) as unknown as foundry.data.fields.StringField<
    { required: true; initial: string },
    Choice | null | undefined,
    Choice,
    Choice
  >;
}

/** The same kind of field under each of some names. */
export function fieldsFor<const Name extends string, Field>(names: readonly Name[], make: () => Field) {
  return Object.fromEntries(names.map((name) => [name, make()])) as Record<Name, Field>;
}

/** Plain JSON that only the rules read and write. */
export function dataField<Data extends object>() {
  const field = new fields.ObjectField({ required: true });
  return field as unknown as foundry.data.fields.DataField<{ required: true }, Data, Data, Data>;
}

export function textField() {
  return dataField<Text>();
}

export function optionalTextField() {
  const options = { required: true, nullable: true, initial: null } as const;
  return new fields.ObjectField<typeof options, Text | null, Text | null, Text | null>(options);
}

/** Stores a `Tally`. */
export function tallyField() {
  return new fields.SchemaField({ counter: stringField(), count: wholeField(0) });
}

/** The format that a document's data is in. A new document starts in the current one. */
export function formatField() {
  return new fields.NumberField({ required: true, nullable: false, integer: true, min: 1, initial: currentFormat });
}

/** What every Item has. Code finds an Item by its identifier, so renaming or translating one breaks nothing. */
export function itemFields() {
  return {
    format: formatField(),
    identifier: stringField(),
    description: new fields.HTMLField(),
    house: new fields.BooleanField(),
  };
}
