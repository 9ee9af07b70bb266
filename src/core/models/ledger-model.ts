import type { ItemSource } from "../rules/consequence.ts";
import { countOf, MONEY, setCounter, WORLD_SCOPE } from "../rules/counter.ts";
import { type Data, type Edit, edited, isData, valueAt } from "../rules/edit.ts";
import { MONEY_LIMITS } from "../rules/holdings.ts";
import {
  activeRecords,
  type Holder,
  lastOrder,
  type Ledger,
  type Receipts,
  startCounters,
  wholeReceipts,
} from "../rules/ledger.ts";
import { having, type Shape } from "../rules/shape.ts";
import { type Text, text } from "../rules/text.ts";
import { currentSystem, isOld } from "./formats.ts";

/** One way in which a counter is shown and stored. A counter's first scale holds its count until something changes it. */
export interface Scale {
  counter: string;
  path: string;
  /** It counts down from this maximum, which is stored beside it. Otherwise it shows the count. */
  from?: number;
  limits: { min: number; max: number };
}

export const MONEY_SCALE: Scale = { counter: MONEY, path: "money", limits: MONEY_LIMITS };

const maxPath = ({ path }: Scale): string => path.replace(/value$/, "max");

/** Only data of an older format is kept here, because working it out is slow. */
const upgraded = new WeakMap<object, Data>();

