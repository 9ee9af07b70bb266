/*
 * House: a player proposes a successor on a card, and a GM makes the actor. The old character stores the successor's
 * id before that actor exists, so an acceptance that was cut off starts over and never leaves two.
 */
import { inOrder, withClaim } from "../../core/documents/claims.ts";
import { actorAt, inTheWay } from "../../core/documents/ledger-actor.ts";
import { postMessage } from "../../core/documents/posting.ts";
import { holdersOf } from "../../core/documents/stance.ts";
import {
  isSucceeded,
  needsSuccessor,
  PREDECESSOR,
  type Proposal,
  type Succession,
  SUCCESSION,
  successionOf,
  successorOf,
} from "../../core/documents/succession.ts";
import { requireGM } from "../../core/documents/users.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import type { Adventurer } from "../../dark-fantasy/documents/adventurer.ts";
import { fillAdventurer, randomDesign } from "../../dark-fantasy/documents/creation.ts";
import * as adventurers from "../../dark-fantasy/documents/proposal.ts";
import { designFrom, requireArchetype } from "../../sorcery/documents/archetypes.ts";
import { fillSorcerer } from "../../sorcery/documents/creation.ts";
import * as sorcerers from "../../sorcery/documents/proposal.ts";
import type { Sorcerer } from "../../sorcery/documents/sorcerer.ts";
import { type GameInfo, GAMES } from "../games.ts";
import type { SuccessorCard } from "../models/successor-model.ts";
import { handOut, takeBack } from "./hand-out.ts";
import { clearRemains, leaveLoot } from "./loot.ts";

type AnyActor = Actor.Implementation;

