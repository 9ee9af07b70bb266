import type { Consequence } from "../rules/consequence.ts";
import { optionalTextField, stringField, wholeField } from "./fields.ts";

const { fields } = foundry.data;

export interface AddressedConsequence extends Consequence {
  /** The UUID of the actor it changes. */
  actor: string;
  /** That actor's name when the card was posted. */
  name: string;
  /** Its number on the card, where its place in the list can change as answers come in. */
  slot?: number;
  /** The game of its kind, where that is not the card's. */
  game?: string;
}

export function cardFields() {
  const consequence = new fields.SchemaField({
    actor: stringField(),
    name: stringField(),
    game: stringField(),
    kind: stringField(),
    data: new fields.ObjectField(),
    reason: optionalTextField(),
    needsPrevious: new fields.BooleanField(),
    forGM: new fields.BooleanField(),
  });
  return {
    actor: stringField(),
    answers: stringField(),
    consequences: new fields.ArrayField(consequence),
    worldTime: new fields.NumberField({ required: true, nullable: true, initial: null }),
    nights: wholeField(0, { min: 0 }),
  };
}

/** The data of a chat card that lists consequences. */
export abstract class CardModel<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  ChatMessage.Implementation
> {
  /** The UUID of the actor who acted. */
  declare actor: string;

  /** The id of the card that this one answers, if any. */
  declare answers: string;

  declare consequences: AddressedConsequence[];

  /** When it was posted, in world time. An old card does not know. */
  declare worldTime: number | null;

  /** How many nights its actor rested. */
  declare nights: number;

  /** The key of the game whose types of consequence it lists. */
  get gameId(): string {
    return "";
  }

  /** Whether its free-form data makes sense. A card that was made by hand and does not is left out of everything. */
  get isValid(): boolean {
    return true;
  }

  /** Whether none of it may be applied until a GM has applied the whole. */
  get isOnHold(): boolean {
    return false;
  }

  /** Whether one Undo also gives back the actions that it spent. */
  get undoesWhole(): boolean {
    return false;
  }

  /** What the card lists: its stored consequences, and any that follow from its answers. */
  get listed(): AddressedConsequence[] {
    return this.consequences;
  }

  /** The UUIDs of the actors that it can change, or is waiting for. */
  get involved(): string[] {
    return [this.actor, ...this.consequences.map(({ actor }) => actor)];
  }

  /** Whether an answer to this card counts. Of two that were given at once, only the earlier does. */
  accepts(_answer: ChatMessage.Implementation): boolean {
    return true;
  }

  /** Whether what it does to an actor that this user owns is theirs to apply and undo. */
  concernsUser(_actor: Actor.Implementation): boolean {
    return true;
  }

  /** Whether this user may undo a consequence on an actor that they own. */
  mayUndo(_consequence: Consequence): boolean {
    return true;
  }

  /** Applies every waiting consequence that the user owns, taking the suggestions. */
  apply(): Promise<void> {
    return this.parent.applyConsequences();
  }

  /** Applies one consequence in the way that one of its options says. */
  choose(index: number, option: string): Promise<void> {
    return this.parent.applyOption(index, option);
  }

  /** Reverses what this card did to the actors that the user owns. */
  undo(): Promise<void> {
    return this.parent.undoConsequences();
  }
}
