import type { Generation } from "../common/generation.ts";
import { USER_NAMES } from "../common/protocol.ts";

const query = new URLSearchParams(location.search);

const CHOICES = { user: USER_NAMES, core: ["13", "14"], theme: ["light", "dark"] } as const;

export const address = {
  user: query.get("user") ?? "gm",
  core: Number(query.get("core") ?? 13) as Generation,
  world: query.get("world") ?? "",
  lang: query.get("lang") ?? "en",
  /** The ids of the active modules. The preview has none of its own, so a test serves their folders. */
  modules: query.getAll("module"),
  theme: query.get("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"),
};

export function requireChoice(name: string, choices: readonly string[]): void {
  const value = query.get(name);
  if (value !== null && !choices.includes(value)) {
    throw new Error(`The address parameter "${name}" must be one of ${choices.join(", ")}, not "${value}".`);
  }
}

export function checkAddress(): void {
  for (const [name, choices] of Object.entries(CHOICES)) requireChoice(name, choices);
}

export function addressWith(changes: Record<string, string>): string {
  const changed = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) changed.set(name, value);
  return `/?${changed}`;
}
