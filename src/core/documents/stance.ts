/* House: a stance is not stored. It is the disposition that an actor's token has when no spell has changed it. */
import { oneOf } from "../rules/input.ts";
import { dispositionOf, portraitFor, type Stance, stanceAt, STANCES } from "../rules/stance.ts";
import { Refusal, text } from "../rules/text.ts";
import { tokenPicture } from "../rules/token-pictures.ts";
import { SYSTEM_ID } from "../system.ts";
import { enqueue } from "./queue.ts";
import { holds, requireGM } from "./users.ts";

type AnyActor = Actor.Implementation;
type Token = TokenDocument.Implementation;

const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** Where a charmed token keeps its own disposition. */
const UNCHARMED = `flags.${SYSTEM_ID}.charm.natural`;

/** One person, and not a pattern for many. */
export const INDIVIDUAL_TOKEN = { actorLink: true, appendNumber: false };

const uncharmed = (token: Token) => foundry.utils.getProperty(token, UNCHARMED) as number | undefined;
const stanceOfToken = (token: Token): Stance => stanceAt(uncharmed(token) ?? token.disposition);
const tokenDisposition = (stance: Stance) => dispositionOf(stance) as CONST.TOKEN_DISPOSITIONS;
const portraitsOf = ({ type }: AnyActor) => CONFIG.DFS.actorClasses[type]?.portraits;

/** A player's type of character has none. */
export function stanceOf(actor: AnyActor): Stance | undefined {
  if (!portraitsOf(actor)) return undefined;
  return actor.token ? stanceOfToken(actor.token) : stanceAt(actor.prototypeToken.disposition);
}

export function holdersOf(actor: AnyActor): User.Stored[] {
  return game.users.filter((user) => !user.isGM && holds(user, actor));
}

/** An unlinked token changes alone. An actor in the sidebar takes along its tokens, except those that were set apart. */
export async function setStance(actor: AnyActor, wanted: string): Promise<void> {
  requireGM();
  const portraits = portraitsOf(actor);
  if (!portraits) throw new Refusal("DFS.Stance.none", { name: actor.name });
  const stance = oneOf(STANCES, wanted, text("DFS.Stance.label"));
  const disposition = tokenDisposition(stance);
  const [before, old] = [stanceOf(actor), actor.img ?? ""];
  const img = portraitFor(stance, old, portraits);
  const placed = actor.pack ? [] : actor.allTokens;
  const alike = actor.pack ? [] : actor.unlinkedTokens.filter((token) => stanceOfToken(token) === before);

  if (before === "follower" && stance !== before && !actor.isToken)
    for (const user of holdersOf(actor)) await takeBackFollower(actor, user);
  await actor.update({ ...(img !== old && { img }), ...(!actor.isToken && { prototypeToken: { disposition } }) });
  for (const token of [...placed, ...alike]) {
    const showsPortrait = tokenPicture(token.texture.src ?? "", 0) === tokenPicture(old, 0);
    const changes: object = {
      [uncharmed(token) === undefined ? "disposition" : UNCHARMED]: disposition,
      ...(showsPortrait && img !== old && { "texture.src": tokenPicture(img, token.disposition) }),
    };
    await token.update(changes);
  }
}

/** Whoever owns an actor owns all of its tokens, so one token of a pattern first becomes an actor of its own. */
async function standAlone(actor: AnyActor): Promise<AnyActor> {
  const { token } = actor;
  if (!token) return actor;
  if (token.actorLink && token.actor) return token.actor;
  const { _id, prototypeToken, ...source } = actor.toObject();
  const name = actor.tableName;
  const own = { name, disposition: tokenDisposition("follower"), texture: token.toObject().texture };
  const created = await Actor.implementation.create({ ...source, name, prototypeToken: { ...prototypeToken, ...own } });
  if (!created) throw new Refusal("DFS.Error.notSaved");
  await token.update({ actorId: created.id, actorLink: true });
  return created;
}

/** Lets a player run a follower beside their own character, and see through its eyes. Resolves to what they now own. */
export function handFollower(follower: AnyActor, user: User.Implementation): Promise<AnyActor> {
  return enqueue("followers", async () => {
    requireGM();
    if (game.users.get(user?.id ?? "") !== user || user.isGM) throw new Refusal("DFS.Stance.notPlayer");
    if (follower.pack || stanceOf(follower) !== "follower")
      throw new Refusal("DFS.Stance.notFollower", { name: follower.name });
    const actor = await standAlone(follower);
    const sight = { enabled: true };
    const prototypeToken = { sight, ...(actor.unlinkedTokens.length === 0 && INDIVIDUAL_TOKEN) };
    await actor.update({ ownership: { [user.id ?? ""]: OWNER }, prototypeToken });
    for (const token of [...actor.allTokens, ...actor.unlinkedTokens]) await token.update({ sight });
    return actor;
  });
}

export async function takeBackFollower(follower: AnyActor, user: User.Implementation): Promise<void> {
  requireGM();
  if (game.users.get(user?.id ?? "") !== user) throw new Refusal("DFS.Stance.notPlayer");
  const actor = follower.token?.baseActor ?? follower;
  await actor.update({ ownership: { [user.id ?? ""]: actor.ownership.default ?? NONE } });
}
