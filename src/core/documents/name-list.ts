import { Refusal, text } from "../rules/text.ts";
import { flaggedTables } from "./catalog.ts";

export function anyOf<T>(list: T[]): T | undefined {
  return list[Math.floor(CONFIG.Dice.randomUniform() * list.length) % list.length];
}

/** A name from a flagged roll table. It is one that no actor has, for as long as any is left. */
export async function freshName(list: string): Promise<string> {
  const names = ((await flaggedTables()).get(list) ?? []).map(({ name }) => name).filter(Boolean);
  const unused = names.filter((name) => !game.actors.some((actor) => actor.name.includes(name)));
  const name = anyOf(unused.length > 0 ? unused : names);
  if (!name) throw new Refusal("DARK.Why.emptyList", { list: text("DFS.Sheet.name") });
  return name;
}
