import { translate } from "../language.ts";
import { clickActions } from "../reporting.ts";
import type { Field } from "../rules/field.ts";
import { fieldContext } from "./fields.ts";
import { SystemApplication } from "./system-application.ts";
import { type EditorContext, enrich, type Identity } from "./templates.ts";

type BaseContext = foundry.applications.sheets.ItemSheetV2.RenderContext;

interface ItemSheetContext extends BaseContext, Identity {
  tags?: string[];
  description?: EditorContext;
}

/** The base of every Item sheet. It gives the context of `core/item-head.hbs`; a limited viewer gets no details. */
export abstract class SystemItemSheet extends SystemApplication(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["dfs-item"],
    position: { width: 480, height: "auto" },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: clickActions<SystemItemSheet>({ post: ({ item }) => item.post() }),
  };

  /** The rest of the context, for those who may see it. */
  protected abstract details(): object | Promise<object>;

  /** Contexts for `core/field.hbs`. Someone who cannot edit the Item reads its tags instead. */
  protected controls(fields: Field[]): object[] {
    return this.isEditable ? fields.map((field) => fieldContext(field, this.id)) : [];
  }

  protected override async _prepareContext(options: never): Promise<ItemSheetContext> {
    const { item, id, isEditable: editable } = this;
    const identity = {
      ...(await super._prepareContext(options)),
      id,
      name: item._source.name,
      img: item._source.img,
      editable,
    };
    if (item.limited) return { ...identity, limited: true };

    const { description: value } = item._source.system as { description: string };
    return {
      ...identity,
      tags: item.tags.map(translate),
      description: { name: "system.description", value, html: await enrich(value, item), uuid: item.uuid, editable },
      ...(await this.details()),
    };
  }
}
