import { cardFields, CardModel } from "../../core/models/card-model.ts";
import { optionalTextField, stringField, textField, wholeField } from "../../core/models/fields.ts";
import { DARK_FANTASY } from "../rules/terms.ts";

const { fields } = foundry.data;

function moveSchema() {
  return {
    ...cardFields(),
    move: stringField(),
    title: textField(),
    subtitle: optionalTextField(),
    /** What each Challenge was for, where the title does not say. */
    captions: new fields.ArrayField(textField()),
    notes: new fields.ArrayField(textField()),
    attempt: new fields.SchemaField({
      number: wholeField(1),
      of: wholeField(1),
      /** The id of the card that this attempt follows. */
      follows: stringField(),
      scope: stringField(),
      talent: stringField(),
    }),
  };
}

/** The card of a Challenge, a move, or anything else that changes an adventurer. */
export class MoveCardModel extends CardModel<ReturnType<typeof moveSchema>> {
  static override defineSchema(): ReturnType<typeof moveSchema> {
    return moveSchema();
  }

  override get gameId(): string {
    return DARK_FANTASY;
  }
}

function summarySchema() {
  return {
    name: stringField(),
    img: stringField(),
    stats: new fields.TypedObjectField(wholeField(0)),
    lines: new fields.ArrayField(new fields.SchemaField({ label: textField(), value: stringField() })),
  };
}

/** The card that introduces a new adventurer. */
export class SummaryCardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof summarySchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof summarySchema> {
    return summarySchema();
  }
}
