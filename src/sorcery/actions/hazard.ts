import { targeted } from "../../core/documents/targets.ts";
import { requireGM } from "../../core/documents/users.ts";
import { shortName, wholeNumber } from "../../core/rules/input.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { damageTypeIds, damageTypeOf } from "../documents/damage-types.ts";
import { callOn, distinctActors, isSorceryActor, recipient } from "../documents/participants.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import type { SorceryActor } from "../documents/sorcery-actor.ts";
import { hazardLink } from "../rules/links.ts";
import { TN_LIMITS, TN_PRESETS } from "../rules/pool.ts";
import { fieldName, GEAR_LIMITS } from "../rules/terms.ts";
import { attackOf, attackSubtitle, type DamageTypeOptions } from "./shared/attacks.ts";
import { askActors, askDamageType, askLocation } from "./shared/fields.ts";

interface Options extends DamageTypeOptions {
  targets: Actor.Implementation[];
  tn: number;
  label?: string | undefined;
}

/** Nobody rolls for a hazard: its result is the TN less each target's defense. */
const hazard: SorceryAction<Options, SorceryActor | undefined> = {
  id: "sorcery.hazard",
  game: "sorcery",
  name: "ACTION.Do.hazard.name",
  rule: "ACTION.Do.hazard.rule",
  icon: "fa-triangle-exclamation",
  byGM: true,
  options: ["targets", "tn", "type", "bonus", "location", "label"],
  link: hazardLink(damageTypeIds),

  describe({ type, tn, bonus = 0 }) {
    if (!type || tn === undefined) return undefined;
    return text(`TABLE.Command.${bonus ? "hazardWith" : "hazard"}`, { type: damageTypeOf(type).name, tn, bonus });
  },

  form(form, _actor, preset) {
    return {
      label: form.write("label", fieldName("label"), preset.label),
      type: askDamageType(form, preset.type ?? "fire"),
      tn: form.count("tn", fieldName("tn"), preset.tn ?? 16, { ...TN_LIMITS, presets: TN_PRESETS }),
      bonus: form.count("bonus", fieldName("bonus"), preset.bonus ?? 0, GEAR_LIMITS),
      location: askLocation(form),
      targets: askActors(form, "targets", [], preset.targets ?? targeted(isSorceryActor)),
    };
  },

  prepare(actor, options) {
    const called = distinctActors(options.targets, recipient);
    if (called.length === 0) throw new Refusal("ACTION.Why.noTargets");
    // A player may expose their own character to a hazard, and nobody else.
    if (called.some((target) => target !== actor)) requireGM();
    const harm = attackOf(options);
    return {
      plan: {
        title: options.label?.trim() ? shortName(options.label, fieldName("label")) : text("ACTION.Title.hazard"),
        ...attackSubtitle(harm),
        tn: wholeNumber(options.tn, TN_LIMITS, fieldName("tn")),
        calls: called.map((target) => callOn(target, "defend", harm.type.defense, { kind: "defendHazard" })),
        blow: harm,
      },
      called,
      isImpersonal: true,
    };
  },
};

export default hazard;
