import { quoted, tidy, wholeNumber } from "./input.ts";
import { Refusal, text, type Text } from "./text.ts";

/* The little language of roll links, such as "action physical athletics tn=12". Its first word is a verb. */

/** What follows a link's verb, in lower case. */
export interface LinkArguments {
  words: string[];
  /** Those written as `name=value`. */
  settings: Map<string, string>;
}

/** How the links with one verb are written. */
export interface Link<Meaning> {
  verb: string;
  /** The language key of an example, which a wrong link shows. */
  usage: string;
  words: [least: number, most: number];
  settings?: string[];
  /** The actions that its first word can name. A link may leave the verb out before one of them. */
  actions?: () => { id: string }[];
  /** It refuses what it cannot read. */
  read(given: LinkArguments): Meaning;
}

/** What a link asks for: an action's id, and the options that its dialog starts from. */
export interface Command {
  action: string;
  options: object;
}

/** Matches a word, and the word with one letter wrong, missing, added or swapped with the next. */
function nearly(word: string): string {
  const slips = word.split("").flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    const swapped = `${before}${after.slice(0, 1)}${letter}${after.slice(1)}`;
    return [`${before}(?:[a-z]?|[a-z]${letter}|${letter}[a-z])${after}`, swapped];
  });
  return slips.join("|");
}

/** The patterns of the actions' names that can stand without a verb. `/roll` is Foundry's. */
function bareNames({ actions }: Link<unknown>): string[] {
  const names = (actions?.() ?? []).map(({ id }) => (id.split(".").at(-1) ?? "").replaceAll(/\W/g, ""));
  return names.filter((name) => name !== "roll").map((name) => name.split("").join("['’ -]*"));
}

/**
 * Captures a roll link's command and its label, also if its verb is misspelled or its slash is missing. It leaves
 * Foundry's and modules' commands alone.
 */
export function linkPattern(links: Link<unknown>[]): RegExp {
  const verbs = links.map(({ verb }) => verb);
  const starts = [...verbs.map(nearly), ...links.flatMap(bareNames)].join("|");
  const opening = String.raw`\[\[\s*(?:/\s*|(?=(?:${verbs.join("|")})\b))`;
  return new RegExp(String.raw`${opening}((?:${starts})(?![\w-])[^[\]]*)\]\](?:\{([^{}]*)\})?`, "gi");
}

export function numberIn(word: string | undefined, limits: { min: number; max: number }, what: Text): number {
  if (!word) throw new Refusal("DFS.Error.blank", { what });
  return wholeNumber(/^[+-]?\d{1,15}$/.test(word) ? Number(word) : word, limits, what);
}

const lettersOf = (words: string): string => words.toLowerCase().replaceAll(/['’-]/g, "");

/** Finds an action by its id, or by the id's last part. An English name without its spaces and apostrophe is that part. */
export function actionNamed<Named extends { id: string }>(actions: Named[], words: string[]): Named | undefined {
  const wanted = lettersOf(words.join(""));
  return (
    actions.find(({ id }) => lettersOf(id) === wanted) ?? actions.find(({ id }) => lettersOf(id).endsWith(`.${wanted}`))
  );
}

/** The same, but it refuses with a list of the names that there are. */
export function requireAction<Named extends { id: string }>(actions: Named[], name: unknown, what: Text): Named {
  const found = typeof name === "string" && actionNamed(actions, tidy(name).split(" "));
  if (found) return found;
  const choices = actions.map(({ id }) => id.split(".").at(-1)).join(", ");
  throw new Refusal("DFS.Error.notOneOf", { what, value: quoted(name), choices });
}

/** The words of a command, verb first. An action's name is enough if only one game has it; a near miss is refused. */
function withVerb(typed: string[], links: Link<unknown>[]): string[] {
  const [first = "", ...rest] = typed;
  if (links.some(({ verb }) => verb === first)) return typed;
  const named = links.filter(({ actions }) =>
    typed.some((_, last) => actionNamed(actions?.() ?? [], typed.slice(0, last + 1))),
  );
  if (named.length === 1) return [named[0]?.verb ?? "", ...typed];
  const near = links.filter(({ verb }) => new RegExp(`^(?:${nearly(verb)})$`).test(first));
  const guesses = [...named.map(({ verb }) => [verb, ...typed]), ...near.map(({ verb }) => [verb, ...rest])];
  const [one, other] = guesses.map((words) => `/${quoted(words.join(" "))}`);
  if (!one) return typed;
  throw new Refusal(`TABLE.Link.${other ? "meantEither" : "meant"}`, { one, other: other ?? "" });
}

/** Throws a Refusal that says what is wrong. */
export function parseCommand(source: string, links: Link<Command>[]): Command {
  const spaced = source.replaceAll(/&nbsp;/gi, " ").replaceAll(/\+(?!\d)/g, " ");
  const typed = tidy(spaced).toLowerCase().replace(/^\/ ?/, "").replaceAll(/ ?= ?/g, "=").split(" ");
  const [first, ...rest] = withVerb(typed, links);
  const link = requireAction(
    links.map((one) => ({ ...one, id: one.verb })),
    first,
    text("TABLE.Link.command"),
  );
  const usage = text(link.usage);

  const settings = new Map<string, string>();
  for (const setting of rest.filter((word) => word.includes("="))) {
    const [name = "", ...value] = setting.split("=");
    if (!link.settings?.includes(name)) throw new Refusal("TABLE.Link.noOption", { option: quoted(name), usage });
    if (settings.has(name)) throw new Refusal("TABLE.Link.twice", { option: name });
    settings.set(name, value.join("="));
  }

  const words = rest.filter((word) => !word.includes("="));
  const [least, most] = link.words;
  if (words.length < least) throw new Refusal("TABLE.Link.tooFew", { usage });
  if (words.length > most) throw new Refusal("TABLE.Link.tooMany", { word: quoted(words[most]), usage });
  return link.read({ words, settings });
}

/** An action's own link, whose `read` gives only the options. */
export function linkTo(action: string, link: Link<object>): Link<Command> {
  return { ...link, read: (given) => ({ action, options: link.read(given) }) };
}
