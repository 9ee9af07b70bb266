import { GoodsModel } from "../models/goods-model.ts";
import { ItemModel } from "../models/item-model.ts";
import { text, type Text } from "../rules/text.ts";
import { startTallies } from "./item-counts.ts";
import { isLedgerActor, type LedgerActor } from "./ledger-actor.ts";
import { type CreateDialogArguments, offering } from "./offered-types.ts";
import { postMessage } from "./posting.ts";
import { cancel, mayUpdate, mayWrite } from "./read-only.ts";
import { optionsOfWrite } from "./write-options.ts";

/** Items that an actor's own code adds carry this option, and the actor then grants nothing more for them. */
export interface ArrivalOptions {
  benefits?: boolean;
}

/** The actor whose Items this user has written, unless the system did that to follow the actor's data. */
function holderOf(
  [first]: Item.Implementation[],
  operation: object,
  user: User.Implementation,
): LedgerActor | undefined {
  const { syncing, migrating } = optionsOfWrite(operation);
  const actor: unknown = first?.actor;
  return user.isSelf && !syncing && !migrating && isLedgerActor(actor) ? actor : undefined;
}

function isUnlocked(actor: Actor.Implementation | null | undefined, operation: object): boolean {
  const { syncing, migrating } = optionsOfWrite(operation);
  return !actor?.isLocked || syncing || migrating || cancel(text("DFS.Trade.Why.locked", { name: actor.name }));
}

export class SystemItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override createDialog(...[data, operation, options, ...more]: CreateDialogArguments): Promise<never> {
    return super.createDialog(data, operation, offering(this, options), ...(more as [])) as Promise<never>;
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = (CONFIG.Item.dataModels[data?.type ?? ""] as { icon?: string } | undefined)?.icon;
    return img ? { img } : super.getDefaultArtwork(data);
  }

  /** An Item of a type from a module has none. */
  private get model(): ItemModel<foundry.data.fields.DataSchema> | undefined {
    const system: unknown = this.system;
    return system instanceof ItemModel ? system : undefined;
  }

  /** Its data, if it is something that can be carried. */
  get goods(): GoodsModel<foundry.data.fields.DataSchema> | undefined {
    const system: unknown = this.system;
    return system instanceof GoodsModel ? system : undefined;
  }

  /** The Items that go wherever it goes: the Spells in a book. */
  get contents(): Item.Implementation[] {
    const actor: unknown = this.actor;
    return (isLedgerActor(actor) && this.goods?.contentsAmong(actor.possessions)) || [];
  }

  /** An Item without an identifier of its own goes by its name. It may become a key, where a dot would nest. */
  get identifier(): string {
    return (this.model?.identifier.trim() || this.name)
      .trim()
      .toLowerCase()
      .replaceAll(/[\s.]+/g, "-");
  }

  get tags(): Text[] {
    return this.model?.tags ?? [];
  }

  /** Shows the Item in chat. */
  post(): Promise<ChatMessage.Implementation> {
    const description = this.model?.description ?? "";
    const system = { name: this.name, img: this.img ?? "", tags: this.tags, description };
    return postMessage({ type: "item", system, summary: this.name, actor: this.actor });
  }

  /** Source data for a copy of this Item on an actor. */
  toCopy(): Item.Source {
    return this.pack ? (game.items.fromCompendium(this) as unknown as Item.Source) : this.toObject();
  }

  protected override async _buildEmbedHTML(
    config: never,
    options: object = {},
  ): Promise<HTMLElement | HTMLCollection | null> {
    if (!this.model) return super._buildEmbedHTML(config, options);
    return CONFIG.DFS.drawEmbed(this, this.tags, this.model.description, { config, options });
  }

  protected static override async _preCreateOperation(
    items: Item.Implementation[],
    operation: Item.Database.Create,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreateOperation(items, operation, user)) === false) return false;
    const actor = items[0]?.actor;
    if (actor && !(mayWrite(actor) && isUnlocked(actor, operation))) return false;
    if (optionsOfWrite(operation).returning) return true;
    if (isLedgerActor(actor)) startTallies(actor, items);
    return actor?.itemsArriving(items);
  }

  protected override async _preUpdate(
    changes: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const isImport = optionsOfWrite(options).recursive === false;
    if (!isUnlocked(this.actor, options)) return false;
    return (isImport || mayUpdate(this, changes)) && super._preUpdate(changes, options, user);
  }

  protected static override async _preDeleteOperation(
    items: Item.Stored[],
    operation: Item.Database.Delete,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preDeleteOperation(items, operation, user)) === false) return false;
    const actor = holderOf(items, operation, user);
    if (actor && !(mayWrite(actor) && isUnlocked(actor, operation))) return false;
    await actor?.itemsLeaving(items);
  }

  protected static override async _onCreateOperation(
    items: Item.Stored[],
    operation: Item.Database.Create,
    user: User.Implementation,
  ): Promise<void> {
    await super._onCreateOperation(items, operation, user);
    const actor = holderOf(items, operation, user);
    await actor?.itemsArrived(items, operation);
    await actor?.syncAll();
  }

  protected static override async _onUpdateOperation(
    items: Item.Stored[],
    operation: Item.Database.Update,
    user: User.Implementation,
  ): Promise<void> {
    await super._onUpdateOperation(items, operation, user);
    const actor = holderOf(items, operation, user);
    await actor?.itemsChanged(items);
    await actor?.syncAll();
  }

  protected static override async _onDeleteOperation(
    items: Item.Stored[],
    operation: Item.Database.Delete,
    user: User.Implementation,
  ): Promise<void> {
    await super._onDeleteOperation(items, operation, user);
    const actor = holderOf(items, operation, user);
    await actor?.itemsDeleted(items);
    await actor?.syncAll();
  }
}
