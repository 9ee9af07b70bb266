import { sum } from "../../core/rules/tally.ts";
import { outcomeOf, releasesAt } from "./casting.ts";
import { draft } from "./consequences/index.ts";
import { attackEffects, treatmentEffects } from "./harm.ts";
import { type Call, callsOf, type Draft, type Effects, type Participant, type Plan } from "./plan.ts";
import { spellEffects } from "./spell-outcome.ts";

/** A roll, as the sum of its dice and the sum of the rest. */
export interface RollTotal {
  dice: number;
  bonus: number;
}

/** A card that answers this one, reduced to what the rules need. */
export interface Answer extends NonNullable<Plan["reply"]>, Participant {
  thrown?: RollTotal | undefined;
  exchange?: Effects["exchange"] | undefined;
}

export interface Amendment {
  by: Answer;
  /** The actor whose dice changed. */
  of: string;
  from: number;
  to: number;
}

export interface Contest {
  /** The defender, unless the TN is a number. */
  call?: Call | undefined;
  avoided: boolean;
  total?: number | undefined;
  tn?: number | undefined;
  /** How many times the TN is subtracted. */
  times: number;
  result: number | null;
}

export interface Resolution extends Effects {
  /** Each actor's roll, after its amendments. */
  throws: Map<string, RollTotal>;
  amendments: Amendment[];
  awaited: Call[];
  contests: Contest[];
  /** That of the spell which is rolled with this one. */
  paired?: Contest | undefined;
  drafts: (Draft & { slot: number })[];
}

/** Each contest numbers its consequences in a block of its own, after the card's stored ones. */
const FIRST_SLOT = 10;
const SLOTS = 100;

const NO_DEFENSE: RollTotal = { dice: 0, bonus: 0 };

/** Where `throws` keeps the roll of a paired spell. */
const PAIRED = "paired";

/** Answers with the same key are duplicates. Avoiding an action is that actor's defense. */
export function answerKey({ role, actor, of, second }: Pick<Answer, "role" | "actor" | "of" | "second">): string {
  return `${role === "avoid" ? "defend" : role} ${actor} ${of} ${second}`;
}

/** The earliest of duplicates wins. */
function distinct(answers: Answer[]): Answer[] {
  return answers.filter((answer) => answers.find((other) => answerKey(other) === answerKey(answer)) === answer);
}

function amended(from: number, { role, keep, exchange, thrown }: Answer): number | undefined {
  if (!thrown) return undefined;
  if (role === "exchange") return exchange && (exchange === "swap" ? thrown.dice : Math.max(from, thrown.dice));
  if (role !== "reroll" && role !== "forcedReroll") return undefined;
  return Math[role === "forcedReroll" || keep === "lower" ? "min" : "max"](from, thrown.dice);
}

function gather(plan: Plan, [own, paired]: RollTotal[], answers: Answer[]): Pick<Resolution, "throws" | "amendments"> {
  const throws = new Map<string, RollTotal>(plan.actor && own ? [[plan.actor.actor, own]] : []);
  if (paired) throws.set(PAIRED, paired);
  const calls = callsOf(plan);
  for (const { actor, helpless } of calls) if (helpless) throws.set(actor, NO_DEFENSE);
  const amendments: Amendment[] = [];
  for (const answer of answers) {
    const isCalled = calls.some(
      ({ actor, role, helpless }) => actor === answer.actor && role === answer.role && !helpless,
    );
    const thrown = answer.helpless ? NO_DEFENSE : answer.thrown;
    if (isCalled && thrown) throws.set(answer.actor, thrown);

    const of = answer.role === "exchange" ? (answer.of ?? "") : answer.actor;
    const key = answer.second && of === plan.actor?.actor ? PAIRED : of;
    const before = throws.get(key);
    const to = before && amended(before.dice, answer);
    if (!before || to === undefined) continue;
    throws.set(key, { ...before, dice: to });
    amendments.push({ by: answer, of, from: before.dice, to });
  }
  return { throws, amendments };
}

