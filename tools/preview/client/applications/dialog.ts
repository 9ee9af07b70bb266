import { address } from "../address.ts";
import type { Data } from "../../common/objects.ts";
import { cleanHTML, h, parseHTML } from "../dom.ts";
import { label } from "../i18n.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface DialogOptions extends Data {
  content?: string | HTMLElement;
  buttons?: Button[];
  ok?: Partial<Button>;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
}

const NARROW = { position: { width: 400 } };

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  static wait({ rejectClose, render, close, ...options }: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2) => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ ...(address.core === 14 && (options.renderOptions as object)), force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "PREVIEW.Yes", callback: () => true, ...yes },
      { action: "no", label: "PREVIEW.No", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...NARROW, ...options, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "PREVIEW.Confirm", default: true, ...ok };
    return this.wait({ ...NARROW, ...options, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...options }: DialogOptions = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement) => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  get #settings(): DialogOptions {
    return this.options;
  }

  protected override async _renderHTML(): Promise<HTMLFormElement> {
    const { content = "", buttons = [] } = this.#settings;
    if (buttons.length === 0) throw new Error("A DialogV2 needs at least one button.");
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const controls = buttons.map((button) => {
      const { action, type = "submit", disabled } = button;
      const click = (event: Event) => this.#submit(button, event);
      const attributes = {
        type,
        class: button.class,
        "data-action": action,
        disabled,
        autofocus: button === preferred,
      };
      const icon = button.icon && h("i", { class: button.icon, "aria-hidden": "true" });
      return h("button", { ...attributes, click }, icon, h("span", {}, label(button.label)));
    });
    // An element is trusted, but only its markup is used: listeners on it are lost.
    const html = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    return h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      h("div", { class: "dialog-content standard-form" }, parseHTML(html)),
      h("footer", { class: "form-footer" }, ...controls),
    );
  }

  protected override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  protected override _insertElement(element: HTMLDialogElement): void {
    super._insertElement(element);
    if (this.options.modal) element.showModal();
    else element.show();
  }

  async #submit(button: Button, event: Event): Promise<void> {
    event.preventDefault();
    const target = event.currentTarget as HTMLButtonElement;
    const result = (await button.callback?.(event, target, this)) ?? button.action;
    await this.#settings.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }
}
