import { existsSync } from "node:fs";
import path from "node:path";
import { BuildError } from "../build-error.ts";
import { parseFile, ROOT } from "../files.ts";
import { derivedId, type Entry, type PackDocument, uuidOf } from "./entry.ts";
import { renderSection, type Section, splitSections } from "./markdown.ts";
import { list, mapping, sortAt } from "./source.ts";

const HTML_FORMAT = 1;
const SOURCE_KEYS = ["file", "only", "prefix"];

interface Page extends Section {
  _id: string;
  uuid: string;
  /** The Markdown file that it comes from. */
  file: string;
}

const isHidden = ({ pack }: Entry): boolean => pack.ownership?.PLAYER === "NONE";

/** Makes each journal's pages from its Markdown `sources`. They link to one another, so all are read before any is made. */
export function completeJournals(entries: Entry[]): Map<Entry, PackDocument> {
  const journals = entries
    .filter(({ documentName }) => documentName === "JournalEntry")
    .map((entry) => ({ entry, pages: readPages(entry) }));
  const allPages = journals.flatMap(({ pages }) => pages);
  const hidden = entries.filter(isHidden).map(uuidOf);

  return new Map(
    journals.map(({ entry, pages }) => {
      const { sources: _, ...document } = entry.document;
      const linkFor = (href: string, page: Page): string | null => {
        const uuid = follow(href, page, allPages, entries);
        // Players could not open it, so they get its name as plain text.
        return isHidden(entry) || !hidden.some((start) => uuid?.startsWith(start)) ? uuid : null;
      };
      const made = pages.map((page, index) => ({
        _id: page._id,
        name: page.name,
        type: "text",
        title: { show: true, level: page.isTitle ? 1 : 2 },
        text: { content: renderSection(page, (href) => linkFor(href, page)), format: HTML_FORMAT },
        sort: sortAt(index),
        flags: {},
      }));
      return [entry, { ownership: { default: 0 }, ...document, pages: made }];
    }),
  );
}

function readPages(entry: Entry): Page[] {
  const origin = `${entry.origin}: sources`;
  const pages = list(entry.document.sources, origin).flatMap((source) => {
    const { file, only, prefix } = mapping(typeof source === "string" ? { file: source } : source, SOURCE_KEYS, origin);
    if (typeof file !== "string") throw new BuildError(`${origin}: each needs a file.`);
    const sections = splitSections(parseFile(file, String) as string, file).filter(
      ({ slug }) => !only || slug === only,
    );
    if (!sections.length) throw new BuildError(`${origin}: ${file} has no section ${JSON.stringify(only)}.`);
    return sections.map((section): Page => {
      const _id = derivedId(entry.document._id, path.basename(file), section.slug);
      const name = typeof prefix === "string" && !section.isTitle ? `${prefix}: ${section.name}` : section.name;
      return { ...section, _id, name, file, uuid: `${uuidOf(entry)}.JournalEntryPage.${_id}` };
    });
  });
  if (!pages.length) throw new BuildError(`${entry.origin}: it needs sources.`);
  return pages;
}

/** A link is an ordinary relative one: to a page's heading, to `<pack>.yml#<_id>`, or to some other file. */
function follow(href: string, from: Page, pages: Page[], entries: Entry[]): string | null {
  const [relative, anchor] = href.split("#");
  const here = path.resolve(ROOT, from.file);
  const target = relative ? path.resolve(path.dirname(here), relative) : here;
  const dead = (): never => {
    throw new BuildError(`${from.file}: "${from.name}": dead link ${href}.`);
  };

  const inFile = pages.filter(({ file }) => path.resolve(ROOT, file) === target);
  if (inFile.length > 0) return inFile.find(({ slug }) => !anchor || slug === anchor)?.uuid ?? dead();
  const inPack = entries.filter(({ pack }) => path.join(ROOT, "packs", `${pack.name}.yml`) === target);
  if (inPack.length > 0 && anchor) return uuidOf(inPack.find(({ document }) => document._id === anchor) ?? dead());
  return existsSync(target) ? null : dead();
}
