import { enrich } from "../../core/apps/templates.ts";
import { wordsIn } from "../../core/documents/summaries.ts";
import { signed, translate } from "../../core/language.ts";
import { budgetsOf, type Design, type Quirk, raceOf } from "../documents/creation.ts";
import type { Sorcerer } from "../documents/sorcerer.ts";
import type { KnackModel, RaceModel } from "../models/item-models.ts";
import { balanceOf, builderChart, startingChart } from "../rules/race.ts";
import type { Cell } from "../rules/terms.ts";
import { budgetsContext } from "./sheet/budgets.ts";
import { chartContext } from "./sheet/chart.ts";
import { conceptContext, schoolsContext } from "./sheet/lists.ts";

export const PAGES = ["race", "concept", "chart", "weak", "flaws"] as const;
export type Page = (typeof PAGES)[number];

/** What the builder offers. */
export interface CreationOptions {
  races: Item.Implementation[];
  quirks: Quirk[];
  archetypes: Sorcerer[];
}

const factsOf = (item?: Item.Implementation): string[] => item?.tags.slice(1).map(translate) ?? [];

async function raceContext(item: Item.Implementation, index: number, design: Design): Promise<object> {
  const race = item.system as RaceModel;
  const balance = balanceOf(race);
  return {
    index,
    name: item.name,
    img: item.img,
    tags: factsOf(item),
    about: await enrich(race.description),
    imbalance: balance === 0 ? "" : signed(balance),
    chosen: item === design.race,
  };
}

async function quirksContext(
  available: CreationOptions,
  design: Design,
  section: Quirk["type"],
  budgets: object[],
): Promise<object> {
  const choices = available.quirks.flatMap((quirk, index) =>
    quirk.type === section ? { index, name: quirk.name, chosen: design.quirks.includes(quirk) } : [],
  );
  const taken = design.quirks.flatMap(({ type, item }) => (type === section && item ? item : []));
  const explain = async (item: Item.Implementation): Promise<object> => ({
    name: item.name,
    img: item.img,
    facts: factsOf(item).join(" · "),
    about: await enrich((item.system as KnackModel).description),
  });
  return { section, budgets, choices, taken: await Promise.all(taken.map(explain)) };
}

export async function builderContext(
  available: CreationOptions,
  design: Design,
  step: Page,
  level: number,
): Promise<object> {
  const start = startingChart(raceOf(design));
  const ratings = builderChart(raceOf(design), design.changes);
  const { points, weak, knacks, spellKnacks, flaws, primarySchools, secondarySchools } = budgetsOf(design, level);
  const cell = (id: Cell): object =>
    step === "weak"
      ? {
          action: "toggleWeak",
          pressed: ratings[id] < start[id],
          weak: ratings[id] < start[id],
          locked: start[id] === 0,
        }
      : { steps: true, atLeast: ratings[id] <= start[id], weak: ratings[id] < start[id] };
  const position = PAGES.indexOf(step);
  return {
    name: design.name,
    step,
    steps: PAGES.map((id, index) => ({ step: id, number: index + 1 })),
    previous: PAGES[position - 1],
    next: PAGES[position + 1],
    left: Math.abs(points.allowed - points.used),
    overspent: points.used > points.allowed,
    budgets: budgetsContext({ points, weak, knacks, spellKnacks, flaws, primarySchools, secondarySchools }),
    archetypes: available.archetypes.map(({ name, img, uuid, life }) => ({
      about: wordsIn(life.notes ?? ""),
      name,
      img,
      chosen: uuid === design.archetype?.uuid,
    })),
    races:
      step === "race" && (await Promise.all(available.races.map((item, index) => raceContext(item, index, design)))),
    concept: conceptContext(design.concept),
    chart: chartContext(ratings, [], cell),
    schools: schoolsContext(design.schools, budgetsContext({ primary: primarySchools, secondary: secondarySchools })),
    knacks: await quirksContext(available, design, "knack", budgetsContext({ knacks, spellKnacks })),
    flaws: await quirksContext(available, design, "flaw", budgetsContext({ flaws })),
  };
}
