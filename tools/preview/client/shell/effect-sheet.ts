import { ACTIVE_EFFECT_DURATION_UNITS, ACTIVE_EFFECT_MODES } from "../../common/constants.ts";
import { asText, type Data, getProperty } from "../../common/objects.ts";
import { address } from "../address.ts";
import { field, select } from "../applications/ask.ts";
import { DocumentSheetV2 } from "../applications/document-sheet.ts";
import { h, iconButton } from "../dom.ts";
import { t } from "../i18n.ts";

const IS_V13 = address.core === 13;
const CHANGES = IS_V13 ? "changes" : "system.changes";
const TYPES = Object.keys(ACTIVE_EFFECT_MODES).map((mode) => mode.toLowerCase());

/** A plain form in place of Foundry's effect window. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    position: { width: 560 },
    form: { closeOnSubmit: true },
  };

  override get title(): string {
    return t("Effect.Title", { name: this.document.name });
  }

  protected override async _renderHTML(): Promise<HTMLElement[]> {
    const row = (key: string, name: string, type: string) => field(t(`Effect.${key}`), this.#input(name, type));
    const count = this.#changes.length;
    const duration = IS_V13
      ? ["seconds", "rounds"].map((units) => row(units, `duration.${units}`, "number"))
      : [
          row("Duration", "duration.value", "number"),
          field(t("Effect.Units"), this.#select("duration.units", ACTIVE_EFFECT_DURATION_UNITS)),
        ];
    return [
      field(t("Name"), this.#input("name", "text")),
      row("Disabled", "disabled", "checkbox"),
      ...(this.document.parent?.documentName === "Item" ? [row("Transfer", "transfer", "checkbox")] : []),
      ...duration,
      ...this.#changes.map((_change, index) => this.#drawChange(index)),
      h(
        "footer",
        { class: "form-footer" },
        h("button", { type: "button", click: () => this.#splice(count, 0, { key: "", value: "" }) }, t("Effect.Add")),
        h("button", { type: "submit" }, t("SaveChanges")),
      ),
    ];
  }

  protected override _replaceHTML(rows: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...rows);
  }

  get #changes(): Data[] {
    return getProperty(this.document.toObject(), CHANGES) as Data[];
  }

  #input(name: string, type: string): HTMLElement {
    const value = getProperty(this.document._source, name);
    return h("input", {
      name,
      type,
      ...(type === "checkbox" ? { checked: value === true } : { value: asText(value ?? "") }),
    });
  }

  #select(name: string, choices: string[], numbered = false): HTMLElement {
    const options = choices.map((choice, index): [string, string] => [numbered ? String(index) : choice, choice]);
    return select(options, asText(getProperty(this.document._source, name)), { name });
  }

  #drawChange(index: number): HTMLElement {
    const path = `${CHANGES}.${index}`;
    const number = index + 1;
    const controls = {
      Key: this.#input(`${path}.key`, "text"),
      Type: IS_V13 ? this.#select(`${path}.mode`, TYPES, true) : this.#select(`${path}.type`, [...TYPES, "subtract"]),
      Value: this.#input(`${path}.value`, "text"),
    };
    for (const [key, control] of Object.entries(controls)) control.ariaLabel = t(`Effect.${key}`, { number });
    const kept = ["priority", ...(IS_V13 ? [] : ["phase"])].map((key) => this.#input(`${path}.${key}`, "hidden"));
    const remove = iconButton("trash", t("Effect.Remove", { number }), () => this.#splice(index, 1));
    return h("div", { class: "effect-change" }, ...Object.values(controls), ...kept, remove);
  }

  /** Saves what is typed first, since the form is drawn again. */
  async #splice(index: number, removed: number, ...added: Data[]): Promise<void> {
    await this.submit();
    await this.document.update({ [CHANGES]: this.#changes.toSpliced(index, removed, ...added) });
  }
}
