import { choicesOf } from "../../core/rules/field.ts";
import { oneOf, shortName, wholeNumber } from "../../core/rules/input.ts";
import { text } from "../../core/rules/text.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import type { NewEffect } from "../rules/consequences/effects.ts";
import { draft } from "../rules/consequences/index.ts";
import { MODIFIER_LIMITS } from "../rules/pool.ts";
import { DURATIONS, fieldName, SCOPES } from "../rules/terms.ts";

interface Options {
  name: string;
  scope?: string | undefined;
  amount?: number | undefined;
  duration?: string | undefined;
}

const PICTURE = "systems/dark-fantasy-sorcery/icons/aura.svg";
const SCOPE_CHOICES = choicesOf(SCOPES, (scope) => text(`ACTION.Scope.${scope}`));
const DURATION_CHOICES = choicesOf(DURATIONS, (id) => text(`ACTION.Lasts.${id}`));

/** An effect that the table makes up: a drug, a sprain, good tools. Its button is among the effects. */
const effect: SorceryAction<Options> = {
  id: "sorcery.effect",
  game: "sorcery",
  name: "ACTION.Do.effect.name",
  rule: "ACTION.Do.effect.rule",
  icon: "fa-wand-sparkles",
  img: PICTURE,
  options: ["name", "scope", "amount", "duration"],

  form: (form) => ({
    name: form.write("name", text("DFS.Sheet.name")),
    amount: form.count("amount", fieldName("modifier"), 0, MODIFIER_LIMITS),
    scope: form.choose("select", "scope", fieldName("scope"), SCOPE_CHOICES),
    duration: form.choose("select", "duration", fieldName("duration"), DURATION_CHOICES),
  }),

  prepare({ participant }, options) {
    const scope = oneOf(SCOPES, options.scope ?? "rolls", fieldName("scope"));
    const amount = wholeNumber(options.amount ?? 0, MODIFIER_LIMITS, fieldName("modifier"));
    const added: NewEffect = {
      name: shortName(options.name, text("DFS.Sheet.name")),
      img: PICTURE,
      detail: "",
      source: "",
      stacking: "keep",
      modifiers: amount ? [{ scope, amount }] : [],
      duration: oneOf(DURATIONS, options.duration ?? "scene", fieldName("duration")),
    };
    return { plan: { title: added.name, icon: PICTURE }, drafts: [draft(participant, "bestow", added)] };
  },
};

export default effect;
