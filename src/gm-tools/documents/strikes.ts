/* A Sorcery actor's attacks, as the real attack action prepares them. */
import { actionAt } from "../../core/documents/action.ts";
import { prepareAction } from "../../core/documents/perform.ts";
import { attempted, Refusal } from "../../core/rules/text.ts";
import type { Prepared } from "../../sorcery/documents/prepared-action.ts";
import type { SorceryActor } from "../../sorcery/documents/sorcery-actor.ts";
import type { Defender, Strike } from "../../sorcery/rules/fight.ts";

export const ATTACK = "sorcery.attack";

export type Weapon = Item.OfType<"equipment">;

export function weaponsOf({ possessions }: SorceryActor): Weapon[] {
  return possessions.filter((item): item is Weapon => Boolean(actionAt(ATTACK).item?.accepts(item)));
}

export function prepareAttack(actor: SorceryActor, options: object): Promise<Prepared | Refusal> {
  return attempted(prepareAction(actionAt(ATTACK), actor, options) as Promise<Prepared>);
}

/** Without a weapon it is bare-handed. There is none if the rules refuse the attack. */
export function strikeOf(prepared: Prepared | Refusal, weapon: Weapon | undefined): Strike | undefined {
  if (prepared instanceof Refusal) return undefined;
  const { plan, pools: [pool] = [] } = prepared;
  if (!plan.blow || !pool) return undefined;
  const { area = false, usesLeft: uses } = weapon?.system ?? {};
  return { attack: plan.blow, pool: { dice: pool.dice, bonus: pool.bonus }, area, uses };
}

export function defenderOf(actor: SorceryActor, against: Strike[]): Defender {
  const types = new Map(against.map(({ attack: { type } }) => [type.id, type.defense]));
  const defenses = [...types].map(([id, cells]) => {
    const { dice, bonus } = actor.pool(cells, {}, { kind: "defendAttack" });
    return [id, { dice, bonus }] as const;
  });
  return { state: actor.rulesState, defenses: Object.fromEntries(defenses) };
}
