import { withClaim } from "../../../core/documents/claims.ts";
import { text } from "../../../core/rules/text.ts";
import { DAY } from "../../../core/rules/time.ts";
import { effectsInWorld } from "../../../sorcery/documents/effect-expiry.ts";
import { gameTimeOf } from "../../../sorcery/documents/game-time.ts";
import { hasExpired, ROUND } from "../../../sorcery/rules/lasting.ts";
import { advanceTime } from "../../documents/time-passing.ts";
import type { TimeCard } from "../../models/time-model.ts";
import { eventually, present, same, Skip } from "../assertions.ts";
import type { CheckStep } from "../context.ts";
import { checkFlags } from "../leftovers.ts";

function wouldExpire(seconds: number): boolean {
  return [...effectsInWorld()].some(([actor, effects]) =>
    effects.some(([, effect]) => hasExpired(effect, { ...gameTimeOf(actor), time: game.time.worldTime + seconds })),
  );
}

export const timeSteps: Record<string, CheckStep> = {
  async duration(check) {
    const mage = await check.actor("sorcerer");
    await (await mage.addEffect({ name: check.name, amount: 1, duration: "day" })).system.apply();
    const remaining = foundry.utils.getProperty(
      present(mage.effects.contents[0], "ActiveEffect"),
      "duration.remaining",
    );
    // A calendar module may be running world time.
    same({ days: Math.round(Number(remaining) / DAY) }, { days: 1 });
  },

  /** World time goes one second forward, and back again. */
  async worldTime(check) {
    if (wouldExpire(1)) throw new Skip("CHECK.Why.wouldExpire");
    const deltas: number[] = [];
    check.listen("updateWorldTime", (_time: number, delta: number) => deltas.push(Math.round(delta)));
    const system = { title: text("CHECK.title"), seconds: 1 };
    const card = (await check.whisper({ type: "time", system })) as TimeCard;
    await withClaim(async () => {
      await advanceTime(card);
      try {
        await eventually(() => deltas.includes(1), "updateWorldTime");
        same(typeof card.system.movedFrom, "number");
      } finally {
        await game.time.advance(-1);
      }
    });
  },

  /** The combat is on the check's own scene, and the time that its round would take is kept from world time. */
  async round(check) {
    const [token] = await check.tokens(await check.actor("creature"));
    const { id: tokenId, actorId, parent } = present(token, "Token");
    const combatants = [{ tokenId, actorId, sceneId: parent?.id, hidden: true }];
    const data = { scene: parent?.id, round: 1, turn: 0, combatants, flags: checkFlags() };
    const combat = present(await Combat.implementation.create(data), "Combat.create");
    const found = { seconds: 0, began: !game.user.isActiveGM };
    check.listen(
      "preUpdateCombat",
      (one: unknown, _changes: object, { worldTime }: { worldTime?: { delta: number } }) => {
        if (one === combat && worldTime) [found.seconds, worldTime.delta] = [worldTime.delta, 0];
      },
    );
    Object.assign(combat, { _onStartRound: async () => void (found.began = true) });
    try {
      await combat.nextRound();
      await eventually(() => found.began, "Combat#_onStartRound");
      const { round } = gameTimeOf(present(token?.actor, "TokenDocument#actor")).combat ?? {};
      same({ round, seconds: found.seconds }, { round: 2, seconds: ROUND });
    } finally {
      await combat.delete();
    }
  },
};
