import { Refusal, text } from "../../core/rules/text.ts";
import { recipient } from "../documents/participants.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import { isAimed, isOpposed } from "../rules/casting.ts";
import { fieldName } from "../rules/terms.ts";
import { endEffect, heldSpellPlan } from "./shared/effects.ts";
import { askHost } from "./shared/fields.ts";
import { aimAt, type Aims, askSpellTarget, defenseAgainst } from "./shared/spells.ts";

/** A stored spell that works on its caster works on whoever sets it off. An opposed one meets their defense. */
const trigger: SorceryAction<Aims & { key: string }> = {
  id: "sorcery.trigger",
  game: "sorcery",
  name: "ACTION.Do.trigger.name",
  icon: "fa-wand-sparkles",
  options: ["key", "target", "host"],

  heading({ lasting, enchantments }, { key = "" }) {
    const effect = lasting[key] ?? enchantments[key];
    return effect ? { rule: effect.detail, icon: effect.img } : {};
  },

  async form(form, actor, { key = "" }) {
    const spell = (actor.lasting[key] ?? actor.enchantments[key])?.held?.casting.spell;
    if (!spell) return {};
    const listsCaster = isAimed(spell);
    const nobody = listsCaster ? fieldName("nobody") : actor.tableName;
    return { target: await askSpellTarget(form, actor, spell, { nobody, listsCaster }), host: askHost(form, spell) };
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
      : target
        ? { actor: target.participant }
        : { unaimed: true };
    const drafts = held.trigger === "once" ? [endEffect(actor, key, effect)] : [];
    return {
      plan: { ...heldSpellPlan(effect, held, host), ...aim },
      called: opposed ? [target] : [],
      asked: target && !opposed ? [target] : [],
      drafts,
      bookkeeping: drafts.length,
      secret: spell.secret,
      warnings: !target && isAimed(spell) && !isOpposed(spell, false) ? [text("ACTION.Warn.unaimed")] : [],
    };
  },
};

export default trigger;
