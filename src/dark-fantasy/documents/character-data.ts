/* Reads an adventurer's documents into the plain data that the rules work on. */
import { suppliesOf } from "../../core/documents/item-counts.ts";
import type { LedgerActor } from "../../core/documents/ledger-actor.ts";
import { distinctNames, tidy } from "../../core/rules/input.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { CarriedModel, GearModel, shelfOf } from "../models/carried-models.ts";
import { itemEffectsOf } from "../models/item-effects-field.ts";
import { SkillModel, SpellModel, TalentModel } from "../models/known-models.ts";
import { type Character, characterFrom, droppedIn, usableGear } from "../rules/character.ts";
import { type TalentEffect, vocabularyOf } from "../rules/effects.ts";
import type { Gear } from "../rules/inventory.ts";
import type { Profile } from "../rules/moves/plan.ts";
import { STATS, TRAITS } from "../rules/terms.ts";

export type AdventurerActor = LedgerActor<"adventurer">;

export type ItemWith<Model> = Item.Implementation & { id: string; system: Model };

export function itemsWith<Model>(
  items: Item.Implementation[],
  model: abstract new (...args: never) => Model,
): ItemWith<Model>[] {
  return items.filter((item): item is ItemWith<Model> => item.system instanceof model);
}

export type CarriedItem = ItemWith<CarriedModel<foundry.data.fields.DataSchema>>;

export function isCarried(item: Item.Implementation | undefined): item is CarriedItem {
  return item?.system instanceof CarriedModel;
}

export function gearOf({ id, name, system }: CarriedItem): Gear {
  return { key: id, name, ...system.bulk, slots: system.place.slots, claim: system.place.claim };
}

export function droppedIds(actor: AdventurerActor): string[] {
  return droppedIn(actor.system.ledger);
}

export function knows({ possessions }: AdventurerActor, { type, identifier }: Item.Implementation): boolean {
  return possessions.some((own) => own.type === type && own.identifier === identifier);
}

/** Both grids, slot by slot. */
export function readCharacter(actor: AdventurerActor): Character {
  return actor.cached("character", () => {
    const {
      system: { stats, extraSlots, ledger },
      items: { contents: items },
    } = actor;
    const names = new Map(items.map(({ id, name }) => [id ?? "", name]));
    const gear = items.filter(isCarried).map(gearOf);
    return { ...characterFrom({ stats, extraSlots, ledger, names, gear }), stock: suppliesOf(actor, "stock") };
  });
}

export function booksOf(actor: AdventurerActor): ItemWith<GearModel>[] {
  return itemsWith(actor.possessions, GearModel).filter(({ system }) => system.category === "book");
}

/** The id of the book that holds each Spell. */
export function readShelf(actor: AdventurerActor): Map<string, string> {
  return shelfOf(actor.possessions);
}

/** House: the second dice that relics offer, while they have a slot and a use left. */
function relicEdges(actor: AdventurerActor, character: Character): TalentEffect[] {
  return usableGear(character).flatMap(({ key, name }) =>
    itemEffectsOf(actor.items.get(key)).flatMap((effect): TalentEffect[] => {
      if (effect.type !== "edge") return [];
      const supply = suppliesOf(actor)[key];
      if (supply?.left === 0) return [];
      return [{ ...effect, type: "edge", stat: "", when: "drawback", talent: name, spends: supply && key }];
    }),
  );
}

export function readProfile(actor: AdventurerActor): Profile {
  const character = readCharacter(actor);
  const { possessions } = actor;
  const shelf = readShelf(actor);
  const talents = itemsWith(possessions, TalentModel);
  const talentEffects = talents.flatMap(({ name, system }) =>
    Object.values(system.effects)
      .filter(({ type, move }) => vocabularyOf(type).moves.includes(move))
      .map((effect) => ({ ...effect, talent: name })),
  );
  return {
    ...character,
    effects: [...talentEffects, ...relicEdges(actor, character)],
    statTerms: Object.fromEntries(STATS.map((stat) => [stat, actor.system.adjusted(`stats.${stat}`).terms])),
    bonusTerms: actor.system.adjusted("bonuses.challenge").terms,
    traits: TRAITS.map((trait) => tidy(actor.system.traits[trait])).filter(Boolean),
    skills: itemsWith(possessions, SkillModel).map(({ id, name, system }) => ({
      kind: "skill",
      name,
      source: id,
      stat: system.stat,
    })),
    spells: itemsWith(possessions, SpellModel).map(({ id, name }) => ({
      kind: "spell",
      name,
      source: id,
      readable: usableGear(character).some(({ key }) => key === shelf.get(id)),
      effects: itemEffectsOf(actor.items.get(id)),
    })),
    concepts: distinctNames(talents.flatMap(({ system }) => system.concepts.slice(0, system.conceptCount))),
    options: {
      traumaTest: game.settings.get(SYSTEM_ID, "traumaTest"),
      nightChallenge: game.settings.get(SYSTEM_ID, "nightChallenge"),
    },
  };
}
