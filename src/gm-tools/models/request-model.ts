import { cardFields, CardModel } from "../../core/models/card-model.ts";
import { stringField } from "../../core/models/fields.ts";

const { fields } = foundry.data;

export type RequestCard = ChatMessage.OfType<"request">;

function schema() {
  return {
    ...cardFields(),
    /** What is asked, in the language of roll links. */
    command: stringField(),
    /** On a call for downtime, which has no command, the game whose look it has. */
    downtime: stringField(),
    label: stringField(),
    /** It was asked in the blind roll mode. The request itself must be seen, so its answers are blind in its place. */
    blindAnswers: new fields.BooleanField(),
    /** Without any, whoever likes may answer. */
    asked: new fields.ArrayField(new fields.SchemaField({ actor: stringField(), name: stringField() })),
    /** The foe whose threat this is, if it is one. */
    attacker: new fields.SchemaField({ actor: stringField(), name: stringField() }),
  };
}

/** A GM's request for a roll. Each answer is an ordinary card that points at this one. */
export class RequestModel extends CardModel<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  override get involved(): string[] {
    return [...super.involved, ...this.asked.map(({ actor }) => actor), ...this.replies.keys()];
  }

  /** The earliest answer of each actor that may answer, by its UUID. */
  get replies(): Map<string, ChatMessage.Implementation> {
    const replies = new Map<string, ChatMessage.Implementation>();
    for (const answer of this.parent.answers) {
      const uuid = answer.card?.actor ?? "";
      if (this.asks(uuid) && !replies.has(uuid)) replies.set(uuid, answer);
    }
    return replies;
  }

  override accepts(answer: ChatMessage.Implementation): boolean {
    return (this.replies.get(answer.card?.actor ?? "") ?? answer) === answer;
  }

  asks(uuid: string): boolean {
    return this.asked.length === 0 ? uuid !== "" : this.asked.some(({ actor }) => actor === uuid);
  }
}
