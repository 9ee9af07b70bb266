import { imposeOnTokens } from "../../core/documents/tokens.ts";
import type { Lasting } from "../rules/lasting.ts";

/** A charmed token gets its own disposition back when the charm ends. Resolves to whether it wrote. */
export function mirrorDisposition(actor: Actor.Implementation, lasting: Record<string, Lasting>): Promise<boolean> {
  const { HOSTILE: hostile, NEUTRAL: neutral, FRIENDLY: friendly } = CONST.TOKEN_DISPOSITIONS;
  const charm = Object.values(lasting).findLast(({ disposition }) => disposition)?.disposition;
  return imposeOnTokens(actor, "charm", "disposition", () => (charm ? { hostile, neutral, friendly }[charm] : null));
}
