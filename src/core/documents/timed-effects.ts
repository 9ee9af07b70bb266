import { changesOf, secondsOf } from "../effect-versions.ts";
import { reporting } from "../reporting.ts";
import { isResponsibleFor } from "./users.ts";
import { changedActors } from "./world-actors.ts";

const isTimed = (effect: ActiveEffect.Implementation): boolean => secondsOf(effect) > 0 && changesOf(effect).length > 0;

/** The clock decides whether a timed effect counts, but no actor is prepared again just because it has moved. */
export function followClock(): void {
  Hooks.on("updateWorldTime", () => {
    const viewed = game.scenes.viewed?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
    for (const actor of new Set([...changedActors(), ...viewed])) {
      if (![...actor.allApplicableEffects()].some(isTimed)) continue;
      actor.reset();
      actor.render();
      if (isResponsibleFor(actor)) void reporting(() => actor.sync());
    }
  });
}
