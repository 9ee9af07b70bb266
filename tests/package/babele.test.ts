import path from "node:path";
import { expect, test } from "vitest";
import { CONVERTERS, MAPPINGS } from "../../src/gm-tools/babele.ts";
import { ROOT } from "../../tools/build/files.ts";
import { loadModels } from "../../tools/build/models.ts";
import { readBuiltSystem } from "../../tools/preview/server/built-system.ts";
import { hasEnglish, translated } from "../support/babele.ts";

/** The free strings that hold an id, a key or a UUID. `*` is any entry of a list. */
const NOT_WORDS = {
  Item: ["identifier", "book", "skill", "gear", "subject", "damageType", "outcomes.*.effects.*.damageType"],
  Actor: ["game", "favoriteSpells.*", "psyche.*.source", "dropped.*.*"],
};

/** What play writes, and no pack has. */
const BOOKKEEPING = /^(receipts|marks|gifts|counters|compactions|spent|uses|enchantments)\.|[tT]ally\.counter$/;

/** Babele treats a spell's outcomes and a concept's eras as lists. */
const asList = (field) => field.replace(/^(outcomes|concept)\.\w+/, "$1.*");

function stringsOf(field, at) {
  if (field.fields) return field.entries().flatMap(([name, inner]) => stringsOf(inner, [...at, name]));
  if (field.element) return stringsOf(field.element, [...at, "*"]);
  return field instanceof foundry.data.fields.StringField && !field.choices ? [asList(at.join("."))] : [];
}

function pathsOf(mapping, prefix = "") {
  return Object.values(mapping).flatMap((field) => {
    const at = prefix + (field.path ?? field);
    if (field.mapping) return pathsOf(field.mapping, `${at}.*.`);
    return at + ({ dfsWords: ".*", dfsPsyche: ".*.name" }[field.converter] ?? "");
  });
}

test.each(["Item", "Actor"])("the %s mapping names every field that holds words, and no other", async (name) => {
  const models = Object.values((await loadModels())[name]);
  const strings = new Set(models.flatMap((model) => stringsOf(model.schema, [])));
  const words = [...strings].filter((field) => !NOT_WORDS[name].includes(field) && !BOOKKEEPING.test(field));
  const mapped = pathsOf(MAPPINGS[name]).flatMap((field) => /^system\.(.*)/.exec(field)?.[1] ?? []);
  expect(new Set(mapped)).toEqual(new Set(words));
});

/** Ids, keys and paths have no space, and are not a capitalized word. */
const isProse = (value) => hasEnglish(value) && /^[A-Z][a-z]+$|\s/.test(value);

function proseIn(value, at) {
  if (typeof value === "string") return isProse(value) && !at.endsWith(".type") ? [`${at}: ${value.slice(0, 60)}`] : [];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => proseIn(inner, `${at}.${key}`));
}

const { manifest, packs } = await readBuiltSystem(path.join(ROOT, "dist"));

test.each(manifest.packs)("the mappings leave no English in $name", ({ name, type }) => {
  const { documents } = packs[name];
  expect(proseIn(documents, name).length).toBeGreaterThan(0);
  expect(documents.flatMap((source) => proseIn(translated(type, source), source.name))).toEqual([]);
});

test("no Item in a pack goes by its name", () => {
  const items = manifest.packs.flatMap(({ name, type }) => (type === "Item" ? packs[name].documents : []));
  expect(items.filter(({ system }) => !system.identifier).map(({ name }) => name)).toEqual([]);
});

test("a translation that is missing, short or not text leaves the English", () => {
  const options = ["Gills", "Armor skin +1", "Claws"];
  expect(CONVERTERS.dfsWords(options, ["Skrzela", 7])).toEqual(["Skrzela", "Armor skin +1", "Claws"]);
  expect(CONVERTERS.dfsWords(options, "Skrzela")).toEqual(options);
  const pick = (entry) => CONVERTERS.dfsArmorPick("Armor skin +1", undefined, { options }, undefined, entry);
  expect([pick({}), pick({ options: ["", "Pancerz +1"] })]).toEqual(["Armor skin +1", "Pancerz +1"]);

  const psyche = { today: { kind: "trait", name: "Jaded" } };
  const actor = { system: { traits: { virtue: "Dutiful", oddity: "Jaded" } } };
  const today = (entry) => CONVERTERS.dfsPsyche(psyche, undefined, actor, undefined, entry).today.name;
  expect([today({ virtue: "Sumienny" }), today({ oddity: "Znużony" })]).toEqual(["Jaded", "Znużony"]);
});
