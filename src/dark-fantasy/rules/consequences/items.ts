import {
  blocked,
  certain,
  type Change,
  type ConsequenceType,
  type ItemSource,
} from "../../../core/rules/consequence.ts";
import { areItems, grantsOf } from "../../../core/rules/gifts.ts";
import { itemRef } from "../../../core/rules/ledger.ts";
import { having, maybe, whole } from "../../../core/rules/shape.ts";
import { spending, supplyAt } from "../../../core/rules/supplies.ts";
import { text } from "../../../core/rules/text.ts";
import { advance, type Character, usableGear } from "../character.ts";
import type { Gear } from "../inventory.ts";

const quantityOf = ({ stock }: Character, { key }: Gear): number => supplyAt(stock, key)?.left ?? 1;

/** A ration that has a slot to itself goes first, as that frees the slot. */
export function nextRation(character: Character): Gear | undefined {
  const alone = character.inventory.slots.flatMap((slot) => (slot.gear.length === 1 ? slot.gear : []));
  return [...alone, ...usableGear(character)].find((gear) => gear.sort === "ration" && quantityOf(character, gear) > 0);
}

/** The ration for each of some meals. Eating one can make room for one that overflowed. */
export function rationsFor(character: Character, meals: number): Gear[] {
  const ration = meals > 0 && nextRation(character);
  if (!ration) return [];
  const helpings = Array.from({ length: Math.min(meals, quantityOf(character, ration)) }, () => ration);
  const after = advance(character, { setAside: [itemRef(ration.key)] }, "");
  return [...helpings, ...rationsFor(after, meals - helpings.length)];
}

/** Only the last of the rations can be a stack that has some left afterward. */
function eating(character: Character, rations: Gear[]): Change {
  const last = rations.at(-1);
  const stack = supplyAt(character.stock, last?.key ?? "");
  const eaten = rations.filter((one) => one === last).length;
  const isLeft = stack !== undefined && eaten < stack.left;
  const gone = [...new Set(rations)].filter((one) => !isLeft || one !== last);
  return { setAside: gone.map(({ key }) => itemRef(key)), ...(isLeft && { counts: spending(stack, eaten) }) };
}

export const eat: ConsequenceType<Character, { count?: number }> = {
  shape: having({ count: maybe(whole(1)) }),
  describe: ({ count = 1 }) => text("DARK.Consequence.eat", { count }),

  choices(character, { count = 1 }) {
    const rations = rationsFor(character, count);
    if (!rations[0] || rations.length < count) return blocked(text("DARK.Why.noRation"));
    const note =
      count > 1 ? text("DARK.Items.eatenMany", { count }) : text("DARK.Items.eaten", { name: rations[0].name });
    return certain(note, eating(character, rations));
  },
};

export const learn: ConsequenceType<unknown, { items: ItemSource[] }> = {
  shape: having({ items: areItems }),
  describe: ({ items }) => text("DARK.Consequence.learn", { name: items[0]?.name ?? "" }),
  choices: (_character, { items }, key) =>
    certain(text("DARK.Items.learn", { name: items[0]?.name ?? "" }), { grants: grantsOf(items, key) }),
};
