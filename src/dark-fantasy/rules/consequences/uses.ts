import { blocked, certain, type ConsequenceType } from "../../../core/rules/consequence.ts";
import { having, isString } from "../../../core/rules/shape.ts";
import { spending, supplyAt } from "../../../core/rules/supplies.ts";
import { text } from "../../../core/rules/text.ts";
import type { Character } from "../character.ts";

export interface UseData {
  /** The id of the gear. */
  item: string;
  name: string;
}

/** House: spends one of the uses of some gear. */
export const spendUse: ConsequenceType<Character, UseData> = {
  isPrice: true,
  shape: having({ item: isString, name: isString }),
  describe: ({ name }) => text("DARK.Use.spend", { name }),

  choices({ supplies }, { item, name }) {
    const supply = supplyAt(supplies, item);
    if (!supply) return blocked(text("DFS.Card.noLongerHeld", { name }));
    if (supply.left < 1) return blocked(text("DARK.Use.noneLeft", { name }));
    return certain(text("DARK.Use.spent", { left: supply.left - 1 }), { counts: spending(supply, 1) });
  },
};
