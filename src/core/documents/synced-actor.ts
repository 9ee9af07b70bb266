import { isNewer, isOld } from "../models/formats.ts";
import type { LedgerModel } from "../models/ledger-model.ts";
import { type Data, type Edit, isData, valueAt } from "../rules/edit.ts";
import { currentFormat } from "../rules/format.ts";
import { forgetItems, goneItems } from "../rules/ledger-items.ts";
import { setAsideByHand, splitPath } from "../rules/ledger.ts";
import { text } from "../rules/text.ts";
import { updateFor } from "../versions.ts";
import { syncItems, syncStatuses } from "./actor-sync.ts";
import { floatChanges, type FloatingNumber } from "./floating-text.ts";
import { mirrorCounts } from "./item-counts.ts";
import { migrateActor } from "./migration.ts";
import { enqueue } from "./queue.ts";
import { cancel, mayUpdate } from "./read-only.ts";
import { statusShownBy } from "./statuses.ts";
import { SystemActor } from "./system-actor.ts";
import { mayReadNumbers } from "./users.ts";
import { optionsOfWrite, type WriteOptions, writeOptions } from "./write-options.ts";

/** How often an actor is checked against data that other clients may be changing, or a failed write is tried. */
const SYNC_ROUNDS = 8;

type Effects = ActiveEffect.Implementation[];

/**
 * An actor whose stored numbers, Items, statuses and effects show its data. Whoever writes to it brings them in step,
 * and an ordinary write to any of them changes the data.
 */
export abstract class SyncedActor<SubType extends Actor.SubType = Actor.SubType> extends SystemActor<SubType> {
  /** The statuses that follow this actor's data. */
  protected abstract get managedStatuses(): string[];

  protected abstract get floatingNumbers(): FloatingNumber[];

  get ledgerModel(): LedgerModel<foundry.data.fields.DataSchema> {
    return this.system as unknown as LedgerModel<foundry.data.fields.DataSchema>;
  }

  /** The managed statuses that this actor should have now. */
  get dueStatuses(): string[] {
    return Object.values(this.ledgerModel.activeRecords<string>("marks"));
  }

  /** Its Items, without any that a card has taken away and that are yet to be deleted. */
  get possessions(): Item.Implementation[] {
    return this.cached("possessions", () => {
      const gone = goneItems(this.ledgerModel.ledger.receipts);
      return this.items.filter(({ id }) => !gone.has(id ?? ""));
    });
  }

  /** Whether one of its Items is carried, worn or equipped, so that the Item's effects count. */
  uses(item: Item.Implementation): boolean {
    return !goneItems(this.ledgerModel.ledger.receipts).has(item.id ?? "");
  }

  /** Writes paths below `system` in one update, as a user would by hand. */
  async edit(...edits: Edit[]): Promise<void> {
    const { ledger, holder } = this.ledgerModel;
    const isRecord = (path: string): boolean => this.isToken && splitPath(path)[0] in ledger.records;
    const records = edits.flatMap(({ unset = [] }) => unset.filter(isRecord));
    const changes = updateFor([
      ...edits.map(({ set = {}, unset = [] }) => ({ set, unset: unset.filter((path) => !isRecord(path)) })),
      records.length > 0 ? setAsideByHand(ledger, records, foundry.utils.randomID(), holder) : {},
    ]);
    if (Object.keys(changes).length > 0) await this.update(changes);
  }

  /** Foundry may skip `_onUpdateOperation` for a token's actor. */
  override async update(
    data: Actor.UpdateData | undefined,
    operation?: Actor.Database.UpdateOperation,
  ): Promise<this | undefined> {
    const { syncing } = optionsOfWrite(operation ?? {});
    const updated = await super.update(data, operation);
    if (updated && !syncing && this.isToken) await this.sync();
    return updated;
  }

  /** The data may change while the rest is written, so this checks again afterward. */
  override sync(): Promise<void> {
    return enqueue(`${this.uuid} sync`, async () => {
      if (!this.isOwner || this.pack || isOld(this) || isNewer(this)) return;
      for (let round = 1; round <= SYNC_ROUNDS; round++) {
        try {
          if (!(await this.syncOnce())) return;
        } catch (error) {
          if (round === SYNC_ROUNDS) throw error;
        }
      }
    });
  }

