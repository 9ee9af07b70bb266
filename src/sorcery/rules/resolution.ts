import { sum } from "../../core/rules/tally.ts";
import { outcomeOf, releasesAt } from "./casting.ts";
import { draft } from "./consequences/index.ts";
import { attackEffects, attacksMade, treatmentEffects } from "./harm.ts";
import { type Call, callsOf, type Draft, type Effects, type Participant, type Plan } from "./plan.ts";
import { areaEffects, spellEffects } from "./spell-outcome.ts";

/** A roll, as the sum of its dice and the sum of the rest. */
export interface RollTotal {
  dice: number;
  bonus: number;
}

/** A card that answers this one, reduced to what the rules need. */
export interface Answer extends NonNullable<Plan["reply"]>, Participant {
  thrown?: RollTotal | undefined;
  /** Its defenses against the further attacks of a series. */
  further?: RollTotal[];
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
  /** Which attack of a series it is, from 0. */
  nth?: number;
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
  /** Of a series, only the attacks that are made. */
  contests: Contest[];
  /** That of the spell which is rolled with this one. */
  paired?: Contest | undefined;
  drafts: (Draft & { slot: number })[];
}

/** Each contest numbers its consequences in a block of its own, after the card's stored ones. */
const FIRST_SLOT = 10;
const SLOTS = 100;

/** The last slot before the contests' gives back the actions that a series did not need. */
const UNSPENT_SLOT = FIRST_SLOT - 1;

const NO_DEFENSE: RollTotal = { dice: 0, bonus: 0 };

/** Where `throws` keeps the roll of a paired spell. */
const PAIRED = "paired";

/** Where `throws` keeps an actor's roll for one attack of a series. */
const throwKey = (actor: string, nth = 0): string => (nth > 0 ? `${actor} ${nth}` : actor);

