import { Refusal } from "../../core/rules/text.ts";
import { recipient } from "../documents/participants.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import { isOpposed } from "../rules/casting.ts";
import { fieldName } from "../rules/terms.ts";
import { endEffects, heldSpellPlan } from "./shared/effects.ts";
import { askHost, askTarget } from "./shared/fields.ts";
import { aimAt, type Aims, defenseAgainst, summonable } from "./shared/spells.ts";

/** A stored spell that works on its caster works on whoever sets it off. An opposed one meets their defense. */
const trigger: SorceryAction<Aims & { key: string }> = {
  id: "sorcery.trigger",
  game: "sorcery",
  name: "ACTION.Do.trigger.name",
  icon: "fa-wand-sparkles",
  options: ["key", "target", "host"],

  heading({ lasting }, { key = "" }) {
    const effect = lasting[key];
    return effect ? { rule: effect.detail, icon: effect.img } : {};
  },

  async form(form, actor, { key = "" }) {
    const spell = actor.lasting[key]?.held?.casting.spell;
    const target = askTarget(form, { nobody: fieldName("nobody"), except: actor, more: await summonable(form, spell) });
    return { target, host: spell && askHost(form, spell) };
  },

  prepare(actor, { key, target: aimed, host }) {
    const effect = actor.requireEffect(key);
    const { held } = effect;
    if (!held || held.trigger === "pact") throw new Refusal("ACTION.Why.holdsNothing");
    const { spell, secondary } = held.casting;
    const target = aimed ? (aimAt(actor, spell, aimed) ?? recipient(aimed)) : undefined;
    const opposed = target && isOpposed(spell, true);
    const aim = opposed
      ? { calls: [defenseAgainst(spell, target)], doubled: secondary }
      : target && { actor: target.participant };
    const drafts = held.trigger === "once" ? [endEffects(actor, [[key, effect]])] : [];
    return {
      plan: { ...heldSpellPlan(effect, held, host), ...aim },
      called: opposed ? [target] : [],
      drafts,
      bookkeeping: drafts.length,
      secret: spell.secret,
    };
  },
};

export default trigger;
