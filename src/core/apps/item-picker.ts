import { catalog } from "../documents/catalog.ts";
import { translate } from "../language.ts";
import { type Text, text } from "../rules/text.ts";
import { pick } from "./dialogs.ts";

/**
 * Adds an Item without dragging. One from a pack or the world is returned, for the caller to copy. A new one is
 * created on the actor and opened to be filled in, unless `forms` has a way to ask for it first.
 */
export async function offerItems(
  actor: Actor.Implementation,
  types: Item.SubType[],
  title: Text,
  forms: Partial<Record<Item.SubType, () => Promise<undefined>>> = {},
): Promise<Item.Implementation | undefined> {
  const items = await catalog(types);
  const choices = types.flatMap((type) => {
    const group = text(`TYPES.Item.${type}`);
    const listed = items
      .filter((item) => item.type === type)
      .map(({ uuid, name }) => ({ value: uuid, label: name, group }));
    return [...listed, { value: type, label: text("DFS.Sheet.newItem", { type: group }), group }];
  });
  const picked = await pick({ title, label: text("DFS.Sheet.item"), action: text("DFS.Sheet.add"), choices });

  const type = types.find((other) => other === picked);
  if (!type) return items.find(({ uuid }) => uuid === picked);
  if (forms[type]) return forms[type]();
  const [created] =
    (await actor.createEmbeddedDocuments("Item", [{ type, name: translate(text(`TYPES.Item.${type}`)) }])) ?? [];
  await created?.sheet?.render(true);
  return undefined;
}
