import { offerItems } from "../../core/apps/item-picker.ts";
import { copyOf } from "../../core/documents/catalog.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import type { Adventurer } from "../documents/adventurer.ts";

const TYPES_BY_SECTION: Record<string, Item.SubType[]> = {
  inventory: ["weapon", "armor", "gear"],
  skills: ["skill"],
  spells: ["spell"],
  talents: ["talent", "background"],
};

export async function addCopy(actor: Adventurer, item: Item.Implementation): Promise<Item.Implementation | undefined> {
  if ((item.type === "skill" || item.type === "talent") && actor.knows(item)) {
    throw new Refusal("DARK.Why.alreadyKnown", { name: item.name });
  }
  const [created] = (await actor.createEmbeddedDocuments("Item", [copyOf(item)])) ?? [];
  return created;
}

export async function promptForItem(actor: Adventurer, section: string): Promise<void> {
  const item = await offerItems(actor, TYPES_BY_SECTION[section] ?? [], text(`DARK.Add.${section}`));
  if (item) await addCopy(actor, item);
}
