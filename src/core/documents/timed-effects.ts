import { changesOf, endOf, secondsOf } from "../effect-versions.ts";
import { postNote } from "./summaries.ts";
import { reporting } from "../reporting.ts";
import { clipped } from "../rules/names.ts";
import { text } from "../rules/text.ts";
import { isResponsibleFor, playersOf } from "./users.ts";
import { changedActors } from "./world-actors.ts";

const isTimed = (effect: ActiveEffect.Implementation): boolean => secondsOf(effect) > 0 && changesOf(effect).length > 0;

/** A token leaves the effects that it inherits to its base actor. */
function endedOn(actor: Actor.Implementation, from: number, to: number): string[] {
  const base = actor.token?.baseActor;
  const inherited = base ? [...base.allApplicableEffects()].map(({ id }) => id) : [];
  return [...actor.allApplicableEffects()].flatMap((effect) => {
    const end = endOf(effect) ?? Infinity;
    const isOwn = isTimed(effect) && !effect.disabled && !inherited.includes(effect.id);
    return isOwn && from < end && end <= to ? clipped(effect.name) : [];
  });
}

/** Losing an effect can knock someone out or kill them, so its end is whispered to the actor's owners and the GMs. */
async function tellOwners(actor: Actor.Implementation, names: string[]): Promise<void> {
  await postNote(text("DFS.Effects.ranOut", { names, name: actor.tableName }), playersOf([actor]));
}

/** World time decides whether a timed effect counts, but no actor is prepared again just because it has moved. */
export function followWorldTime(): void {
  Hooks.on("updateWorldTime", (time, delta) => {
    const viewed = game.scenes.viewed?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
    for (const actor of new Set([...changedActors(), ...viewed])) {
      if (![...actor.allApplicableEffects()].some(isTimed)) continue;
      actor.reset();
      actor.render();
      if (!isResponsibleFor(actor)) continue;
      const ended = endedOn(actor, time - delta, time);
      void reporting(() => Promise.all([actor.sync(), ended.length > 0 && tellOwners(actor, ended)]));
    }
  });
}
