import type { AddressedConsequence } from "../models/card-model.ts";
import { type Consequence, consequenceKey, type ConsequenceType, signatureOf } from "../rules/consequence.ts";
import type { Receipt } from "../rules/ledger.ts";
import { type Text, text } from "../rules/text.ts";
import { actorAt, type LedgerActor } from "./ledger-actor.ts";

/** Where one of a card's consequences stands. It is read from the actor, so the card itself is never written to. */
export interface Row {
  index: number;
  key: string;
  consequence: AddressedConsequence;
  actor: LedgerActor | undefined;
  receipt: Receipt | undefined;
  state: "waiting" | "applied" | "outdated" | "folded" | "missing";
  type: ConsequenceType<never, never> | undefined;
  /** The row that must be applied before this one, and undone after it. */
  needs: Row | undefined;
  /** That row, until it is applied. */
  awaits: Row | undefined;
  /** What it would hand over could never arrive, because an actor further down the chain is gone. */
  leadsNowhere?: boolean;
}

interface Card {
  id: string;
  time: number;
  gameId: string;
  listed: AddressedConsequence[];
  involved: string[];
}

/** The kind of a consequence that was applied, and that an amendment has since taken off the card. */
export const WITHDRAWN = "withdrawn";

function typeOf(game: string, kind: string): Row["type"] {
  const types = CONFIG.DFS.consequenceTypes[game] ?? {};
  return Object.hasOwn(types, kind) ? types[kind] : undefined;
}

function stateOf(
  { actor, receipt, consequence }: Pick<Row, "actor" | "receipt" | "consequence">,
  time: number,
): Row["state"] {
  if (!actor) return "missing";
  if (actor.isTooOld(time)) return "folded";
  if (!receipt) return "waiting";
  return receipt.signature === signatureOf(consequence) ? "applied" : "outdated";
}

export function rowsOf(card: Card): Row[] {
  const rows: Row[] = [];
  for (const [index, consequence] of card.listed.entries()) {
    const key = consequenceKey(card.id, consequence.slot ?? index);
    const actor = actorAt(consequence.actor);
    const receipt = actor?.receipt(key);
    const state = stateOf({ actor, receipt, consequence }, card.time);
    const type = typeOf(consequence.game || card.gameId, consequence.kind);
    const price = type?.isPrice ? undefined : rows.find((row) => row.type?.isPrice);
    const needs = consequence.needsPrevious ? rows.at(-1) : price;
    // A giver who is gone, or has no receipt left, may have taken the gift back.
    const isMet = type?.movesItems ? needs?.receipt : needs?.state !== "waiting";
    rows.push({ index, key, consequence, actor, receipt, state, type, needs, awaits: isMet ? undefined : needs });
  }
  for (const { type, needs, state, leadsNowhere } of rows.toReversed()) {
    if (type?.movesItems && needs && (state === "missing" || leadsNowhere)) needs.leadsNowhere = true;
  }
  for (const actor of [...new Set(card.involved)].flatMap((uuid) => actorAt(uuid) ?? [])) {
    for (const [key, receipt] of actor.receiptsWhere((one) => one.card === card.id)) {
      if (rows.some((row) => row.key === key && row.actor === actor)) continue;
      const consequence = { kind: WITHDRAWN, data: {}, actor: actor.uuid, name: actor.cardName };
      const state = actor.isTooOld(card.time) ? "folded" : "outdated";
      rows.push({
        index: rows.length,
        key,
        consequence,
        actor,
        receipt,
        state,
        type: undefined,
        needs: undefined,
        awaits: undefined,
      });
    }
  }
  return rows;
}

/** The actors of some rows that the user owns, in the order they first appear. */
export function ownedActors(rows: Row[]): LedgerActor[] {
  return [...new Set(rows.flatMap(({ actor }) => (actor?.isOwner ? [actor] : [])))];
}

/** A consequence in words. It needs no actor, since that may have been deleted. */
export function describeConsequence(cardsGame: string, { kind, data, game }: Consequence & { game?: string }): Text {
  if (kind === WITHDRAWN) return text("DFS.Card.withdrawn");
  const known = typeOf(game || cardsGame, kind);
  return known?.shape(data) ? known.describe(data as never) : text("DFS.Card.unknown");
}