const { OWNER, OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

interface Maker {
  random(): Promise<Proposal>;
  /** Checks a proposal's choices, and resolves to what makes a blank actor into that character. */
  read(choices: object): Promise<(blank: AnyActor) => Promise<unknown>>;
}

const MAKERS: Record<GameInfo["id"], Maker> = {
  darkFantasy: {
    random: async () => adventurers.proposalOf(await randomDesign()),
    async read(choices) {
      const design = await adventurers.proposedDesign(choices);
      return (blank) => fillAdventurer(blank as Adventurer, design);
    },
  },
  sorcery: {
    random: async () => sorcerers.proposalOf(await designFrom(await requireArchetype())),
    async read(choices) {
      const design = await sorcerers.proposedDesign(choices);
      return (blank) => fillSorcerer(blank as Sorcerer, design);
    },
  },
};

export type ProposalState = "waiting" | "accepted" | "declined" | "replaced" | "needless";

/** Gives the game of a character who needs a successor, and refuses any other. */
export function requireFallen(actor: AnyActor): GameInfo["id"] {
  const info = GAMES.find(({ hero }) => hero === actor.type);
  if (info && needsSuccessor(actor)) return info.id;
  throw new Refusal(`DFS.Successor.Why.${isSucceeded(actor) ? "succeeded" : "standing"}`, { name: actor.name });
}

/** The latest proposal by one of the character's owners takes the place of any before it. */
function latestProposal(actor: AnyActor): SuccessorCard | undefined {
  const isFor = ({ type, card, author }: ChatMessage.Implementation): boolean =>
    type === "successor" && card?.actor === actor.uuid && Boolean(author && actor.testUserPermission(author, "OWNER"));
  return game.messages.filter(isFor).toSorted(inOrder).at(-1) as SuccessorCard | undefined;
}

export function stateOf(card: SuccessorCard): ProposalState {
  const actor = card.roller;
  if (actor && isSucceeded(actor)) return successionOf(actor)?.card === card.id ? "accepted" : "replaced";
  if (card.system.declined) return "declined";
  if (!actor || !needsSuccessor(actor)) return "needless";
  // An acceptance that was cut off may already have taken the character from the card's author.
  return (latestProposal(actor)?.id ?? successionOf(actor)?.card) === card.id ? "waiting" : "replaced";
}

/** It is public whatever the roll mode, since a GM must see it. */
export async function postProposal(actor: AnyActor, proposal: Proposal): Promise<SuccessorCard> {
  actor.requireOwner();
  const system = { ...proposal, actor: actor.uuid, game: requireFallen(actor) };
  const summary = text("DFS.Successor.title");
  return (await postMessage({ type: "successor", system, summary, actor, privacy: "public" })) as SuccessorCard;
}

async function record(actor: AnyActor, succession: Partial<Succession> | null, more: object = {}): Promise<void> {
  const changes: object = { [SUCCESSION]: succession, ...more };
  if (!(await actor.update(changes))) throw new Refusal("DFS.Error.notSaved");
}

const usersAt = (ids: string[]): User.Stored[] => ids.flatMap((id): User.Stored | [] => game.users.get(id) ?? []);
const rights = (ids: string[], level: number): object => Object.fromEntries(ids.map((id) => [id, level]));

/** Who plays a character. The author of the proposal comes first, and then whoever has it as their own. */
function playersOf(actor: AnyActor, { author }: SuccessorCard): Pick<Succession, "players" | "assigned"> {
  const assigned = game.users.filter(({ isGM, character }) => !isGM && character === actor);
  const players = [...(author && !author.isGM ? [author] : []), ...assigned, ...holdersOf(actor)];
  const idsOf = (users: User.Implementation[]): string[] => [...new Set(users.map(({ id }) => id ?? ""))];
  return { players: idsOf(players), assigned: idsOf(assigned) };
}

async function succeed(actor: AnyActor, card: SuccessorCard): Promise<void> {
  const fill = await MAKERS[requireFallen(actor)].read(foundry.utils.deepClone(card.system.choices));
  const { players, assigned } = successionOf(actor) ?? playersOf(actor, card);
  await successorOf(actor)?.delete();
  const _id = foundry.utils.randomID();
  const { type, folder, ownership } = actor.toObject();
  const everyone = ownership.default ?? NONE;
  await record(actor, { successor: _id, card: card.id ?? "", loot: "", players, assigned, everyone, done: false });

  const data = foundry.utils.expandObject({
    _id,
    name: card.system.name,
    type,
    folder,
    ownership,
    [PREDECESSOR]: actor.id,
  });
  const successor = await Actor.implementation.create(data as Actor.CreateData, { keepId: true });
  if (!successor) throw new Refusal("DFS.Error.notSaved");
  await fill(successor);
  const [heir] = usersAt(players);
  if (heir) await handOut(successor, heir);
  // Its players can still read the old sheet.
  for (const user of usersAt(assigned)) await takeBack(actor, user, OBSERVER);
  const readers = { ...rights(players, OBSERVER), default: Math.min(everyone, OBSERVER) };
  await record(actor, { done: true }, { ownership: readers });
}

/** Leaving loot takes claims of its own, so it follows ours. */
async function leaveGear(actor: AnyActor): Promise<void> {
  const known = new Set(game.messages.keys());
  await leaveLoot(actor);
  const loot = game.messages.find(({ id, card, isAuthor }) => !known.has(id) && isAuthor && card?.actor === actor.uuid);
  if (loot && isSucceeded(actor)) await record(actor, { loot: loot.id });
}

/** Accepts the card that `choose` gives, unless the character has a successor by then, and resolves to the successor. */
async function acceptOnce(actor: AnyActor, choose: () => Promise<SuccessorCard>): Promise<AnyActor> {
  requireGM();
  const isFirst = await withClaim(async () => {
    if (isSucceeded(actor)) return false;
    await succeed(actor, await choose());
    return true;
  });
  if (isFirst) await leaveGear(actor);
  const successor = successorOf(actor);
  if (!successor) throw new Refusal("DFS.Successor.Why.succeeded", { name: actor.name });
  return successor;
}

function requireWaiting(card: SuccessorCard): void {
  if (!card.card?.isValid || stateOf(card) !== "waiting") throw new Refusal("DFS.Successor.Why.notWaiting");
}

export async function acceptProposal(card: SuccessorCard): Promise<AnyActor> {
  if (!card.roller) throw new Refusal("DFS.Card.missing");
  return acceptOnce(card.roller, async () => {
    requireWaiting(card);
    return card;
  });
}

export async function declineProposal(card: SuccessorCard, declined = true): Promise<void> {
  requireGM();
  await withClaim(async () => {
    if (declined && !card.system.declined) requireWaiting(card);
    await card.update({ system: { declined } });
  });
}

/** Accepts the proposal that is waiting, or else makes one at random. */
export function createSuccessor(actor: AnyActor): Promise<AnyActor> {
  return acceptOnce(actor, async () => {
    const latest = latestProposal(actor);
    if (latest?.card?.isValid && stateOf(latest) === "waiting") return latest;
    return postProposal(actor, await MAKERS[requireFallen(actor)].random());
  });
}

/** Undo deletes the successor, so it is refused once a card has changed that character. */
export function requireUnplayed(actor: AnyActor): void {
  const successor = actorAt(successorOf(actor)?.uuid ?? "");
  const [, receipt] = successor?.receiptsWhere(() => true).at(-1) ?? [];
  if (successor && (receipt || isSucceeded(successor)))
    throw inTheWay(text("DFS.Successor.Why.played", { name: successor.name }), receipt);
}

/** Gives the old character back its gear and its players, and deletes the successor. The proposal waits again. */
export async function undoSuccession(actor: AnyActor): Promise<void> {
  requireGM();
  requireUnplayed(actor);
  const loot = game.messages.get(successionOf(actor)?.loot ?? "");
  if (loot?.roller === actor && loot.rows.some(({ state }) => state === "applied")) await loot.undoConsequences();
  await clearRemains(actor);
  await withClaim(async () => {
    const succession = successionOf(actor);
    if (!succession) return;
    requireUnplayed(actor);
    const successor = successorOf(actor);
    const played = game.users.filter(({ character }) => character === successor);
    if (successor) {
      for (const user of played) await takeBack(successor, user, OBSERVER);
      for (const token of [...successor.allTokens, ...successor.unlinkedTokens]) await token.delete();
      await successor.delete();
    }
    // A player who has moved on to yet another character keeps that one.
    const returning = usersAt(succession.assigned).filter((user) => played.includes(user) || !user.character);
    for (const user of returning) await handOut(actor, user);
    await record(actor, null, { ownership: { ...rights(succession.players, OWNER), default: succession.everyone } });
  });
}
