import type { LedgerModel } from "../models/ledger-model.ts";
import type { ActorState, ConsequenceTypes } from "../rules/consequence.ts";
import { currentFormat } from "../rules/format.ts";
import { type Edit, itemRef, type Receipt, recording, reverse, setAsideBy } from "../rules/ledger.ts";
import type { Step } from "../rules/settle.ts";
import { Refusal } from "../rules/text.ts";
import { updateFor } from "../versions.ts";
import { floatChanges, type FloatingNumber } from "./floating-text.ts";
import { formatOf } from "./formats.ts";
import { enqueue } from "./queue.ts";
import { SystemActor } from "./system-actor.ts";
import { isResponsibleFor } from "./users.ts";

/** How often effects are checked against data that other clients may be changing, or a failed write is tried. */
const SYNC_ROUNDS = 6;

/** An actor that cards can change. `rules/ledger.ts` explains what is written, and why. */
export abstract class LedgerActor<SubType extends Actor.SubType = Actor.SubType> extends SystemActor<SubType> {
  /** Its game's key in `CONFIG.DFS.games`. */
  abstract get gameId(): string;

  abstract get actorState(): ActorState;

  /** `actorState` under its released name. */
  get situation(): { offer: ActorState["choices"] } {
    const { actorState } = this;
    return { offer: (consequence, key) => actorState.choices(consequence, key) };
  }

  /** The types of consequence that can change this actor. */
  protected get consequenceTypes(): ConsequenceTypes<never> {
    const { consequenceTypes, games } = CONFIG.DFS;
    const characters = games[this.gameId]?.actorTypes ?? [];
    const all = Object.entries(consequenceTypes[this.gameId] ?? {});
    return Object.fromEntries(all.filter(([, { actorTypes = characters }]) => actorTypes.includes(this.type)));
  }

  /** The statuses that follow this actor's data. */
  protected abstract get managedStatuses(): string[];

  protected abstract get floatingNumbers(): FloatingNumber[];

  protected get ledgerModel(): LedgerModel<foundry.data.fields.DataSchema> {
    return this.system as unknown as LedgerModel<foundry.data.fields.DataSchema>;
  }

  /** The managed statuses that this actor should have now. */
  get dueStatuses(): string[] {
    return Object.values(this.ledgerModel.activeRecords<string>("marks"));
  }

  /** Writes paths below `system` in one update. */
  async edit(...edits: Edit[]): Promise<void> {
    await this.save(edits);
  }

  override async update(
    data: Actor.UpdateData | undefined,
    operation?: Actor.Database.UpdateOperation,
  ): Promise<this | undefined> {
    const updated = await super.update(data, operation);
    if (!updated) return updated;
    for (const actor of [this, ...this.unlinkedTokens.map((token) => token.actor)]) {
      if (actor instanceof LedgerActor && actor.isOwner) await actor.sync();
    }
    return updated;
  }

  /** The data may change while the effects are written, so this checks again afterward. */
  override sync(): Promise<void> {
    return enqueue(`${this.uuid} effects`, async () => {
      if (formatOf(this) !== currentFormat()) return;
      for (let round = 1; round <= SYNC_ROUNDS; round++) {
        try {
          if (!(await this.syncStatuses()) && !(await this.mirror())) return;
        } catch (error) {
          if (round === SYNC_ROUNDS) throw error;
        }
      }
    });
  }

  /** Toggling a managed status by hand changes the data too, or the next update would toggle it back. */
  override async toggleStatusEffect(
    statusId: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    if (!this.managedStatuses.includes(statusId)) return super.toggleStatusEffect(statusId, options);
    const active = options.active ?? !this.statuses.has(statusId);
    await this.edit(active ? this.addStatus(statusId) : this.removeStatus(statusId));
    await this.sync();
    return active;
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

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions & { rebase?: boolean; floatingNumbers?: Record<string, number[]> },
    user: User.Implementation,
  ): Promise<boolean | void> {
    // Import Data may bring another type, but an actor's class is picked only when it is constructed.
    if (changes.type && changes.type !== this.type) {
      ui.notifications.warn("DFS.Error.otherType", {
        format: { name: this.name, type: game.i18n.localize(`TYPES.Actor.${changes.type}`) },
      });
      return false;
    }
    if (options.rebase !== false) this.ledgerModel.rebase(changes);
    // An update's options reach every client, and are shared by all the actors of a batch.
    if (changes.system)
      options.floatingNumbers = {
        ...options.floatingNumbers,
        [this.id ?? ""]: this.floatingNumbers.map(({ value }) => value),
      };
    return super._preUpdate(changes, options, user);
  }

