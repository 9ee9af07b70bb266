import type { Action } from "../../core/documents/action.ts";
import type { LedgerActor } from "../../core/documents/ledger-actor.ts";
import { requireGM } from "../../core/documents/users.ts";
import { moneyText } from "../../core/language.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { hasLoot, lootOf, NO_LOOT } from "../documents/loot.ts";
import { chain, itemParcel, requireReceiver, type Transfer, transferResolver } from "../documents/transfers.ts";

/** Moves all that an actor carries, in one step. `leaveLoot` makes the container for it. */
export default {
  id: "table.loot",
  game: "",
  resolver: transferResolver,
  name: "DFS.Trade.Title.loot",
  icon: "fa-sack-dollar",
  options: ["receiver"],

  prepare(fallen, { receiver }) {
    requireGM();
    requireReceiver(fallen, receiver);
    if (!hasLoot(fallen)) throw new Refusal(NO_LOOT, { name: fallen.tableName });
    const parcels = lootOf(fallen).map((item) => itemParcel(fallen, item));
    const { cash = 0 } = fallen.holdings;
    const title = text("DFS.Trade.Title.loot");
    const out = {
      name: title,
      ids: parcels.flatMap((parcel) => parcel.out.ids ?? []),
      amounts: Object.fromEntries(parcels.flatMap((parcel) => Object.entries(parcel.out.amounts ?? {}))),
      pays: cash,
    };
    const into = { got: title, items: parcels.flatMap((parcel) => parcel.into.items ?? []), gains: cash };
    const things = [...parcels.map((parcel) => parcel.out.name), ...(cash > 0 ? [moneyText(cash, fallen.gameId)] : [])];
    return {
      title,
      lines: [text("DFS.Trade.Line.loot", { giver: fallen.cardName, things })],
      parties: [fallen, receiver],
      consequences: chain(fallen, receiver, { out, into }),
    };
  },
} satisfies Action<LedgerActor, { receiver: Actor.Implementation }, Transfer>;
