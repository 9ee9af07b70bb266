/** What the system adds to the options of its own writes. They reach every client. */
export interface WriteOptions {
  /** It is made to bring Items, effects or numbers in step with the data, so nothing more follows from it. */
  syncing?: boolean;
  /** Its numbers have been worked out by the ledger, and are no hand edits. */
  counted?: boolean;
  migrating?: boolean;
  /** The Items come back through an Undo, to the places that they had. */
  returning?: boolean;
  /** The id of the card that causes it. */
  card?: string | undefined;
  /** Only those who may read the actor's numbers are shown the change. */
  secret?: boolean;
  /** By actor, the floating numbers before the write. One object serves all the actors of a batch. */
  floatingNumbers?: Record<string, number[]>;
  diff?: boolean;
  keepId?: boolean;
  recursive?: boolean;
}

/** Foundry edits the options that it is given, so each write needs its own object. */
export function writeOptions(options: WriteOptions): object {
  return { ...options };
}

export function optionsOfWrite(options: object): WriteOptions {
  return options;
}
