import type { Action } from "../../core/documents/action.ts";
import type { LedgerActor } from "../../core/documents/ledger-actor.ts";
import { text } from "../../core/rules/text.ts";
import { Container } from "../documents/container.ts";
import {
  amountFrom,
  chain,
  gameAmong,
  moneyParcel,
  requireReceiver,
  type Transfer,
  transferResolver,
} from "../documents/transfers.ts";

function lineFor(payer: LedgerActor, receiver: LedgerActor | undefined): string {
  if (!receiver) return "spend";
  if (receiver instanceof Container) return receiver.system.shop ? "pay" : "put";
  return payer instanceof Container ? "take" : "pay";
}

/** Moves money to another actor, or spends it if there is none. */
export default {
  id: "table.pay",
  game: "",
  resolver: transferResolver,
  name: "DFS.Trade.Title.pay",
  icon: "fa-coins",
  options: ["amount", "receiver"],

  prepare(payer, { amount, receiver: given }) {
    const receiver = given ?? undefined;
    if (receiver !== undefined) requireReceiver(payer, receiver);
    const parties = receiver ? [payer, receiver] : [payer];
    const parcel = moneyParcel(payer, amountFrom(payer, amount), gameAmong(parties));
    const words = { giver: payer.cardName, receiver: receiver?.cardName ?? "", name: parcel.out.name };
    return {
      title: text("DFS.Trade.Title.pay"),
      lines: [text(`DFS.Trade.Line.${lineFor(payer, receiver)}`, words)],
      parties,
      consequences: chain(payer, receiver, parcel),
    };
  },
} satisfies Action<LedgerActor, { amount: number; receiver?: Actor.Implementation | null }, Transfer>;
