/* A sorcerer's design as a card holds it, until a GM makes the actor. */
import { catalog } from "../../core/documents/catalog.ts";
import type { Proposal } from "../../core/documents/succession.ts";
import { among, having, isString, listOf, maybe, type Shape, whole } from "../../core/rules/shape.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { builderChart } from "../rules/race.ts";
import { cellName, CELLS, ERAS, MASTERIES, recordOf, schoolName, SCHOOLS, TOPICS } from "../rules/terms.ts";
import { archetypes } from "./archetypes.ts";
import { budgetsOf, type Design, nameOf, type Quirk, raceOf } from "./creation.ts";
import { Sorcerer } from "./sorcerer.ts";

/** An Item goes by its identifier, and an archetype by its UUID. */
interface Choices extends Omit<Design, "race" | "quirks" | "archetype"> {
  race?: string | undefined;
  archetype?: string | undefined;
  quirks: (Omit<Quirk, "item"> & { identifier?: string | undefined })[];
}

const each = (keys: readonly string[], shape: Shape): Shape => having(recordOf(keys, () => shape));

const isChoices = having({
  name: isString,
  race: maybe(isString),
  archetype: maybe(isString),
  concept: each(ERAS, each(TOPICS, isString)),
  changes: each(CELLS, maybe(whole())),
  schools: each(SCHOOLS, among(MASTERIES)),
  quirks: listOf(having({ type: among(["knack", "flaw"]), name: isString, identifier: maybe(isString) })),
});

function linesOf(design: Design): Proposal["lines"] {
  const { race, archetype, changes, schools, quirks } = design;
  const chart = builderChart(raceOf(design), changes);
  const section = (id: string) => text(`SORCERY.Section.${id}.title`);
  const named = (type: Quirk["type"]) => quirks.filter((quirk) => quirk.type === type).map(({ name }) => name);
  const ratings = CELLS.filter((cell) => chart[cell] !== 1).map((cell) =>
    text("DFS.Successor.rating", { name: cellName(cell), value: chart[cell] }),
  );
  const over = Object.entries(budgetsOf(design, 1)).filter(([, { used, allowed }]) => used > allowed);
  return [
    { label: text("SORCERY.Step.race.name"), value: race ? [race.name] : [] },
    { label: text("SORCERY.Step.chart.name"), value: ratings },
    { label: section("schools"), value: SCHOOLS.filter((school) => schools[school] !== "none").map(schoolName) },
    { label: section("knack"), value: named("knack") },
    { label: section("flaw"), value: named("flaw") },
    { label: section("equipment"), value: archetype?.itemTypes.equipment.map(({ name }) => name) ?? [] },
    { label: text("DFS.Successor.over"), value: over.map(([id]) => text(`SORCERY.Budget.${id}`)) },
  ].filter(({ value }) => value.length > 0);
}

export function proposalOf(design: Design): Proposal {
  const { race, archetype, quirks } = design;
  const choices: Choices = {
    ...design,
    race: race?.identifier,
    archetype: archetype?.uuid,
    quirks: quirks.map(({ item, ...quirk }) => ({ ...quirk, identifier: item?.identifier })),
  };
  return { name: nameOf(design), img: archetype?.img ?? Sorcerer.icon, lines: linesOf(design), choices };
}

/** Refuses choices that are no longer offered, so that a GM gets what the card has shown. */
export async function proposedDesign(stored: object): Promise<Design> {
  const outdated = (): never => {
    throw new Refusal("DFS.Successor.Why.outdated");
  };
  const { race, archetype: uuid, quirks, ...rest } = isChoices(stored) ? (stored as Choices) : outdated();
  const archetype = uuid ? ((await archetypes()).find((one) => one.uuid === uuid) ?? outdated()) : undefined;
  const items = [...(archetype?.possessions ?? []), ...(await catalog(["race", "knack", "flaw"]))];
  const find = (type: string, identifier?: string) =>
    identifier ? (items.find((item) => item.type === type && item.identifier === identifier) ?? outdated()) : undefined;
  return {
    ...rest,
    archetype,
    race: find("race", race),
    quirks: quirks.map(({ type, name, identifier }) => ({ type, name, item: find(type, identifier) })),
  };
}
