import { Refusal, text } from "../../../core/rules/text.ts";
import { chargeFor } from "../../documents/answers.ts";
import type { ActionPlan } from "../../documents/prepared-action.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";
import type { ActionCard } from "../../models/action-card-model.ts";
import { draft } from "../../rules/consequences/index.ts";
import type { Lasting } from "../../rules/lasting.ts";
import type { Draft, Plan } from "../../rules/plan.ts";
import type { HeldSpell } from "../../rules/spell.ts";
import type { Charge } from "../../rules/terms.ts";
import { hosting } from "./spells.ts";

/* What the actions that end or spend a lasting effect share. */

export function endEffects(actor: SorceryActor, effects: [key: string, effect: Lasting][]): Draft {
  return draft(actor.participant, "end", {
    keys: effects.map(([key]) => key),
    names: effects.map(([, { name }]) => name),
  });
}

/** Ends a lasting effect, or an enchantment on one of the actor's Items. */
export function endEffect(actor: SorceryActor, key: string, effect: Lasting): Draft {
  return key in actor.lasting
    ? endEffects(actor, [[key, effect]])
    : draft(actor.participant, "disenchant", { key, name: effect.name });
}

export function spendCharge(actor: SorceryActor, kind: Exclude<Charge, "use">, card: ActionCard): ActionPlan {
  const [of, effect] = chargeFor(actor, kind, card) ?? [];
  if (!of || !effect) throw new Refusal(`ACTION.Charge.${kind}.none`, { name: actor.tableName });
  const { name, img } = effect;
  const plan = {
    title: text(`ACTION.Charge.${kind}.title`),
    subtitle: name,
    icon: img,
    actor: actor.participant,
    reply: { role: kind },
  };
  return { plan, drafts: [draft(actor.participant, "useCharge", { of, name })], bookkeeping: 1 };
}

/** A stored spell is not rolled again: it keeps the total that it was stored with. */
export function heldSpellPlan(
  { name, detail }: Lasting,
  { casting, caster, total, result }: HeldSpell,
  host?: unknown,
): Plan {
  const { spell } = casting;
  const stakes = { casting, signed: true, triggered: true, ...hosting(spell, host) };
  return {
    title: spell.name,
    subtitle: name,
    icon: spell.img,
    actor: caster,
    stored: total,
    tn: total - result,
    spell: stakes,
    remarks: [detail],
    ...(spell.secret && { secretOf: caster.actor }),
  };
}
