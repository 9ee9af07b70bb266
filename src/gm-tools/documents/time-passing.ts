/* A time card's hold on world time. Any GM can write to the card, so it stores whether it has moved world time. */
import { withClaim } from "../../core/documents/claims.ts";
import { allUnlinkedTokens } from "../../core/documents/world-actors.ts";
import { deltaOf } from "../../core/models/formats.ts";
import { Refusal } from "../../core/rules/text.ts";
import { renewEffect, updateFor } from "../../core/versions.ts";
import { effectsInWorld } from "../../sorcery/documents/effect-expiry.ts";
import { timeLeft } from "../../sorcery/rules/lasting.ts";
import { type TimeCard, TimeModel } from "../models/time-model.ts";

async function store(card: TimeCard, movedFrom: number | null): Promise<void> {
  if (!(await card.update(updateFor([{ set: { movedFrom } }])))) throw new Refusal("DFS.Error.notSaved");
}

/** It comes after the card's effects have ended, or they would expire by themselves, beyond its Undo. */
export async function advanceTime(card: TimeCard): Promise<void> {
  if (card.system.movedFrom !== null) return;
  await store(card, game.time.worldTime);
  await game.time.advance(card.system.seconds);
}

/** Refuses to turn world time back under a later card, or to before a timed effect began. */
function requireNothingSince(movedFrom: number, target: number): void {
  const now = game.time.worldTime;
  const starts = game.messages.contents.flatMap(({ card }) =>
    card instanceof TimeModel && card.isValid ? (card.movedFrom ?? []) : [],
  );
  if (starts.some((start) => start > movedFrom && start < now)) throw new Refusal("TABLE.Time.laterCard");
  for (const [actor, effects] of effectsInWorld()) {
    const [, since] = effects.find(([, one]) => one.began.time > target && timeLeft(one, now) !== undefined) ?? [];
    if (since) throw new Refusal("TABLE.Time.laterEffect", { effect: since.name, name: actor.tableName });
  }
}

/** Takes back the card's own time. What rounds or a calendar have added since stays, as does what they took off. */
async function turnTimeBack(card: TimeCard): Promise<void> {
  const { movedFrom, seconds } = card.system;
  if (movedFrom === null) return;
  const back = Math.clamp(game.time.worldTime - movedFrom, 0, seconds);
  if (back > 0) requireNothingSince(movedFrom, game.time.worldTime - back);
  await store(card, null);
  if (back === 0) return;
  await game.time.advance(-back);
  const tokens = allUnlinkedTokens().filter(
    (token) => !foundry.utils.isEmpty(foundry.utils.getProperty(deltaOf(token), "effects") ?? []),
  );
  for (const actor of [...game.actors, ...tokens.flatMap((token) => token.actor ?? [])])
    for (const effect of actor.allApplicableEffects()) await renewEffect(effect);
}

const byOneGM =
  (task: typeof advanceTime) =>
  async (card: TimeCard): Promise<void> => {
    if (game.user.isGM && card.system.isValid) await withClaim(() => task(card));
  };

export const timeHooks = { afterApply: byOneGM(advanceTime), beforeUndo: byOneGM(turnTimeBack) };
