import { expect, test } from "vitest";
import { tierCount, tnOf } from "../../../src/sorcery/rules/casting.ts";
import { buildManifest } from "../../../tools/build/manifest.ts";
import { readPacks } from "../../../tools/build/packs/read.ts";
import { SPELLS } from "../../support/spell-list.ts";

const entries = readPacks(buildManifest()).filter(({ pack }) => pack.name === "sorcery-spells");
const documents = (kind) => entries.filter(({ documentName }) => documentName === kind).map(({ document }) => document);
const spellNamed = (name) => documents("Item").find((spell) => spell.name === name).system;

test("the pack has the rulebook's spells, in its order, in a folder for each school", () => {
  const filed = documents("Folder").map(({ _id, name }) => [
    name.toLowerCase(),
    documents("Item").flatMap((spell) => (spell.folder === _id ? spell.name : [])),
  ]);
  expect(filed).toEqual(Object.entries(SPELLS).map(([school, spells]) => [school, spells.map(({ name }) => name)]));
  expect(filed.map(([, names]) => names.length)).toEqual([8, 10, 8, 8, 8]);
});

test.each(
  Object.values(SPELLS)
    .flat()
    .filter(({ tns }) => tns?.length > 1),
)("$name has the printed ladder, and words for each tier", ({ name, tns, tiers }) => {
  const spell = spellNamed(name);
  const ladder = (secondary) =>
    Array.from({ length: tierCount(spell) }, (_, index) => tnOf({ spell, tier: index + 1, secondary }));
  expect(ladder(false)).toEqual(tns);
  expect(ladder(true)).toEqual(tns.map((tn) => 2 * tn));
  expect(new Set(spell.tiers.map(({ words }) => words)).size).toBe(tns.length);
  for (const [index, figure] of (tiers ?? []).entries()) expect(spell.tiers[index].words).toContain(figure);
});

test("each mutation has its printed list and armor, and at 0 picks from the list below it", () => {
  const menu = (grade, outcome) => spellNamed(`Mutation - ${grade}`).outcomes[outcome].effects.mutations;
  const lists = ["Mild", "Moderate", "Extreme"].map((grade) => menu(grade, "above"));
  expect(lists.map(({ options }) => options.length)).toEqual([9, 8, 10]);
  expect(lists.map(({ options, armorPick, armor }) => options.includes(armorPick) && armor)).toEqual([1, 2, 3]);
  expect(menu("Moderate", "zero")).toMatchObject({ options: lists[0].options, armor: 1 });
  expect(menu("Extreme", "zero")).toMatchObject({ options: lists[1].options, armor: 2 });
});
