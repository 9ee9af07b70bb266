import { cleanChanges } from "../../common/changes.ts";
import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../../common/constants.ts";
import { asText, type Data, expandObject, getProperty } from "../../common/objects.ts";
import { escapeHTML, mergeObject } from "../../common/utils.ts";
import type { Document } from "../documents/document.ts";
import { h } from "../dom.ts";
import { game } from "../game.ts";
import { i18n, t } from "../i18n.ts";
import { notifications } from "../notifications.ts";
import { ApplicationV2, type Configuration, type RenderOptions } from "./application.ts";
import { ask, field } from "./ask.ts";
import type { FormDataExtended } from "./form-data.ts";

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  const path = target.dataset.edit;
  if (target.localName !== "img" || !path) throw new Error("editImage needs an <img> with data-edit.");
  if (!this.isEditable) return;
  const input = h("input", { type: "text", name: "path", value: asText(getProperty(this.document._source, path)) });
  const answer = await ask(t("EditImage"), t("Save"), field(t("ImagePath"), input));
  if (answer) await this.document.update({ [path]: answer.path });
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: LEVELS.LIMITED,
    editPermission: LEVELS.OWNER,
    actions: { editImage },
    form: {
      async handler(
        this: DocumentSheetV2,
        event: Event,
        form: HTMLFormElement,
        data: FormDataExtended,
        options?: Data,
      ) {
        if (!this.isEditable) return;
        const changes = this._prepareSubmitData(event, form, data, options?.updateData as Data | undefined);
        await this._processSubmitData(event, form, changes);
      },
    },
  };

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return type ? `${i18n.localize(`TYPES.${documentName}.${type}`)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, Number(this.options.viewPermission));
  }

  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(game.user, Number(this.options.editPermission));
  }

  protected override _initializeApplicationOptions(options: Data): Configuration {
    const merged = super._initializeApplicationOptions(options);
    merged.uniqueId = `${this.constructor.name}-${(options.document as Document).uuid.replaceAll(".", "-")}`;
    return merged;
  }

  protected override _canRender(): boolean {
    if (!this.isVisible) notifications.warn(t("NoPermission", { name: escapeHTML(this.document.documentName) }));
    return this.isVisible;
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (options.renderContext) options.window = { title: this.title, ...options.window };
  }

  protected override async _prepareContext(_options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return { document, source: document._source, fields: document.schema.fields, editable, user: game.user, rootId };
  }

  protected override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  protected override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  protected override _onClose(_options: Data): void {
    delete this.document.apps[this.id];
  }

  protected _toggleDisabled(disabled: boolean): void {
    for (const control of Array.from(this.form?.elements ?? [])) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  protected _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  protected _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, more?: Data): Data {
    const changes = mergeObject(this._processFormData(event, form, formData), more);
    return cleanChanges(this.document, changes);
  }

  protected async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }
}
