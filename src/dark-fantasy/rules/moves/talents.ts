import { oneOf } from "../../../core/rules/input.ts";
import { Refusal, text, type Text } from "../../../core/rules/text.ts";
import { hasDrawback, type Outcome } from "../challenge.ts";
import { draft, type Draft } from "../consequences/index.ts";
import { effectsOn, type TalentEffect, worksWith } from "../effects.ts";
import { type Harm, harmName, type Stat, statName, STATS } from "../terms.ts";
import type { MoveInput, Profile } from "./plan.ts";

/** A move's own Stat, then those that Talents offer instead. */
export function statsFor({ effects }: Profile, scope: string, own: Stat): Stat[] {
  const others = effectsOn(effects, scope, "altStat").flatMap(({ stat }) => (stat ? [stat] : STATS));
  return [...new Set([own, ...others])];
}

export function namedStat(stat: unknown): Stat {
  return oneOf(STATS, stat, text("DARK.Field.stat"));
}

export function pickStat({ stat }: MoveInput, offered: Stat[]): Stat {
  const picked = namedStat(stat ?? offered[0]);
  if (offered.includes(picked)) return picked;
  throw new Refusal("DARK.Why.statNotOffered", { stat: statName(picked) });
}

export function requireEffect(effects: TalentEffect[], scope: string, type: TalentEffect["type"]): TalentEffect {
  const [effect] = effectsOn(effects, scope, type);
  if (effect) return effect;
  throw new Refusal("DARK.Why.noTalent", { effect: text(`DARK.Effect.${type}.name`) });
}

/** One, plus as many more as the best Talent of this kind allows. */
export function allowance({ effects, stats }: Profile, scope: string, type: "extraAttempts" | "extraCopies"): number {
  const extras = effectsOn(effects, scope, type).map(({ stat, amount }) => (stat ? stats[stat] : 0) + amount);
  return 1 + Math.max(0, ...extras);
}

/** The harms of a Drawback, after any Talent that changes them. */
export function drawbackHarms(
  { effects }: Profile,
  { scope, stat, outcome }: { scope: string; stat: Stat; outcome: Outcome },
  usual: Harm[],
): { harms: Harm[]; reason?: Text } {
  const swap = effectsOn(effects, scope, "swapHarm").find(
    (effect) => worksWith(effect, stat) && (effect.when === "drawback" || effect.when === outcome),
  );
  if (!swap) return { harms: usual };
  return {
    harms: [swap.harm],
    reason: text("DARK.Reason.swapped", { talent: swap.talent, harm: harmName(swap.harm) }),
  };
}

export function drawback(
  profile: Profile,
  roll: { scope: string; stat: Stat; outcome: Outcome },
  usual: Harm[],
): Draft[] {
  if (!hasDrawback(roll.outcome)) return [];
  const { harms, reason } = drawbackHarms(profile, roll, usual);
  return [draft("harm", { harms }, { reason })];
}
