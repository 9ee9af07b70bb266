import { termWords } from "../../core/apps/totals.ts";
import { describeConsequence } from "../../core/documents/card-rows.ts";
import { actorAt } from "../../core/documents/ledger-actor.ts";
import { percent, signed, translate } from "../../core/language.ts";
import { text } from "../../core/rules/text.ts";
import type { Adventurer } from "../documents/adventurer.ts";
import type { PreparedMove } from "../documents/resolution.ts";
import type { Draft } from "../rules/consequences/index.ts";
import { addedBy } from "../rules/moves/complete-plan.ts";
import { type Branch, dangers, forecastOutcomes } from "../rules/moves/forecast.ts";
import type { RatedChallenge } from "../rules/moves/plan.ts";
import { DARK_FANTASY } from "../rules/terms.ts";

/** Beside what happens to another, what happens to the one who rolls must say whose it is. */
function inWords(drafts: Draft[]): string[] {
  const isShared = drafts.some(({ to }) => to);
  const lines = drafts.map((draft) => {
    const what = describeConsequence(DARK_FANTASY, draft);
    const who = draft.to ? (actorAt(draft.to.uuid)?.knownName ?? draft.to.name) : text("DARK.Forecast.you");
    return translate(isShared ? text("DFS.Card.addressed", { who, what }) : what);
  });
  return [...Map.groupBy(lines, (line) => line)].map(([what, { length: count }]) =>
    count > 1 ? translate(text("DARK.Forecast.times", { what, count })) : what,
  );
}

function challengeContext(plan: PreparedMove, challenge: RatedChallenge): object {
  const bonus = addedBy(challenge);
  const terms = challenge.effects?.map(termWords) ?? [];
  const branchContext = ({ chance, drafts, remark }: Branch, _index: number, all: Branch[]): object => ({
    chance: all.length > 1 ? percent(chance) : "",
    lines: [...(remark ? [translate(remark)] : []), ...inWords(drafts)],
  });
  return {
    caption: translate(challenge.caption ?? ""),
    dice: translate(text(`DARK.Forecast.${challenge.skill === null ? "plain" : "skilled"}`, { bonus: signed(bonus) })),
    effects: terms.length > 0 ? translate(text("DARK.Forecast.effects", { terms })) : "",
    outcomes: forecastOutcomes(plan, challenge).map(({ outcome, chance, branches }) => ({
      outcome,
      name: translate(text(`DARK.Outcome.${outcome}`)),
      chance: percent(chance),
      share: chance,
      branches: branches.map(branchContext),
    })),
  };
}

/** The odds of a move and all that may come of it, for `move-forecast.hbs`. */
export function forecastContext(actor: Adventurer, plan: PreparedMove): object {
  const { number = 1, of = 1, talent = "" } = plan.attempt ?? {};
  return {
    attempt: of > 1 ? translate(text("DARK.Attempt.count", { number, of, talent })) : "",
    certain: [
      ...inWords(plan.opening),
      ...(plan.notes ?? []).map(translate),
      ...(plan.lotteries.length > 0 ? [translate(text("DARK.Forecast.newTrait"))] : []),
    ],
    challenges: plan.challenges.map((challenge) => challengeContext(plan, challenge)),
    dangers: dangers(actor.actorState, plan).map((status) => translate(text(`DARK.Fate.${status}.warning`))),
  };
}
