import { holds, requireGM } from "../../core/documents/users.ts";
import { Refusal } from "../../core/rules/text.ts";
import { SYSTEM_ID } from "../../core/system.ts";

const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

interface UserFlags {
  /** Lets a player who was away still find their new sheet open. */
  handedOut?: boolean;
  /** Foundry gives a user one character, so this lists the ids of all that they have been handed. */
  characters?: string[];
}

const flags = (own: UserFlags): object => ({ [SYSTEM_ID]: own });

function flagsOf(user: User.Implementation): UserFlags {
  return foundry.utils.getProperty(user, `flags.${SYSTEM_ID}`) ?? {};
}

/** The ids of a user's characters, the latest last. An actor that they merely own, such as a shared mule, is not one. */
function charactersOf(user: User.Implementation): string[] {
  const ids = [...(flagsOf(user).characters ?? []), user.character?.id ?? ""];
  return [...new Set(ids)].filter((id) => game.actors.has(id));
}

/** Leaves the user with lesser rights to an actor, by default everyone's. If it was their character, another of theirs takes its place. */
export async function takeBack(
  actor: Actor.Implementation,
  user: User.Implementation,
  level: number = actor.ownership.default ?? NONE,
): Promise<void> {
  const kept = charactersOf(user).filter((id) => id !== actor.id);
  const next = kept.findLast((id) => holds(user, game.actors.get(id))) ?? null;
  await actor.update({ [`ownership.${user.id}`]: level });
  await user.update({ flags: flags({ characters: kept }), ...(user.character === actor && { character: next }) });
}

/** Makes an actor a user's character, in place of whoever had it, and opens its sheet for them. They keep any others. */
export async function handOut(actor: Actor.Implementation, user: User.Implementation): Promise<void> {
  requireGM();
  const id = actor?.id ?? "";
  if (game.actors.get(id) !== actor || game.users.get(user?.id ?? "") !== user || !actor || !user) {
    throw new Refusal("TABLE.Why.notPlayer");
  }
  for (const holder of game.users.filter((other) => other !== user && charactersOf(other).includes(id)))
    await takeBack(actor, holder);
  await actor.update({ [`ownership.${user.id}`]: OWNER });
  const characters = [...charactersOf(user).filter((other) => other !== id), id];
  await user.update({ character: id, flags: flags({ characters, handedOut: true }) });
}

/** Opens the sheet of a character that has been handed to this user, once. */
export async function greetWithCharacter(): Promise<void> {
  const { user } = game;
  if (!flagsOf(user).handedOut) return;
  await Promise.all([user.update({ flags: flags({ handedOut: false }) }), user.character?.sheet?.render(true)]);
}
