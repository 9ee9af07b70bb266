import { replacedBy } from "../documents/catalog.ts";
import { translate } from "../language.ts";
import type { EffectKeys } from "../models/affected-model.ts";
import { isNewer } from "../models/formats.ts";
import { clickActions } from "../reporting.ts";
import { NAME_LIMIT } from "../rules/input.ts";
import { acceptDroppedEffects, EFFECT_ACTIONS, effectsContext } from "./effect-list.ts";
import { type FieldContext, fieldContext } from "./fields.ts";
import { type Control, type FormGroup, groupsOn } from "./source-fields.ts";
import { SystemApplication } from "./system-application.ts";
import { type EditorContext, enrich, type Identity } from "./templates.ts";

type BaseContext = foundry.applications.sheets.ItemSheetV2.RenderContext;

interface ItemSheetContext extends BaseContext, Identity {
  tags?: string[];
  description?: EditorContext;
  activeEffects?: ReturnType<typeof effectsContext>;
  unshared?: boolean;
  /** The name of the Item whose place this one takes. */
  replaces?: string | undefined;
  advanced?: { open: boolean; fields: ControlContext[] } | false;
}

const { OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

export type ControlContext = FormGroup | FieldContext;

/** The base of every Item sheet. It gives the context of `core/item-head.hbs`; a limited viewer gets no details. */
export abstract class SystemItemSheet extends SystemApplication(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["dfs-item"],
    position: { width: 480, height: "auto" },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      ...EFFECT_ACTIONS,
      ...clickActions<SystemItemSheet>({
        post: ({ item }) => item.post(),
        share: ({ item }) => item.update({ ownership: { default: OBSERVER } }),
        keepBoth: ({ item }) => item.update({ system: { identifier: "" } }),
      }),
    },
  };

  /** Those of the characters who can have this Item. */
  abstract readonly effectKeys: EffectKeys;

  override get isEditable(): boolean {
    return super.isEditable && !isNewer(this.item) && !this.item.actor?.isLocked;
  }

  /** The rest of the context, for those who may see it. */
  protected abstract details(): object | Promise<object>;

  /** Whether lists and builders offer this Item, by its identifier, to those who can see it. */
  protected get isListed(): boolean {
    return !this.item.actor;
  }

  /** Whether it is listed, but not for every player. */
  protected get isUnshared(): boolean {
    const { item } = this;
    return !item.actor && !item.pack && game.user.isGM && !item.ownership.default;
  }

  /** Contexts for `core/field.hbs`. Someone who cannot edit the Item reads its tags instead. */
  protected controls(controls: Control[]): ControlContext[] {
    return this.isEditable ? controls.map((one) => ("field" in one ? one : fieldContext(one, this.id))) : [];
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    acceptDroppedEffects(this);
  }

  /** `formGroup` neither ties a hint to its input nor limits a text's length. */
  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    for (const input of this.element.querySelectorAll(".dfs-field > .form-fields > *")) {
      const hint = input.closest(".dfs-field")?.querySelector(".hint");
      if (hint) input.setAttribute("aria-describedby", (hint.id = `${input.id}-hint`));
      if (input.matches("[type=text]")) input.setAttribute("maxlength", String(NAME_LIMIT));
    }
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

    const { description: value, identifier } = item._source.system as { description: string; identifier: string };
    const listed = editable && this.isListed;
    const open = Boolean(this.form?.querySelector(".dfs-advanced[open]"));
    return {
      ...identity,
      tags: item.tags.map(translate),
      description: { name: "system.description", value, html: await enrich(value, item), uuid: item.uuid, editable },
      activeEffects: effectsContext(this),
      unshared: this.isUnshared,
      replaces: listed && identifier ? (await replacedBy(item))?.name : undefined,
      advanced: listed && { open, fields: [groupsOn(item)("identifier")] },
      ...(await this.details()),
    };
  }
}
