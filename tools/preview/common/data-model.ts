import { type Schema, SchemaField, TypedObjectField } from "./container-fields.ts";
import type { DataField } from "./data-field.ts";
import { emulated } from "./generation.ts";
import { type Data, deepClone, expandObject, isPlain } from "./objects.ts";
import { applyPatch, checkOperators, diffPatch } from "./operators.ts";

export interface ModelContext {
  parent?: DataModel | null;
  strict?: boolean;
  /** Internal: the data is clean, valid and part of the parent's source, so the model uses it as it is. */
  shared?: boolean;
  [option: string]: unknown;
}

export class DataModelValidationError extends Error {}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data | DataModel = {}, context: ModelContext = {}) {
    const given = data instanceof DataModel ? data.toObject() : data;
    if (!isPlain(given)) throw new Error(`${new.target.name} needs a plain object as its data.`);
    const source = context.shared ? given : new.target.cleanData(new.target.migrate(expandTop(deepClone(given))));
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: context.parent ?? null },
    });
    this._configure(context);
    if (!context.shared) this.validate({ strict: context.strict ?? true });
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source, { source }) as Data;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  /** Internal: `migrateData`, held to its contract. */
  static migrate(source: Data): Data {
    if (this.migrateData(source) !== source) throw new Error(`${this.name}.migrateData must return its argument.`);
    return source;
  }

  static validateJoint(_source: Data): void {}

  /** Internal: every reason why clean data is invalid. */
  static failures(source: Data, path = ""): string[] {
    const failures = this.schema.failures(source, path, { source });
    try {
      if (failures.length === 0) this.validateJoint(source);
    } catch (error) {
      failures.push(error instanceof Error ? error.message : String(error));
    }
    return failures;
  }

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  get invalid(): boolean {
    return (this.constructor as typeof DataModel).failures(this._source).length > 0;
  }

  validate({ strict = true, source = this._source } = {}): boolean {
    const failures = (this.constructor as typeof DataModel).failures(source);
    if (failures.length === 0) return true;
    const error = new DataModelValidationError(`${this.constructor.name} is invalid:\n  ${failures.join("\n  ")}`);
    if (strict) throw error;
    console.warn(error.message);
    return false;
  }

  /** Applies changes locally, and returns the difference that they made. */
  updateSource(changes: Data = {}, { dryRun = false, recursive = true }: Data = {}): Data {
    const patch = this._migrateChanges(expandObject(changes));
    checkOperators(patch);
    const untouched = this._embeddedFields().filter((key) => !(key in patch));
    const before = { ...this._source, ...Object.fromEntries(untouched.map((key) => [key, []])) };
    const draft = deepClone(before);
    if (!recursive) for (const key of Object.keys(patch)) delete draft[key];
    const source = (this.constructor as typeof DataModel).cleanData(applyPatch(draft, patch));
    this.validate({ source });
    if (emulated.generation === 13) leaveEntriesPartial(this.schema, patch, before, source, this);
    const diff = diffPatch(before, source);
    if (!dryRun) {
      applyPatch(this._source, diff);
      this._initialize();
    }
    return diff;
  }

  /** Internal: the fields that hold embedded documents, which an update of other fields does not check again. */
  protected _embeddedFields(): string[] {
    return [];
  }

  reset(): void {
    this._initialize();
  }

  clone(changes: Data = {}, context: ModelContext = {}): unknown {
    const source = applyPatch(this.toObject(), expandObject(changes));
    return new (this.constructor as typeof DataModel)(source, { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }

  protected _migrateChanges(changes: Data): Data {
    return (this.constructor as typeof DataModel).migrate(changes);
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(): void {
    const context = { source: this._source, model: this };
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], context);
      // A field that refers to another document initializes to a getter, so it never goes stale.
      const access = typeof value === "function" ? { get: value as () => unknown } : { value, writable: true };
      Object.defineProperty(this, name, { ...access, enumerable: true, configurable: true });
    }
  }
}

/** v13 stores a new entry of a TypedObjectField as it is given, so this takes out what cleaning has filled in. */
function leaveEntriesPartial(field: DataField, patch: Data, before: unknown, cleaned: Data, model?: DataModel): void {
  for (const [key, given] of Object.entries(patch)) {
    const [old, entry] = [isPlain(before) ? before[key] : undefined, cleaned[key]];
    const value: unknown = model && Reflect.get(model, key);
    const inner = value instanceof DataModel ? value.schema : field._getField([key]);
    if (!inner || !isPlain(given) || !isPlain(entry)) continue;
    if (field instanceof TypedObjectField && inner instanceof SchemaField && old === undefined) {
      for (const name of inner.keys()) if (given[name] === undefined) delete entry[name];
    }
    leaveEntriesPartial(inner, given, old, entry);
  }
}

/** Creation data may use dotted keys, but only its top level is searched for them. */
function expandTop(data: Data): Data {
  return Object.keys(data).some((key) => key.includes(".")) ? expandObject(data) : data;
}
