import type { Shape } from "./shape.ts";
import type { Text } from "./text.ts";

/** Something a card does to one actor. What it changes is worked out when it is applied, from the actor as it is then. */
export interface Consequence {
  kind: string;
  data: object;
  reason?: Text | null;
  /** It applies only once the consequence before it on the card has. */
  needsPrevious?: boolean;
  /** It waits for a GM's click, whoever owns its actor. */
  forGM?: boolean;
}

/** The source data of an Item. */
export interface ItemSource {
  _id: string;
  name: string;
  system: object;
}

export interface Change {
  /** What it adds to some counters, by their names. */
  counts?: Record<string, number>;
  /** By collection, the one record to store there under the consequence's own key. */
  records?: Record<string, unknown>;
  /** Records and Items that stop counting, as `<collection>.<key>` and `items.<id>`. */
  setAside?: string[];
  /** Items to create. */
  grants?: ItemSource[];
}

/** One way to take a consequence. */
export interface Option {
  id: string;
  /** The button's label. Options with the same action share a button, and their details tell them apart. */
  action: Text;
  detail?: Text;
  /** What the card says afterwards. */
  note: Text;
  /** What it says instead to those who may not read the actor's numbers. */
  publicNote?: Text | undefined;
  change: Change;
  /** The status, such as death, that taking this option brings. */
  resultingStatus?: string;
}

export interface Choices {
  /** The suggestion comes first. */
  options: Option[];
  /** Who picks: nobody, the owner with a suggestion, or the owner alone. */
  choice: "none" | "suggested" | "open";
  /** Shown beside the options, or in place of them when there are none. */
  hint?: Text;
  /** Only a GM may take it. */
  forGM?: boolean;
  /** Makes an option that is not listed, from values that the owner typed. */
  custom?: (id: string) => Option;
}

export interface ConsequenceType<State, Data> {
  /** The types of actor that it changes, if not the game's characters. */
  actorTypes?: string[];
  /** Data that fails this is neither described nor applied. */
  shape: Shape;
  /** It is the price of the card's other consequences, which wait for it and must be undone before it. */
  isPrice?: boolean;
  /** An Undo of what the card did to other actors leaves this one, since the roll stands. */
  staysSpent?: boolean;
  /** It only keeps the books, so it has a line on its card only while it needs the viewer's click. */
  isBookkeeping?: boolean;
  /** It moves Items or money between actors, so only one user at a time may apply or undo it. */
  movesItems?: boolean;
  describe(data: Data): Text;
  choices(state: State, data: Data, key: string): Choices;
}

export type ConsequenceTypes<State> = Record<string, ConsequenceType<State, never>>;

/** An actor as consequences see it, with its game's state hidden. */
export interface ActorState {
  choices(consequence: Consequence, key: string): Choices;
  after(change: Change, key: string): ActorState;
}

/** `types` must be those that read this kind of state. */
export function actorStateOf<State>(
  state: State,
  types: ConsequenceTypes<never>,
  advance: (state: State, change: Change, key: string) => State,
): ActorState {
  return {
    choices({ kind, data, forGM }, key) {
      const known = Object.hasOwn(types, kind) ? types[kind] : undefined;
      if (!known) return blocked({ key: "DFS.Card.wrongActor" });
      if (!known.shape(data)) return blocked({ key: "DFS.Card.malformed" });
      const choices = known.choices(state as never, data as never, key);
      return forGM ? { ...choices, forGM, choice: choices.choice === "open" ? "open" : "suggested" } : choices;
    },
    after: (change, key) => actorStateOf(advance(state, change, key), types, advance),
  };
}

export function certain(note: Text, change: Change = {}, result: Pick<Option, "resultingStatus"> = {}): Choices {
  return {
    choice: "none",
    options: [{ id: "apply", action: { key: "DFS.Card.apply" }, note, change, ...result }],
  };
}

export function blocked(hint: Text): Choices {
  return { choice: "none", options: [], hint };
}

/** A number that is the same for the same words, and scattered otherwise (FNV-1a). */
export function hashOf(words: string): number {
  let hash = 0x81_1c_9d_c5;
  for (let at = 0; at < words.length; at++) hash = Math.imul(hash ^ words.charCodeAt(at), 0x01_00_01_93);
  return hash >>> 0;
}

/** Tells whether a consequence is still the one that a receipt was written for. */
export function signatureOf({ kind, data }: Consequence): number {
  return hashOf(JSON.stringify([kind, data]));
}

export function consequenceKey(cardId: string, index: number): string {
  return `${cardId}-${index}`;
}

/** The key of another consequence of the same card, so many places after this one. */
export function keyBeside(key: string, places: number): string {
  return key.replace(/\d+$/, (index) => String(Number(index) + places));
}

/** The id of the nth Item that a consequence grants. It is the same on every try, so a retry makes no copy. */
export function grantId(key: string, nth: number): string {
  const halves = [`${key} ${nth}`, `${nth} ${key}`].map((words) => hashOf(words).toString(36).padStart(8, "0"));
  return halves.join("");
}
