import { cleanHTML, h, iconButton, parseHTML } from "../dom.ts";
import { t } from "../i18n.ts";

/** Stands in for the rich editor with a text area that holds the HTML. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  #saved = "";
  #shown: HTMLElement | undefined;

  /** While the editor is open, this includes what has not been saved. */
  get value(): string {
    return this.querySelector("textarea")?.value ?? this.#saved;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (this.#shown) return;
    this.#saved = this.getAttribute("value") ?? "";
    this.#shown = h("div", { class: "editor-content" }, ...this.childNodes);
    this.classList.add("editor", "prosemirror");
    this.#draw(!this.hasAttribute("toggled"));
  }

  /** An editor that leaves the page shuts. Its form is out of reach by then, so nothing is submitted. */
  disconnectedCallback(): void {
    this.#saved = this.value;
    if (this.hasAttribute("toggled")) this.#draw(false);
  }

  formDisabledCallback(): void {
    if (this.#shown) this.#draw(!this.hasAttribute("toggled"));
  }

  #draw(editing: boolean): void {
    const { disabled } = this;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    if (!editing) {
      const edit = () => {
        this.#draw(true);
        this.querySelector("textarea")?.focus();
      };
      return this.replaceChildren(
        this.#shown ?? "",
        iconButton("pen-to-square", t("EditText"), edit, { class: "icon toggle", disabled }),
      );
    }
    const change = (event: Event) => event.stopPropagation();
    const area = h("textarea", { "aria-label": t("HtmlSource"), rows: 5, change, disabled }, this.value);
    const save = () => {
      if (area.value !== this.#saved) this.#shown?.replaceChildren(parseHTML(cleanHTML(area.value)));
      this.#saved = area.value;
      this.#draw(!this.hasAttribute("toggled"));
      this.dispatchEvent(new Event("change", { bubbles: true }));
    };
    this.replaceChildren(area, h("button", { type: "button", click: save, disabled }, t("SaveText")));
  }
}