/** Answers with the same key are duplicates. Avoiding a whole action is that actor's defense. */
export function answerKey({ role, actor, of, second, nth }: Omit<Answer, "name">): string {
  return `${role === "avoid" ? "defend" : role} ${actor} ${of} ${second} ${nth}`;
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

function gather(plan: Plan, own: RollTotal[], answers: Answer[]): Pick<Resolution, "throws" | "amendments"> {
  const throws = new Map<string, RollTotal>();
  const count = plan.series?.count ?? 1;
  const keep = (actor: string, rolls: RollTotal[]): void =>
    rolls.slice(0, count).forEach((roll, nth) => throws.set(throwKey(actor, nth), roll));
  const undefended = Array.from({ length: count }, () => NO_DEFENSE);
  if (plan.actor) keep(plan.actor.actor, own);
  if (own[1] && !plan.series) throws.set(PAIRED, own[1]);
  const calls = callsOf(plan);
  for (const { actor, helpless } of calls) if (helpless) keep(actor, undefended);
  const amendments: Amendment[] = [];
  for (const answer of answers) {
    const isCalled = calls.some(
      ({ actor, role, helpless }) => actor === answer.actor && role === answer.role && !helpless,
    );
    const { thrown, further = [] } = answer;
    if (isCalled) keep(answer.actor, answer.helpless ? undefended : thrown ? [thrown, ...further] : []);

    const of = answer.role === "exchange" ? (answer.of ?? "") : answer.actor;
    const key = answer.second && of === plan.actor?.actor ? PAIRED : throwKey(of, answer.nth);
    const before = throws.get(key);
    const to = before && amended(before.dice, answer);
    if (!before || to === undefined) continue;
    throws.set(key, { ...before, dice: to });
    amendments.push({ by: answer, of, from: before.dice, to });
  }
  return { throws, amendments };
}

type TotalOf = (participant: Pick<Participant, "actor">, nth?: number) => number | undefined;

const avoiders = (answers: Answer[]): string[] =>
  answers.filter(({ role }) => role === "avoid").map(({ actor }) => actor);

function contestsOf(plan: Plan, totalOf: TotalOf, avoided: string[]): Contest[] {
  const { actor, calls = [], group, stored } = plan;
  const defenders = calls.filter(({ role }) => role === "defend");
  // A hazard's TN stands where an attacker's total would.
  const totals = actor
    ? [stored ?? totalOf(actor), ...calls.filter(({ role }) => role === "join").map((call) => totalOf(call))]
    : [plan.tn];
  const total = totals.every((one) => one !== undefined) ? sum(totals) : undefined;

  return (defenders.length > 0 ? defenders : [undefined]).map((call) => {
    const tn = call ? totalOf(call) : plan.tn;
    const times = (call && plan.doubled ? 2 : 1) * (group?.adds === "results" ? totals.length : 1);
    const result = total === undefined || (call && tn === undefined) ? null : total - times * (tn ?? 0);
    return { call, avoided: avoided.includes(call?.actor ?? ""), total, tn, times, result };
  });
}

/** Each attack of a series is a contest of its own, until the target falls. */
function seriesOf(plan: Plan, count: number, totalOf: TotalOf, answers: Answer[]): Contest[] {
  const contests = Array.from({ length: count }, (_, nth) => {
    const avoided = avoiders(answers.filter((answer) => answer.nth === nth));
    return contestsOf(plan, (participant) => totalOf(participant, nth), avoided)
      .slice(0, 1)
      .map((contest) => ({ ...contest, nth, ...(contest.avoided && { result: null }) }));
  }).flat();
  const { endures } = answers.find(({ role, actor }) => role === "defend" && actor === contests[0]?.call?.actor) ?? {};
  const results = contests.map(({ result }) => result);
  return plan.blow && endures ? contests.slice(0, attacksMade(plan.blow, results, endures)) : contests;
}

function unspent({ series, actor }: Plan, made: number): Resolution["drafts"] {
  if (!series?.round || !actor || made >= series.count) return [];
  return [{ ...draft(actor, "spend", { round: series.round, count: made - series.count }), slot: UNSPENT_SLOT }];
}

/** A paired spell is rolled against its TN, unless it goes off at once against someone who can defend. */
function pairedContest(
  { spell }: Plan,
  main: Contest | undefined,
  totalOf: TotalOf,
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

/** What each contest brings. A spell against several defenders has one more block, for its caster. */
function blocksOf(plan: Plan, contests: Contest[], paired: Contest | undefined): (Effects | undefined)[] {
  if (plan.spell && plan.actor && !plan.series && contests.length > 1) {
    const struck = contests.map(({ call, total = 0, result, avoided }) => ({ target: call, total, result, avoided }));
    return areaEffects(plan.spell, plan.actor, struck);
  }
  return contests.map((contest) =>
    contest.result === null
      ? undefined
      : deferred(plan, effectsOf(plan, contest, contest.result, paired), contest.result),
  );
}

export function resolve(plan: Plan, own: RollTotal[], given: Answer[]): Resolution {
  const answers = distinct(given);
  const { throws, amendments } = gather(plan, own, answers);
  if (plan.stopped) return { throws, amendments, contests: [], awaited: [], notes: [], drafts: unspent(plan, 1) };
  const totalOf: TotalOf = ({ actor }, nth) => {
    const thrown = throws.get(throwKey(actor, nth));
    return thrown && thrown.dice + thrown.bonus;
  };
  const { series } = plan;
  const contests = series
    ? seriesOf(plan, series.count, totalOf, answers)
    : contestsOf(plan, totalOf, avoiders(answers));
  const avoided = series && contests.some((contest) => !contest.avoided) ? [] : avoiders(answers);
  const paired = pairedContest(plan, contests[0], totalOf, avoided);
  const asked = [...(plan.calls ?? []), ...(paired?.call ? [paired.call] : [])];
  const waiting = plan.forGM && { forGM: true };
  const effects = blocksOf(plan, contests, paired);
  const exchange = effects[0]?.exchange;
  return {
    throws,
    amendments,
    contests,
    paired,
    awaited: asked.filter(({ actor }) => !throws.has(actor) && !avoided.includes(actor)),
    notes: effects.flatMap((one) => one?.notes ?? []),
    drafts: [
      ...unspent(plan, contests.length),
      ...effects.flatMap(
        (one, block) =>
          one?.drafts.map((each, nth) => ({ ...each, ...waiting, slot: FIRST_SLOT + block * SLOTS + nth })) ?? [],
      ),
    ],
    ...(exchange && { exchange }),
  };
}
