import { printPage } from "../../core/apps/print.ts";
import { signed, translate } from "../../core/language.ts";
import { text } from "../../core/rules/text.ts";
import type { Sorcerer } from "../documents/sorcerer.ts";
import { lineDice } from "../rules/chart.ts";
import { SPEEDS } from "../rules/race.ts";
import {
  CELLS,
  COLUMNS,
  ERAS,
  type Line,
  MARKERS,
  recordOf,
  type Row,
  ROWS,
  SCHOOL_TRAITS,
  SCHOOLS,
  TOPICS,
  TRAITS,
} from "../rules/terms.ts";
import { locationMax, LOCATIONS } from "../rules/tracks.ts";
import { option } from "../settings.ts";
import { printLists } from "./print-lists.ts";
import { rankMeaning } from "./sheet/chart.ts";
import { FIGURES } from "./sheet/figures.ts";

const GAP = "__";

function chartOf(actor: Sorcerer | undefined): object {
  const ratings = actor?.model.natural;
  const line = (id: Line): object => ({ line: id, count: ratings ? signed(lineDice(ratings, id)) : GAP });
  return {
    columns: COLUMNS.map(line),
    rows: (Object.keys(ROWS) as Row[]).map((row) => ({
      ...line(row),
      cells: ROWS[row].map((cell) => ({
        cell,
        rating: ratings?.[cell],
        meaning: ratings && rankMeaning(cell, ratings[cell]),
      })),
    })),
  };
}

function figuresOf(actor: Sorcerer | undefined): object[] {
  const terms = actor ? { ...actor.body.chart, walk: actor.figures.walk } : recordOf([...CELLS, "walk"], () => GAP);
  const values = actor && { ...actor.figures, ...recordOf(SPEEDS, (speed) => actor.model[speed]) };
  return [...FIGURES, ...SPEEDS].map((figure) => ({
    figure,
    value: values && figure === "initiative" ? signed(values[figure]) : values?.[figure],
    formula: translate(text(`SORCERY.Derived.${figure}.formula`, terms)),
  }));
}

function locationsOf(actor: Sorcerer | undefined): object[] {
  if (option("hitLocations") !== "on") return [];
  return LOCATIONS.map((location) => ({
    location,
    value: actor?.model.locations[location].value || "",
    max: actor ? locationMax(location, actor.tracks.physical.max) : GAP,
  }));
}

/** Prints a sorcerer, or a blank sheet. */
export async function printSorcerer(opener: HTMLElement, actor?: Sorcerer): Promise<void> {
  await printPage(opener, "sorcery/print", actor, {
    race: actor && (actor.race?.name ?? translate(text("SORCERY.Sheet.human"))),
    level: actor?.level,
    xp: actor?.life.xp,
    chart: chartOf(actor),
    tracks: TRAITS.map((trait) => ({ trait, ...(actor?.tracks[trait] ?? { max: GAP }) })),
    markers: ["unconscious", "dead", ...MARKERS].map((marker) => ({ marker, on: actor?.statuses.has(marker) })),
    locations: locationsOf(actor),
    figures: figuresOf(actor),
    schools: SCHOOLS.map((school) => ({
      school,
      trait: SCHOOL_TRAITS[school],
      mastery: actor?.model.schools[school],
    })),
    lists: await printLists(actor),
    concept: ERAS.map((era) => ({
      title: `SORCERY.Concept.${era}.title`,
      questions: TOPICS.map((topic) => ({
        question: `SORCERY.Concept.${era}.${topic}`,
        answer: actor?.life.concept[era][topic],
      })),
    })),
  });
}
