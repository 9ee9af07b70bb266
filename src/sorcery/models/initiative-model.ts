import { cardFields, CardModel } from "../../core/models/card-model.ts";
import { dataField, stringField, wholeField } from "../../core/models/fields.ts";
import type { Term } from "../../core/rules/adjustment.ts";
import { having, isPhrase, whole } from "../../core/rules/shape.ts";

const { fields } = foundry.data;

export type InitiativeCard = ChatMessage.OfType<"initiative">;

const isTerm = having({ label: isPhrase, value: whole() });

function schema() {
  const entry = new fields.SchemaField({
    combatant: stringField(),
    actor: stringField(),
    name: stringField(),
    /** What makes up the bonus. A formula that is not the rulebook's has none. */
    terms: new fields.ArrayField(dataField<Term>()),
  });
  return {
    ...cardFields(),
    /** The combat's UUID. */
    combat: stringField(),
    round: wholeField(1, { min: 1 }),
    /** One for each of the message's rolls. */
    entries: new fields.ArrayField(entry),
  };
}

/** Some rolls of initiative. All such messages of one round of a combat are drawn as one card. */
export class InitiativeModel extends CardModel<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  override get isValid(): boolean {
    return this.entries.every(({ terms }) => terms.every(isTerm));
  }

  /** Cards that involve the same thing are redrawn together. */
  override get involved(): string[] {
    return [this.combat];
  }
}

export function isInitiativeCard(message: unknown): message is InitiativeCard {
  const system: unknown = message instanceof ChatMessage && message.system;
  return system instanceof InitiativeModel;
}
