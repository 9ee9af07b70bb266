import { Marked, type Token, type Tokens } from "marked";
import { BuildError } from "../build-error.ts";

export interface Section {
  name: string;
  /** The heading's anchor, as Markdown viewers make it. */
  slug: string;
  isTitle: boolean;
  tokens: Token[];
}

/** Gives the UUID that a link leads to, or null where a journal has nothing to open. */
export type Resolve = (href: string) => string | null;

export function slugOf(heading: string): string {
  return heading
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

const isHeading = (token: Token): token is Tokens.Heading => token.type === "heading";

/** Splits Markdown at its `#` title and at each `##`. */
export function splitSections(markdown: string, origin: string): Section[] {
  const sections: Section[] = [];
  for (const token of new Marked().lexer(markdown)) {
    if (isHeading(token) && token.depth <= 2) {
      const slug = slugOf(token.text);
      if (sections.some((other) => other.slug === slug)) {
        throw new BuildError(`${origin}: two pages are named "${token.text}".`);
      }
      sections.push({ name: token.text, slug, isTitle: token.depth === 1, tokens: [] });
    } else sections.at(-1)?.tokens.push(token);
    if (!sections[0]?.isTitle) break;
  }
  if (!sections[0]?.isTitle) throw new BuildError(`${origin}: it must start with a # title.`);
  return sections;
}

/** A section as a journal's HTML, with Foundry's content links for its relative links. */
export function renderSection({ tokens }: Section, resolve: Resolve): string {
  const marked = new Marked({
    renderer: {
      link({ href, tokens: label }) {
        if (URL.canParse(href)) return false;
        const uuid = resolve(href);
        const html = this.parser.parseInline(label);
        // Foundry finds a link within one text node, so its label cannot hold markup.
        return uuid ? `@UUID[${uuid}]{${html.replaceAll(/<[^>]+>/g, "")}}` : html;
      },
    },
  });
  // A line of the source may end inside a link of either kind. A code block keeps its lines.
  return marked
    .parser(tokens)
    .replaceAll(/<pre>.*?<\/pre>|\n/gs, (match) => (match === "\n" ? " " : match))
    .trim();
}