function contestsOf(
  plan: Plan,
  totalOf: (participant: Participant) => number | undefined,
  avoided: string[],
): Contest[] {
  const { actor, calls = [], group, stored } = plan;
  const defenders = calls.filter(({ role }) => role === "defend");
  // A hazard's TN stands where an attacker's total would.
  const totals = actor
    ? [stored ?? totalOf(actor), ...calls.filter(({ role }) => role === "join").map(totalOf)]
    : [plan.tn];
  const total = totals.every((one) => one !== undefined) ? sum(totals) : undefined;

  return (defenders.length > 0 ? defenders : [undefined]).map((call) => {
    const tn = call ? totalOf(call) : plan.tn;
    const times = (call && plan.doubled ? 2 : 1) * (group?.adds === "results" ? totals.length : 1);
    const result = total === undefined || (call && tn === undefined) ? null : total - times * (tn ?? 0);
    return { call, avoided: avoided.includes(call?.actor ?? ""), total, tn, times, result };
  });
}

/** A paired spell is rolled against its TN, unless it goes off at once against someone who can defend. */
function pairedContest(
  { spell }: Plan,
  main: Contest | undefined,
  totalOf: (participant: Pick<Participant, "actor">) => number | undefined,
  avoided: string[],
): Contest | undefined {
  const total = totalOf({ actor: PAIRED });
  if (!spell?.paired || total === undefined) return undefined;
  const { paired, casting } = spell;
  const call = typeof main?.result === "number" && releasesAt(casting.spell, main.result) ? paired.call : undefined;
  const tn = call ? totalOf(call) : paired.tn;
  const times = call && paired.casting.secondary ? 2 : 1;
  const result = tn === undefined ? null : total - times * tn;
  return { call, avoided: avoided.includes(call?.actor ?? ""), total, tn, times, result };
}

function effectsOf(plan: Plan, { call, tn, total = 0 }: Contest, result: number, paired: Contest | undefined): Effects {
  const { actor, blow: attack, treatment, spell, outcomes } = plan;
  const target = call ?? plan.subject;
  if (outcomes && actor && tn !== undefined) {
    const listed = outcomes[outcomeOf(result)] ?? [];
    return { drafts: listed.map((one) => ({ actor: actor.actor, name: actor.name, ...one })), notes: [] };
  }
  if (attack && tn !== undefined) return attackEffects(attack, result, target);
  if (treatment && target) return treatmentEffects(treatment, result, target);
  if (!spell || !actor) return { drafts: [], notes: [] };
  return spellEffects(spell, {
    caster: actor,
    target,
    result,
    total,
    pairedTotal: paired?.total,
    pairedResult: paired?.result,
    unaimed: plan.unaimed,
  });
}

/** An extended action holds back what it does until it is completed. */
function deferred({ title, extended, actor }: Plan, effects: Effects, result: number): Effects {
  if (extended === undefined || !actor) return effects;
  const task = { name: title, time: extended, result, outcome: effects.drafts, paused: false };
  return { ...effects, drafts: [draft(actor, "begin", task)] };
}

export function resolve(plan: Plan, own: RollTotal[], given: Answer[]): Resolution {
  const answers = distinct(given);
  const { throws, amendments } = gather(plan, own, answers);
  const totalOf = ({ actor }: Pick<Participant, "actor">): number | undefined => {
    const thrown = throws.get(actor);
    return thrown && thrown.dice + thrown.bonus;
  };
  const avoided = answers.filter(({ role }) => role === "avoid").map(({ actor }) => actor);
  const contests = contestsOf(plan, totalOf, avoided);
  const paired = pairedContest(plan, contests[0], totalOf, avoided);
  const asked = [...(plan.calls ?? []), ...(paired?.call ? [paired.call] : [])];
  const waiting = plan.forGM && { forGM: true };
  const effects = contests.map((contest) =>
    contest.result === null
      ? undefined
      : deferred(plan, effectsOf(plan, contest, contest.result, paired), contest.result),
  );
  const exchange = effects[0]?.exchange;
  return {
    throws,
    amendments,
    contests,
    paired,
    awaited: asked.filter(({ actor }) => !throws.has(actor) && !avoided.includes(actor)),
    notes: effects.flatMap((one) => one?.notes ?? []),
    drafts: effects.flatMap(
      (one, block) =>
        one?.drafts.map((each, nth) => ({ ...each, ...waiting, slot: FIRST_SLOT + block * SLOTS + nth })) ?? [],
    ),
    ...(exchange && { exchange }),
  };
}
