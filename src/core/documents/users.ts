import { Refusal } from "../rules/text.ts";

function connectedPlayerOf(actor: Actor.Implementation): User.Stored | undefined {
  return game.users.find((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
}

/**
 * What must be done once for an actor, and not once by each client, falls to the user who is responsible for it: a
 * connected player who owns it, or else the active GM.
 */
export function isResponsibleFor(actor: Actor.Implementation): boolean {
  return Boolean((connectedPlayerOf(actor) ?? game.users.activeGM)?.isSelf);
}

export function requireGM(): void {
  if (!game.user.isGM) throw new Refusal("DFS.Error.gmOnly");
}

/** The ids of the users who own any of some actors. */
export function playersOf(actors: Actor.Implementation[]): string[] {
  return game.users
    .filter((user) => actors.some((actor) => actor.testUserPermission(user, "OWNER")))
    .map(({ id }) => id);
}

/** An opponent's numbers are the GM's secret, unless the user may open its sheet. */
export function mayReadNumbers(actor: Actor.Implementation): boolean {
  return actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER");
}

/** Whether an actor's affairs are this user's to see to. A GM leaves them to its players, while one is connected. */
export function isLeftToUser(actor: Actor.Implementation | undefined): boolean {
  return Boolean(actor?.isOwner && !(game.user.isGM && connectedPlayerOf(actor)));
}

/** Whether a user owns an actor in their own right, and not as everyone does. */
export function holds(user: User.Implementation, actor: Actor.Implementation | undefined): boolean {
  return actor?.ownership[user.id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
}
