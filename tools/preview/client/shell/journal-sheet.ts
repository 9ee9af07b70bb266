import type { Data } from "../../common/objects.ts";
import { escapeHTML } from "../../common/utils.ts";
import type { RenderOptions } from "../applications/application.ts";
import type { Document } from "../documents/document.ts";
import type { JournalEntry, JournalEntryPage } from "../documents/plain-documents.ts";
import { fromUuid } from "../documents/uuid.ts";
import { h, icon } from "../dom.ts";
import { game } from "../game.ts";
import { t } from "../i18n.ts";
import { notifications } from "../notifications.ts";
import { send } from "../socket.ts";
import { Viewer } from "./viewers.ts";

/** Shows one page at a time, beside the list of pages. */
export class JournalEntrySheet extends Viewer {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-sheet"], position: { width: 800, height: 700 } };

  #pageId: unknown;

  /** The page that a GM has shown to this user, who may read that much until they close it. */
  #shownId: string | undefined;

  static async show(uuid: string): Promise<void> {
    const page = await fromUuid(uuid);
    const sheet = page?.parent?.sheet;
    if (!page || !(sheet instanceof JournalEntrySheet)) return;
    sheet.#shownId = page.id;
    await sheet.render({ force: true, pageId: page.id });
  }

  override get isVisible(): boolean {
    return super.isVisible || this.#shownId !== undefined;
  }

  get #pages(): JournalEntryPage[] {
    const { pages, visible } = this.document as JournalEntry;
    return pages.filter(({ id }) => visible || id === this.#shownId).sort((a, b) => a.sort - b.sort);
  }

  get #page(): JournalEntryPage | undefined {
    return this.#pages.find(({ id }) => id === this.#pageId) ?? this.#pages[0];
  }

  protected override get subject(): Document {
    return this.#page ?? this.document;
  }

  goToPage(pageId: string): Promise<this> {
    return this.render({ pageId });
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    this.#pageId = options.pageId ?? this.#pageId;
  }

  protected override _onClose(options: Data): void {
    super._onClose(options);
    this.#shownId = undefined;
  }

  #showPlayers(): void {
    if (!this.#page) return;
    send({ kind: "show", uuid: this.#page.uuid });
    notifications.info(t("Shown", { name: escapeHTML(this.#page.name) }));
  }

  protected markup(): string {
    const { name = "", text, src, image } = this.#page ?? {};
    const figure = src && h("figure", {}, h("img", { src, alt: name }), h("figcaption", {}, image?.caption));
    return `<article class="journal-page-content" tabindex="0"><h2>${escapeHTML(name)}</h2>${figure ? figure.outerHTML : (text?.content ?? "")}</article>`;
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    const hadFocus = content.matches(":focus-within");
    super._replaceHTML(html, content);
    const buttons = this.#pages.map(({ id, name }) =>
      h(
        "button",
        { type: "button", "aria-current": id === this.#page?.id && "page", click: () => this.goToPage(id) },
        name,
      ),
    );
    const show = { type: "button", click: () => this.#showPlayers() };
    const nav = h("nav", { "aria-label": t("Pages", { name: this.title }) }, ...buttons);
    content.prepend(
      h("div", { class: "journal-sidebar" }, nav, game.user.isGM && h("button", show, icon("eye"), t("ShowPlayers"))),
    );
    if (hadFocus) buttons.find(({ ariaCurrent }) => ariaCurrent)?.focus();
  }
}