  /** Toggling a managed status changes the data, and the effect follows. */
  override async toggleStatusEffect(
    statusId: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    if (!this.managedStatuses.includes(statusId)) return super.toggleStatusEffect(statusId, options);
    const active = options.active ?? !this.dueStatuses.includes(statusId);
    await this.edit(active ? this.addStatus(statusId) : this.removeStatus(statusId));
    await this.sync();
    return this.dueStatuses.includes(statusId);
  }

  /** Runs on the requesting client after effects here, or on its Items, have been written by hand. */
  async followEffects({ created = [], deleted = [] }: { created?: Effects; deleted?: Effects }): Promise<void> {
    const own = (effects: Effects): Effects => effects.filter(({ parent }) => parent?.documentName === "Actor");
    try {
      await this.edit(
        ...this.statusesOf(own(created)).map((id) => this.addStatus(id)),
        ...this.effectsEnded(own(deleted)),
      );
    } finally {
      // If the data could not follow the effects, they must go back to showing it.
      await this.syncAll();
    }
  }

  /** Runs on the requesting client before Items here are deleted by hand. */
  async itemsLeaving(items: Item.Implementation[]): Promise<void> {
    const edits = forgetItems(
      this.ledgerModel.ledger.receipts,
      this.uuid,
      items.flatMap(({ id }) => id ?? []),
    );
    if (edits.length > 0) await this.write(edits, { syncing: true });
  }

  /** The edits that end what some deleted effects showed. */
  protected effectsEnded(effects: Effects): Edit[] {
    return this.statusesOf(effects).map((id) => this.removeStatus(id));
  }

  /** The edit that begins a managed status. Its key is new, because a card may have set an earlier one aside. */
  protected addStatus(statusId: string): Edit {
    return this.dueStatuses.includes(statusId) ? {} : { set: { [`marks.${foundry.utils.randomID()}`]: statusId } };
  }

  /** The edit that ends a managed status. */
  protected removeStatus(statusId: string): Edit {
    const marks = Object.entries(this.ledgerModel.activeRecords<string>("marks"));
    return { unset: marks.filter(([, id]) => id === statusId).map(([key]) => `marks.${key}`) };
  }

  /** Whether a managed status covers the token, or is a small icon on it. */
  protected isOverlay(_statusId: string): boolean {
    return true;
  }

  /** Makes other documents show this actor's data. Resolves to whether it wrote. */
  protected async mirror(): Promise<boolean> {
    return false;
  }

  /** Runs on the writing client when a managed status begins. */
  protected async statusBegan(_statusId: string): Promise<void> {}

  /**
   * Writes to the ledger, along with the numbers that then show. Resolves to whether it wrote. Without `diff: false`,
   * a token would not store a value that it happens to inherit, and a receipt could arrive in part.
   */
  protected async write(edits: Edit[], options: WriteOptions = {}): Promise<boolean> {
    const sets = [...edits, this.ledgerModel.storingShown(edits)].map(({ set = {} }) => ({ set }));
    const deletions = {
      unset: edits.flatMap(({ unset = [] }) => unset).filter((path) => !sets.some(({ set }) => path in set)),
    };
    const send = async (some: Edit[], more: WriteOptions): Promise<boolean> => {
      const changes = updateFor(some);
      return (
        Object.keys(changes).length > 0 &&
        Boolean(await this.update(changes, writeOptions({ ...more, counted: true, diff: false })))
      );
    };
    if (!this.isToken) return send([...sets, deletions], options);
    // Deleting a key can fail on a token, and a second write could meet a new record, so only old ones are deleted.
    const wrote = await send(sets, options);
    if (edits.some(({ set }) => set?.foldedUntil !== undefined))
      await send([deletions], { syncing: true }).catch(console.warn);
    return wrote;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const edits = this.arrivalEdits();
    if (!edits) return false;
    this.updateSource(foundry.utils.expandObject(updateFor(edits)));
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions & WriteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const edits = options.recursive === false ? this.importEdits(changes) : await this.updateEdits(changes, options);
    if (!edits) return false;
    for (const [path, value] of Object.entries(updateFor(edits))) foundry.utils.setProperty(changes, path, value);
    if (changes.system) {
      options.floatingNumbers = {
        ...options.floatingNumbers,
        [this.id ?? ""]: this.floatingNumbers.map(({ value }) => value),
      };
    }
    return super._preUpdate(changes, options, user);
  }

