import stylesheet from "../../../styles/print.scss?url&no-inline";
import { translate } from "../language.ts";
import { type Phrase, Refusal, text } from "../rules/text.ts";
import { enrich, registerPartials, renderTemplate } from "./templates.ts";

export interface PrintRow {
  name: Phrase;
  /** A few words beside the name. */
  facts?: Phrase[];
  /** Enriched HTML below it. */
  about?: string;
}

/** Whatever is longer grows the list, and there are always this many lines left to write on. */
const SPARE_LINES = 1;

registerPartials(["core/print-page/list", "core/print-page/notes"]);

let frame: HTMLIFrameElement | undefined;

/** For `core/print-page/list.hbs`: some rows, then ruled lines until there are `length` in all. */
export function printList(title: Phrase, rows: PrintRow[], length: number): object {
  return {
    title: translate(title),
    rows: rows.map(({ name, facts = [], about }) => ({
      name: translate(name),
      facts: facts.map(translate).filter(Boolean).join(" · "),
      about,
    })),
    lines: Array.from({ length: Math.max(SPARE_LINES, length - rows.length) }, (_, index) => index),
  };
}

export async function describedRow(item: Item.Implementation): Promise<PrintRow> {
  const { description = "" } = item.system as { description?: string };
  return { name: item.name, about: await enrich(description, item) };
}

/**
 * Prints a template as a document of its own, which none of Foundry's styles reach. Without an actor the sheet is blank.
 * `opener` is the element that asked, so that the browser's dialog comes up in its window.
 */
export async function printPage(
  opener: HTMLElement,
  template: string,
  actor: Actor.Implementation | undefined,
  context: object,
): Promise<void> {
  if (actor?.limited) throw new Refusal("DFS.Paper.limited");
  const { notes = "" } = (actor?.system ?? {}) as { notes?: string };
  const body = await renderTemplate(template, { ...context, name: actor?.name, notes: await enrich(notes, actor) });
  const srcdoc = await renderTemplate("core/print-page/document", {
    lang: game.i18n.lang,
    base: document.baseURI,
    title: actor?.name ?? translate(text("DFS.Paper.untitled")),
    stylesheet,
    body,
  });

  // Not every browser waits in `print`, so a frame stays until the next one replaces it.
  frame?.remove();
  const page = (frame = Object.assign(document.createElement("iframe"), { srcdoc, className: "dfs-paper" }));
  await new Promise((resolve) => {
    page.addEventListener("load", resolve);
    opener.ownerDocument.body.append(page);
  });
  await page.contentDocument?.fonts.ready;
  page.contentWindow?.print();
}
