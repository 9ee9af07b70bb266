/*
 * An enchantment is stored on its Item, so it goes wherever the Item's data goes. Cards write only to actors, so a
 * casting leaves a record on the caster, which syncing copies to the Item, or cancels there after an Undo. Using one up
 * spends the Item's count of it, as a shot is spent, so that works for whoever holds the Item.
 */
import { suppliesOf } from "../../core/documents/item-counts.ts";
import { inTheWay, type LedgerActor } from "../../core/documents/ledger-actor.ts";
import { writeOptions } from "../../core/documents/write-options.ts";
import { valueAt } from "../../core/rules/edit.ts";
import type { Supply } from "../../core/rules/supplies.ts";
import { text } from "../../core/rules/text.ts";
import { deletion } from "../../core/versions.ts";
import { isCurrent } from "../models/enchantments-field.ts";
import { EquipmentModel } from "../models/item-models.ts";
import type { Enchanted } from "../rules/consequences/enchantments.ts";
import type { Lasting } from "../rules/lasting.ts";
import type { Participant } from "../rules/plan.ts";
import { gameTimeOf } from "./game-time.ts";

type Holder = LedgerActor<"sorcerer" | "creature"> & { participant: Participant };

export interface HeldEnchantment extends Lasting {
  supply: Supply;
}

function equipmentOf({ possessions }: Holder): EquipmentModel[] {
  return possessions.flatMap(({ system }) => (system instanceof EquipmentModel ? system : []));
}

/** A stack can be split, and each part would then hold the spell. */
export function enchantable(actor: Holder): Item.Implementation[] {
  return equipmentOf(actor).flatMap(({ quantity, parent }) => (quantity === 1 ? parent : []));
}

/** The enchantments on an actor's Items, by `<Item id>-<key>`. Whoever holds one takes the place of its caster. */
export function enchantmentsOf(actor: Holder): Record<string, HeldEnchantment> {
  const entries = equipmentOf(actor).flatMap(({ enchantments, quantity, parent: { id, name, img } }) =>
    Object.entries(enchantments).flatMap(([key, enchantment]) => {
      const supply = quantity > 0 && isCurrent(enchantment, gameTimeOf(actor)) && suppliesOf(actor, key)[id ?? ""];
      if (!supply || supply.left === 0) return [];
      const { effect } = enchantment;
      const held = effect.held && {
        held: { ...effect.held, caster: actor.participant },
        detail: text("ACTION.Effect.holds", { where: name, spell: effect.held.casting.spell.name }),
      };
      return [[`${id}-${key}`, { ...effect, ...held, img: img ?? effect.img, supply }] as const];
    }),
  );
  return Object.fromEntries(entries);
}

/** A casting cannot be undone once its enchantment has left with the Item, or has been used up. */
export function requireEnchantments(actor: Holder, keys: string[]): void {
  for (const key of keys.filter((one) => actor.receipt(one)?.wrote.includes("enchantments"))) {
    const [later] = actor.receiptsWhere(
      ({ removed, deltas }) =>
        removed.some(({ system }) => valueAt(system, `enchantments.${key}`)) ||
        deltas.some(({ counter }) => counter.startsWith(key)),
    );
    if (later) throw inTheWay(text("SORCERY.Enchantment.gone"), later[1]);
  }
}

/** What an Item must store to agree with the castings in its holder's ledger. */
function changesTo(actor: Holder, { enchantments, parent }: EquipmentModel): [path: string, value: unknown][] {
  const { receipts } = actor.ledgerModel.ledger;
  const castings = actor.ledgerModel.activeRecords<Enchanted>("enchantments");
  const cancelled = Object.entries(enchantments).filter(
    ([key, { signature }]) => signature && key in receipts && !castings[key],
  );
  const cast = Object.entries(castings).flatMap(([key, { item, effect }]): [string, unknown][] => {
    const signature = receipts[key]?.signature;
    if (item !== parent.id || !signature || signature === enchantments[key]?.signature) return [];
    const { left = 1, tally = { counter: "", count: 0 } } = enchantments[key] ?? {};
    return [[`system.enchantments.${key}`, { effect, signature, left, tally: { ...tally } }]];
  });
  // A new one clears away those that have run out, unless a card here could still bring them back.
  const isNeeded = (key: string): boolean =>
    key in receipts ||
    actor.receiptsWhere(({ deltas }) => deltas.some(({ counter }) => counter.startsWith(key))).length > 0;
  const over = Object.entries(cast.length > 0 && !actor.isToken ? enchantments : {}).filter(
    ([key, one]) => !(one.left > 0 && isCurrent(one, gameTimeOf(actor))) && !isNeeded(key),
  );
  return [
    ...cancelled.map(([key]): [string, unknown] => [`system.enchantments.${key}.signature`, 0]),
    ...cast,
    ...over.map(([key]) => deletion(`system.enchantments.${key}`)),
  ];
}

/** Resolves to whether it wrote. */
export async function mirrorEnchantments(actor: Holder): Promise<boolean> {
  const updates = equipmentOf(actor).flatMap((system) => {
    const changes = changesTo(actor, system);
    return changes.length > 0 ? { _id: system.parent.id, ...Object.fromEntries(changes) } : [];
  });
  if (updates.length > 0)
    await actor.updateEmbeddedDocuments("Item", updates, writeOptions({ syncing: true, diff: false }));
  return updates.length > 0;
}
