import { withClaim } from "../../core/documents/claims.ts";
import { actorAt, isLedgerActor, type LedgerActor } from "../../core/documents/ledger-actor.ts";
import { isOnViewedScene } from "../../core/documents/tokens.ts";
import { requireGM } from "../../core/documents/users.ts";
import { translate } from "../../core/language.ts";
import { grantId } from "../../core/rules/consequence.ts";
import { valueAt } from "../../core/rules/edit.ts";
import type { GiftRecord } from "../../core/rules/gifts.ts";
import { quoted } from "../../core/rules/input.ts";
import { attempted, Refusal, text } from "../../core/rules/text.ts";
import { Container } from "./container.ts";

export const NO_LOOT = "DFS.Trade.Why.noLoot";

const REMAINS = "systems/dark-fantasy-sorcery/icons/carrion.svg";

/** What an actor carries, without what is used up or part of its body. */
export function lootOf({ possessions }: LedgerActor): Item.Implementation[] {
  return possessions.filter(({ goods, system }) => goods?.quantity && !valueAt(system, "natural"));
}

export function hasLoot(actor: LedgerActor): boolean {
  return lootOf(actor).length > 0 || actor.money > 0;
}

/**
 * An actor's remains have an id that follows from its own, so a second try finds them. The id of remains that were
 * deleted is not used again, or what was left in those would seem never to have arrived.
 */
function remainsId(actor: LedgerActor, nth = 0): string {
  const id = grantId(`${actor.uuid} remains`, nth);
  const gifts = Object.values(actor.ledgerModel.activeRecords<GiftRecord>("gifts"));
  return !game.actors.has(id) && gifts.some(({ to }) => to === `Actor.${id}`) ? remainsId(actor, nth + 1) : id;
}

function remainsOf(actor: LedgerActor): Container | undefined {
  const found = actorAt(`Actor.${remainsId(actor)}`);
  return found instanceof Container ? found : undefined;
}

async function placeBeside({ allTokens }: LedgerActor, remains: Container): Promise<void> {
  const token = allTokens.find(isOnViewedScene) ?? allTokens[0];
  if (!token || remains.allTokens.some(({ parent }) => parent === token.parent)) return;
  const { x, y, elevation, hidden } = token;
  const placed = await remains.getTokenDocument({ x, y, elevation, hidden });
  await token.parent?.createEmbeddedDocuments("Token", [placed.toObject()]);
}

async function openRemains(actor: LedgerActor): Promise<Container> {
  const name = translate(text(`DFS.Trade.${actor.isUnseen ? "unseenRemains" : "remains"}`, { name: actor.cardName }));
  const system = { open: true, game: actor.gameId };
  const data = { _id: remainsId(actor), type: "container", name, img: REMAINS, system } as const;
  await (remainsOf(actor)?.update({ system }) ?? Actor.implementation.create(data, { keepId: true }));
  const remains = remainsOf(actor);
  if (!remains) throw new Refusal("DFS.Error.notSaved");
  // An aid on the map never stops the rest.
  await placeBeside(actor, remains).catch(console.warn);
  return remains;
}

/**
 * Moves an actor's gear and money into an open container, with a token where the actor's is, and resolves to that
 * container. For an actor who has never had anything to leave, it makes none.
 */
export async function leaveLoot(actor: Actor.Implementation): Promise<Container | undefined> {
  requireGM();
  if (!isLedgerActor(actor) || actor.pack)
    throw new Refusal("DFS.Trade.Why.notLootable", { value: quoted(valueAt(actor, "name") ?? actor) });
  if (!hasLoot(actor)) return remainsOf(actor);
  const receiver = await withClaim(() => openRemains(actor));
  const result = await attempted(actor.perform("table.loot", { receiver }));
  // Another GM, or another click, may have been quicker.
  if (result instanceof Refusal && result.reason.key !== NO_LOOT) throw result;
  return receiver;
}

/** Closes an actor's remains and takes them off the map, if nothing is in them. */
export async function clearRemains(actor: Actor.Implementation): Promise<void> {
  const remains = isLedgerActor(actor) ? remainsOf(actor) : undefined;
  if (!remains || hasLoot(remains)) return;
  await remains.update({ system: { open: false } });
  for (const token of remains.allTokens) await token.delete();
}
