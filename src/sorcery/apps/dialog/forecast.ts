import { describeConsequence } from "../../../core/documents/card-rows.ts";
import { privacyNotice } from "../../../core/documents/posting.ts";
import { sidebarNotice } from "../../../core/documents/targets.ts";
import { percent, signed, translate } from "../../../core/language.ts";
import type { Consequence } from "../../../core/rules/consequence.ts";
import { type Phrase, Refusal, type Text, text } from "../../../core/rules/text.ts";
import { backlashes, calledPools, dangerOf, spreadFor } from "../../documents/forecast.ts";
import type { Prepared, Tier } from "../../documents/prepared-action.ts";
import { backlashAt, outcomeOf } from "../../rules/casting.ts";
import { combine, exactly, type Odds, oddsOf, resultSpread, type Spread, spreadOf } from "../../rules/odds.ts";
import type { Plan } from "../../rules/plan.ts";
import { forecastWords } from "../../rules/spell-outcome.ts";
import { type Outcome, OUTCOMES } from "../../rules/spell.ts";
import { trackName } from "../../rules/terms.ts";
import { formulaOf, poolLines } from "../pool-context.ts";

const SIDES = ["above", "equal", "below"] as const;

const describeDraft = (consequence: Consequence): Text => describeConsequence("sorcery", consequence);

function plotOf({ min, chances }: Spread, isResult: boolean): object {
  const peak = Math.max(...chances);
  const max = min + chances.length - 1;
  const ends = isResult ? [min, max].map(signed) : [min, max];
  return {
    low: ends[0],
    high: ends[1],
    name: translate(
      text(`ACTION.Forecast.${isResult ? "results" : "totals"}`, { low: ends[0] ?? "", high: ends[1] ?? "" }),
    ),
    bars: chances.map((chance, index) => ({
      height: Math.round((100 * chance) / peak),
      side: isResult ? SIDES[1 - Math.sign(min + index)] : "total",
    })),
  };
}

function backlashWords(prepared: Prepared, spread: Spread | undefined): Phrase[] {
  return backlashes(prepared, spread).map(({ amount, track }) =>
    text("ACTION.Done.points", { amount, track: trackName(track) }),
  );
}

export function tierContext({ tier, words, selected }: Tier<object>, prepared: Prepared | Refusal): object {
  if (prepared instanceof Refusal) return { tier, words, selected };
  const spread = spreadFor(prepared);
  const odds = spread && oddsOf(spread);
  const losses = backlashWords(prepared, spread);
  return {
    tier,
    words,
    selected,
    tn: prepared.plan.tn,
    chance: odds && percent(odds.above),
    hopeless: odds?.below === 1,
    backlash: translate(losses),
    losses: losses.map(translate),
    grave: Boolean(dangerOf(prepared, spread)),
  };
}

const isArea = ({ calls = [] }: Plan): boolean => calls.filter(({ role }) => role === "defend").length > 1;

/** The odds are those of one attack, so a series adds the chance that any of them hits. */
function seriesHint({ series }: Plan, odds: Odds | undefined): string {
  if (!series) return "";
  const { count } = series;
  const chance = odds ? percent(1 - (1 - odds.above) ** count) : "";
  return translate(text(`ACTION.Forecast.${odds ? "seriesOdds" : "series"}`, { count, chance }));
}

function againstOf(prepared: Prepared): Phrase {
  const { tn, calls = [], doubled } = prepared.plan;
  const defender = calls.find(({ role }) => role === "defend");
  if (!defender) return tn === undefined ? "" : text("ACTION.Forecast.againstTn", { tn });
  if (isArea(prepared.plan)) return text("ACTION.Forecast.againstEach");
  if (defender.helpless) return text("ACTION.Forecast.againstHelpless", { name: defender.name });
  const [pool] = calledPools(prepared, "defend") ?? [];
  const roll = pool ? text("ACTION.Forecast.theirs", { name: defender.name, formula: formulaOf(pool) }) : defender.name;
  return text(`ACTION.Forecast.${doubled ? "againstDoubled" : "against"}`, { roll });
}

/** The chance that a hazard, a stored spell or an area attack gets through to each of its targets. */
function exposures(prepared: Prepared): object[] {
  const { calls = [], stored, tn = 0, doubled } = prepared.plan;
  const [own] = prepared.pools ?? [];
  const pools = own && !isArea(prepared.plan) ? [] : (calledPools(prepared, "defend") ?? []);
  return pools.map((pool, index) => ({
    name: calls[index]?.name,
    formula: pool.dice > 0 ? formulaOf(pool) : translate(text("ACTION.Forecast.helpless")),
    chance: percent(
      oddsOf(combine(own ? spreadOf(own) : exactly(stored ?? tn), spreadOf(pool), doubled ? -2 : -1)).above,
    ),
  }));
}

