/* A clock is a named counter that a GM ticks. These functions check what is asked of one, and change a list of them. */
import { flag, knownOptions, quoted, sameName, shortName, tidy, wholeNumber } from "../../core/rules/input.ts";
import { numberIn } from "../../core/rules/link.ts";
import { having, isString, whole } from "../../core/rules/shape.ts";
import { Refusal, text } from "../../core/rules/text.ts";

export interface Clock {
  id: string;
  name: string;
  size: number;
  /** How many of its ticks are filled. */
  value: number;
  /** Whether players see it. */
  shown: boolean;
  /** The name that it was made with, by which a link still finds it after it has been renamed. */
  firstName: string;
}

export type ClockChanges = Partial<Pick<Clock, "name" | "size" | "value" | "shown">>;

export const SIZE_LIMITS = { min: 1, max: 50 };
export const USUAL_SIZE = 6;

/** Captures what follows the verb of a link such as `[[/clock 7 Candles]]`, and its label. */
export const CLOCK_LINK = /\[\[\s*\/\s*clock(?![\w-])([^[\]]*)\]\](?:\{([^{}]*)\})?/gi;

export const isClock = having({
  id: isString,
  name: isString,
  firstName: isString,
  size: whole(SIZE_LIMITS.min, SIZE_LIMITS.max),
  value: whole(0, SIZE_LIMITS.max),
});

export function readClockLink(source: string): Pick<Clock, "name" | "size"> {
  const [size, ...words] = tidy(source.replaceAll(/&nbsp;/gi, " ")).split(" ");
  if (words.length === 0) throw new Refusal("TABLE.Link.tooFew", { usage: text("TABLE.Clock.usage") });
  return {
    size: numberIn(size, SIZE_LIMITS, text("TABLE.Clock.size")),
    name: shortName(words.join(" "), text("TABLE.Clock.name")),
  };
}

/** Finds a clock by its id or its name. */
export function requireClock(clocks: Clock[], wanted: unknown): Clock {
  const found = clocks.find(({ id, name }) => typeof wanted === "string" && (id === wanted || sameName(name, wanted)));
  if (!found) throw new Refusal("TABLE.Clock.missing", { name: quoted(wanted) });
  return found;
}

/** The clock that a link with this name stands for. */
export function linkedClock(clocks: Clock[], linked: string): Clock | undefined {
  return (
    clocks.find(({ name }) => sameName(name, linked)) ?? clocks.find(({ firstName }) => sameName(firstName, linked))
  );
}

/** One of some clocks, after some changes. A clock that shrinks keeps as many ticks as fit. */
export function changedClock(clocks: Clock[], clock: Clock, changes: ClockChanges): Clock {
  knownOptions(changes, ["name", "size", "value", "shown"]);
  const name = shortName(changes.name ?? clock.name, text("TABLE.Clock.name"));
  if (clocks.some((other) => other.id !== clock.id && sameName(other.name, name)))
    throw new Refusal("TABLE.Clock.taken", { name });
  const { size: wanted = clock.size, shown = clock.shown } = changes;
  const size = wholeNumber(wanted, SIZE_LIMITS, text("TABLE.Clock.size"));
  const { value = Math.min(clock.value, size) } = changes;
  return {
    ...clock,
    name,
    size,
    value: wholeNumber(value, { min: 0, max: size }, text("TABLE.Clock.value")),
    shown: flag(shown, "shown"),
    firstName: clock.firstName || name,
  };
}

/** It starts empty and hidden, unless the options say otherwise. */
export function newClock(clocks: Clock[], id: string, options: ClockChanges): Clock {
  return changedClock(clocks, { id, name: "", size: USUAL_SIZE, value: 0, shown: false, firstName: "" }, options);
}

/** A clock stops when it is empty and when it is full. */
export function tickedClock(clock: Clock, ticks: unknown): Clock {
  const by = wholeNumber(ticks, { min: -SIZE_LIMITS.max, max: SIZE_LIMITS.max }, text("TABLE.Clock.value"));
  return { ...clock, value: Math.min(Math.max(clock.value + by, 0), clock.size) };
}
