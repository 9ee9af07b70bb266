import { isPlaceholder } from "../rules/input.ts";
import { type Text, text } from "../rules/text.ts";

/** How much of one of its actor's counters has been taken off an Item's number. */
export interface Tally {
  counter: string;
  count: number;
}

/** A number on an Item that cards change. `documents/item-counts.ts` explains how. */
export interface ItemCount {
  /** What is counted, such as "uses". */
  name: string;
  /** The paths below `system` of the number, and of its `tallyField`. */
  path: string;
  tally: string;
  max: number;
}

export abstract class ItemModel<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  /** The icon of a new Item of this type. */
  static icon = "";

  declare identifier: string;

  declare description: string;

  declare house: boolean;

  /** Short facts for the Item's sheet and card. */
  get tags(): Text[] {
    return [text(`TYPES.Item.${this.parent.type}`), ...this.facts, ...(this.house ? [text("DFS.house")] : [])];
  }

  get counts(): ItemCount[] {
    return [];
  }

  protected get facts(): Text[] {
    return [];
  }

  /** Whether other documents store this Item's identifier. */
  protected get isReferredTo(): boolean {
    return false;
  }

  /** An Item without an identifier goes by its name, so one that others refer to keeps the old name as its identifier. */
  protected override async _preUpdate(changes: object, options: never, user: never): Promise<boolean | void> {
    const { name, type, identifier, actor } = this.parent;
    const { name: newName = name, system } = changes as { name?: string; system?: { identifier?: string } };
    const goesByName = !this.identifier && !system?.identifier && this.isReferredTo && !actor;
    if (goesByName && newName !== name && !isPlaceholder(name, game.i18n.localize(`TYPES.Item.${type}`)))
      foundry.utils.setProperty(changes, "system.identifier", identifier);
    return super._preUpdate(changes, options, user);
  }
}
