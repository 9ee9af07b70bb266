/* The worst that a casting can do to its own caster, by backlash or by any other effect, such as shrinking. */
import { settle, suggestion } from "../../core/rules/settle.ts";
import { text, type Text } from "../../core/rules/text.ts";
import { sorceryActorState } from "./consequences/index.ts";
import { advance, type SorceryState, stateIn, trackOf } from "./consequences/state.ts";
import type { SpellStakes } from "./plan.ts";
import { spellEffects } from "./spell-outcome.ts";
import type { Cause } from "./spell-parts.ts";
import { trackName, TRAITS } from "./terms.ts";
import { isDead, STATES } from "./tracks.ts";

function casterAfter(state: SorceryState, stakes: SpellStakes, cause: Cause): SorceryState {
  const pending = spellEffects(stakes, cause)
    .drafts.filter(({ actor }) => actor === cause.caster.actor)
    .map((consequence, index) => ({ key: `next-${index}`, consequence }));
  const steps = settle(sorceryActorState(state), pending, suggestion);
  return steps.reduce((now, { option, key }) => advance(now, option.change, key), state);
}

const depthOf = (state: SorceryState): number => STATES.indexOf(stateIn(state));

/** Amounts follow the result in a straight line, so the ends of each outcome's range hold the worst. */
export function dangerTo(
  state: SorceryState,
  stakes: SpellStakes,
  cause: Omit<Cause, "result" | "total">,
  { min, max }: { min: number; max: number },
): Text | undefined {
  const { name } = cause.caster;
  const futures = [min, -1, 0, 1, max]
    .filter((result) => result >= min && result <= max)
    .map((result) => casterAfter(state, stakes, { ...cause, result, total: result }));
  const falls = futures.filter((future) => depthOf(future) > depthOf(state));
  if (falls.length > 0) return text(`ACTION.Warn.${falls.map(stateIn).some(isDead) ? "kills" : "drops"}`, { name });
  const drained = TRAITS.find((trait) =>
    futures.some((future) => trackOf(future, trait).value < Math.min(1, trackOf(state, trait).value)),
  );
  return drained && text("ACTION.Warn.depletes", { name, track: trackName(drained) });
}
