import { Refusal, text, type Text } from "../../../core/rules/text.ts";
import { succeeds } from "../challenge.ts";
import { draft, type Draft } from "../consequences/index.ts";
import type { Harm, Stat } from "../terms.ts";
import type { MoveInput, Plan, Planner, Profile } from "./plan.ts";
import { drawback, pickStat, requireEffect, statsFor } from "./talents.ts";

interface Treatment {
  scope: string;
  own: Stat;
  relief: Draft;
  cost: Harm;
}

/** The UUID of the one whom a card treated, if not its own actor. A failure has no consequence that would name them. */
export function patientIn(subtitle: Text | null): string {
  const uuid = subtitle?.data?.uuid;
  return typeof uuid === "string" ? uuid : "";
}

/** Whoever is treated, the one who rolls takes the Drawback. */
function treat(profile: Profile, input: MoveInput, { scope, own, relief, cost }: Treatment): Plan {
  const { target } = input;
  const stat = pickStat(input, statsFor(profile, scope, own));
  return {
    subtitle: target && text("DARK.Subtitle.for", { name: target.name, uuid: target.uuid }),
    challenges: [
      {
        stat,
        resolve: ({ outcome }) => [
          ...(succeeds(outcome) ? [{ ...relief, to: target }] : []),
          ...drawback(profile, { scope, stat, outcome }, [cost]),
        ],
      },
    ],
  };
}

export const tendWounds: Planner = (profile, input) => {
  const { target } = input;
  if (target) requireEffect(profile.effects, "tendWounds", "treatOthers");
  if (target?.wounds === 0) throw new Refusal("DARK.Why.targetUnhurt", { name: target.name });
  if (!target && profile.inventory.wounds === 0) throw new Refusal("DARK.Why.noWound");
  const relief = target?.foe ? draft("foeWounds", { amount: -1 }) : draft("relieve", { harm: "wound", count: 1 });
  return treat(profile, input, { scope: "tendWounds", own: "might", relief, cost: "stress" });
};

export const liftSpirits: Planner = (profile, input) => {
  const { target } = input;
  if (target) requireEffect(profile.effects, "liftSpirits", "treatOthers");
  if (target?.foe) throw new Refusal("DARK.Why.noPsyche", { name: target.name });
  const relief = draft("relieve", { harm: "stress", count: 2 });
  return treat(profile, input, { scope: "liftSpirits", own: "spirit", relief, cost: "fatigue" });
};
