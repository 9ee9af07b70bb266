import { requireGM } from "../../core/documents/users.ts";
import { Refusal } from "../../core/rules/text.ts";
import { SYSTEM_ID } from "../../core/system.ts";

const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** A flag on the user, so that a player who was away still finds their new sheet open. */
const handedOut = (isNew: boolean): object => ({ [SYSTEM_ID]: { handedOut: isNew } });

/** Leaves the user with no character, and with only everyone's rights to the one they had. */
export async function takeBack(user: User.Implementation): Promise<void> {
  const { character } = user;
  await character?.update({ [`ownership.${user.id}`]: character.ownership.default ?? NONE });
  await user.update({ character: null });
}

/** Makes an actor a user's character, in place of whoever had it, and opens its sheet for them. */
export async function handOut(actor: Actor.Implementation, user: User.Implementation): Promise<void> {
  requireGM();
  if (game.actors.get(actor?.id ?? "") !== actor || game.users.get(user?.id ?? "") !== user || !actor || !user) {
    throw new Refusal("TABLE.Why.notPlayer");
  }
  for (const holder of game.users.filter((other) => other !== user && other.character === actor))
    await takeBack(holder);
  await actor.update({ [`ownership.${user.id}`]: OWNER });
  await user.update({ character: actor.id, flags: handedOut(true) });
}

/** Opens the sheet of a character that has been handed to this user, once. */
export async function greetWithCharacter(): Promise<void> {
  const { user } = game;
  if (!foundry.utils.getProperty(user, `flags.${SYSTEM_ID}.handedOut`)) return;
  await Promise.all([user.update({ flags: handedOut(false) }), user.character?.sheet?.render(true)]);
}
