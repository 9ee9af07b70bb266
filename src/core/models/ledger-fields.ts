import type { ItemSource } from "../rules/consequence.ts";
import { MONEY_LIMITS } from "../rules/holdings.ts";
import {
  dataField,
  formatField,
  optionalTextField,
  stringField,
  stringsField,
  textField,
  wholeField,
} from "./fields.ts";

const { fields } = foundry.data;

export function ledgerFields() {
  const amounts = () => new fields.TypedObjectField(wholeField(0));
  const items = () => new fields.ArrayField(dataField<ItemSource>());
  const receipt = new fields.SchemaField({
    actor: stringField(),
    card: stringField(),
    answers: stringField(),
    time: wholeField(0),
    order: wholeField(0),
    undone: new fields.BooleanField(),
    signature: wholeField(0),
    note: textField(),
    publicNote: optionalTextField(),
    wrote: stringsField(),
    setAside: stringsField(),
    deltas: new fields.ArrayField(
      new fields.SchemaField({ counter: stringField(), scope: stringField(), amount: wholeField(0) }),
    ),
    granted: stringsField(),
    added: items(),
    removed: items(),
  });
  return {
    format: formatField(),
    /** The format of an unlinked token's own data. Foundry would not store a `format` that equals the inherited one. */
    tokenFormat: shownField(),
    receipts: new fields.TypedObjectField(receipt),
    counters: new fields.TypedObjectField(
      new fields.SchemaField({ scope: stringField(), totals: amounts(), edits: amounts() }),
    ),
    foldedUntil: wholeField(0),
    compactions: amounts(),
    marks: new fields.TypedObjectField(stringField()),
    gifts: new fields.TypedObjectField(
      new fields.SchemaField({ to: stringField(), name: stringField(), words: optionalTextField() }),
    ),
  };
}

/** An actor's money outside any purse. */
export function moneyField() {
  return wholeField(0, MONEY_LIMITS);
}

/** A number that is filled in when its actor is created. */
export function shownField() {
  return new fields.NumberField({ required: true, nullable: true, initial: null });
}

/** Data of format 1. Foundry would drop it before a migration saw it, if the schema lacked it. */
export function retiredField() {
  return new fields.ObjectField({ required: false, nullable: true });
}
