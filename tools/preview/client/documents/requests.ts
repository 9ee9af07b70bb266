import { cleanChanges } from "../../common/changes.ts";
import { DataModel, DataModelValidationError } from "../../common/data-model.ts";
import { emulated, unavailable } from "../../common/generation.ts";
import { type Data, deepClone, expandObject, isEmpty } from "../../common/objects.ts";
import { applyPatch, diffPatch } from "../../common/operators.ts";
import type { Operation, Source } from "../../common/protocol.ts";
import { EMBEDDED } from "../../common/store.ts";
import { escapeHTML, randomID } from "../../common/utils.ts";
import { game, worldCollection } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { notifications } from "../notifications.ts";
import { write } from "../socket.ts";
import type { Document } from "./document.ts";
import { fromUuidSync } from "./uuid.ts";

export interface WriteOptions extends Data {
  parent?: Document | null;
  parentUuid?: string;
  pack?: string | null;
}

type DocumentClass = typeof Document;

/** The stored document with this id. A copy made with `clone` writes to its original. */
export function findStored(type: string, parent: Document | null | undefined, id: string): Document {
  const document = parent ? parent.getEmbeddedDocument(type, id) : worldCollection(type).get(id);
  if (!document) throw new Error(`${type} "${id}" does not exist.`);
  return document;
}

function pathOf(document: Document | null | undefined): [string, string][] {
  return document ? [...pathOf(document.parent), [document.documentName, document.id]] : [];
}

/** The caller's own object becomes the operation, so one that is used again still names its first parent. */
function begin(action: Operation["action"], list: unknown, options: WriteOptions): WriteOptions {
  if (!Array.isArray(list)) throw new Error(`The documents to ${action} must be given as an array.`);
  if (options.pack) throw new Error(`The pack "${options.pack}" is locked.`);
  const defaults = { render: true, ...(action === "update" && { diff: true, recursive: true }) };
  const parent = options.parent ?? (fromUuidSync(options.parentUuid) as Document | null);
  return Object.assign(options, { ...defaults, ...options, action, parent });
}

/** Invalid data is reported and skipped, and the call still resolves. */
function unlessInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof DataModelValidationError)) throw error;
    notifications.error(escapeHTML(error.message));
    console.error(error.message);
    return undefined;
  }
}

async function finish(cls: DocumentClass, data: Data[], operation: WriteOptions): Promise<Document[]> {
  if (data.length === 0) return [];
  const { action, parent, data: _data, updates: _updates, ids: _ids, ...options } = operation;
  delete operation.parent;
  if (parent) operation.parentUuid = parent.uuid;
  const request = { action, type: cls.documentName, parent: pathOf(parent), data: data as Source[], options };
  return (await write(request as Operation)) as Document[];
}

export async function requestCreate(cls: DocumentClass, list: Data[], options: WriteOptions): Promise<Document[]> {
  const operation = begin("create", list, options);
  const documents: Document[] = [];
  for (const entry of list) {
    const data = entry instanceof DataModel ? entry.toObject() : expandObject(entry);
    if (!operation.keepId) delete data._id;
    const document = unlessInvalid(() => new cls(deepClone(data), { parent: operation.parent }));
    if (!document || (await document._preCreate(data, operation, game.user)) === false) continue;
    if (Hooks.call(`preCreate${cls.documentName}`, document, data, operation, game.userId)) documents.push(document);
  }
  operation.data = documents;
  if (documents.length === 0 || (await cls._preCreateOperation(documents, operation, game.user)) === false) return [];
  const sources = documents.map(({ _source }) => ({
    ..._source,
    _id: (operation.keepId && _source._id) || randomID(),
  }));
  return finish(cls, sources, operation);
}

export async function requestUpdate(cls: DocumentClass, list: Data[], options: WriteOptions): Promise<Document[]> {
  const operation = begin("update", list, options);
  if (operation.recursive === false) throw unavailable("An update with recursive: false");
  const documents: Document[] = [];
  const updates: Data[] = [];
  for (const entry of list) {
    const changes = expandObject(entry);
    const document = findStored(cls.documentName, operation.parent, String(changes._id));
    if (emulated.generation === 14) cleanChanges(document, changes);
    if ((await document._preUpdate(changes, operation, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${cls.documentName}`, document, changes, operation, game.userId)) continue;
    const diff = unlessInvalid(() => document.updateSource(changes, { dryRun: true }));
    if (!diff || (isEmpty(diff) && operation.diff)) continue;
    const fixed = ["type", ...Object.values(EMBEDDED[cls.documentName] ?? {})].find((key) => key in diff);
    if (fixed) throw unavailable(`Changing "${fixed}" through ${cls.documentName}#update`);
    documents.push(document);
    updates.push({ ...(operation.diff ? diff : withUnchanged(document, changes, diff)), _id: document.id });
  }
  operation.updates = updates;
  if (documents.length === 0 || (await cls._preUpdateOperation(documents, operation, game.user)) === false) return [];
  return finish(cls, updates, operation);
}

/** How imports overwrite documents, embedded ones included. No `preUpdate` hook is called. */
export async function requestReplace(
  cls: DocumentClass,
  list: Data[],
  parent: Document | null = null,
): Promise<Document[]> {
  const operation = begin("update", list, { parent, diff: false, recursive: false, noHook: true });
  const updates: Data[] = [];
  for (const entry of list) {
    const document = findStored(cls.documentName, parent, String(entry._id));
    if (parent && document.documentName === "Actor") throw unavailable("Importing over a token's actor");
    const changes = { ...new cls(entry, { parent }).toObject(), _stats: document.toObject()._stats };
    if ((await document._preUpdate(changes, operation, game.user)) === false) continue;
    const diff = diffPatch(document._source, new cls(changes, { parent })._source);
    if ("type" in diff) throw unavailable(`Changing "type" through an import`);
    updates.push({ ...diff, _id: document.id });
  }
  return finish(cls, updates, operation);
}

/** The difference, plus the given values that equal the stored ones. */
function withUnchanged(document: Document, changes: Data, diff: Data): Data {
  const pick = (given: Data, stored: Data, changed: Data): Data => {
    const entries = Object.keys(given).flatMap((key): [string, unknown][] => {
      const nested = [given[key], stored[key]].every((value) => value?.constructor === Object);
      if (nested) return [[key, pick(given[key] as Data, stored[key] as Data, (changed[key] ?? {}) as Data)]];
      return key in stored && !(key in changed) ? [[key, stored[key]]] : [];
    });
    return { ...changed, ...Object.fromEntries(entries) };
  };
  return pick(changes, applyPatch(document.toObject(), diff), diff);
}

export async function requestDelete(cls: DocumentClass, ids: string[], options: WriteOptions): Promise<Document[]> {
  const operation = begin("delete", ids, options);
  if (operation.deleteAll) throw unavailable("The deleteAll option");
  const documents: Document[] = [];
  for (const document of ids.map((id) => findStored(cls.documentName, operation.parent, id))) {
    if ((await document._preDelete(operation, game.user)) === false) continue;
    if (Hooks.call(`preDelete${cls.documentName}`, document, operation, game.userId)) documents.push(document);
  }
  operation.ids = documents.map(({ id }) => id);
  if (documents.length === 0 || (await cls._preDeleteOperation(documents, operation, game.user)) === false) return [];
  return finish(
    cls,
    documents.map(({ id }) => ({ _id: id })),
    operation,
  );
}
