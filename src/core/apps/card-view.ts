type Message = ChatMessage.Implementation;

/** A line of the tray, with a button that runs one of the card's actions for an actor. */
export interface CallToAnswer {
  words: string;
  label: string;
  action: string;
  actor: string;
}

export interface MenuEntry {
  /** A language key. */
  label: string;
  /** The name of a Font Awesome icon. */
  icon: string;
  isOffered(message: Message): boolean;
  run(message: Message): unknown;
}

/** A roll table from which a GM can take ideas. */
export interface IdeaTable {
  uuid: string;
  /** The language key of its button. */
  label: string;
}

/** How one type of message is drawn. The context must be plain JSON. */
export interface CardView {
  template: string;
  /** `inside` is true where the message is an answer, drawn inside the card that it answers. */
  context(message: Message, place: { inside: boolean }): object | Promise<object>;
  /** True for an answer that keeps a place of its own in the log, because it is an action in its own right. */
  standsAlone?(message: Message): boolean;
  /** What a viewer who may not see the card is still asked or told. It goes below Foundry's placeholder. */
  privateView?: Pick<CardView, "template" | "context">;
  /** The answers that it is waiting for from this user, for the tray. */
  calls?(message: Message): CallToAnswer[];
  /** The key of the game whose look it has in the tray, where its model does not say. */
  game?(message: Message): string;
  /** Where its result leaves a GM to make something up, the table that helps. */
  ideas?(message: Message): IdeaTable | undefined;
  /** Entries for its context menu, beyond Apply and Undo. */
  menu?: MenuEntry[];
  /** False for a card that has a way of its own to be taken back. */
  offersUndo?(message: Message): boolean;
  /** Handlers for buttons with `data-card-action`, beyond those of the consequence list. */
  actions?: Record<string, (message: Message, button: HTMLElement, event: MouseEvent) => unknown>;
}
