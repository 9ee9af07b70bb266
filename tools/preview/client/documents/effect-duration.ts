import { type Schema, SchemaField } from "../../common/container-fields.ts";
import { type Data, getProperty, isPlain, setProperty } from "../../common/objects.ts";
import { BooleanField, NumberField, StringField } from "../../common/scalar-fields.ts";
import { strict } from "../../common/strict.ts";
import { ACTIVE_EFFECT_DURATION_UNITS, ACTIVE_EFFECT_EXPIRY_EVENTS } from "../../common/constants.ts";
import { address } from "../address.ts";
import { game } from "../game.ts";
import { ForeignDocumentField, integer } from "./fields.ts";

export interface Duration extends Data {
  seconds: number | null;
  remaining: number | null;
  label: string;
}

const DAY = 86_400;
const SECONDS: Record<string, number> = {
  seconds: 1,
  minutes: 60,
  hours: 3600,
  days: DAY,
  months: 30 * DAY,
  years: 365 * DAY,
};

/** Where v14 keeps what v13 has in `duration`. */
const STARTS = { startTime: "time", startRound: "round", startTurn: "turn", combat: "combat" };
const V13_UNITS = ["seconds", "rounds", "turns"];

export function durationFields(): Schema {
  const count = () => new NumberField({ required: true, integer: true, min: 0 });
  const combat = new ForeignDocumentField("Combat");
  if (address.core === 13) {
    const start = { startTime: new NumberField({ required: true }), startRound: count(), startTurn: count(), combat };
    return { duration: new SchemaField({ ...start, seconds: count(), rounds: count(), turns: count() }) };
  }
  const initial = (source: Data) => (typeof getProperty(source, "duration.value") === "number" ? "turnStart" : null);
  return {
    start: new SchemaField(
      { combat, round: count(), turn: count(), time: integer() },
      { nullable: true, initial: null },
    ),
    duration: new SchemaField({
      value: count(),
      units: new StringField({ required: true, choices: ACTIVE_EFFECT_DURATION_UNITS, initial: "seconds" }),
      expiry: new StringField({ required: true, nullable: true, choices: ACTIVE_EFFECT_EXPIRY_EVENTS, initial }),
      expired: new BooleanField(),
    }),
  };
}

/** Turns v13's shape into v14's. */
export function migrateDuration(source: Data): void {
  const { duration } = source;
  if (!isPlain(duration)) return;
  for (const [old, key] of Object.entries(STARTS)) {
    if (duration[old] != null) setProperty(source, `start.${key}`, duration[old]);
  }
  const units = V13_UNITS.find((each) => typeof duration[each] === "number");
  if (units) Object.assign(duration, { value: duration[units], units });
}

/** The changes that start an effect's duration now, unless its source says when it started. */
export function startingNow(source: Data): Data {
  const { combat } = game;
  const now: Data = { time: game.time.worldTime, round: combat?.round, turn: combat?.turn, combat: combat?.id };
  const entries = Object.entries(STARTS).map(([old, key]): [string, unknown] => {
    const path = address.core === 13 ? `duration.${old}` : `start.${key}`;
    return [path, getProperty(source, path) ?? now[key] ?? null];
  });
  return Object.fromEntries(entries);
}

/** How long a source says that its effect lasts. */
export function lengthOf(source: Data): { value: number | null; units: string } {
  const duration = source.duration as Data;
  if (address.core === 14) return duration as { value: number | null; units: string };
  const units = V13_UNITS.find((each) => duration[each]) ?? "seconds";
  return { value: (duration[units] as number | null) || null, units };
}

/** The stored duration, with what is left of it whenever that is read. */
export function prepareDuration(source: Data): Duration {
  const { value, units } = lengthOf(source);
  const unit = SECONDS[units];
  const since = (old: keyof typeof STARTS, now: number) =>
    now - Number(getProperty(source, address.core === 13 ? `duration.${old}` : `start.${STARTS[old]}`) ?? now);
  const left = (): number | null => {
    if (value === null) return address.core === 13 ? null : Infinity;
    if (unit) return value - since("startTime", game.time.worldTime) / unit;
    const { combat } = game;
    if (!combat) return value;
    const rounds = since("startRound", combat.round);
    const turns = rounds * combat.turns.length + since("startTurn", combat.turn ?? 0);
    return Math.max(0, value - (units === "rounds" ? rounds : turns));
  };
  const seconds = unit && value !== null ? value * unit : null;
  const derived = {
    remaining: () => (address.core === 14 ? Math.ceil(Number(left())) : left()),
    label: () => (value === null ? "None" : `${Math.ceil(Number(left()))} ${units}`),
    ...(address.core === 13
      ? { type: () => (value === null ? "none" : unit ? "seconds" : "turns"), duration: () => value }
      : { seconds: () => seconds, secondsRemaining: () => (unit ? Math.round(Number(left()) * unit) : undefined) }),
  };
  const duration = { ...(source.duration as Duration) };
  for (const [name, get] of Object.entries(derived)) Object.defineProperty(duration, name, { get });
  return strict("ActiveEffect#duration", duration);
}
