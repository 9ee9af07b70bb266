import type { Action, Game, PreparedAction } from "../../core/documents/action.ts";
import { UNSEEN } from "../../core/rules/names.ts";
import { shortName } from "../../core/rules/input.ts";
import { Refusal, text, type Text } from "../../core/rules/text.ts";
import { chosenPrivacy } from "../../core/versions.ts";
import { type ActionCard, isActionCard } from "../models/action-card-model.ts";
import { draft } from "../rules/consequences/index.ts";
import { roundOf } from "../rules/lasting.ts";
import type { Draft, Plan } from "../rules/plan.ts";
import { CIRCUMSTANCES, type Pool } from "../rules/pool.ts";
import { fieldName, statusName } from "../rules/terms.ts";
import { gameTimeOf } from "./game-time.ts";
import { isSorceryActor } from "./participants.ts";
import type { SorceryActor } from "./sorcery-actor.ts";

/* Sorcery's half of the pipeline in `core/documents/perform.ts`: what its actions prepare, and the card that they post. */

export interface Timing {
  /** Out of turn. It may be the card of the action that is being interrupted. */
  interrupt?: boolean | ActionCard | undefined;
}

/** What an action's `prepare` returns. */
export interface ActionPlan {
  /** What the card stores. The title and icon default to the action's, and whoever rolls is its actor. */
  plan?: Partial<Plan>;
  pools?: Pool[];
  /** Consequences that do not depend on the dice. */
  drafts?: Draft[];
  /** How many of those are applied whatever the settings say. */
  bookkeeping?: number | undefined;
  /** The card that this one answers. */
  question?: ChatMessage.Implementation | undefined;
  /** The actors whom the plan calls on. */
  called?: SorceryActor[];
  /** Others whose owners must see the card, even if it is private. */
  asked?: Actor.Implementation[];
  /** Others whose consequences apply at once, if the user owns them. */
  appliesTo?: Actor.Implementation[] | undefined;
  /** It costs one of the round's actions. Any action that has the option `interrupt` does. */
  costsAction?: boolean;
  /** Its card is nobody's, whoever posts it. */
  isImpersonal?: boolean | undefined;
  /** Its card is whispered to the GM, unless the roll mode hides it already. */
  secret?: boolean;
  warnings?: Text[];
}

/** An action that is checked and worked out, but not yet rolled. A dialog shows its odds from this. */
export interface Prepared extends PreparedAction, Omit<ActionPlan, "costsAction"> {
  /** A hazard, or the end of a scene, has none. */
  actor: SorceryActor | undefined;
  plan: Plan;
}

/** One of a spell's tiers, and the options that would cast it. */
export interface Tier<Options> {
  tier: number;
  words: string;
  selected: boolean;
  options: Options;
}

export interface SorceryAction<Options = object, Subject = SorceryActor> extends Action<Subject, Options, ActionPlan> {
  /** It rolls a pool, so it also takes `knacks`, `environment` and `modifier`, and its dialog asks for them. */
  rolls?: boolean;
  /** The tiers that its dialog lists, each with its own odds. */
  tiers?(options: Options): Tier<Options>[];
  /** Whether to offer it to an actor who interrupts. Without this, it is offered. */
  isAvailable?(actor: Subject): boolean | Promise<boolean>;
}

export type AnyAction = SorceryAction<object, Actor.Implementation | undefined>;

export function optionsOf({ options, rolls }: Pick<AnyAction, "options" | "rolls">): string[] {
  return [...new Set([...(rolls ? CIRCUMSTANCES : []), ...options, "label"])];
}

/** Only an interrupt is refused for the lack of an action to spend. */
function spendingAction(actor: SorceryActor, prepared: Prepared, interrupt: Timing["interrupt"]): Prepared {
  const { plan, drafts = [], warnings = [] } = prepared;
  const { cardName: name, state } = actor;
  const round = roundOf(gameTimeOf(actor));
  const { series } = plan;
  const { left } = actor.actions;
  const isSpent = round !== "" && left < (series?.count ?? 1);
  if (interrupt && isSpent) throw new Refusal("ACTION.Why.noInterrupt", { name });
  const question = prepared.question ?? (isActionCard(interrupt) ? interrupt : undefined);
  return {
    ...prepared,
    question,
    plan: {
      ...(interrupt && { interrupt: true }),
      ...(question && { reply: { role: "interrupt" } }),
      ...plan,
      ...(series && round && { series: { ...series, round } }),
    },
    drafts: [
      ...drafts,
      ...(round ? [draft(actor.participant, "spend", { round, ...(series && { count: series.count }) })] : []),
    ],
    warnings: [
      ...(state === "conscious" ? [] : [text("ACTION.Warn.down", { name, state: statusName(state) })]),
      ...(isSpent ? [text(`ACTION.Warn.${left > 0 ? "fewActions" : "noActions"}`, { name, left })] : []),
      ...warnings,
    ],
  };
}

export async function prepareSorcery(
  action: AnyAction,
  performer: Actor.Implementation | undefined,
  options: Timing & { label?: string },
): Promise<Prepared> {
  const { costsAction = action.options.includes("interrupt"), ...own } = await action.prepare(performer, options);
  const actor = isSorceryActor(performer) && !own.isImpersonal ? performer : undefined;
  const rolls = Boolean(own.pools?.length);
  const privacy = chosenPrivacy();
  // An action that has no use of its own for a link's label shows it as a remark.
  const label = action.options.includes("label") ? "" : options.label;
  const remarks = [...(label ? [shortName(label, fieldName("label"))] : []), ...(own.plan?.remarks ?? [])];
  const prepared: Prepared = {
    ...own,
    actor,
    plan: {
      title: text(action.name),
      icon: action.icon,
      ...(actor && rolls && { actor: actor.participant }),
      ...own.plan,
      remarks,
    },
    privacy: own.secret && privacy === "public" ? "gm" : privacy,
    // Everyone sees that a private roll was made. A private card without dice would not reach those it calls on.
    asked: rolls ? [] : [...(own.called ?? []), ...(own.asked ?? [])],
  };
  return actor && costsAction
    ? spendingAction(actor, prepared, options.interrupt || prepared.plan.interrupt)
    : prepared;
}

export function cardFor({ plan, drafts = [], warnings = [] }: Prepared): ReturnType<Game["card"]> {
  const remarks = [...(plan.remarks ?? []), ...warnings];
  const system = { consequences: drafts, plan: { ...plan, remarks } };
  if (!plan.secretOf) return { type: "action", summary: plan.title, system };
  // Foundry shows these two to everyone who receives the card.
  return { type: "action", summary: text("ACTION.Title.secret"), alias: UNSEEN, system };
}
