import { candidates, targeted } from "../../../core/documents/targets.ts";
import type { FormBuilder } from "../../../core/rules/form-builder.ts";
import { Refusal } from "../../../core/rules/text.ts";
import { Adventurer } from "../../documents/adventurer.ts";
import { attackerOf, isThreat } from "../../documents/attacker.ts";
import { isOpponent, type MoveOptions, type Opponent, otherTarget } from "../../documents/move-options.ts";
import { effectsOn, type Scope } from "../../rules/effects.ts";
import type { MoveInput } from "../../rules/moves/plan.ts";
import { askTarget, fieldName } from "./move.ts";

/* What Attack and Defend have in common. */

export function askOpponent(form: FormBuilder, actor: Adventurer, scope: Scope, request?: unknown): MoveOptions {
  const aimed = targeted(isOpponent).filter((other) => other !== actor);
  const attacker = attackerOf(request);
  // Another adventurer or a follower is an opponent only when targeted.
  const isListed = (other: unknown): other is Opponent =>
    isOpponent(other) &&
    (!(other instanceof Adventurer || other.stance === "follower") || aimed.includes(other) || other === attacker);
  const listed = candidates(isListed, { given: [attacker], except: [actor] });
  // Whoever is still targeted from the last Attack has nothing to do with a threat.
  const suggested = isThreat(request) ? attacker : aimed[0];
  const target = askTarget(form, { name: "target", none: fieldName("noTarget"), listed, suggested });
  const [hunt] = effectsOn(actor.profile.effects, scope, "quarry");
  if (!hunt || !form.check("quarry", fieldName("quarry"), false, hunt.talent)) return { target };
  return { target, quarry: target ? true : form.write("quarryName", fieldName("quarryName")) };
}

export function againstOpponent(actor: Adventurer, options: MoveOptions): MoveInput {
  const target = otherTarget(actor, options.target);
  if (options.target && !target) throw new Refusal("DARK.Why.selfTarget");
  return { ...options, target };
}
