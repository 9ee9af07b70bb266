import { isResponsibleFor } from "../../core/documents/users.ts";
import { lastingKeyOf } from "../models/chart-model.ts";
import { hasExpired, type Lasting } from "../rules/lasting.ts";
import { gameTimeOf } from "./game-time.ts";
import { everyone, isSorceryActor } from "./participants.ts";
import type { SorceryActor } from "./sorcery-actor.ts";

/* Lasting effects that end without a card: their time runs out, or someone deletes their Active Effect. */

function erase(actor: SorceryActor, isOver: (effect: Lasting, key: string) => boolean): Promise<void> {
  return actor.queue(() => {
    const keys = Object.entries(actor.lasting).flatMap(([key, effect]) => (isOver(effect, key) ? key : []));
    const uses = Object.entries(actor.rulesState.uses).filter(([, { of }]) => keys.includes(of));
    return actor.edit({ unset: [...keys.map((key) => `lasting.${key}`), ...uses.map(([key]) => `uses.${key}`)] });
  });
}

/** Deleting the Active Effect by hand ends what it showed. */
export async function effectDeleted(effect: ActiveEffect.Implementation, options: object): Promise<void> {
  const { parent } = effect;
  const shown = lastingKeyOf(effect) ?? "";
  if (!("mirroring" in options) && isSorceryActor(parent) && parent.lasting[shown])
    await erase(parent, (_, key) => key === shown);
}

export async function expireEffects(): Promise<void> {
  for (const actor of everyone().filter(({ lasting }) => Object.keys(lasting).length > 0)) {
    if (isResponsibleFor(actor)) await erase(actor, (effect) => hasExpired(effect, gameTimeOf(actor)));
  }
}