  protected override _onUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation & WriteOptions,
    userId: string,
  ): void {
    super._onUpdate(changes, options, userId);
    const before = options.floatingNumbers?.[this.id ?? ""];
    const isShown =
      game.messages.get(options.card ?? "")?.isContentVisible !== false && (!options.secret || mayReadNumbers(this));
    if (before && isShown && this.tokens.length > 0) floatChanges(this.tokens, before, this.floatingNumbers);
  }

  private statusesOf(effects: Effects): string[] {
    return effects.map(statusShownBy).filter((id) => this.managedStatuses.includes(id));
  }

  /** These three give what a write must add, or false if it is refused. */
  private arrivalEdits(): Edit[] | false {
    const model = this.ledgerModel;
    const fault = model.faultIn(model.data);
    if (fault) return cancel(fault);
    if (isOld(this) || isNewer(this)) return [];
    const statuses = this.statusesOf(this.effects.contents).map((id) => this.addStatus(id));
    return [...statuses, ...model.followArrival(), { set: { tokenFormat: null } }];
  }

  private importEdits(changes: Actor.UpdateData): Edit[] | false {
    // Import Data may bring another type, but an actor's class is picked only when it is constructed.
    if (changes.type && changes.type !== this.type) {
      return cancel(text("DFS.Error.otherType", { name: this.name, type: text(`TYPES.Actor.${changes.type}`) }));
    }
    if (!changes.system) return [];
    const data = { name: this.name, type: this.type, ...structuredClone(changes) };
    const edits = (new Actor.implementation(data as Actor.CreateData) as SyncedActor).arrivalEdits();
    return edits && [...edits, ...this.formatStamp];
  }

  private async updateEdits(changes: Actor.UpdateData, options: WriteOptions): Promise<Edit[] | false> {
    if (!mayUpdate(this, changes)) return false;
    const system: unknown = changes.system;
    if (!isData(system) || options.migrating) return [];
    if (options.counted) return this.formatStamp;
    // Data that a migration fails on can only be mended by hand.
    await migrateActor(this).catch(console.error);
    if (isOld(this)) return [];
    const model = this.ledgerModel;
    const fault = model.faultIn(touchedRecords(model.data, system));
    return fault ? cancel(fault) : [...model.followUpdate(system), ...this.formatStamp];
  }

  private get formatStamp(): Edit[] {
    return this.isToken ? [{ set: { tokenFormat: currentFormat() } }] : [];
  }

  /** Resolves to whether it wrote. */
  private async syncOnce(): Promise<boolean> {
    // A token leaves what it inherits to its base actor.
    const { ledger, holder } = this.ledgerModel;
    const own = Object.entries(ledger.receipts).filter(([key]) => !holder.inherited?.receipts[key]);
    if ((await syncItems(this, Object.fromEntries(own))) || (await this.write([], { syncing: true }))) return true;

    const { managedStatuses: managed, dueStatuses: due } = this;
    const began = await syncStatuses(this, { managed, due, isOverlay: (id) => this.isOverlay(id) });
    for (const id of began ?? []) await this.statusBegan(id);
    return began !== undefined || (await mirrorCounts(this)) || this.mirror();
  }
}

/** The keyed records that an update writes to, as they would then be. */
function touchedRecords(stored: Data, changes: Data): Data {
  const merged = (collection: string, records: Data): Data =>
    Object.fromEntries(
      Object.entries(records)
        .filter(([, record]) => record?.constructor === Object)
        .map(([key, record]) => [key, { ...(valueAt(stored, `${collection}.${key}`) as Data), ...(record as Data) }]),
    );
  return Object.fromEntries(
    Object.entries(changes).map(([name, records]) => [name, isData(records) ? merged(name, records) : {}]),
  );
}
