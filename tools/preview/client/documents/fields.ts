import { ArrayField, ObjectField, type Schema, SchemaField } from "../../common/container-fields.ts";
import { DataField, type FieldContext, type FieldOptions } from "../../common/data-field.ts";
import type { DataModel } from "../../common/data-model.ts";
import { asText, type Data, isPlain } from "../../common/objects.ts";
import type { Source } from "../../common/protocol.ts";
import { DocumentIdField, DocumentUUIDField, FilePathField } from "../../common/scalar-fields.ts";
import { NumberField, StringField } from "../../common/scalar-fields.ts";
import type { TypeDataModel } from "../../common/type-data-model.ts";
import { randomID } from "../../common/utils.ts";
import { configOf } from "../config.ts";
import { game, session } from "../game.ts";
import { DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";

export function modelFor(documentName: string, type: unknown): typeof TypeDataModel | undefined {
  return configOf(documentName).dataModels[asText(type ?? "base")];
}

/** The `system` field, whose model depends on the document's type. */
class TypeDataField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  override initialize(value: Data, context: FieldContext): unknown {
    const model = modelFor(this.documentName, context.source.type);
    if (!model) return super.initialize(value, context);
    return new model(value, { parent: context.model as DataModel, shared: true });
  }

  override toObject(value: Data | DataModel): unknown {
    return isPlain(value) ? super.toObject(value) : value.toObject(false);
  }

  protected override _cleanType(value: unknown, context: FieldContext): Data {
    const data = super._cleanType(value, context);
    return modelFor(this.documentName, context.source.type)?.cleanData(data) ?? data;
  }

  protected override _innerFailures(value: Data, path: string, { source }: FieldContext): string[] {
    return modelFor(this.documentName, source.type)?.failures(value, path) ?? [];
  }
}

export class EmbeddedCollectionField extends ArrayField {
  constructor(readonly documentName: string) {
    super(new ObjectField());
  }

  get #class(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  override initialize(sources: Source[], { model }: FieldContext): DocumentCollection {
    const parent = model as Document;
    const collection = (Reflect.get(parent, this.name ?? "") ?? new DocumentCollection()) as DocumentCollection;
    const make = (source: Source) => new this.#class(source, { parent, shared: true });
    collection._mirror(sources, make, (document, source) => document._rebind(source));
    return collection;
  }

  override toObject(collection: DocumentCollection): unknown {
    return collection.toObject(false);
  }

  protected override _cleanType(value: unknown, context: FieldContext): Data[] {
    const entries = super._cleanType(value, context) as Data[];
    return entries.map((entry) => this.#class.cleanData({ ...entry, _id: entry._id ?? randomID() }));
  }

  protected override _innerFailures(sources: Source[], path: string): string[] {
    if (new Set(sources.map(({ _id }) => _id)).size < sources.length) return [`${path}: has a duplicate id`];
    return sources.flatMap((source) => this.#class.failures(source, `${path}.${source._id}`));
  }
}

export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly documentName: string,
    options?: FieldOptions,
  ) {
    super(options);
  }

  override initialize(id: string | null): unknown {
    return () => session.collections.get(this.documentName)?.get(id) ?? null;
  }

  override toObject(document: Document | null): unknown {
    return document?.id ?? null;
  }
}

export class JSONField extends DataField {
  override toObject(value: unknown): string {
    return asText(value);
  }

  protected override _cleanType(value: unknown): string {
    return asText(value);
  }
}

export const text = (): StringField => new StringField({ required: true });
export const optionalText = (): StringField =>
  new StringField({ required: true, nullable: true, blank: false, initial: null });
export const integer = (initial = 0): NumberField =>
  new NumberField({ required: true, nullable: false, integer: true, initial });
export const number = (initial: number, options?: FieldOptions): NumberField =>
  new NumberField({ required: true, nullable: false, initial, ...options });
export const image = (initial: unknown = null): FilePathField => new FilePathField({ categories: ["IMAGE"], initial });

export function baseFields(): Schema {
  return { _id: new DocumentIdField(), flags: new ObjectField() };
}

export function statsField(): SchemaField {
  return new SchemaField({
    coreVersion: optionalText(),
    systemId: optionalText(),
    systemVersion: optionalText(),
    createdTime: new NumberField({ required: true }),
    modifiedTime: new NumberField({ required: true }),
    lastModifiedBy: new DocumentIdField(),
    compendiumSource: new DocumentUUIDField(),
    duplicateSource: new DocumentUUIDField(),
  });
}

export function namedFields(): Schema {
  return {
    ...baseFields(),
    name: new StringField({ required: true, blank: false }),
    sort: integer(),
    _stats: statsField(),
  };
}

/** The fields of a document that a sidebar directory lists. */
export function directoryFields(): Schema {
  const validate = (value: unknown) =>
    Object.values(value as Data).every((level) => [-1, 0, 1, 2, 3].includes(level as number));
  return {
    ...namedFields(),
    folder: new ForeignDocumentField("Folder"),
    ownership: new ObjectField({ initial: { default: 0 }, validate }),
  };
}

export function subTypes(documentName: string): string[] {
  return ["base", ...Object.keys(game.system.documentTypes?.[documentName] ?? {})];
}

export function typedFields(documentName: string, initial?: string): Schema {
  return {
    type: new StringField({ required: true, initial, choices: () => subTypes(documentName) }),
    system: new TypeDataField(documentName),
  };
}
