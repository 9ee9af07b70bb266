import { existsSync } from "node:fs";
import path from "node:path";
import { BuildError } from "../build-error.ts";
import { type Data, isData, merge } from "../data.ts";
import { parseFile, ROOT } from "../files.ts";
import { SYSTEM_ID } from "../manifest.ts";
import { picturePath } from "../maps/drawings.ts";
import { derivedId, embeddedIn, type Entry, type PackDocument, uuidOf } from "./entry.ts";
import { renderSection, type Section, splitSections } from "./markdown.ts";
import { list, mapping, sortAt } from "./source.ts";

const HTML_FORMAT = 1;
const SOURCE_KEYS = ["file", "only", "prefix"];
const PICTURE_KEYS = ["drawing", "name", "caption"];

interface Page extends Section {
  _id: string;
  uuid: string;
  /** The Markdown file that it comes from. */
  file: string;
  /** What an image page has in place of text. */
  picture?: { type: "image"; src: string; image: { caption: string } };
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
        title: { show: true, level: page.isTitle ? 1 : 2 },
        ...(page.picture ?? {
          type: "text",
          text: { content: renderSection(page, (href) => linkFor(href, page)), format: HTML_FORMAT },
        }),
        sort: sortAt(index),
        flags: {},
      }));
      // A second import tells by this whether the world's copy is out of date.
      const edition = entry.adventure ? { flags: { [SYSTEM_ID]: { edition: derivedId(made) } } } : {};
      return [entry, { ownership: { default: 0 }, ...document, ...merge(document, edition), pages: made }];
    }),
  );
}

const pageId = ({ document }: Entry, file: string, slug: string): string =>
  derivedId(document._id, path.basename(file), slug);

/** The page of a completed journal that `<file>#<heading's anchor>`, a page's id or a journal's id names. */
export function pageAt(target: unknown, entries: Entry[], origin: string): { entryId: string; pageId: string | null } {
  const [file = "", slug = ""] = String(target).split("#");
  for (const entry of entries.filter(({ documentName }) => documentName === "JournalEntry")) {
    const page = embeddedIn(entry, "pages").find(({ _id }) => _id === target || _id === pageId(entry, file, slug));
    if (page || entry.document._id === target) return { entryId: entry.document._id, pageId: page?._id ?? null };
  }
  throw new BuildError(`${origin}: the Adventure has no page ${JSON.stringify(target)}.`);
}

function picturePage(source: Data, entry: Entry, origin: string): Page {
  const { drawing, name = entry.document.name, caption = "" } = mapping(source, PICTURE_KEYS, origin);
  if (typeof drawing !== "string" || typeof name !== "string" || typeof caption !== "string") {
    throw new BuildError(`${origin}: a picture's drawing, name and caption are text.`);
  }
  const file = `packs/maps/${drawing}.ts`;
  const _id = pageId(entry, file, "");
  const picture = { type: "image", src: picturePath(drawing), image: { caption } } as const;
  return {
    _id,
    name,
    file,
    picture,
    slug: "",
    isTitle: true,
    tokens: [],
    uuid: `${uuidOf(entry)}.JournalEntryPage.${_id}`,
  };
}

function readPages(entry: Entry): Page[] {
  const origin = `${entry.origin}: sources`;
  const pages = list(entry.document.sources, origin).flatMap((source) => {
    if (isData(source) && "drawing" in source) return picturePage(source, entry, origin);
    const { file, only, prefix } = mapping(typeof source === "string" ? { file: source } : source, SOURCE_KEYS, origin);
    if (typeof file !== "string") throw new BuildError(`${origin}: each needs a file.`);
    const sections = splitSections(parseFile(file, String) as string, file).filter(
      ({ slug }) => !only || slug === only,
    );
    if (!sections.length) throw new BuildError(`${origin}: ${file} has no section ${JSON.stringify(only)}.`);
    return sections.map((section): Page => {
      const _id = pageId(entry, file, section.slug);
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
  if (inPack.length === 0 || !anchor) return existsSync(target) ? null : dead();
  const linked = inPack.find(({ document }) => document._id === anchor) ?? dead();
  // In Foundry a link to a scene opens its configuration, which is not what a reader wants.
  return linked.documentName === "Scene" ? null : uuidOf(linked);
}
