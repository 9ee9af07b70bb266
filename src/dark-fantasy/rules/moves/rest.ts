import { flag, oneOf } from "../../../core/rules/input.ts";
import { Refusal, text } from "../../../core/rules/text.ts";
import { hasDrawback, type Outcome, succeeds } from "../challenge.ts";
import { bodyMargin, mindMargin } from "../character.ts";
import { draft, type Draft } from "../consequences/index.ts";
import { nextRation, rationsFor } from "../consequences/items.ts";
import { harmName, type Stat } from "../terms.ts";
import type { Challenge, Plan, Planner, Profile } from "./plan.ts";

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
function harmsOfWant({ options }: Profile, outcome: Outcome): (typeof RELIEVABLE)[number][] {
  const tires = options.nightChallenge === "house" || succeeds(outcome);
  return RELIEVABLE.filter((harm) => (harm === "fatigue" ? tires : hasDrawback(outcome)));
}

function goingWithout(profile: Profile, need: "food" | "sleep", stat: Stat): Challenge {
  const caption = text(`DARK.Reason.without.${need}`);
  return {
    stat,
    caption,
    resolve: ({ outcome }) =>
      harmsOfWant(profile, outcome).map((harm) => draft("harm", { harms: [harm] }, { reason: caption })),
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

/**
 * Several nights that the GM lets pass. The adventurer sleeps through each, and eats for as long as the rations last.
 * Each night after that is a Challenge, with no Skill. They stop at the first harm that kills or breaks, since what
 * follows that is for the table to say. Only the last morning's trait is drawn, as it would replace the others.
 */
export function nightsOfRest(profile: Profile, nights: number, fed: boolean): Plan {
  const eaten = fed ? 0 : rationsFor(profile, nights).length;
  const meals = fed ? nights : eaten;
  // Each Challenge, resolved once and in order, uses some of these up.
  const margins = {
    fatigue: bodyMargin(profile) + Math.min(2 * meals, profile.inventory.fatigue),
    stress: mindMargin(profile),
  };
  // Every such Challenge brings a harm, so no more than these can matter.
  const hungry = Math.min(nights - meals, margins.fatigue + margins.stress + 1);
  const starving = (night: number): Challenge => ({
    stat: "might",
    resolve({ outcome, total }) {
      if (margins.fatigue < 0 || margins.stress < 0) return [];
      const reason = text("DARK.Reason.hungry", { night, total, outcome: text(`DARK.Outcome.${outcome}`) });
      const harms = harmsOfWant(profile, outcome);
      for (const harm of harms) margins[harm]--;
      return harms.map((harm) => draft("harm", { harms: [harm] }, { reason }));
    },
  });
  return {
    opening: [
      ...(eaten > 0 ? [draft("eat", eaten > 1 ? { count: eaten } : {})] : []),
      ...(meals > 0 ? [draft("relieve", { harm: "fatigue", count: 2 * meals }, { needsPrevious: !fed })] : []),
    ],
    challenges: Array.from({ length: hungry }, (_, index) => starving(meals + index + 1)),
    lotteries: profile.traits.length > 0 ? [dailyTraits(profile)] : [],
  };
}
