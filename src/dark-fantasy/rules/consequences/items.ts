import { blocked, certain, type ConsequenceType } from "../../../core/rules/consequence.ts";
import { gaining } from "../../../core/rules/gifts.ts";
import { itemRef } from "../../../core/rules/ledger.ts";
import { having } from "../../../core/rules/shape.ts";
import { text } from "../../../core/rules/text.ts";
import { type Character, usableGear } from "../character.ts";
import type { Gear } from "../inventory.ts";

/** A ration that has a slot to itself goes first, as that frees the slot. */
export function nextRation(character: Character): Gear | undefined {
  const alone = character.inventory.slots.flatMap((slot) => (slot.gear.length === 1 ? slot.gear : []));
  return [...alone, ...usableGear(character)].find(({ sort }) => sort === "ration");
}

export const eat: ConsequenceType<Character, object> = {
  shape: having({}),
  describe: () => text("DARK.Consequence.eat"),

  choices(character) {
    const ration = nextRation(character);
    if (!ration) return blocked(text("DARK.Why.noRation"));
    return certain(text("DARK.Items.eaten", { name: ration.name }), { setAside: [itemRef(ration.key)] });
  },
};

export const learn = gaining("learn");