  protected override _onUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation & { floatingNumbers?: Record<string, number[]> },
    userId: string,
  ): void {
    super._onUpdate(changes, options, userId);
    const before = options.floatingNumbers?.[this.id ?? ""];
    if (before && this.tokens.length > 0) floatChanges(this.tokens, before, this.floatingNumbers);
  }

  /** Resolves to whether it wrote. */
  protected async save(edits: Edit[]): Promise<boolean> {
    const changes = updateFor(edits);
    return Object.keys(changes).length > 0 && Boolean(await this.update(changes, { rebase: false } as object));
  }

  /** Resolves to whether a status changed. */
  private async syncStatuses(): Promise<boolean> {
    let changed = false;
    for (const id of this.managedStatuses) {
      const active = this.dueStatuses.includes(id);
      if (active === this.statuses.has(id)) continue;
      await super.toggleStatusEffect(id, { active, overlay: this.isOverlay(id) });
      // Some other effect can hold a status, and a user can disable ours.
      if (active !== this.statuses.has(id)) continue;
      changed = true;
      if (active) await this.statusBegan(id);
    }
    return changed;
  }

  /** Its Items, without those that a card has set aside. */
  get possessions(): Item.Implementation[] {
    return this.cached("possessions", () => {
      const setAside = setAsideBy(this.ledgerModel.storedReceipts);
      return this.items.filter((item) => !setAside.has(itemRef(item.id ?? "")));
    });
  }

  receipt(key: string): Receipt | undefined {
    const receipt = this.ledgerModel.storedReceipts[key];
    return receipt?.actor === this.uuid ? receipt : undefined;
  }

  receiptsFor(cardId: string): [key: string, receipt: Receipt][] {
    return Object.entries(this.ledgerModel.storedReceipts).filter(
      ([key, { card }]) => card === cardId && this.receipt(key),
    );
  }

  /** Whether a card from that time is too old to apply or undo. */
  isTooOld(time: number): boolean {
    return time <= this.ledgerModel.ledger.foldedUntil;
  }

  /** Runs a change of this actor's after this client's earlier ones. Tasks must not queue further tasks. */
  queue<T>(task: () => Promise<T>): Promise<T> {
    return enqueue(this.uuid, () => {
      this.requireOwner();
      return task();
    });
  }

  /**
   * Stores what a card's consequences change. Granted Items come before their receipts and go after them, so a write
   * that is cut off can leave a copy, and never a loss.
   */
  async record(steps: Step[], card: { id: string; time: number }): Promise<void> {
    if (steps.length === 0) return;
    const grants = steps.flatMap(({ option }) => option.change.grants ?? []);
    await this.grant(grants);
    const stamp = { actor: this.uuid, card: card.id, time: card.time };
    const { compaction, edits } = recording(this.ledgerModel.ledger, steps, stamp, (key) => this.mayCompact(key));
    await this.discard(compaction.items);
    const isRecorded = (): boolean => steps.every(({ key }) => this.receipt(key));
    await ensure(this.save([...this.ledgerModel.tidyTallies(compaction.keys), ...edits]), isRecorded);
    // Another client's Undo may have taken them meanwhile.
    if (isRecorded()) await this.grant(grants);
  }

  /** Reverses the consequences with these keys, and nothing else. */
  async unrecord(keys: string[]): Promise<void> {
    const applied = keys.filter((key) => this.receipt(key));
    const ids = applied.flatMap((key) => this.receipt(key)?.granted ?? []);
    const granted = this.items.filter(({ id }) => ids.includes(id ?? ""));
    const { possessions } = this;
    const spent = granted.find((item) => !possessions.includes(item));
    if (spent) throw new Refusal("DFS.Error.spent", { name: spent.name });

    const isReversed = (): boolean => !applied.some((key) => this.receipt(key));
    await ensure(this.save([reverse(this.ledgerModel.ledger, applied)]), isReversed);
    if (isReversed()) await this.discard(ids);
    // Another client may have applied the card again meanwhile.
    if (!isReversed()) await this.grant(granted.map((item) => item.toObject() as { _id: string }));
  }

  /** Whether later cards would be its death without the consequences that have these keys. */
  dependsOn(_keys: string[]): boolean {
    return false;
  }

  /** Whether a receipt must stay reversible, however old it is. */
  protected keepsOpen(_key: string): boolean {
    return false;
  }

  /** Only the responsible user compacts: two compactions at once would each rewrite a tally's base, and lose the other's deltas. */
  private mayCompact(key: string): boolean {
    // A token cannot delete what it inherits, so it compacts only its own receipts.
    return isResponsibleFor(this) && (!this.isToken || this.receipt(key) !== undefined) && !this.keepsOpen(key);
  }

  private async grant(items: { _id: string }[]): Promise<void> {
    const missing = items.filter(({ _id }) => !this.items.has(_id));
    if (missing.length === 0) return;
    const write = this.createEmbeddedDocuments("Item", missing as Item.CreateData[], { keepId: true });
    await ensure(write, () => missing.every(({ _id }) => this.items.has(_id)));
  }

  private async discard(itemIds: string[]): Promise<void> {
    const ids = itemIds.filter((id) => this.items.has(id));
    if (ids.length === 0) return;
    await ensure(this.deleteEmbeddedDocuments("Item", ids), () => !ids.some((id) => this.items.has(id)));
  }
}

/** Unless a write resolves to true, `done` decides: another client may have just made it, or Foundry dropped it. */
async function ensure(write: Promise<unknown>, done: () => boolean): Promise<void> {
  try {
    if ((await write) === true) return;
  } catch (error) {
    if (!done()) throw error;
  }
  if (!done()) throw new Refusal("DFS.Error.notSaved");
}

export function actorAt(uuid: string): LedgerActor | undefined {
  try {
    const actor = foundry.utils.fromUuidSync(uuid, { strict: false });
    return actor instanceof LedgerActor ? actor : undefined;
  } catch {
    // Foundry throws for the actor of a token that has since been linked (foundryvtt/foundryvtt#13757).
    return undefined;
  }
}

/** An actor in a pack may only be out of reach. */
export function isDeleted(uuid: string): boolean {
  return !uuid.startsWith("Compendium.") && !actorAt(uuid);
}
