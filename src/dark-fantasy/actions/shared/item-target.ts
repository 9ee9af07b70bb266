import { areEnemies, candidates, targeted } from "../../../core/documents/targets.ts";
import type { FormBuilder } from "../../../core/rules/form-builder.ts";
import type { Adventurer } from "../../documents/adventurer.ts";
import { isOpponent, type Opponent, otherTarget } from "../../documents/move-options.ts";
import { type Aim, isAimed, isHarmful, type ItemEffect } from "../../rules/item-effects.ts";
import { askTarget, fieldName } from "./move.ts";

/* What casting a Spell and using gear have in common. */

/** An enemy who is still targeted from the last Attack is suggested only for what would harm it. */
export function askItemTarget(form: FormBuilder, actor: Adventurer, effects: ItemEffect[]): Opponent | undefined {
  const aimed = effects.filter(isAimed);
  if (aimed.length === 0) return undefined;
  const suggested = targeted(isOpponent).find(
    (other) => other !== actor && (aimed.some(isHarmful) || !areEnemies(actor, other)),
  );
  const isHarmless = !effects.some(isHarmful);
  const listed = candidates(isOpponent, { except: isHarmless ? [actor] : [] });
  return askTarget(form, { name: "recipient", none: fieldName(isHarmless ? "self" : "noTarget"), listed, suggested });
}

/** An Item that is aimed at nobody ignores a target. */
export function itemTarget(actor: Adventurer, effects: ItemEffect[], target: unknown): Aim {
  return target && effects.some(isAimed) ? (otherTarget(actor, target) ?? "self") : undefined;
}
