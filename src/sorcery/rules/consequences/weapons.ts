import { certain, type Consequence, type ConsequenceType } from "../../../core/rules/consequence.ts";
import { having, isString, whole } from "../../../core/rules/shape.ts";
import { sum } from "../../../core/rules/tally.ts";
import { text } from "../../../core/rules/text.ts";
import { isSameCard } from "./actions.ts";
import type { SorceryState } from "./state.ts";

export interface WeaponUse {
  /** The weapon's id. */
  item: string;
  name: string;
  /** Below 0, it gives back some of the uses that the same card has spent. */
  count: number;
  /** How many the weapon had when the card was posted. */
  had: number;
}

export const useWeapon: ConsequenceType<SorceryState, WeaponUse> = {
  staysSpent: true,
  isBookkeeping: true,
  shape: having({ item: isString, name: isString, count: whole(), had: whole(0) }),
  describe: ({ name, count, had }) =>
    text(`SORCERY.Weapon.${count < 0 ? "unuse" : "use"}`, { name, count: Math.abs(count), had }),

  choices({ supplies = {} }, { item, count }, own) {
    const supply = Object.hasOwn(supplies, item) ? supplies[item] : undefined;
    if (!supply) return certain(text("SORCERY.Weapon.left", { left: 0 }));
    const paid = sum(Object.entries(supply.paid).map(([key, amount]) => (isSameCard(key, own) ? amount : 0)));
    const spent = Math.max(0 - paid, Math.min(count, supply.left));
    const change = spent === 0 ? {} : { counts: { [supply.counter]: spent } };
    return certain(text("SORCERY.Weapon.left", { left: supply.left - spent }), change);
  },
};

export function isWeaponUse<One extends Consequence>(consequence: One): consequence is One & { data: WeaponUse } {
  return consequence.kind === "useWeapon" && useWeapon.shape(consequence.data);
}
