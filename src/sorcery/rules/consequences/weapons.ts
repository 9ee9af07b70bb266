import { certain, type Consequence, type ConsequenceType } from "../../../core/rules/consequence.ts";
import { having, isString, whole } from "../../../core/rules/shape.ts";
import { supplyAt } from "../../../core/rules/supplies.ts";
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

  choices({ supplies }, { item, count }, own) {
    const supply = supplyAt(supplies, item);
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

/** It is below the slots that `resolution.ts` numbers, and above those of an attack's stored consequences. */
const UNUSED_SLOT = 8;

/** Gives a weapon back the uses of the attacks that a series did not need. A stopped series still spends one. */
export function unusedOf<One extends Consequence>(stored: One[], made: number): (One & { slot: number })[] {
  const use = stored.find(isWeaponUse);
  const count = use ? Math.max(1, made) - use.data.count : 0;
  return use && count < 0 ? [{ ...use, data: { ...use.data, count }, slot: UNUSED_SLOT }] : [];
}
