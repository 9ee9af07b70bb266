import { candidates } from "../documents/targets.ts";
import { Refusal, text } from "../rules/text.ts";
import { pick } from "./dialogs.ts";

/** Asks who should get an Item, among the actors of a kind that the user may name. */
export async function askReceiver<Kind extends Actor.Implementation>(
  { name, actor }: Item.Implementation,
  isKind: (other: unknown) => other is Kind,
): Promise<Kind | undefined> {
  const others = candidates(isKind).filter(({ value }) => value !== actor?.uuid);
  if (others.length === 0) throw new Refusal("DFS.Give.nobody");
  const uuid = await pick({
    title: text("DFS.Give.title"),
    label: text("DFS.Give.receiver", { name }),
    action: text("DFS.Give.action"),
    choices: others.map(({ value, label }) => ({ value, label })),
  });
  return others.find(({ value }) => value === uuid)?.actor;
}
