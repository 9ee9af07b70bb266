/* What an action may bring, as far as this user is allowed to know. */
import type { Text } from "../../core/rules/text.ts";
import { isActionCard } from "../models/action-card-model.ts";
import { backlashAt } from "../rules/casting.ts";
import { dangerTo } from "../rules/danger.ts";
import { combine, exactly, resultSpread, type Spread, spreadOf } from "../rules/odds.ts";
import type { Pool } from "../rules/pool.ts";
import type { Trait } from "../rules/terms.ts";
import { isReadable, poolForCall } from "./answers.ts";
import { mayInspect } from "./participants.ts";
import type { Prepared } from "./prepared-action.ts";

/** The pools of those called on, or nothing if one of them is an actor whose chart the user may not see. */
export function calledPools({ plan, called = [] }: Prepared, role: string): Pool[] | undefined {
  const pools = (plan.calls ?? [])
    .filter((call) => call.role === role)
    .map((call) => {
      const actor = called.find(({ uuid }) => uuid === call.actor);
      return actor && (call.helpless || mayInspect(actor)) ? poolForCall(actor, call, plan) : undefined;
    });
  return pools.every((pool) => pool !== undefined) ? pools : undefined;
}

/** A defense reads from the defender's side: above zero, it holds. */
function defenseSpread({ question, actor }: Prepared, pool: Pool): Spread | undefined {
  if (!isActionCard(question) || !isReadable(question)) return undefined;
  const { contests, paired } = question.system.resolution;
  const contest = [...contests, paired].find((one) => one?.call?.actor === actor?.uuid);
  return contest && contest.total !== undefined
    ? combine(exactly(-contest.total), spreadOf(pool), contest.times)
    : undefined;
}

export function spreadFor(prepared: Prepared): Spread | undefined {
  const { plan, pools: [pool] = [], question } = prepared;
  if (!pool) return undefined;
  if (plan.reply?.role === "defend") return defenseSpread(prepared, pool);
  const [members, defenders] = [calledPools(prepared, "join"), calledPools(prepared, "defend")];
  const shared =
    plan.reply?.role === "join" &&
    isActionCard(question) &&
    question.isContentVisible &&
    question.system.plan.group?.adds === "results";
  const against = defenders?.[0] ?? (shared ? question.system.plan.tn : plan.tn);
  if (!members || !defenders || against === undefined) return undefined;
  const times = (defenders[0] && plan.doubled ? 2 : 1) * (plan.group?.adds === "results" ? 1 + members.length : 1);
  return resultSpread([pool, ...members], against, times);
}

/** The most backlash that each of a casting's rolls can bring. */
export function backlashes(prepared: Prepared, spread: Spread | undefined): { amount: number; track: Trait }[] {
  const { casting, paired } = prepared.plan.spell ?? {};
  const second = prepared.pools?.[1];
  const rolled = [
    { casting, worst: spread?.min },
    { casting: paired?.casting, worst: paired && second && spreadOf(second).min - paired.tn },
  ];
  return rolled
    .flatMap(({ casting: one, worst }) =>
      one && worst !== undefined ? { amount: backlashAt(one.spell, Math.min(0, worst)), track: one.backlashTrack } : [],
    )
    .filter(({ amount }) => amount > 0);
}

export function dangerOf({ actor, plan, pools = [] }: Prepared, spread: Spread | undefined): Text | undefined {
  if (!actor || !plan.spell) return undefined;
  const cause = {
    caster: actor.participant,
    target: plan.calls?.[0] ?? plan.subject,
    unaimed: plan.unaimed,
    pairedTotal: pools[1] && spreadOf(pools[1]).min,
  };
  return (
    spread &&
    dangerTo(actor.rulesState, plan.spell, cause, { min: spread.min, max: spread.min + spread.chances.length - 1 })
  );
}
