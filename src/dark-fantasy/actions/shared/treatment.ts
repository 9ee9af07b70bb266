import { actorAt } from "../../../core/documents/ledger-actor.ts";
import { areEnemies, candidates, targeted } from "../../../core/documents/targets.ts";
import type { FormBuilder } from "../../../core/rules/form-builder.ts";
import { Adventurer } from "../../documents/adventurer.ts";
import { isOpponent, type MoveOptions, otherTarget } from "../../documents/move-options.ts";
import { effectsOn, type Scope } from "../../rules/effects.ts";
import type { MoveInput } from "../../rules/moves/plan.ts";
import { patientIn } from "../../rules/moves/recovery.ts";
import { askTarget, fieldName } from "./move.ts";

/* What Tend Wounds and Lift Spirits have in common. */

/** Only a Talent lets a character treat someone else. The patient is the last attempt's, or else a targeted ally. */
export function askPatient(form: FormBuilder, actor: Adventurer, scope: Scope, { follows }: MoveOptions): MoveOptions {
  if (effectsOn(actor.profile.effects, scope, "treatOthers").length === 0) return {};
  const ally = targeted(isOpponent).find(
    (other) => other instanceof Adventurer && other !== actor && !areEnemies(actor, other),
  );
  const suggested = follows ? actorAt(patientIn(follows.system.subtitle)) : ally;
  const listed = candidates(isOpponent, { given: [suggested], except: [actor] });
  return { target: askTarget(form, { name: "patient", none: fieldName("self"), listed, suggested }) };
}

export function forPatient(actor: Adventurer, options: MoveOptions): MoveInput {
  return { ...options, target: otherTarget(actor, options.target) };
}
