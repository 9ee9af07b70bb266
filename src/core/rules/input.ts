import { Refusal, type Text, text } from "./text.ts";

export const NAME_LIMIT = 80;

export function tidy(typed: string): string {
  return typed.normalize().trim().replaceAll(/\s+/g, " ");
}

export function sameName(a: string, b: string): boolean {
  return tidy(a).toLowerCase() === tidy(b).toLowerCase();
}

/** Names as typed, without blanks and repeats. */
export function distinctNames(names: string[]): string[] {
  return names.filter((name, index) => name.trim() && names.findIndex((other) => sameName(name, other)) === index);
}

/** A value as an error message may quote it. */
export function quoted(value: unknown): string {
  return String(value).slice(0, NAME_LIMIT);
}

export function oneOf<T extends string>(choices: readonly T[], value: unknown, what: Text): T {
  const found = typeof value === "string" && choices.find((choice) => sameName(choice, value));
  if (found) return found;
  throw new Refusal("DFS.Error.notOneOf", { what, value: quoted(value), choices: choices.join(", ") });
}

export function wholeNumber(value: unknown, { min, max }: { min: number; max: number }, what: Text): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  if (value === null) throw new Refusal("DFS.Error.noNumber", { what, min, max });
  throw new Refusal("DFS.Error.notInRange", { what, value: quoted(value), min, max });
}

/** Whether a name is only what Foundry calls a new document, such as "Sorcerer (2)". */
export function isPlaceholder(name: string, typeLabel: string): boolean {
  return name.replace(/ \(\d+\)$/, "") === typeLabel;
}

export function flag(value: unknown, option: string): boolean {
  if (typeof value === "boolean") return value;
  throw new Refusal("DFS.Error.notFlag", { what: text("DFS.Error.option", { option }), value: quoted(value) });
}

/** A misspelled option would otherwise be ignored, and its suggestion taken. */
export function knownOptions(options: unknown, names: readonly string[]): void {
  if (typeof options !== "object" || options === null) {
    throw new Refusal("DFS.Error.notOptions", { value: quoted(options) });
  }
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown === undefined) return;
  throw new Refusal("DFS.Error.unknownOption", { option: quoted(unknown), choices: names.join(", ") });
}

export function shortName(value: unknown, what: Text): string {
  const name = typeof value === "string" ? tidy(value) : "";
  if (!name) throw new Refusal("DFS.Error.blank", { what });
  if (name.length > NAME_LIMIT) throw new Refusal("DFS.Error.tooLong", { what, limit: NAME_LIMIT });
  return name;
}
