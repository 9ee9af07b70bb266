import type { Edit } from "./rules/edit.ts";

/* Everything that Foundry v13 and v14 do differently. The type definitions describe v13, so v14's side is typed here. */

export type Privacy = "public" | "gm" | "blind" | "self";

const ROLL_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

interface V14Settings {
  get(namespace: "core", key: "messageMode"): string;
}

interface V14ChatMessage {
  applyMode(data: ChatMessage.CreateData, mode: Privacy): unknown;
}

interface V14Constants {
  ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: number };
}

interface V14Data {
  operators: { ForcedDeletion: new () => object };
}

interface V14Effect {
  duration: { expired: boolean; seconds: number | null };
  start: { time: number } | null;
}

/** A part of Foundry as v14 has it. The caller has checked that this is v14. */
function onV14<Shape>(api: unknown): Shape {
  return api as Shape;
}

/** The privacy picked in the chat panel. v14's "in character" mode is public. */
export function chosenPrivacy(): Privacy {
  const mode =
    "applyMode" in ChatMessage
      ? onV14<V14Settings>(game.settings).get("core", "messageMode")
      : game.settings.get("core", "rollMode");
  return (["gm", "blind", "self"] as const).find((name) => mode === name || mode === ROLL_MODES[name]) ?? "public";
}

/** Applies a privacy to message data, and returns the creation options that say the same. */
export function applyPrivacy(data: ChatMessage.CreateData, privacy: Privacy): object {
  if ("applyMode" in ChatMessage) {
    (ChatMessage as V14ChatMessage).applyMode(data, privacy);
    return { messageMode: privacy };
  }
  ChatMessage.applyRollMode(data, ROLL_MODES[privacy]);
  return { rollMode: ROLL_MODES[privacy] };
}

/** Active Effect data that shows its icon on the token. v13 shows those with a status, and v14 those that ask. */
export function shownOnToken(status: string): object {
  const { ACTIVE_EFFECT_SHOW_ICON } = "ACTIVE_EFFECT_SHOW_ICON" in CONST ? onV14<V14Constants>(CONST) : {};
  return { statuses: [status], ...(ACTIVE_EFFECT_SHOW_ICON && { showIcon: ACTIVE_EFFECT_SHOW_ICON.ALWAYS }) };
}

/** How long an Active Effect lasts: some seconds of world time, or one round of a combat. */
export interface EffectSpan {
  time: number;
  seconds: number;
  combat?: { id: string; round: number; turn: number } | null;
}

/** The Active Effect data for that, by dotted paths. The first is the length. */
export function durationData({ time, seconds, combat }: EffectSpan): Record<string, unknown> {
  const [units, value] = combat ? (["rounds", 1] as const) : (["seconds", seconds] as const);
  const { id = null, round = null, turn = null } = combat ?? {};
  const began = Math.floor(time);
  const data =
    game.release.generation < 14
      ? { duration: { [units]: value, startTime: began, combat: id, startRound: round, startTurn: turn } }
      : {
          duration: { value, units, expiry: combat ? "turnStart" : null },
          start: { time: began, combat: id, round, turn },
        };
  return foundry.utils.flattenObject(data) as Record<string, unknown>;
}

/** v14 stores that an effect has expired. This takes that back if world time now gives it time again. */
export async function renewEffect(effect: ActiveEffect.Implementation): Promise<void> {
  if (game.release.generation < 14) return;
  const { duration, start } = onV14<V14Effect>(effect);
  const hasTime = start && duration.seconds && start.time + duration.seconds > game.time.worldTime;
  const changes: object = { "duration.expired": false };
  if (duration.expired && hasTime) await effect.update(changes);
}

/** v14 marks an effect as expired, or deletes it, when its duration is over. This class leaves some to the system. */
export function exemptFromExpiry(
  base: typeof ActiveEffect,
  isExempt: (effect: ActiveEffect.Implementation) => boolean,
): typeof ActiveEffect {
  if (!("isExpiryTrackable" in base.prototype)) return base;
  return class<SubType extends ActiveEffect.SubType> extends base<SubType> {
    get isExpiryTrackable(): boolean {
      return !isExempt(this) && Boolean(Reflect.get(base.prototype, "isExpiryTrackable", this));
    }
  };
}

/** The entry of an update that deletes the key at a dotted path. */
export function deletion(path: string): [string, unknown] {
  if ("operators" in foundry.data) return [path, new (onV14<V14Data>(foundry.data).operators.ForcedDeletion)()];
  return [path.replace(/[^.]+$/, "-=$&"), null];
}

/** The update data that makes some edits. */
export function updateFor(edits: Edit[]): object {
  const entries = edits.flatMap(({ set = {}, unset = [] }) => [
    ...Object.entries(set).map(([path, value]) => [`system.${path}`, value] as const),
    ...unset.map((path) => deletion(`system.${path}`)),
  ]);
  return Object.fromEntries(entries);
}

interface ContextMenuEntry {
  label: string;
  icon: string;
  isShown: (element: HTMLElement) => boolean;
  run: (element: HTMLElement) => void;
}

export function contextMenuEntry({ label, icon, isShown, run }: ContextMenuEntry): object {
  if (game.release.generation < 14) return { name: label, icon, condition: isShown, callback: run };
  return { label, icon, visible: isShown, onClick: (_event: Event, element: HTMLElement) => run(element) };
}

/** The render options that open an application in the browser window of another, if v14 has detached that one. */
export function inWindowOf(app: object): object {
  const windowId = game.release.generation >= 14 && onV14<{ window?: { windowId?: string } }>(app).window?.windowId;
  return windowId ? { window: { detached: true, windowId } } : {};
}
