import { actorAt } from "../../core/documents/ledger-actor.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import { isOpposed } from "../rules/casting.ts";
import { draft } from "../rules/consequences/index.ts";
import { endEffects, heldSpellPlan } from "./shared/effects.ts";

/** Kept, a pact gives a day's Bless. Broken, its penalty succeeds, but no roll paid for it, so a GM applies it. */
const endPact: SorceryAction<{ key: string; kept: boolean }> = {
  id: "sorcery.endPact",
  game: "sorcery",
  name: "ACTION.Do.endPact.name",
  icon: "fa-handshake",
  options: ["key", "kept"],

  prepare(actor, { key, kept }) {
    const effect = actor.requireEffect(key);
    if (!effect.pact) throw new Refusal("ACTION.Why.noPact");
    const { name, img, detail, held } = effect;
    const { participant } = actor;
    const ended = endEffects(actor, [[key, effect]]);
    const subtitle = text(`ACTION.Pact.${kept ? "wasKept" : "wasBroken"}`);
    if (!kept && held) {
      const aim = isOpposed(held.casting.spell, true) ? { subject: participant } : { actor: participant };
      const caster = actorAt(held.caster.actor);
      return {
        plan: { ...heldSpellPlan(effect, held), subtitle, ...aim, forGM: true },
        drafts: [ended],
        bookkeeping: 1,
        secret: held.casting.spell.secret,
        asked: caster ? [caster, actor] : [actor],
      };
    }
    const blessing = draft(participant, "bestow", {
      name: text("ACTION.Pact.blessing"),
      img,
      detail: "",
      source: effect.source,
      stacking: "keep",
      modifiers: [],
      duration: "day",
      charges: { kind: "reroll", count: 1 },
    });
    return {
      plan: { title: name, subtitle, icon: img, remarks: [detail] },
      drafts: kept ? [ended, blessing] : [ended],
      bookkeeping: 1,
    };
  },
};

export default endPact;
