import { valueAt } from "./rules/edit.ts";

/* How v13 and v14 differ in what an Active Effect changes, and for how long. The rest of their differences are in `versions.ts`. */

type Effect = ActiveEffect.Implementation;

export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
  priority: number;
}

interface StoredChange extends Omit<EffectChange, "priority"> {
  mode: number;
  phase: string;
  priority: number | null;
}

/** v14's types, in the order of v13's modes. That is also the order in which they apply. */
const TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const isV14 = (): boolean => game.release.generation >= 14;

function storedChanges(effect: Effect): StoredChange[] {
  return (valueAt(effect, isV14() ? "system.changes" : "changes") ?? []) as StoredChange[];
}

export function changesOf(effect: Effect): EffectChange[] {
  return storedChanges(effect).map((change) => {
    const type = isV14() ? change.type : (TYPES[change.mode] ?? "custom");
    const priority = change.priority ?? 10 * TYPES.indexOf(type === "subtract" ? "add" : type);
    return { key: change.key, value: change.value, type, priority };
  });
}

/** Active Effect data that adds an amount to a key. */
export function adding(key: string, amount: number): object {
  return isV14()
    ? { system: { changes: [{ key, type: "add", value: amount, phase: "initial" }] } }
    : { changes: [{ key, mode: TYPES.indexOf("add"), value: String(amount) }] };
}

/** v14 can apply a change after derived data. This moves the prepared changes to some keys before it, as on v13. */
export function applyEarly(effect: Effect, test: (key: string) => boolean): void {
  if (isV14()) for (const change of storedChanges(effect)) if (test(change.key)) change.phase = "initial";
}

/** How long an effect lasts in world time, or 0. */
export function secondsOf({ duration }: Effect): number {
  return Number(duration.seconds ?? 0);
}

/** The world time at which an effect that lasts in world time runs out. */
export function endOf(effect: Effect): number | undefined {
  const start = valueAt(effect, isV14() ? "start.time" : "duration.startTime");
  return secondsOf(effect) > 0 && typeof start === "number" ? start + secondsOf(effect) : undefined;
}

const remainingOf = (effect: Effect): number => Number(valueAt(effect, "duration.remaining") ?? Infinity);

/** Foundry's words for the time that an effect has left, if it has a limit and has not reached it. */
export function timeLeft(effect: Effect): string | undefined {
  const left = remainingOf(effect);
  return left > 0 && left < Infinity ? String(valueAt(effect, "duration.label")) : undefined;
}

/** v14 itself suppresses an effect whose time has run out, where v13 would go on making its changes. */
export function isOverdue(effect: Effect): boolean {
  return !isV14() && secondsOf(effect) > 0 && remainingOf(effect) <= 0 && storedChanges(effect).length > 0;
}

/** v13 can be told to copy an Item's effects to its holder, where they would count whether or not it is in use. */
export function keepEffectsOnItems(): void {
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}
