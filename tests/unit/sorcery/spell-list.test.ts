import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { settle, suggestion } from "../../../src/core/rules/settle.ts";
import { cellsOf, has, isOpposed, tnOf } from "../../../src/sorcery/rules/casting.ts";
import { sorceryActorState } from "../../../src/sorcery/rules/consequences/index.ts";
import { advance, trackOf } from "../../../src/sorcery/rules/consequences/state.ts";
import { DAMAGE_TYPES } from "../../../src/sorcery/rules/damage-types.ts";
import { figuresOf } from "../../../src/sorcery/rules/derived.ts";
import { poolOf } from "../../../src/sorcery/rules/pool.ts";
import { resolve } from "../../../src/sorcery/rules/resolution.ts";
import { TRAITS } from "../../../src/sorcery/rules/terms.ts";
import { casesIn, CASTER, DICE, TARGET } from "../../support/spell-cases.ts";
import { SPELLS } from "../../support/spell-list.ts";
import { chartOf } from "./charts.ts";
import { adult } from "./mage.ts";
import { ROOT } from "../../../tools/build/files.ts";
import { buildManifest } from "../../../tools/build/manifest.ts";
import { loadModels } from "../../../tools/build/models.ts";
import { readPacks } from "../../../tools/build/packs/read.ts";
import { expandObject, getProperty } from "../../../tools/preview/common/objects.ts";

const manifest = buildManifest();
const { sorcerySpell: SpellModel } = (await loadModels()).Item;
const pack = readPacks(manifest).filter((entry) => entry.pack.name === "sorcery-spells");
const languages = manifest.languages
  .filter(({ lang }) => lang === "en")
  .map((language) => expandObject(JSON.parse(readFileSync(path.join(ROOT, language.path), "utf8"))));

const ACTORS = {
  caster: adult({ chart: chartOf(1, CASTER) }),
  target: adult({ chart: chartOf(1, TARGET) }),
  patient: adult({ chart: chartOf(1), hp: -20, marks: { first: "infected", second: "possessed" } }),
};

const party = (name) => ({ actor: name, name });
const signed = (number) => (number < 0 ? `${number}` : `+${number}`);

function english(phrase) {
  if (typeof phrase !== "object") return String(phrase);
  if (Array.isArray(phrase)) return phrase.map(english).join(", ");
  if ("run" in phrase) return phrase.run.map(english).join("");
  const words = languages.map((language) => getProperty(language, phrase.key)).find(Boolean);
  return words.replaceAll(/\{(\w+)\}/g, (_, name) => english(phrase.data[name]));
}

function rollerOf(name) {
  const { chart } = ACTORS[name];
  return { chart, ratings: chart, knacks: [], effects: [], lines: "both", inCombat: false };
}

/** The pack's spell, as its data model gives it to the rules, cast under the default settings. */
function castingOf(name, secondary, { tier = 1, amount = 0 } = {}) {
  const { img, system } = pack.find(({ document }) => document.name === name).document;
  const model = new SpellModel(system, { strict: true });
  const item = { parent: { name, img, identifier: system.identifier }, toObject: () => model.toObject() };
  const spell = Reflect.get(SpellModel.prototype, "rule", item);
  const { radius, walk } = figuresOf(rollerOf("caster"), "capped");
  const choices = { tier, amount, secondary, named: "", shrink: false, services: [] };
  const world = { damageTypes: DAMAGE_TYPES, backlashTrack: cellsOf(spell)[0], healsDeclared: false };
  return { spell, radius, walk, ...choices, ...world };
}

function throwOf({ dice, bonus }, faces = DICE) {
  expect(dice).toBe(2);
  return { dice: faces, bonus };
}

function cast({ name, aimed, paired, modifier, ...choices }, secondary) {
  const casting = castingOf(name, secondary, choices);
  const { spell } = casting;
  const poolFor = (one, kind) => poolOf(rollerOf("caster"), cellsOf(one), { kind, spell: one }, { modifier });
  const opposed = isOpposed(spell, Boolean(aimed));
  const pool = poolFor(spell, opposed ? "opposed" : "open");
  const throws = [throwOf(pool)];
  const plan = { title: name, actor: party("caster"), spell: { casting, host: party("patient") } };

  if (paired) {
    const second = castingOf(paired, secondary);
    plan.spell.paired = { casting: second, tn: tnOf(second) };
    // A second spell rolls two sixes, and so succeeds whatever the first does.
    if (has(spell, "store", "release")) throws.push(throwOf(poolFor(second.spell, "open"), 12));
  }
  if (!opposed) {
    return { pool, ...resolve({ ...plan, tn: tnOf(casting), subject: aimed && party(aimed) }, throws, []) };
  }
  const { first, second, bonus } = spell.defense;
  const purpose = { kind: "defendSpell", extra: [{ label: name, value: bonus }] };
  const call = { ...party(aimed), role: "defend" };
  const defense = { ...call, thrown: throwOf(poolOf(rollerOf(aimed), [first, second], purpose)) };
  return { pool, ...resolve({ ...plan, calls: [call], doubled: secondary }, throws, [defense]) };
}

function describeLasting({ modifiers, charges, disposition, held, duration }) {
  return [
    ...modifiers.map(({ scope, amount }) => `${scope} ${signed(amount)}`),
    charges && `${charges.count} ${charges.kind}`,
    disposition,
    held && `holds ${held.casting.spell.name}`,
    duration,
  ]
    .filter(Boolean)
    .join(", ");
}

/** Applies an actor's share of the consequences, and lists what changed. */
function changesTo(name, drafts, pick) {
  const before = ACTORS[name];
  const pending = drafts
    .filter(({ actor }) => actor === name)
    .map((consequence) => ({ key: `card-${consequence.slot}`, consequence }));
  const steps = settle(sorceryActorState(before), pending, pick);
  const after = steps.reduce((now, { option, key }) => advance(now, option.change, key), before);
  const moved = [
    ...TRAITS.map((trait) => [trait, after.offsets[trait] - before.offsets[trait]]),
    ["max HP", trackOf(after, "physical").max - trackOf(before, "physical").max],
  ];
  const [had, have] = [before, after].map(({ marks }) => Object.values(marks));
  return [
    ...moved.flatMap(([what, by]) => (by ? `${what} ${signed(by)}` : [])),
    ...have.filter((id) => !had.includes(id)).map((id) => `+${String(id)}`),
    ...had.filter((id) => !have.includes(id)).map((id) => `-${String(id)}`),
    ...Object.values(after.lasting).map(describeLasting),
    ...steps.flatMap(({ option }) => option.change.grants ?? []).map(({ system }) => `item ${system.size}`),
  ].map((change) => `${name}: ${change}`);
}

test("there are 42 spells", () => {
  expect(Object.values(SPELLS).flat()).toHaveLength(42);
});

describe.each(["primary", "secondary"])("as a %s school", (standing) => {
  test.each(Object.keys(SPELLS).flatMap((school) => casesIn(school, standing)))("$label", ({ order, expected }) => {
    const { pool, contests, drafts, notes } = cast(order, standing === "secondary");
    const [{ tn, times, result }] = contests;
    const pick = order.gmChooses ? ({ options }) => options[0] : suggestion;
    const words = notes.map(({ text }) => english(text)).join(" ");
    expect({
      cells: pool.cells,
      tn: tn * times,
      result,
      changes: Object.keys(ACTORS)
        .flatMap((name) => changesTo(name, drafts, pick))
        .toSorted(),
      stated: order.stated.filter((figure) => words.includes(figure)),
    }).toEqual(expected);
  });
});
