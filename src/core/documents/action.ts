import type { FormBuilder } from "../rules/form-builder.ts";
import { oneOf } from "../rules/input.ts";
import type { Command, Link } from "../rules/link.ts";
import { type Phrase, text } from "../rules/text.ts";
import type { Privacy } from "../versions.ts";

/*
 * An action is something that a character does. It is one object in `CONFIG.DFS.actions`, and its sheet button, dialog,
 * hotbar macro, roll link and request all come from that object. `perform.ts` runs it.
 */

/** What stands at the top of an action's dialog. */
export interface Heading {
  title: Phrase;
  rule: Phrase;
  icon: string;
}

/** `Subject` is who acts, and `Plan` is what the action's game rolls and posts. */
export interface Action<Subject = Actor.Implementation | undefined, Options = object, Plan = unknown> {
  /** Its key in `CONFIG.DFS.actions`. It starts with the id of its game or module, and a dot. */
  id: string;
  /** Its game's key in `CONFIG.DFS.games`. */
  game: string;
  /** An action for both games has this, and a blank `game`. */
  resolver?: Resolver;
  /** The language key of its name. */
  name: string;
  /** The language key of the sentence under its name in the dialog. */
  rule?: string;
  /** The name of a Font Awesome icon, or the path of an image. */
  icon: string;
  /** The picture of its hotbar macro. An action can go on the hotbar if it has this or a button. */
  img?: string | ((options: Partial<Options>) => string);
  /** Gives it a button on the sheet. The buttons are sorted by this number. */
  button?: number;
  /** No actor takes it: a GM does. */
  byGM?: boolean;
  /** It has no suggestions to go ahead with, so Shift does not skip its dialog. */
  alwaysAsks?: boolean;
  /** A request for it is answered with "Take" and not "Roll". */
  isTaken?: boolean;
  /** It is on offer when a GM calls for downtime: to everyone, or to the actors for whom this holds. */
  downtime?: boolean | ((actor: Actor.Implementation) => boolean);
  /** The names of its options. Any other is refused. */
  options: readonly string[];
  /** The option that holds an Item, and the Items that a hotbar macro can put there. */
  item?: { option: string; accepts(item: Item.Implementation): boolean };
  /** A roll link with a verb of its own. An action with a button can be linked to without one. */
  link?: Link<Partial<Options>>;
  /** Its name with some options settled, for a link, a request or a macro. */
  describe?(options: Partial<Options>): Phrase | undefined;
  /** What its dialog shows in place of `name`, `rule` and `icon`. */
  heading?(actor: Subject, preset: Partial<Options>): Partial<Heading>;
  /** Adds its own fields to the dialog, and returns the options that they stand for. */
  form?(form: FormBuilder, actor: Subject, preset: Partial<Options>): Partial<Options> | Promise<Partial<Options>>;
  /** Checks the options and works out what would happen. It rolls and writes nothing, and refuses by throwing. */
  prepare(actor: Subject, options: Options): Plan | Promise<Plan>;
}

/** What the pipeline needs to know of an action that is ready to roll. Each game adds its own plan. */
export interface PreparedAction {
  /** The card that this one answers. */
  question?: ChatMessage.Implementation | undefined;
  /** Who sees the card, if not those whom the roll mode names. */
  privacy?: Privacy | undefined;
  /** Actors whose owners must see the card even if it is private. */
  asked?: Actor.Implementation[];
  /** How many of the first consequences are bookkeeping, which is applied whatever the settings say. */
  bookkeeping?: number | undefined;
  /** Actors besides the acting one whose consequences apply at once, if the user owns them. */
  appliesTo?: Actor.Implementation[] | undefined;
  /** How many nights its actor rests. The card then offers a GM to move world time. */
  nights?: number;
}

/** How a click opens an action's dialog. */
export interface Opening {
  /** Goes ahead at once, with every suggestion. */
  skip?: boolean | undefined;
  /** Runs when the dialog has closed, whether its action was confirmed or not. */
  closed?: (confirmed: boolean) => void;
}

/** Takes an action from its options to its card. */
export interface Resolver<Prepared extends PreparedAction = PreparedAction> {
  /** Its actions move Items or money. Each runs under a claim, and is applied whole whatever the settings say. */
  movesItems?: boolean;
  /** The names of the options that an action may be given. */
  optionsOf(action: Action): readonly string[];
  /** Calls the action's `prepare`, and adds what all of the game's actions share. */
  prepare(action: Action, actor: Actor.Implementation | undefined, options: object): Promise<Prepared>;
  /** The rolls to make, not yet evaluated. */
  dice(prepared: Prepared): Roll[];
  /** The card's type and data, once the dice have fallen. */
  card(
    prepared: Prepared,
    rolls: Roll[],
  ): { type: string; summary: Phrase; system: object; alias?: string | undefined };
  /** Runs on the acting client when the card has been posted and applied. */
  posted?(card: ChatMessage.Implementation): Promise<void>;
}

/** What a game does its own way: its dice, its card and its dialog. */
export interface Game<Prepared extends PreparedAction = PreparedAction> extends Resolver<Prepared> {
  /** The types of actor that take its actions. */
  actorTypes: string[];
  /** The id of the sentences in the language file that ask for such an actor. */
  whoActs: string;
  /** The roll link that names any of its actions with a button. */
  link: Link<Command>;
  /** Rolls the answers that a card is waiting for. */
  answer?(card: ChatMessage.Implementation, role: string, options: object): Promise<void>;
  openDialog(action: Action, actor: Actor.Implementation | undefined, preset: object, opening: Opening): Promise<void>;
}

export function actionAt(id: string): Action {
  const { actions } = CONFIG.DFS;
  return actions[oneOf(Object.keys(actions), id, text("TABLE.Hotbar.action"))] as Action;
}

export function gameOf(action: Action): Game {
  const { games } = CONFIG.DFS;
  return games[oneOf(Object.keys(games), action.game, text("DFS.Error.option", { option: "game" }))] as Game;
}

export function resolverOf(action: Action): Resolver {
  return action.resolver ?? gameOf(action);
}

export function actionsOf(game: string): Action[] {
  return Object.values(CONFIG.DFS.actions).filter((action) => action.game === game);
}

/** A game's actions that have a button on the sheet, in order. */
export function buttonsOf(game: string): Action[] {
  return actionsOf(game)
    .filter(({ button }) => button !== undefined)
    .toSorted((a, b) => Number(a.button) - Number(b.button));
}

/** The id as cards and hotbar macros store it, which for the system's own actions is without the game. */
export function shortId({ id, game }: Action): string {
  return id.startsWith(`${game}.`) ? id.slice(game.length + 1) : id;
}

export function canTake(action: Action, actor: unknown): actor is Actor.Implementation {
  if (!(actor instanceof Actor)) return false;
  if (action.resolver) return !action.byGM && actor.type in CONFIG.DFS.actorClasses;
  return gameOf(action).actorTypes.some((type) => type === actor.type);
}

/** Registers the action that each of some files has as its default export. */
export function registerActions(files: Record<string, { default: Action }>): void {
  for (const { default: action } of Object.values(files)) CONFIG.DFS.actions[action.id] = action;
}
