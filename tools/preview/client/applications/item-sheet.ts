import type { Data } from "../../common/objects.ts";
import { address } from "../address.ts";
import { configOf } from "../config.ts";
import type { Document } from "../documents/document.ts";
import type { RenderOptions } from "./application.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { bindSheet } from "./drag-drop.ts";
import { TextEditor } from "./text-editor.ts";

const V14_ONLY = /^_(canDrag|onDrag|onDrop)/;

/** Copies a dropped effect, unless it came from the same document. */
export async function copyEffect(effect: Document, to: Document): Promise<Document | null> {
  if (!to.isOwner || effect.parent === to) return null;
  return (await to.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0] ?? null;
}

/** Only on v14 does it drag and drop, and then only effects. */
export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Document {
    return this.document;
  }

  get actor(): Document | null {
    return this.document.parent;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (address.core === 14) bindSheet(this);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const { effectId = "" } = (event.currentTarget as HTMLElement).dataset;
    const effect = this.item.getEmbeddedDocument("ActiveEffect", effectId);
    if (effect) event.dataTransfer?.setData("text/plain", JSON.stringify(effect.toDragData()));
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (data.type !== "ActiveEffect" && data.type !== "Item" && data.type !== "Actor") return;
    await this._onDropDocument(event, await configOf(data.type).documentClass.fromDropData(data));
  }

  protected async _onDropDocument(event: DragEvent, document: Document): Promise<unknown> {
    return document.documentName === "ActiveEffect" ? this._onDropActiveEffect(event, document) : null;
  }

  protected _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    return copyEffect(effect, this.item);
  }
}

for (const name of address.core === 13 ? Object.getOwnPropertyNames(ItemSheetV2.prototype) : []) {
  if (V14_ONLY.test(name)) Reflect.deleteProperty(ItemSheetV2.prototype, name);
}