function pairedOdds({ plan, pools: [, pool] = [] }: Prepared): string {
  const paired = plan.spell?.paired;
  if (!pool || !paired) return "";
  const chance = percent(1 - oddsOf(resultSpread([pool], paired.tn)).below);
  return translate(
    text("ACTION.Forecast.paired", {
      spell: paired.casting.spell.name,
      formula: formulaOf(pool),
      tn: paired.tn,
      chance,
    }),
  );
}

/** Says where the roll mode cannot hide what the user may expect it to. */
function privacyWarnings({ plan, question, privacy, asked = [] }: Prepared): Text[] {
  if (privacy === "public") return privacyNotice(question);
  const counts = plan.reply && plan.reply.role !== "interrupt" && question?.whisper.length === 0;
  if (counts) return [text("ACTION.Warn.totalPublic")];
  const isShown = !plan.secretOf && asked.some(({ hasPlayerOwner }) => hasPlayerOwner);
  return isShown ? [text("ACTION.Warn.targetsSee")] : privacyNotice(question);
}

export function forecastContext(prepared: Prepared, actor: Actor.Implementation | undefined): object {
  const { plan, pools: [pool] = [], drafts = [], warnings = [] } = prepared;
  const spread = spreadFor(prepared);
  // An area attack has a chance for each target, and none of its own.
  const shown = isArea(plan) ? undefined : spread;
  const odds = shown && oddsOf(shown);
  const view = plan.reply?.role === "defend" ? "Defense" : "Odds";
  const isHidden = !spread && (Boolean(plan.calls?.length) || plan.reply?.role === "defend");
  const backlash = translate(backlashWords(prepared, spread));
  const isUnknown = pool && isHidden && plan.spell && backlashAt(plan.spell.casting.spell, -1) > 0;
  return {
    rolls: Boolean(pool),
    formula: pool && formulaOf(pool),
    lines: pool && poolLines(pool),
    against: pool && translate(againstOf(prepared)),
    plot: pool && plotOf(shown ?? spreadOf(pool), Boolean(shown)),
    odds:
      odds &&
      SIDES.map((side) => ({ side, name: translate(text(`ACTION.${view}.${side}`)), chance: percent(odds[side]) })),
    exposures: exposures(prepared),
    hints: [
      pool && isHidden ? translate(text("ACTION.Forecast.hidden")) : "",
      ...(plan.spell?.triggered ? [] : (plan.remarks ?? []).map(translate)),
      seriesHint(plan, odds),
      pairedOdds(prepared),
      backlash && translate(text("ACTION.Forecast.backlash", { backlash })),
      isUnknown ? translate(text("ACTION.Forecast.backlashUnknown")) : "",
    ].filter(Boolean),
    certain: [...(pool ? [] : [plan.subtitle ?? ""]), ...drafts.map(describeDraft)].map(translate).filter(Boolean),
    warnings: [...warnings, ...sidebarNotice(actor), ...privacyWarnings(prepared)].map(translate),
    danger: translate(dangerOf(prepared, spread) ?? ""),
  };
}

function outcomeWords(plan: Plan, outcome: Outcome, result: number | undefined): string {
  const { spell, outcomes, actor: caster, calls, subject, unaimed } = plan;
  if (outcomes) return translate(outcomes[outcome]?.map(describeDraft) ?? "");
  if (!spell || !caster) return "";
  return forecastWords(spell, outcome, { caster, target: calls?.[0] ?? subject, unaimed }, result && Math.abs(result))
    .map(translate)
    .join(" ");
}

/** What each outcome would be, best first. A stored spell that nobody resists has only the one that it was stored with. */
export function outcomesContext(plan: Plan): object[] {
  const { stored, tn = 0, calls } = plan;
  const result = stored === undefined || calls ? undefined : stored - tn;
  const lines = (result === undefined ? OUTCOMES.toReversed() : [outcomeOf(result)]).map((outcome) => ({
    outcome,
    title: translate(text(`ACTION.Verdict.${outcome}`)),
    words: outcomeWords(plan, outcome, result),
  }));
  return lines
    .filter(({ words }) => words)
    .map((line, _index, all) => {
      const first = all.find(({ words }) => words === line.words) ?? line;
      return first === line ? line : { ...line, words: translate(text(`SPELL.Foretold.as.${first.outcome}`)) };
    });
}