/** The data of an actor that cards can change. */
export abstract class LedgerModel<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Actor.Implementation
> {
  /** The keyed records that consequences write, apart from marks and gifts. */
  static collections: string[] = [];

  /** For collections of free-form records, the members that each record needs. */
  static shapes: Record<string, Record<string, Shape>> = {};

  private get layout(): typeof LedgerModel {
    return this.constructor as typeof LedgerModel;
  }

  /** Its source data, in the current format. */
  get data(): Data {
    return upgraded.get(this) ?? (this._source as Data);
  }

  get ledger(): Ledger {
    return this.ledgerIn(this.data);
  }

  get holder(): Holder {
    const { uuid, token, items } = this.parent;
    const base: unknown = token?.baseActor?.system;
    return {
      uuid,
      scope: token?.id ?? WORLD_SCOPE,
      inherited: base instanceof LedgerModel ? base.ledger : undefined,
      count: (name) => this.count(name),
      item: (id) => items.get(id)?.toObject() as ItemSource | undefined,
    };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    upgraded.delete(this);
    try {
      if (isOld(this.parent)) upgraded.set(this, currentSystem(this.parent));
    } catch {
      // The migration itself names the data that it fails on.
    }
  }

  ledgerIn(data: Data): Ledger {
    const records = ["marks", "gifts", ...this.layout.collections].map((name) => [name, data[name]] as const);
    return {
      ...data,
      receipts: wholeReceipts(data.receipts as Receipts),
      records: Object.fromEntries(records),
    } as Ledger;
  }

  /** The records of a collection that still count, and that can be read. */
  activeRecords<T>(collection: string, ledger = this.ledger): Record<string, T> {
    const active = activeRecords<T>(ledger, collection);
    const members = this.layout.shapes[collection];
    return members
      ? Object.fromEntries(Object.entries(active).filter(([, record]) => having(members)(record)))
      : active;
  }

  /** Names the first record in some data that lacks what it needs. */
  faultIn(data: Data): Text | undefined {
    for (const [collection, members] of Object.entries(this.layout.shapes)) {
      for (const [key, record] of Object.entries(data[collection] ?? {})) {
        const member = isData(record) && Object.entries(members).find(([name, shape]) => !shape(record[name]));
        if (member)
          return text("DFS.Error.badRecord", {
            name: this.parent.name,
            path: `system.${collection}.${key}.${member[0]}`,
          });
      }
    }
    return undefined;
  }

  count(name: string, data = this.data): number {
    const counted = name in (data.counters as Data) ? countOf(this.ledgerIn(data), name) : undefined;
    if (counted !== undefined) return counted;
    const scale = this.scales(data).find(({ counter }) => counter === name);
    const value = scale && valueAt(data, scale.path);
    if (!scale || typeof value !== "number") return 0;
    return Math.max(0, scale.from === undefined ? value : Number(valueAt(data, maxPath(scale)) ?? scale.from) - value);
  }

  /** By path, the numbers that the sheet would show for some data. */
  shown(data = this.data): Record<string, number> {
    const entries = this.scales(data).flatMap((scale) => {
      const { counter, path, from, limits } = scale;
      const count = this.count(counter, data);
      const value = Math.clamp(from === undefined ? count : from - count, limits.min, limits.max);
      return [[path, value] as const, ...(from === undefined ? [] : [[maxPath(scale), from] as const])];
    });
    return Object.fromEntries(entries);
  }

  /** The edit that keeps the stored numbers equal to the shown ones, after some other edits. */
  storingShown(edits: Edit[] = []): Edit {
    const changed = Object.entries(this.shown(edited(this.data, edits))).filter(
      ([path, value]) => valueAt(this._source, path) !== value,
    );
    return { set: Object.fromEntries(changed) };
  }

  /** What an ordinary update must also write, so that the numbers it sets are hand edits of their counters. */
  followUpdate(changes: Data): Edit[] {
    const shown = this.shown();
    const numbers = Object.entries(foundry.utils.flattenObject(changes))
      .filter(
        ([path, value]) =>
          (path in shown || typeof valueAt(this.data, path) === "number") && /^-?\d/.test(String(value)),
      )
      .map(([path, value]) => [path, Math.round(Number(value))] as const)
      .filter(([, value]) => Number.isFinite(value));
    const others = { set: Object.fromEntries(numbers.filter(([path]) => !(path in shown))) };
    const edits = this.handEdits(
      Object.fromEntries(numbers.filter(([path, value]) => path in shown && value !== shown[path])),
      [others],
    );
    const next = Object.entries(this.shown(edited(this.data, [others, ...edits])));
    const written = next.filter(
      ([path, value]) => valueAt(changes, path) !== undefined || valueAt(this._source, path) !== value,
    );
    return [...edits, { set: Object.fromEntries(written) }];
  }

  /** The same for data that arrives whole. A number in it that its counter does not explain was set by hand. */
  followArrival(): Edit[] {
    const { data, ledger } = this;
    const typed = this.scales(data).flatMap((scale) => {
      const value = valueAt(data, scale.path);
      const max = valueAt(data, maxPath(scale)) ?? scale.from;
      const isFirst = this.scales(data).find(({ counter }) => counter === scale.counter)?.path === scale.path;
      const count = countOf(ledger, scale.counter);
      const expected = scale.from === undefined ? (count ?? value) : Number(max) - (count ?? 0);
      return isFirst && typeof value === "number" && value !== expected ? [[scale.path, value] as const] : [];
    });
    const edits = this.handEdits(Object.fromEntries(typed), []);
    return [...edits, this.storingShown(edits)];
  }

  /** How its counters are shown, given some data. */
  protected scales(_data: Data): Scale[] {
    return [];
  }

  private handEdits(typed: Record<string, number>, others: Edit[]): Edit[] {
    const { ledger, holder } = this;
    return this.scales(edited(this.data, others))
      .filter(({ path }) => path in typed)
      .flatMap(({ counter, path, from, limits }) => {
        const value = Math.clamp(Number(typed[path]), limits.min, limits.max);
        const started = startCounters(ledger, [counter], holder);
        const count = Math.max(0, from === undefined ? value : from - value);
        return [...started, setCounter(edited(ledger, started), counter, count, lastOrder(ledger))];
      });
  }
}

/** The most that Wounds or the damage in a hit location can be set to. */
export const COUNT_LIMITS = { min: 0, max: 9999 };
