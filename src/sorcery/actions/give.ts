import { Refusal, text } from "../../core/rules/text.ts";
import { isSorceryActor } from "../documents/participants.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import { draft } from "../rules/consequences/index.ts";

const give: SorceryAction<{ item: Item.Implementation; receiver: Actor.Implementation }> = {
  id: "sorcery.give",
  game: "sorcery",
  name: "DARK.Items.gift",
  icon: "fa-hand-holding",
  options: ["item", "receiver"],
  prepare(actor, { item, receiver }) {
    const isGivable = actor.possessions.includes(item) && item.type === "equipment";
    if (!isGivable || !isSorceryActor(receiver) || receiver.pack || receiver === actor)
      throw new Refusal("ACTION.Why.notGivable");
    const { name } = item;
    const source = { ...item.toObject(), _id: item.id ?? "" };
    return {
      plan: {
        subtitle: text("DARK.Subtitle.gift", { name, receiver: receiver.cardName }),
        ...(item.img && { icon: item.img }),
      },
      drafts: [
        draft(actor.participant, "handOver", { ids: [source._id], name, to: receiver.uuid }),
        { ...draft(receiver.participant, "receive", { items: [source] }), needsPrevious: true },
      ],
      called: [receiver],
      appliesTo: [receiver],
    };
  },
};

export default give;
