/* Data from a newer release is read-only, since this one would drop the parts that it does not know. */

import { translate } from "../language.ts";
import { type Formatted, isNewer } from "../models/formats.ts";
import { Refusal, type Text, text } from "../rules/text.ts";

/** Where a document is kept, and who may see it, is Foundry's own business. */
const HARMLESS = ["_id", "_stats", "folder", "sort", "ownership"];

const reasonFor = ({ name }: Formatted): Text => text("DFS.Format.readOnly", { name });

export function requireWritable(document: Formatted): void {
  if (isNewer(document)) throw new Refusal("DFS.Format.readOnly", { name: document.name });
}

/** For Foundry's own writes, which are canceled and not rejected. */
export function mayWrite(document: Formatted): boolean {
  return !isNewer(document) || cancel(reasonFor(document));
}

export function mayUpdate(document: Formatted, changes: object): boolean {
  return Object.keys(changes).every((key) => HARMLESS.includes(key)) || mayWrite(document);
}

/** Says why a write is canceled, and gives the value that cancels it. */
export function cancel(reason: Text): false {
  ui.notifications.warn("DFS.Error.refused", { format: { message: translate(reason) } });
  return false;
}
