import { actorAt } from "../../core/documents/ledger-actor.ts";
import { asTokens } from "../../core/documents/targets.ts";
import { isOpponent, type Opponent } from "./move-options.ts";

function attackerUuid(request: unknown): string {
  const uuid = request instanceof ChatMessage && foundry.utils.getProperty(request, "system.attacker.actor");
  return typeof uuid === "string" ? uuid : "";
}

/** Whether a request is a foe's threat. It stays one when the foe is gone. */
export function isThreat(request: unknown): boolean {
  return attackerUuid(request) !== "";
}

/** The foe whose threat a request is. It is nobody once the foe is deleted, or has become the base of unlinked tokens. */
export function attackerOf(request: unknown): Opponent | undefined {
  const foe = actorAt(attackerUuid(request));
  return isOpponent(foe) && asTokens(foe).includes(foe) ? foe : undefined;
}
