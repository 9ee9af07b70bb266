import { cardFields, CardModel } from "../../core/models/card-model.ts";
import { dataField, stringField } from "../../core/models/fields.ts";
import { having, isPhrase, listOf } from "../../core/rules/shape.ts";
import type { Phrase, Text } from "../../core/rules/text.ts";

const { fields } = foundry.data;

export type SuccessorCard = ChatMessage.OfType<"successor">;

function schema() {
  return {
    ...cardFields(),
    game: stringField(),
    name: stringField(),
    img: stringField(),
    lines: new fields.ArrayField(dataField<{ label: Text; value: Phrase }>()),
    choices: dataField<object>(),
    declined: new fields.BooleanField(),
  };
}

/** A proposed successor. Its `actor` is the character to be succeeded, who stores whether it has been accepted. */
export class SuccessorModel extends CardModel<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  override get gameId(): string {
    return this.game;
  }

  override get isValid(): boolean {
    return listOf(having({ label: isPhrase, value: isPhrase }))(this.lines);
  }
}
