import { type Action, buttonsOf, type PreparedAction, shortId } from "../../core/documents/action.ts";
import { shortName } from "../../core/rules/input.ts";
import { text, type Text } from "../../core/rules/text.ts";
import { ChallengeRoll } from "../dice/challenge-roll.ts";
import type { ChallengeResult } from "../rules/challenge.ts";
import type { Draft } from "../rules/consequences/index.ts";
import { completePlan } from "../rules/moves/complete-plan.ts";
import type { CompletePlan, Plan } from "../rules/moves/plan.ts";
import { DARK_FANTASY } from "../rules/terms.ts";
import { Adventurer } from "./adventurer.ts";
import { type Attempt, attemptAt } from "./attempts.ts";
import type { MoveOptions } from "./move-options.ts";

/* Dark Fantasy's part of the action pipeline: from a plan to dice, and from dice to a card. */

/** What a Dark Fantasy action's `prepare` returns. */
export type MovePlan = Plan & PreparedAction;

export interface PreparedMove extends CompletePlan, PreparedAction {
  /** What the card stores to pick its icon: the action's short id, or the name of a glyph. */
  move: string;
  title: Text;
  attempt?: Attempt;
  label?: Text | undefined;
  /** Whom the consequences are for, unless they name another. */
  self?: Draft["to"];
}

const SHARED_OPTIONS = ["stat", "skill", "modifier", "edge", "follows", "label"];

/** A move ignores the options of the other moves, so that one macro can serve them all. */
export function moveOptionsOf(action: Action): string[] {
  return [...new Set([...SHARED_OPTIONS, ...[action, ...buttonsOf(DARK_FANTASY)].flatMap(({ options }) => options)])];
}

export async function prepareMove(
  action: Action,
  actor: Actor.Implementation | undefined,
  options: MoveOptions,
): Promise<PreparedMove> {
  const plan = (await action.prepare(actor, options)) as MovePlan;
  const id = shortId(action);
  const heading = { move: plan.glyph ?? id, title: plan.title ?? text(action.name) };
  if (!(actor instanceof Adventurer)) {
    return { opening: [], lotteries: [], ...plan, ...heading, scope: id, challenges: [] };
  }
  const { profile, uuid, cardName: name } = actor;
  const complete = completePlan(id, plan, profile, options);
  const label = options.label && shortName(options.label, text("ACTION.Field.label"));
  return {
    ...complete,
    ...heading,
    self: { uuid, name },
    label: label ? text("DARK.Subtitle.name", { name: label }) : undefined,
    attempt: attemptAt(uuid, profile, complete, options.follows),
  };
}

/** A roll for each Challenge, and then one for each lottery. */
export function moveDice({ challenges, lotteries }: PreparedMove): Roll[] {
  return [
    ...challenges.map((challenge) => ChallengeRoll.forChallenge(challenge)),
    ...lotteries.map(({ length }) => new foundry.dice.Roll(`1d${length}`)),
  ];
}

function drawn(lottery: Draft[], face: number): Draft[] {
  const reason = text("DARK.Reason.lottery", { faces: lottery.length, face });
  return lottery.slice(face - 1, face).map((winner) => ({ ...winner, reason }));
}

const resultsOf = (rolls: Roll[]): ChallengeResult[] =>
  rolls.filter((roll) => roll instanceof ChallengeRoll).map(({ reading }) => reading);

/** What follows from a move, once the dice that `moveDice` gave have fallen. */
export function moveConsequences({ self, opening, challenges, lotteries }: PreparedMove, rolls: Roll[]): object[] {
  const drafts = [
    ...opening,
    ...resultsOf(rolls).flatMap((result, index) => challenges[index]?.resolve(result) ?? []),
    ...lotteries.flatMap((lottery, index) => drawn(lottery, rolls[challenges.length + index]?.total ?? 1)),
  ];
  return drafts.map(({ to = self, reason = null, ...consequence }) => ({
    ...consequence,
    reason,
    actor: to?.uuid,
    name: to?.name,
  }));
}

export function moveCardData(prepared: PreparedMove, rolls: Roll[]): { type: string; summary: Text; system: object } {
  const { move, title, label, subtitle = label ?? null, attempt, challenges } = prepared;
  const consequences = moveConsequences(prepared, rolls);
  const captions = challenges.flatMap(({ caption }) => caption ?? []);
  const remarks = [...(prepared.notes ?? []), ...resultsOf(rolls).flatMap((result) => prepared.remark?.(result) ?? [])];
  const notes = label && label !== subtitle ? [label, ...remarks] : remarks;
  return {
    type: "move",
    summary: title,
    system: { move, title, subtitle, captions, notes, consequences, ...(attempt && { attempt }) },
  };
}
