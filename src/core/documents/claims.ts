/*
 * A gift is written to two actors, often by two users, so one user's Undo and another's Apply could both succeed.
 * Whoever wants to move an Item first stores a claim, which is a chat message that nobody sees. The server puts claims
 * in order. A client goes ahead when its own is the earliest, by which time it has seen what the earlier ones wrote.
 */

import { Refusal } from "../rules/text.ts";
import { SYSTEM_ID } from "../system.ts";
import { enqueue } from "./queue.ts";

type Message = ChatMessage.Implementation;

/** A claim that its client failed to delete holds nobody up for longer than this. */
const LONGEST_CLAIM_MS = 15_000;
const POLL_MS = 25;
const RELEASE_TRIES = 3;

export function isClaim({ flags }: { flags: object }): boolean {
  return foundry.utils.getProperty(flags, `${SYSTEM_ID}.claim`) === true;
}

/** Messages in the order that the server took them. */
export function inOrder({ stamp: a }: Message, { stamp: b }: Message): number {
  return a.time - b.time || (a.id < b.id ? -1 : 1);
}

async function release(claim: Message): Promise<void> {
  for (let tries = 0; tries < RELEASE_TRIES && game.messages.has(claim.id ?? ""); tries++) {
    await claim.delete().catch(console.warn);
  }
}

async function awaitTurn(own: Message): Promise<void> {
  const began = Date.now();
  const isAhead = (other: Message): boolean =>
    isClaim(other) &&
    Boolean(other.author?.active) &&
    inOrder(other, own) < 0 &&
    own.stamp.time - other.stamp.time + Date.now() - began < LONGEST_CLAIM_MS;
  while (game.messages.some((other) => other !== own && isAhead(other))) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** Runs a task while no other user is moving an Item. */
export function withClaim<T>(task: () => Promise<T>): Promise<T> {
  return enqueue("claims", async () => {
    const data = { whisper: [game.user.id], sound: null, flags: { [SYSTEM_ID]: { claim: true } } };
    const claim = await ChatMessage.implementation.create(data as ChatMessage.CreateData);
    if (!claim) throw new Refusal("DFS.Error.notSaved");
    try {
      await awaitTurn(claim);
      return await task();
    } finally {
      await release(claim);
    }
  });
}

/** Deletes the claims that this user left behind when they were last cut off. */
export async function releaseOldClaims(): Promise<void> {
  await enqueue("claims", () => Promise.all(game.messages.filter((one) => one.isAuthor && isClaim(one)).map(release)));
}
