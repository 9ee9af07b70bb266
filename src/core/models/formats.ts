/* Reads which format a document is stored in, and its data as that would be in the current one. */

import type { ItemSource } from "../rules/consequence.ts";
import { type Data, valueAt } from "../rules/edit.ts";
import { currentFormat } from "../rules/format.ts";
import { migrated } from "../rules/migrate.ts";
import type { Stored } from "../rules/stored.ts";

export type Formatted = Actor.Implementation | Item.Implementation;

/** What an unlinked token stores for itself. The rest is its base actor's. */
interface TokenDelta {
  system?: Data | null;
  items?: { _id: string; type?: string; system?: Data }[] | null;
}

export function deltaOf(token: TokenDocument.Implementation): TokenDelta {
  return (token._source.delta ?? {}) as TokenDelta;
}

/** A type from a module has no format, and counts as current. */
function formatIn({ type, system }: { type?: string; system?: unknown }): number {
  return Number((type?.includes(".") === false && valueAt(system, "format")) || currentFormat());
}

/** A token's data of format 1 did not say so. */
function deltaFormat({ system }: TokenDelta): number {
  return foundry.utils.isEmpty(system ?? {}) ? currentFormat() : Number(system?.tokenFormat ?? 1);
}

export function tokenOf(document: Formatted): TokenDocument.Implementation | null {
  return "token" in document ? document.token : null;
}

/** The format of what a document stores for itself. */
export function formatOf(document: Formatted): number {
  const token = tokenOf(document);
  if (!token || document.type.includes(".")) return formatIn(document._source);
  return Number(valueAt(document._source.system, "tokenFormat") ?? deltaFormat(deltaOf(token)));
}

/** The formats of an Item, or of an actor and its Items. */
export function formatsIn(document: Formatted): number[] {
  return [document, ...("items" in document ? document.items : [])].map(formatOf);
}

/** The formats of what a token stores for itself. Building its actor to ask would be slow. */
export function formatsOnToken(token: TokenDocument.Implementation): number[] {
  const delta = deltaOf(token);
  return token.baseActor?.type.includes(".") === false
    ? [deltaFormat(delta), ...(delta.items ?? []).map(formatIn)]
    : [];
}

/** Whether it, or the actor that it belongs to, comes from a newer release. */
export function isNewer(document: Formatted): boolean {
  const holder = "token" in document ? document.token?.baseActor : document.actor;
  return formatOf(document) > currentFormat() || Boolean(holder && isNewer(holder));
}

export function storedOf(document: Formatted): Stored {
  const token = tokenOf(document);
  return {
    documentName: document.documentName,
    type: document.type,
    system: (token ? deltaOf(token).system : (document._source.system as Data)) ?? {},
    token: token ? { id: token.id ?? "", inherited: (token.baseActor?._source.system ?? {}) as Data } : undefined,
    items: "items" in document ? (document._source.items as ItemSource[]) : undefined,
  };
}

export function isOld(document: Formatted): boolean {
  const base = tokenOf(document)?.baseActor;
  return formatOf(document) < currentFormat() || Boolean(base && isOld(base));
}

/** An actor's source data in the current format, so that it reads right before anyone has migrated it. */
export function currentSystem(actor: Actor.Implementation): Data {
  if (!isOld(actor)) return actor._source.system as Data;
  const own = migrated(storedOf(actor), formatOf(actor));
  const base = actor.token?.baseActor;
  return base ? foundry.utils.mergeObject(structuredClone(currentSystem(base)), own) : own;
}
