/* An adventurer's design as a card holds it, until a GM makes the actor. */
import type { Proposal } from "../../core/documents/succession.ts";
import { having, isString, listOf } from "../../core/rules/shape.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { complete, LINES, statsOf } from "../rules/creation.ts";
import { statName, STATS, TRAITS } from "../rules/terms.ts";
import { rollDie } from "./backgrounds.ts";
import { loadCreationOptions } from "./creation-options.ts";
import { type Design, nameOf } from "./creation.ts";

const isChoices = having({
  picks: having(Object.fromEntries(LINES.map((line) => [line, listOf(isString)]))),
  concepts: listOf(isString),
});

export function proposalOf(design: Design): Proposal {
  const { available, picks, concepts = [] } = design;
  const stats = statsOf(available.lists, picks);
  const items = (["background", "talent", "skills", "spells", "weapon"] as const).map((line) => ({
    label: text(`DARK.Line.${line}`),
    value: picks[line].flatMap((id) => available.items[line].get(id)?.name ?? []),
  }));
  const lines = [
    ...STATS.map((stat) => ({ label: statName(stat), value: stats[stat] })),
    ...items.filter(({ value }) => value.length > 0),
    { label: text("DARK.Line.traits"), value: TRAITS.flatMap((trait) => picks[trait]) },
  ];
  // A concept that was skipped leaves a hole in the list.
  const choices = { picks, concepts: concepts.filter(Boolean) };
  return { name: nameOf(design), img: picks.portrait[0] ?? "", lines, choices };
}

/** Refuses choices that the builder would not keep, so that a GM gets what the card has shown. */
export async function proposedDesign(choices: object): Promise<Design> {
  if (!isChoices(choices)) throw new Refusal("DFS.Successor.Why.outdated");
  const design = { ...(choices as Omit<Design, "available">), available: await loadCreationOptions() };
  const legal = complete(design.available.lists, design.picks, rollDie);
  if (LINES.some((line) => legal[line].join() !== design.picks[line].join()))
    throw new Refusal("DFS.Successor.Why.outdated");
  return design;
}
