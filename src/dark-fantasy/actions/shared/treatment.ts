import { inSight } from "../../../core/documents/targets.ts";
import type { FormBuilder } from "../../../core/rules/form-builder.ts";
import { Adventurer } from "../../documents/adventurer.ts";
import { isOpponent, type MoveOptions, type Opponent, otherTarget } from "../../documents/move-options.ts";
import { effectsOn, type Scope } from "../../rules/effects.ts";
import type { MoveInput } from "../../rules/moves/plan.ts";
import { askTarget, fieldName } from "./move.ts";

/* What Tend Wounds and Lift Spirits have in common. */

/** Only a Talent lets a character treat someone else. */
export function askPatient(form: FormBuilder, actor: Adventurer, scope: Scope): MoveOptions {
  if (effectsOn(actor.profile.effects, scope, "treatOthers").length === 0) return {};
  const suggests = (other: Opponent): boolean => other instanceof Adventurer;
  return {
    target: askTarget(form, actor, { name: "patient", none: fieldName("self"), others: inSight(isOpponent), suggests }),
  };
}

export function forPatient(actor: Adventurer, options: MoveOptions): MoveInput {
  return { ...options, target: otherTarget(actor, options.target) };
}
