import { copyOf } from "../../core/documents/catalog.ts";
import type { ArrivalOptions } from "../../core/documents/system-item.ts";
import { shortName } from "../../core/rules/input.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { KnackModel, RaceModel } from "../models/item-models.ts";
import { buildBudgets, schoolBudgets } from "../rules/budgets.ts";
import { builderChart, type Changes, HUMAN, type Race, startingChart } from "../rules/race.ts";
import type { Concept, Mastery, School } from "../rules/terms.ts";
import { option } from "../settings.ts";
import { Sorcerer } from "./sorcerer.ts";

/** A knack or flaw: one from a pack or the world, or one that the player named. */
export interface Quirk {
  type: "knack" | "flaw";
  name: string;
  item?: Item.Implementation | undefined;
}

export interface Design {
  name: string;
  race: Item.Implementation | undefined;
  concept: Concept;
  changes: Changes;
  schools: Record<School, Mastery>;
  quirks: Quirk[];
  /** It brings what the builder does not ask for: a portrait, gear, languages, degrees, contacts and favors. */
  archetype?: Sorcerer | undefined;
}

export function isQuirk({ type }: Item.Implementation): boolean {
  return type === "knack" || type === "flaw";
}

export function quirkOf(item: Item.Implementation): Quirk {
  return { type: item.type === "flaw" ? "flaw" : "knack", name: item.name, item };
}

/** The design has the race in its chart already, so the Item grants nothing more. */
const AS_DESIGNED: object = { benefits: false } satisfies ArrivalOptions;

export function raceOf({ race }: Design): Race {
  return race?.system instanceof RaceModel ? race.system : HUMAN;
}

/** Every budget that the builder shows, by its key in the language file. */
export function budgetsOf(design: Design, level: number) {
  const ratings = builderChart(raceOf(design), design.changes);
  const knacks = design.quirks
    .filter(({ type }) => type === "knack")
    .map(({ item }) => (item?.system instanceof KnackModel ? item.system : { scope: "situation" as const }));
  const build = { level, start: startingChart(raceOf(design)), ratings, knacks };
  const flaws = design.quirks.length - knacks.length;
  const { tooWeak: _, ...budgets } = buildBudgets({ ...build, flaws }, option("flawPoints"));
  const { primary, secondary } = schoolBudgets(ratings.sorcery, Object.values(design.schools));
  return { ...budgets, primarySchools: primary, secondarySchools: secondary };
}

export function nameOf({ name }: Design): string {
  return shortName(name, text("DFS.Sheet.name"));
}

/** Makes a blank sorcerer into the designed one. */
export function fillSorcerer(actor: Sorcerer, design: Design): Promise<Sorcerer> {
  return actor.queue(async () => {
    if (!actor.isBlank) throw new Refusal("SORCERY.Why.notBlank", { name: actor.name });
    const { race, concept, changes, schools, quirks, archetype } = design;
    const { languages, degrees, contacts, favors } = archetype?.life.toObject() ?? {};
    const name = nameOf(design);
    const items = [
      ...(race ? [copyOf(race)] : []),
      ...quirks.map((quirk) => (quirk.item ? copyOf(quirk.item) : { type: quirk.type, name: quirk.name })),
      ...(archetype?.itemTypes.equipment.map((item) => copyOf(item)) ?? []),
    ];
    const system = {
      ...actor.raceEdit(raceOf(design)).set,
      chart: builderChart(raceOf(design), changes),
      schools,
      concept,
      ...(archetype && { languages, degrees, contacts, favors }),
    };
    const portrait = archetype && actor.img === Sorcerer.icon && { img: archetype.img };
    await actor.update({ name, ...portrait, prototypeToken: { name }, system });
    if (items.length > 0) await actor.createEmbeddedDocuments("Item", items, AS_DESIGNED);
    return actor;
  });
}

export async function createSorcerer(design: Design): Promise<Sorcerer> {
  const actor = await Actor.implementation.create({ name: nameOf(design), type: "sorcerer" });
  if (!actor) throw new Refusal("DFS.Error.notSaved");
  return fillSorcerer(actor as Actor.Implementation as Sorcerer, design);
}
