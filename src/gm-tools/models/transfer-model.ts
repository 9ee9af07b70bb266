import { cardFields, CardModel } from "../../core/models/card-model.ts";
import { stringField, textField } from "../../core/models/fields.ts";
import { ContainerModel } from "./container-model.ts";

const { fields } = foundry.data;

function schema() {
  return {
    ...cardFields(),
    game: stringField(),
    title: textField(),
    /** The picture of the Item, if it is about one. */
    img: stringField(),
    /** Sentences that say who gets what. */
    lines: new fields.ArrayField(textField()),
  };
}

/** The card on which Items or money change hands: a gift, loot, a payment, a purchase or a sale. */
export class TransferModel extends CardModel<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  override get gameId(): string {
    return this.game;
  }

  /** A deal cannot begin anew with a container that has closed, or at a shop's old price, unless a GM says so. */
  override get isOnHold(): boolean {
    const { rows } = this.parent;
    const isOff = ({ actor, key }: (typeof rows)[number]): boolean =>
      actor?.system instanceof ContainerModel &&
      (!actor.system.open || (actor.system.shop && key in actor.ownReceipts));
    return rows.every(({ receipt }) => !receipt) && rows.some(isOff);
  }

  /** Every player owns an open container, but its part of a card is only for those whose deal it is. */
  override concernsUser({ type }: Actor.Implementation): boolean {
    if (type !== "container" || game.user.isGM || this.parent.isAuthor) return true;
    const others = this.parent.rows.filter(({ actor }) => actor?.type !== "container");
    return others.length > 0 && others.every(({ actor }) => actor?.isOwner);
  }
}
