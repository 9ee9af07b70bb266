import { ask } from "../../core/apps/dialogs.ts";
import { offerItems } from "../../core/apps/item-picker.ts";
import { copyOf } from "../../core/documents/catalog.ts";
import { translate } from "../../core/language.ts";
import { tidy } from "../../core/rules/input.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import type { Adventurer } from "../documents/adventurer.ts";
import { backgroundFields } from "./item-fields.ts";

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

async function newBackground(actor: Adventurer): Promise<undefined> {
  const [held] = actor.itemTypes.background;
  if (held) throw new Refusal("DARK.Why.oneBackground", { name: held.name });
  const type = text("TYPES.Item.background");
  const answer = await ask<{ name: string }>(type, text("DFS.Sheet.add"), await backgroundFields());
  if (!answer) return;
  const { name, ...system } = answer;
  await actor.createEmbeddedDocuments("Item", [{ type: "background", name: tidy(name) || translate(type), system }]);
}

export async function promptForItem(actor: Adventurer, section: string): Promise<void> {
  const item = await offerItems(actor, TYPES_BY_SECTION[section] ?? [], text(`DARK.Add.${section}`), {
    background: () => newBackground(actor),
  });
  if (item) await addCopy(actor, item);
}
