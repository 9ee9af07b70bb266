/* House: what the games need to know of successors. `src/gm-tools/documents/successors.ts` makes them. */
import type { Phrase, Text } from "../rules/text.ts";
import { SYSTEM_ID } from "../system.ts";
import { LedgerActor } from "./ledger-actor.ts";

type AnyActor = Actor.Implementation;

export const SUCCESSION = `flags.${SYSTEM_ID}.succession`;
export const PREDECESSOR = `flags.${SYSTEM_ID}.predecessor`;

/** Stored on the character who is succeeded. Undo overwrites it with null. */
export interface Succession {
  /** The ids of the successor, of the card that proposed it and of the card that left the gear. */
  successor: string;
  card: string;
  loot: string;
  /** The ids of the players who owned the character, with the one who gets the successor first. */
  players: string[];
  /** Those of them whose assigned character it was. */
  assigned: string[];
  /** The rights that everyone had to it. */
  everyone: number;
  /** False until the successor is complete and handed over. */
  done: boolean;
}

/** A character that has been designed and not yet made. */
export interface Proposal {
  name: string;
  img: string;
  /** What a reader is told of it. */
  lines: { label: Text; value: Phrase }[];
  /** What its game's builder needs to make it, as plain JSON. */
  choices: object;
}

/** Has a builder finish with a proposal, and not with an actor. */
export interface Proposing {
  predecessor: AnyActor;
  propose(proposal: Proposal): Promise<unknown>;
}

/** `CONFIG.DFS.successors`. Each takes the character who is dead or broken. */
export interface Successors {
  build(actor: AnyActor): Promise<void>;
  create(actor: AnyActor): Promise<AnyActor>;
  undo(actor: AnyActor): Promise<void>;
}

export function successionOf(actor: AnyActor): Succession | undefined {
  return (foundry.utils.getProperty(actor, SUCCESSION) as Succession | null | undefined) ?? undefined;
}

/** The successor must name it in turn, since a copy of a character carries the same record, and Undo deletes. */
export function successorOf(actor: AnyActor): AnyActor | undefined {
  const successor = game.actors.get(successionOf(actor)?.successor ?? "");
  return successor && foundry.utils.getProperty(successor, PREDECESSOR) === actor.id ? successor : undefined;
}

/** It has a successor, and so has left the party. */
export function isSucceeded(actor: AnyActor): boolean {
  return successionOf(actor)?.done === true;
}

/** A dead or broken character of the world, who has no successor yet. */
export function needsSuccessor(actor: AnyActor): boolean {
  if (!(actor instanceof LedgerActor) || actor.stance || actor.isToken || actor.pack) return false;
  return !isSucceeded(actor) && actor.dueStatuses.some((status) => status === "dead" || status === "broken");
}
