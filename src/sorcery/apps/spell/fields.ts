/* The controls of a spell's sheet. Each shows only while the spell's other choices give it a meaning. */
import { type Control, fieldsOn, groupsOn } from "../../../core/apps/source-fields.ts";
import { choicesOf, type Field } from "../../../core/rules/field.ts";
import { text } from "../../../core/rules/text.ts";
import { damageTypes } from "../../documents/damage-types.ts";
import { AMOUNT_LIMITS } from "../../models/spell-model.ts";
import { canBeArea, isOpposed, isTiered } from "../../rules/casting.ts";
import { damageTypeIn, fieldsOf } from "../../rules/effect-words.ts";
import {
  type Outcome,
  RECIPIENTS,
  type Spell,
  SPELL_EFFECTS,
  SPELL_ROLLS,
  type SpellEffect,
} from "../../rules/spell.ts";
import {
  cellName,
  CELLS,
  CHARGES,
  DISPOSITIONS,
  DURATIONS,
  MARKERS,
  schoolName,
  SCHOOLS,
  SCOPES,
  STACKINGS,
  statusName,
  trackName,
  TRAITS,
} from "../../rules/terms.ts";

type AnyItem = Item.Implementation;

const { min, max } = AMOUNT_LIMITS;

const named = (values: readonly string[], words: string) => choicesOf(values, (value) => text(`${words}.${value}`));

export function rollFields(item: AnyItem, spell: Spell): Control[] {
  const group = groupsOn(item);
  return [
    group("school", { choices: choicesOf(SCHOOLS, schoolName) }),
    group("trait", { choices: choicesOf(TRAITS, cellName), blank: text("SPELL.Field.trait.own") }),
    group("roll", { choices: named(SPELL_ROLLS, "SPELL.Roll") }),
    ...(spell.roll === "fixed" ? [group("tn")] : []),
    ...(isTiered(spell) ? [group("tn", { label: text("SPELL.Field.step.label") })] : []),
    ...(isOpposed(spell, true)
      ? [
          group("defense.first", { choices: choicesOf(TRAITS, cellName) }),
          group("defense.second", { choices: choicesOf(CELLS, cellName) }),
          group("defense.bonus"),
        ]
      : []),
    ...(canBeArea(spell) ? [group("area")] : []),
  ];
}

export function detailFields(item: AnyItem, { asks }: Spell): Control[] {
  return ["asks", ...(asks ? ["unanswered"] : []), "secret", "house"].map((path) => groupsOn(item)(path));
}

export function tierFields({ words, duration }: Spell["tiers"][number], index: number, timed: boolean): Field[] {
  const [path, data] = [`system.tiers.${index}`, { tier: index + 1 }];
  const lasts: Field = {
    type: "select",
    name: `${path}.duration`,
    label: text("SPELL.Sheet.tierLasts", data),
    value: duration,
    choices: named(DURATIONS, "SPELL.Duration"),
  };
  const label = text("SPELL.Sheet.tierWords", data);
  return [{ type: "text", name: `${path}.words`, label, value: words }, ...(timed ? [lasts] : [])];
}

export function wordsField(item: AnyItem, outcome: Outcome): Field {
  return fieldsOn(item, "SPELL.Field", `outcomes.${outcome}`).compose("text");
}

export function effectFields(item: AnyItem, outcome: Outcome, key: string, effect: SpellEffect): Field[] {
  const { select, count, check, write, compose } = fieldsOn(item, "SPELL.Part", `outcomes.${outcome}.effects.${key}`);
  const factor = (name: string): Field => ({ ...count(name, min, max), step: "any" }) as Field;
  const types = damageTypes().map(({ id, name }) => ({ value: id, label: name }));
  const controls: Record<keyof SpellEffect, (name: string) => Field> = {
    type: (name) => select(name, named(Object.keys(SPELL_EFFECTS), "SPELL.Type")),
    who: (name) => select(name, named(RECIPIENTS, "SPELL.Who")),
    flat: (name) => count(name, min, max),
    perTier: factor,
    perResult: factor,
    track: (name) => select(name, choicesOf(TRAITS, trackName)),
    damageType: (name) => select(name, [{ value: "", label: text("SPELL.Part.damageType.none") }, ...types]),
    status: (name) => select(name, choicesOf(MARKERS, statusName)),
    optional: check,
    label: write,
    text: compose,
    scope: (name) => select(name, named(SCOPES, "ACTION.Scope")),
    charge: (name) => select(name, named(CHARGES, "SPELL.Charge")),
    duration: (name) => select(name, named([...DURATIONS, "tier"], "SPELL.Duration")),
    stacking: (name) => select(name, named(STACKINGS, "SPELL.Stacking")),
    options: (name) => ({ ...compose(name), type: "textarea", value: effect.options.join("\n") }),
    random: check,
    armorPick: (name) =>
      select(name, [{ value: "", label: text("SPELL.Part.armorPick.none") }, ...choicesOf(effect.options, String)]),
    armor: (name) => count(name, 0, max),
    reversed: check,
    disposition: (name) => select(name, named(DISPOSITIONS, "SPELL.Disposition")),
    once: check,
  };
  const harmless = damageTypeIn(effect, damageTypes())?.track === "";
  return (["type", ...fieldsOf(effect)] as const)
    .filter((name) => !harmless || name !== "track")
    .map((name) => controls[name](name));
}
