import { reviveOperators } from "../../common/operators.ts";
import type { Operation } from "../../common/protocol.ts";
import { applyOperation, EMBEDDED } from "../../common/store.ts";
import { configOf } from "../config.ts";
import { announce, game, session, worldCollection } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { Actor } from "./actor.ts";
import type { Document } from "./document.ts";
import { findStored } from "./requests.ts";
import { builtActor } from "./token.ts";
import type { User } from "./user.ts";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

function lineage(document: Document | null): Document[] {
  return document ? [document, ...lineage(document.parent)] : [];
}

/** Prepares again everything that depends on the changed documents, and returns what should be drawn again. */
function refresh({ action, type }: Operation, parent: Document | null, documents: Document[]): Document[] {
  const ancestors = lineage(parent);
  const roots = parent ? ancestors.slice(-1) : documents;
  if (parent || action === "update") for (const root of roots) root.reset();
  const tokens = roots.flatMap((root) => (root instanceof Actor ? root.getDependentTokens() : []));
  const inheritors = tokens.flatMap((token) => builtActor(token) ?? []);
  for (const { token } of inheritors) token?.reset();
  return [...(action === "update" && type !== "Setting" ? documents : []), ...ancestors, ...inheritors];
}

/** Carries out an operation that the server has accepted. Every client runs this. */
export async function receiveOperation(operation: Operation, userId: string): Promise<Document[]> {
  const { action, type, data } = operation;
  const parent = operation.parent.reduce<Document | null>((at, [name, id]) => findStored(name, at, id), null);
  const find = (): Document[] => data.map(({ _id }) => findStored(type, parent, _id));

  const existing = action === "create" ? [] : find();
  applyOperation(session.world, operation);
  if (!parent && action !== "update") worldCollection(type)._sync(action === "create" ? data.length : 0);
  const stale = refresh(operation, parent, existing);
  const documents = action === "create" ? find() : existing;

  const ids = data.map(({ _id }) => _id);
  const payload = { create: { data }, update: { updates: data.map(reviveOperators) }, delete: { ids } }[action];
  const options = { ...operation.options, action, parent, ...payload };
  documents.forEach((document, index) => {
    const entry = data[index] ?? {};
    try {
      if (action === "delete") document._onDelete(options, userId);
      else document[`_on${VERBS[action]}`](entry, options, userId);
    } catch (error) {
      reportError(error);
    }
    Hooks.callAll(action + type, document, ...(action === "update" ? [entry] : []), options, userId);
  });

  const field = parent && EMBEDDED[parent.documentName]?.[type];
  for (const ancestor of field ? lineage(parent) : []) {
    const details = action === "delete" ? ids : data;
    ancestor[`_on${VERBS[action]}DescendantDocuments`](parent, field, documents, details, options, userId);
  }
  if (operation.options.render) for (const document of stale) document.render(false, { renderContext: action + type });
  const updated = parent
    ? [field ?? type]
    : action === "update"
      ? data.flatMap((entry) => Object.keys(entry))
      : undefined;
  announce(operation.parent[0]?.[0] ?? type, updated);

  const user = game.users.get(userId) as User;
  await configOf(type).documentClass[`_on${VERBS[action]}Operation`](documents, options, user);
  return documents;
}
