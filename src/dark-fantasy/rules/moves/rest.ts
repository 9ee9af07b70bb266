import { flag, oneOf } from "../../../core/rules/input.ts";
import { Refusal, text } from "../../../core/rules/text.ts";
import { hasDrawback, succeeds } from "../challenge.ts";
import { draft, type Draft } from "../consequences/index.ts";
import { nextRation } from "../consequences/items.ts";
import { harmName, type Stat } from "../terms.ts";
import type { Challenge, Planner, Profile } from "./plan.ts";

export const RELIEVABLE = ["fatigue", "stress"] as const;

export function relievable({ inventory, psyche }: Profile): (typeof RELIEVABLE)[number][] {
  return RELIEVABLE.filter((harm) => (harm === "fatigue" ? inventory.fatigue : psyche.stress) > 0);
}

export const momentsRest: Planner = (profile, input) => {
  if (!nextRation(profile)) throw new Refusal("DARK.Why.noRation");
  const held = relievable(profile);
  if (held.length === 0) throw new Refusal("DARK.Why.rested");
  const harm = oneOf(RELIEVABLE, input.relieve ?? held[0], text("DARK.Field.relieve"));
  if (!held.includes(harm)) throw new Refusal("DARK.Relief.none", { harm: harmName(harm) });
  return {
    opening: [draft("eat", {}), draft("relieve", { harm, count: 1 }, { needsPrevious: true })],
  };
};

/** As written, it is the Success that brings Fatigue. The house option makes Fatigue certain. */
function goingWithout(profile: Profile, need: "food" | "sleep", stat: Stat): Challenge {
  const caption = text(`DARK.Reason.without.${need}`);
  const always = profile.options.nightChallenge === "house";
  return {
    stat,
    caption,
    resolve: ({ outcome }) => [
      ...(always || succeeds(outcome) ? [draft("harm", { harms: ["fatigue"] }, { reason: caption })] : []),
      ...(hasDrawback(outcome) ? [draft("harm", { harms: ["stress"] }, { reason: caption })] : []),
    ],
  };
}

/** The traits that a new day can bring. */
export function dailyTraits({ traits }: Profile): Draft[] {
  return traits.map((name) => draft("remember", { thought: { kind: "trait", name, source: "" } }));
}

export const nightsRest: Planner = (profile, input) => {
  const hasRation = nextRation(profile) !== undefined;
  const ate = flag(input.ate ?? hasRation, "ate");
  const slept = flag(input.slept ?? true, "slept");
  if (ate && !hasRation) throw new Refusal("DARK.Why.noRation");
  return {
    opening: [
      ...(ate ? [draft("eat", {})] : []),
      ...(ate && slept ? [draft("relieve", { harm: "fatigue", count: 2 }, { needsPrevious: true })] : []),
    ],
    challenges: [
      ...(ate ? [] : [goingWithout(profile, "food", "might")]),
      ...(slept ? [] : [goingWithout(profile, "sleep", "spirit")]),
    ],
    lotteries: profile.traits.length > 0 ? [dailyTraits(profile)] : [],
  };
};
