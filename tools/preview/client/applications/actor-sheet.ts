import { unavailable } from "../../common/generation.ts";
import type { Data } from "../../common/objects.ts";
import { configOf } from "../config.ts";
import type { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { worldCollection } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { RenderOptions } from "./application.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { bindSheet } from "./drag-drop.ts";
import { copyEffect } from "./item-sheet.ts";
import { TextEditor } from "./text-editor.ts";

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): Document | null {
    return this.actor.token;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    bindSheet(this);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    if (data.type !== "ActiveEffect" && data.type !== "Item" && data.type !== "Actor") return;
    await this._onDropDocument(event, await configOf(data.type).documentClass.fromDropData(data));
  }

  protected _onDropDocument(event: DragEvent, document: Document): Promise<unknown> {
    if (document.documentName === "ActiveEffect") return this._onDropActiveEffect(event, document);
    return document.documentName === "Item" ? this._onDropItem(event, document) : this._onDropActor(event, document);
  }

  protected _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    return copyEffect(effect, this.actor);
  }

  protected async _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return null;
  }

  protected async _onDropItem(_event: DragEvent, item: Document): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) throw unavailable("Sorting an actor's items by dragging");
    const data = item.pack
      ? worldCollection("Item").fromCompendium(item, { clearFolder: true, keepId: true })
      : item.toObject();
    const keepId = !this.actor.items.has(item.id);
    return (await this.actor.createEmbeddedDocuments("Item", [data], { keepId }))[0] ?? null;
  }
}
