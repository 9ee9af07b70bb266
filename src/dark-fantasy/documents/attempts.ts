import { Refusal } from "../../core/rules/text.ts";
import { MoveCardModel } from "../models/card-models.ts";
import { effectsOn } from "../rules/effects.ts";
import type { CompletePlan, Profile } from "../rules/moves/plan.ts";
import { allowance } from "../rules/moves/talents.ts";

export type MoveCard = ChatMessage.Implementation & { system: MoveCardModel };
export type Attempt = MoveCardModel["attempt"];

/** Whether the move on this card has an attempt left, and no later card has taken it. */
export function canContinue(card: MoveCard): boolean {
  const { attempt, actor } = card.system;
  if (attempt.number >= attempt.of) return false;
  return !game.messages.some(
    ({ system }) => system instanceof MoveCardModel && system.attempt.follows === card.id && system.actor === actor,
  );
}

export function attemptAt(
  actorUuid: string,
  profile: Profile,
  { scope }: CompletePlan,
  follows: MoveCard | undefined,
): Attempt {
  if (!follows) {
    const talent = effectsOn(profile.effects, scope, "extraAttempts")[0]?.talent ?? "";
    return { number: 1, of: allowance(profile, scope, "extraAttempts"), follows: "", scope, talent };
  }
  const { system } = follows;
  if (!(system instanceof MoveCardModel) || system.actor !== actorUuid || system.attempt.scope !== scope) {
    throw new Refusal("DARK.Why.otherMove");
  }
  if (!canContinue(follows)) throw new Refusal("DARK.Why.noAttempts");
  return { ...system.attempt, number: system.attempt.number + 1, follows: follows.id ?? "" };
}
