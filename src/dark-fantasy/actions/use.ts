import { suppliesOf } from "../../core/documents/item-counts.ts";
import { Refusal } from "../../core/rules/text.ts";
import { requireOwned } from "../documents/belongings.ts";
import { isUsable } from "../models/carried-models.ts";
import { itemEffectsOf } from "../models/item-effects-field.ts";
import { usableGear } from "../rules/character.ts";
import { draft } from "../rules/consequences/index.ts";
import { outcomeOf, subtitleFor } from "../rules/item-effects.ts";
import { askItemTarget, itemTarget } from "./shared/item-target.ts";
import type { Move } from "./shared/move.ts";

/** House: uses some gear, which spends one of its uses if it has any, and brings its effects. */
export default {
  id: "darkFantasy.use",
  game: "darkFantasy",
  name: "DARK.Tool.use",
  rule: "DARK.Use.rule",
  icon: "fa-hand-sparkles",
  options: ["item", "target"],
  item: { option: "item", accepts: isUsable },
  heading: (_actor, { item }) => (item ? { title: item.name } : {}),
  form: (form, actor, { item }) => ({ ...(item && { item }), target: askItemTarget(form, actor, itemEffectsOf(item)) }),
  prepare(actor, { item, target }) {
    requireOwned(actor, item);
    const { name } = item;
    const id = item.id ?? "";
    if (!isUsable(item)) throw new Refusal("DARK.Use.notUsable", { name });
    if (!usableGear(actor.character).some(({ key }) => key === id)) throw new Refusal("DARK.Use.noSlot", { name });
    const supply = suppliesOf(actor)[id];
    if (supply?.left === 0) throw new Refusal("DARK.Use.noneLeft", { name });
    const effects = itemEffectsOf(item);
    const aim = itemTarget(actor, effects, target);
    const { drafts, notes } = outcomeOf(effects, name, aim);
    const price = supply ? [draft("spendUse", { item: id, name })] : [];
    return { subtitle: subtitleFor(name, aim), opening: [...price, ...drafts], bookkeeping: price.length, notes };
  },
} satisfies Move<{ item: Item.Implementation; target?: Actor.Implementation | undefined }>;
