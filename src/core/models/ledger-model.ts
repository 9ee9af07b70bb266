import { activeRecords, type Edit, type Ledger, type Receipts } from "../rules/ledger.ts";
import { baseFor, type Tally, tidyTally } from "../rules/tally.ts";
import { formatField, stringField, stringsField, textField, wholeField } from "./fields.ts";

const { fields } = foundry.data;

/** The most that a tally can be set to. */
const TALLY_LIMIT = 9999;

export function ledgerFields() {
  const receipt = new fields.SchemaField({
    actor: stringField(),
    card: stringField(),
    time: wholeField(0),
    signature: wholeField(0),
    note: textField(),
    wrote: stringsField(),
    setAside: stringsField(),
    granted: stringsField(),
  });
  return {
    format: formatField(),
    receipts: new fields.TypedObjectField(receipt),
    foldedUntil: wholeField(0),
    marks: new fields.TypedObjectField(stringField()),
  };
}

/** The base has no lower limit: it goes below zero when a hand edit takes away more than the base held. */
export function tallyFields() {
  return { value: wholeField(0), deltas: new fields.TypedObjectField(wholeField(0)) };
}

/** The data of an actor that cards can change. */
export abstract class LedgerModel<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Actor.Implementation
> {
  /** Paths of the keyed records that consequences write, apart from marks and tallies. */
  static collections: string[] = [];

  /** Paths of the numbers that consequences change. */
  static tallies: string[] = [];

  private get layout(): typeof LedgerModel {
    return this.constructor as typeof LedgerModel;
  }

  get storedReceipts(): Receipts {
    return this.stored<Receipts>("receipts");
  }

  get ledger(): Ledger {
    const { collections, tallies } = this.layout;
    const paths = ["marks", ...collections, ...tallies.map((path) => `${path}.deltas`)];
    return {
      receipts: this.storedReceipts,
      foldedUntil: this.stored<number>("foldedUntil"),
      records: Object.fromEntries(paths.map((path) => [path, this.stored<Record<string, unknown>>(path)])),
    };
  }

  /** The records of a collection that still count. */
  activeRecords<T>(collection: string): Record<string, T> {
    return activeRecords(this.storedReceipts, collection, this.stored<Record<string, T>>(collection));
  }

  /** A delta counts only with its receipt, because trimming can write back one that another client has just undone. */
  tally(path: string, base = "value"): Tally {
    const receipts = this.storedReceipts;
    const deltas = Object.entries(this.activeRecords<number>(`${path}.deltas`)).filter(([key]) => key in receipts);
    return { value: this.stored<number>(`${path}.${base}`), deltas: Object.fromEntries(deltas) };
  }

  /** What must be written along with a card's deltas, when the receipts with these keys compact. */
  tidyTallies(keys: string[]): Edit[] {
    return this.layout.tallies.flatMap((path) => tidyTally(path, this.tally(path), keys, { harm: this.harmIn(path) }));
  }

  /** Makes an update that sets what a tally shows move its base. One that brings deltas along is stored data already. */
  rebase(changes: object): void {
    for (const path of this.layout.tallies) {
      const edit = foundry.utils.getProperty(changes, `system.${path}`) as Partial<Tally> | undefined;
      if (edit?.value === undefined || "deltas" in edit) continue;
      edit.value = baseFor(Math.clamp(Number(edit.value), this.lowest(path), TALLY_LIMIT), this.tally(path));
    }
  }

  /** The sign that harm has in a tally, or 0 if it does not count harm. */
  protected harmIn(_path: string): number {
    return 1;
  }

  /** The least that a tally can be set to. */
  protected lowest(_path: string): number {
    return 0;
  }

  protected stored<T>(path: string): T {
    return foundry.utils.getProperty(this._source, path) as T;
  }
}
