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
  /** It refuses what it cannot read. */
  read(given: LinkArguments): Meaning;
}

/** What a link asks for: an action's id, and the options that its dialog starts from. */
export interface Command {
  action: string;
  options: object;
}

/** Captures a roll link's command and its label. It leaves Foundry's and modules' commands alone. */
export function linkPattern(links: Link<unknown>[]): RegExp {
  const verbs = links.map(({ verb }) => verb).join("|");
  return new RegExp(String.raw`\[\[\s*/\s*((?:${verbs})(?![\w-])[^[\]]*)\]\](?:\{([^{}]*)\})?`, "gi");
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

/** Throws a Refusal that says what is wrong. */
export function parseCommand(source: string, links: Link<Command>[]): Command {
  const spaced = source.replaceAll(/&nbsp;/gi, " ").replaceAll(/\+(?!\d)/g, " ");
  const [first, ...rest] = tidy(spaced).toLowerCase().replace(/^\/ ?/, "").replaceAll(/ ?= ?/g, "=").split(" ");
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
