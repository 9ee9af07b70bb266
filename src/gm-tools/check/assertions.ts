import { Refusal } from "../../core/rules/text.ts";

const PATIENCE_MS = 10_000;
const POLL_MS = 25;

/** Thrown by a step that cannot run in this world without disturbing it. */
export class Skip extends Refusal {}

/** Compares as JSON, so the keys of objects must come in the same order. */
export function same(found: unknown, wanted: unknown): void {
  const [is, should] = [JSON.stringify(found ?? null), JSON.stringify(wanted ?? null)];
  if (is !== should) throw new Refusal("CHECK.Why.mismatch", { found: is, wanted: should });
}

/** `what` is the name that a developer would search for. */
export function present<T>(value: T, what: string): NonNullable<T> {
  if (value === null || value === undefined) throw new Refusal("CHECK.Why.missing", { what });
  return value;
}

export function within<Found extends HTMLElement>(root: ParentNode, selector: string): Found {
  return present(root.querySelector<Found>(selector), selector);
}

/** Waits for something that Foundry gives no promise of. */
export async function eventually<T>(look: () => T | false, what: string): Promise<NonNullable<T>> {
  const end = Date.now() + PATIENCE_MS;
  while (!look() && Date.now() < end) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  return present(look() || undefined, what);
}
