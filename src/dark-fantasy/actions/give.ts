import { Refusal, text } from "../../core/rules/text.ts";
import { Adventurer } from "../documents/adventurer.ts";
import { requireInHand, requireOwned } from "../documents/belongings.ts";
import { isCarried, spellsWrittenIn } from "../documents/character-data.ts";
import { draft } from "../rules/consequences/index.ts";
import type { Move } from "./shared/move.ts";

/** Nobody writes to an actor they do not own, so a gift is a card: the giver hands over, and the receiver takes. */
export default {
  id: "darkFantasy.give",
  game: "darkFantasy",
  name: "DARK.Items.gift",
  icon: "give",
  options: ["item", "receiver"],
  prepare(actor, { item, receiver }) {
    if (!(receiver instanceof Adventurer) || receiver === actor || receiver.pack)
      throw new Refusal("DARK.Why.badReceiver");
    requireOwned(actor, item);
    if (item.type === "background") throw new Refusal("DARK.Why.backgroundStays");
    requireInHand(actor, item);
    const { name } = item;
    if (!isCarried(item) && receiver.knows(item))
      throw new Refusal("DARK.Why.receiverKnows", { name, receiver: receiver.cardName });
    const to = receiver.asTarget;
    const items = [item, ...spellsWrittenIn(actor, item)].map((part) => ({ ...part.toObject(), _id: part.id ?? "" }));
    return {
      subtitle: text("DARK.Subtitle.gift", { name, receiver: to.name }),
      privacy: "public",
      appliesTo: [receiver],
      opening: [
        draft("handOver", { ids: items.map(({ _id }) => _id), name, to: to.uuid, carried: isCarried(item) }),
        draft("receive", { items }, { to, needsPrevious: true }),
      ],
    };
  },
} satisfies Move<{ item: Item.Implementation; receiver: Actor.Implementation }>;
