/* A number on an Item that cards change, such as a pistol's shots. `documents/item-counts.ts` explains how it is stored. */

import { type Change, grantId } from "./consequence.ts";

/** Such a number as consequences see it. */
export interface Supply {
  /** The name of the actor's counter of what cards have spent. */
  counter: string;
  left: number;
  /** What each consequence has spent, by its key. */
  paid: Record<string, number>;
}

/** By the id of their Item. */
export type Supplies = Record<string, Supply>;

/** How the names of an Item's counters end. A token or a copy of an actor has others, so it owes nothing for the original. */
export function counterSuffix(actorUuid: string, itemId: string): string {
  return grantId(`${actorUuid} ${itemId}`, 0);
}

/** A counter stops at zero, so what cards add to a number has a counter of its own. */
export const gainsOf = (counter: string): string => `gained${counter}`;

/** The `counts` of a change that spends some of a supply, or adds to it if the amount is negative. */
export function spending({ counter }: Supply, amount: number): Record<string, number> {
  return amount < 0 ? { [gainsOf(counter)]: -amount } : { [counter]: amount };
}

export function supplyAt(supplies: Supplies | undefined, itemId: string): Supply | undefined {
  return supplies && Object.hasOwn(supplies, itemId) ? supplies[itemId] : undefined;
}

/** Some supplies as a change would leave them. */
export function suppliesAfter(supplies: Supplies | undefined, { counts = {} }: Change, key: string): Supplies {
  const entries = Object.entries(supplies ?? {}).map(([id, { counter, left, paid }]) => {
    const spent = counts[counter] ?? 0;
    const gained = counts[gainsOf(counter)] ?? 0;
    return [id, { counter, left: left - spent + gained, paid: spent ? { ...paid, [key]: spent } : paid }] as const;
  });
  return Object.fromEntries(entries);
}
