import type { Action } from "../../core/documents/action.ts";
import type { LedgerActor } from "../../core/documents/ledger-actor.ts";
import { listed } from "../../core/documents/members.ts";
import { moneyText } from "../../core/language.ts";
import { shareOf } from "../../core/rules/prices.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import {
  amountFrom,
  chain,
  gameAmong,
  moneyParcel,
  requireReceiver,
  sharersFor,
  type Transfer,
  transferResolver,
} from "../documents/transfers.ts";

/** Pays each of the party an equal share. A payer who is among them keeps theirs, and the remainder stays too. */
export default {
  id: "table.split",
  game: "",
  resolver: transferResolver,
  name: "DFS.Trade.Title.split",
  icon: "fa-coins",
  options: ["amount", "among"],

  prepare(payer, { amount = payer.money, among = sharersFor(payer) }) {
    if (amount === 0 && payer.money === 0) throw new Refusal("DFS.Trade.Why.noMoney", { who: payer.knownName });
    const sharers = listed(among);
    const others = sharers.filter((one) => one !== payer);
    if (others.length === 0) throw new Refusal("DFS.Trade.Why.nobodyElse");
    for (const other of others) requireReceiver(payer, other);
    const parties = [payer, ...others];
    const gameId = gameAmong(parties);
    const { name } = moneyParcel(payer, amountFrom(payer, amount), gameId).out;
    const share = shareOf(amount, sharers.length);
    if (share === 0) throw new Refusal("DFS.Trade.Why.tooLittleToSplit", { name, count: sharers.length });
    const parcel = moneyParcel(payer, share, gameId);
    const rest = amount - share * sharers.length;
    const giver = payer.cardName;
    return {
      title: text("DFS.Trade.Title.split"),
      lines: [
        text("DFS.Trade.Line.split", { name, names: sharers.map(({ cardName }) => cardName), share: parcel.out.name }),
        ...(rest > 0 ? [text("DFS.Trade.Line.rest", { giver, name: moneyText(rest, gameId) })] : []),
      ],
      parties,
      consequences: others.flatMap((other) => chain(payer, other, parcel)),
    };
  },
} satisfies Action<LedgerActor, { amount?: number; among?: LedgerActor[] }, Transfer>;
