import type { AddressedConsequence } from "../models/card-model.ts";
import { type Consequence, consequenceKey, signatureOf } from "../rules/consequence.ts";
import type { Receipt } from "../rules/ledger.ts";
import { text, type Text } from "../rules/text.ts";
import { actorAt, type LedgerActor } from "./ledger-actor.ts";

/** Where one of a card's consequences stands. It is read from the actor, so the card itself is never written to. */
export interface Row {
  index: number;
  key: string;
  consequence: AddressedConsequence;
  actor: LedgerActor | undefined;
  receipt: Receipt | undefined;
  state: "waiting" | "applied" | "outdated" | "folded" | "missing";
  /** The row that must be applied first, while that one is waiting. */
  awaits: Row | undefined;
}

interface Card {
  id: string;
  time: number;
  listed: AddressedConsequence[];
  involved: string[];
}

/** The kind of a consequence that was applied, and that an amendment has since taken off the card. */
export const WITHDRAWN = "withdrawn";

function stateOf(
  { actor, receipt, consequence }: Pick<Row, "actor" | "receipt" | "consequence">,
  time: number,
): Row["state"] {
  if (!actor) return "missing";
  if (receipt) return receipt.signature === signatureOf(consequence) ? "applied" : "outdated";
  return actor.isTooOld(time) ? "folded" : "waiting";
}

export function rowsOf(card: Card): Row[] {
  const rows: Row[] = [];
  for (const [index, consequence] of card.listed.entries()) {
    const key = consequenceKey(card.id, consequence.slot ?? index);
    const actor = actorAt(consequence.actor);
    const receipt = actor?.receipt(key);
    const state = stateOf({ actor, receipt, consequence }, card.time);
    const previous = rows.at(-1);
    const awaits = consequence.needsPrevious && previous?.state === "waiting" ? previous : undefined;
    rows.push({ index, key, consequence, actor, receipt, state, awaits });
  }
  for (const actor of [...new Set(card.involved)].flatMap((uuid) => actorAt(uuid) ?? [])) {
    for (const [key, receipt] of actor.receiptsFor(card.id)) {
      if (rows.some((row) => row.key === key && row.actor === actor)) continue;
      const consequence = { kind: WITHDRAWN, data: {}, actor: actor.uuid, name: actor.cardName };
      rows.push({ index: rows.length, key, consequence, actor, receipt, state: "outdated", awaits: undefined });
    }
  }
  return rows;
}

/** The actors of some rows that the user owns, in the order they first appear. */
export function ownedActors(rows: Row[]): LedgerActor[] {
  return [...new Set(rows.flatMap(({ actor }) => (actor?.isOwner ? [actor] : [])))];
}

/** A consequence in words. It needs no actor, since that may have been deleted. */
export function describeConsequence(game: string, { kind, data }: Consequence): Text {
  if (kind === WITHDRAWN) return text("DFS.Card.withdrawn");
  const types = CONFIG.DFS.consequenceTypes[game] ?? {};
  const known = Object.hasOwn(types, kind) ? types[kind] : undefined;
  return known?.shape(data) ? known.describe(data as never) : text("DFS.Card.unknown");
}
