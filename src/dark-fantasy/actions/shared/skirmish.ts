import { inSight } from "../../../core/documents/targets.ts";
import type { FormBuilder } from "../../../core/rules/form-builder.ts";
import { Refusal } from "../../../core/rules/text.ts";
import { Adventurer } from "../../documents/adventurer.ts";
import { isOpponent, type MoveOptions, otherTarget } from "../../documents/move-options.ts";
import { effectsOn, type Scope } from "../../rules/effects.ts";
import type { MoveInput } from "../../rules/moves/plan.ts";
import { askTarget, fieldName } from "./move.ts";

/* What Attack and Defend have in common. */

export function askOpponent(form: FormBuilder, actor: Adventurer, scope: Scope): MoveOptions {
  const others = inSight(isOpponent).filter((other) => !(other instanceof Adventurer));
  const target = askTarget(form, actor, { name: "target", none: fieldName("noTarget"), others });
  const [hunt] = effectsOn(actor.profile.effects, scope, "quarry");
  if (!hunt || !form.check("quarry", fieldName("quarry"), false, hunt.talent)) return { target };
  return { target, quarry: target ? true : form.write("quarryName", fieldName("quarryName")) };
}

export function againstOpponent(actor: Adventurer, options: MoveOptions): MoveInput {
  const target = otherTarget(actor, options.target);
  if (options.target && !target) throw new Refusal("DARK.Why.selfTarget");
  return { ...options, target };
}
