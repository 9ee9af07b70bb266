/*
 * What a card does on the map: a push, or a summoned creature's arrival. These are no consequences, since they change
 * no actor. The token keeps the record under the card's id, in the same write that moves or creates it.
 */
import { grantId } from "../../core/rules/consequence.ts";
import { Refusal } from "../../core/rules/text.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import type { Point } from "../rules/movement.ts";
import { isSorceryActor } from "./participants.ts";
import { freePlace, pushedPlace } from "./placing.ts";

type Token = TokenDocument.Implementation;

/** How far a card has moved a token, or that it has made the token. */
export interface TokenMove extends Point {
  /** The UUID of the actor whom the card names. */
  of: string;
  created: boolean;
}

export const MOVES_FLAG = `flags.${SYSTEM_ID}.moves`;

export function moveOf(token: Token, card: string): TokenMove | undefined {
  return (foundry.utils.getProperty(token, `${MOVES_FLAG}.${card}`) as TokenMove | null | undefined) ?? undefined;
}

async function moveTo(token: Token, place: Point, card: string, of: string): Promise<void> {
  const { x, y } = token._source;
  const move: TokenMove = { of, created: false, x: place.x - x, y: place.y - y };
  await token.update({ ...place, [`${MOVES_FLAG}.${card}`]: move });
}

export function push(token: Token, source: Token, feet: number, card: string): Promise<void> {
  return moveTo(token, pushedPlace(token, source, feet), card, token.actor?.uuid ?? "");
}

/** A token needs an actor of the world. One from a pack is imported the first time. */
async function worldActorFor(actor: Actor.Implementation): Promise<Actor.Implementation> {
  const pack = game.packs.get(actor.pack ?? "") as
    foundry.documents.collections.CompendiumCollection<"Actor"> | undefined;
  if (!pack) return actor.token?.baseActor ?? actor;
  const imported = game.actors.find(
    ({ _stats, name }) => _stats.compendiumSource === actor.uuid && name === actor.name,
  );
  return imported ?? game.actors.importFromCompendium(pack, actor.id ?? "");
}

/** Brings a creature beside its caster: its own token if that is on the scene, or else a new one. */
export async function summon(of: string, caster: Token, card: string): Promise<void> {
  const actor: unknown = await foundry.utils.fromUuid(of);
  const scene = caster.parent;
  if (!isSorceryActor(actor) || !scene) throw new Refusal("ACTION.Map.gone");
  const present = actor.pack ? undefined : actor.allTokens.find(({ parent }) => parent === scene);
  if (present) return moveTo(present, freePlace(present, caster), card, of);

  const token = await (await worldActorFor(actor)).getTokenDocument({ elevation: caster.elevation }, { parent: scene });
  const move: TokenMove = { of, created: true, x: 0, y: 0 };
  // With a fixed id, two GMs who click at once make one token.
  const changes = { ...freePlace(token, caster), _id: grantId(`${card} ${of}`, 0), [`${MOVES_FLAG}.${card}`]: move };
  await scene.createEmbeddedDocuments("Token", [foundry.utils.mergeObject(token.toObject(), changes)], {
    keepId: true,
  });
}

/** Takes back just what the card did, wherever the token has gone since. */
export async function undoMove(token: Token, card: string): Promise<void> {
  const move = moveOf(token, card);
  const { x, y } = token._source;
  if (move?.created) await token.delete();
  else if (move) await token.update({ x: x - move.x, y: y - move.y, [`${MOVES_FLAG}.${card}`]: null });
}
