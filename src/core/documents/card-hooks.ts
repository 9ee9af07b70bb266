type Card = ChatMessage.Implementation;

/** What a card does beyond its consequences, which change only actors. */
interface CardHooks {
  /** Runs when the whole card has been applied, by a click or a macro. */
  afterApply(card: Card): Promise<void>;
  /** Runs when an Undo has been checked, and nothing is written yet. It may still refuse. */
  beforeUndo(card: Card): Promise<void>;
}

/** By type of chat message. */
export const cardHooks: Record<string, CardHooks> = {};
