import { cardFields, CardModel } from "../../core/models/card-model.ts";
import { stringField, textField, wholeField } from "../../core/models/fields.ts";
import type { Consequence } from "../../core/rules/consequence.ts";

const { fields } = foundry.data;

export type TimeCard = ChatMessage.OfType<"time">;

function schema() {
  return {
    ...cardFields(),
    /** The game whose look it has. Each consequence names its own. */
    look: stringField(),
    title: textField(),
    notes: new fields.ArrayField(textField()),
    seconds: wholeField(0, { min: 0 }),
    /** The world time at which its time began to pass, unless that has been undone. */
    movedFrom: new fields.NumberField({ required: true, nullable: true, initial: null }),
  };
}

/** The card on which a GM lets time pass. Applying it moves world time, and a GM's Undo turns that back. */
export class TimeModel extends CardModel<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  override get gameId(): string {
    return this.look;
  }

  /** Only a GM's card moves world time. A deleted author counts as one, as it does for an answer. */
  override get isValid(): boolean {
    return this.parent.author?.isGM ?? true;
  }

  /** Nobody rests through time that has not passed. */
  override get isOnHold(): boolean {
    return this.movedFrom === null;
  }

  /** An effect that came back without its time would expire again at once, and for good. */
  override mayUndo({ kind }: Consequence): boolean {
    return game.user.isGM || kind !== "expire";
  }
}
