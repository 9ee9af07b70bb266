import { reporting } from "../reporting.ts";
import { knownOptions } from "../rules/input.ts";
import { Refusal, text } from "../rules/text.ts";
import { chosenPrivacy } from "../versions.ts";
import { type Action, actionAt, canTake, gameOf, type PreparedAction, type Resolver, resolverOf } from "./action.ts";
import { withClaim } from "./claims.ts";
import { rollDice } from "./dice.ts";
import { postMessage, privacyFor } from "./posting.ts";
import { enqueue } from "./queue.ts";
import { requireWritable } from "./read-only.ts";
import { playersOf, requireGM } from "./users.ts";

/* The one pipeline that runs every action of both games. A dialog, a macro and a public method all end up here. */

type Performer = Actor.Implementation | undefined;
type Card = ChatMessage.Implementation;

function requirePermission(action: Action, actor: Performer): void {
  if (actor && action.resolver && !canTake(action, actor))
    throw new Refusal("DFS.Error.noActor", { what: text(action.name) });
  if (actor ? !canTake(action, actor) : !action.byGM) {
    throw new Refusal(`TABLE.For.${gameOf(action).whoActs}.wrongActor`, { what: text(action.name) });
  }
  // A creature in a pack can defend against a summoning, and only a GM rolls for it.
  if (!actor || actor.pack) return requireGM();
  actor.requireOwner();
  requireWritable(actor);
}

/** Someone else may have answered while a dialog was open. */
function requireUnanswered(request: Card | undefined, { uuid, tableName: name }: Actor.Implementation): void {
  if (request?.answers.some(({ card }) => card?.actor === uuid)) throw new Refusal("DFS.Error.answered", { name });
}

/** Checks an action and works out what it would do. It rolls and changes nothing, so a dialog shows its odds from this. */
export async function prepareAction(action: Action, actor: Performer, options: object): Promise<PreparedAction> {
  const game = resolverOf(action);
  knownOptions(options, [...game.optionsOf(action), "request"]);
  const { request, ...own } = options as { request?: unknown };
  if (request && !(request instanceof ChatMessage)) throw new Refusal("DFS.Error.notRequest");
  const prepared = await game.prepare(action, actor, own);

  return { ...prepared, question: prepared.question ?? (request as Card | undefined) };
}

function addressedBy({ consequences = [] }: { consequences?: { actor?: string }[] }): Actor.Implementation[] {
  const found = consequences.map(
    ({ actor = "" }): unknown => actor && foundry.utils.fromUuidSync(actor, { strict: false }),
  );
  return found.filter((actor): actor is Actor.Implementation => actor instanceof Actor);
}

async function rollAndPost(rules: Resolver, actor: Performer, prepared: PreparedAction): Promise<Card> {
  const { question, privacy = chosenPrivacy(), asked = [], nights = 0 } = prepared;
  const rolls = rules.dice(prepared);
  await rollDice(actor, rolls, privacyFor(privacy, question) === "blind");
  const card = rules.card(prepared, rolls);
  const system = { ...card.system, actor: actor?.uuid ?? "", answers: question?.id ?? "", nights };
  // Everyone sees that a private roll was made. A private card without dice must name those who have to apply it.
  const affected = rolls.length > 0 || game.user.isGM ? [] : addressedBy(card.system).filter(({ isOwner }) => !isOwner);
  return postMessage({ ...card, system, actor, rolls, privacy, question, asked: playersOf([...asked, ...affected]) });
}

/**
 * Queues, checks, prepares, rolls, posts and applies an action, and resolves to its card. An actor takes one action at a
 * time, so each is checked against what the last one left.
 */
export async function perform(id: string, actor: Performer, options: object): Promise<Card> {
  const action = actionAt(id);
  const game = resolverOf(action);
  const run = async (): Promise<Card> => {
    requirePermission(action, actor);
    const prepared = await prepareAction(action, actor, options);
    const { request } = options as { request?: Card };
    if (actor) requireUnanswered(request, actor);
    const posted = await rollAndPost(game, actor, prepared);
    if (request) await reporting(() => posted.replaceDeletedAnswers());
    if (prepared.bookkeeping) await posted.applyFirst(prepared.bookkeeping);
    if (game.movesItems) await posted.applyInTurn();
    else await posted.applyAtOnce([...(actor && !actor.pack ? [actor] : []), ...(prepared.appliesTo ?? [])]);
    return posted;
  };
  const card = await enqueue(`${actor?.uuid} actions`, () => (game.movesItems ? withClaim(run) : run()));
  await game.posted?.(card);
  return card;
}

/** Adds a method's own arguments to its options. Options that are no object are left for the pipeline to refuse. */
export function withArguments(options: object, given: object): object {
  return typeof options === "object" && options !== null ? { ...options, ...given } : options;
}
