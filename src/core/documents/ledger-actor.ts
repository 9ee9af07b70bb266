import { obstacleToUndo } from "../rules/balance.ts";
import { recording, type Upkeep } from "../rules/compaction.ts";
import { type ActorState, type ConsequenceTypes, keyBeside } from "../rules/consequence.ts";
import { MONEY } from "../rules/counter.ts";
import { translate } from "../language.ts";
import { type GiftRecord, withTransfers } from "../rules/gifts.ts";
import { type Holdings, moneyIn, wearOf } from "../rules/holdings.ts";
import { quoted } from "../rules/input.ts";
import {
  activeRecords,
  before,
  closedUntil,
  type Ledger,
  type Receipt,
  type Receipts,
  reverse,
  type Stamp,
  without,
} from "../rules/ledger.ts";
import type { Step } from "../rules/settle.ts";
import { counterSuffix } from "../rules/supplies.ts";
import { Refusal, text, type Text } from "../rules/text.ts";
import { withClaim } from "./claims.ts";
import { suppliesOf } from "./item-counts.ts";
import { migrateActor } from "./migration.ts";
import { withArguments } from "./perform.ts";
import { enqueue } from "./queue.ts";
import { requireWritable } from "./read-only.ts";
import { SyncedActor } from "./synced-actor.ts";
import { changedActors } from "./world-actors.ts";

export interface Gift {
  key: string;
  name: string;
  receiver: string;
}

export interface TransferOptions {
  /** How many of a stack. */
  quantity?: number;
}

type Card = Promise<ChatMessage.Implementation>;

/** An actor that cards can change. `rules/ledger.ts` explains what is written, and why. */
export abstract class LedgerActor<SubType extends Actor.SubType = Actor.SubType> extends SyncedActor<SubType> {
  /** Its game's key in `CONFIG.DFS.games`. */
  abstract get gameId(): string;

  /** The actor as its game's own consequences see it. */
  protected abstract get gameState(): ActorState;

  get actorState(): ActorState {
    return withTransfers(this.gameState, () => this.holdings);
  }

  get holdings(): Holdings {
    const { ledgerModel: model, uuid } = this;
    const ids = this.possessions.flatMap(({ id }) => id ?? []);
    const open = this.openGifts.flatMap(({ key }) => this.receipt(key) ?? []);
    const isPledged = (id: string): boolean =>
      open.some(({ deltas }) => deltas.some(({ counter }) => counter.endsWith(counterSuffix(uuid, id))));
    return {
      cash: "money" in model ? Math.max(0, model.count(MONEY)) : undefined,
      ids,
      dropped: [],
      pledged: ids.filter(isPledged),
      reserved: open.flatMap(({ granted }) => granted),
      coins: suppliesOf(this, "coins"),
      stock: suppliesOf(this, "stock"),
      wear: Object.fromEntries(this.possessions.map(({ id, system }) => [id ?? "", wearOf(system)])),
    };
  }

  /** Its loose money, and the coins in the purses that it carries. */
  get money(): number {
    return moneyIn(this.holdings);
  }

  /** Giving to a shop is selling. */
  give(item: Item.Implementation, receiver: Actor.Implementation, options: TransferOptions = {}): Card {
    return this.perform("table.give", withArguments(options, { item, receiver }));
  }

  /** Without a receiver, the money is spent. */
  pay(amount: number, receiver?: Actor.Implementation | null): Card {
    return this.perform("table.pay", { amount, receiver });
  }

  /** By default it splits all of its money, among the party. */
  split(amount?: number, among?: Actor.Implementation[]): Card {
    return this.perform("table.split", { amount, among });
  }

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

  /** The receipts that were written for this very actor, undone ones included. */
  get ownReceipts(): Receipts {
    return this.cached("receipts", () =>
      Object.fromEntries(
        Object.entries(this.ledgerModel.ledger.receipts).filter(([, { actor }]) => actor === this.uuid),
      ),
    );
  }

  /** The receipt of a consequence that is applied. */
  receipt(key: string): Receipt | undefined {
    const receipt = this.ownReceipts[key];
    return receipt?.undone ? undefined : receipt;
  }

  receiptsWhere(test: (receipt: Receipt) => boolean): [key: string, receipt: Receipt][] {
    return Object.entries(this.ownReceipts).filter(([, receipt]) => !receipt.undone && test(receipt));
  }

  /** Whether a card from that time is too old to apply or undo. */
  isTooOld(time: number): boolean {
    return time <= this.cached("closedUntil", () => closedUntil(this.ledgerModel.ledger));
  }

  /** Runs a change of this actor's after this client's earlier ones. Tasks must not queue further tasks. */
  queue<T>(task: () => Promise<T>): Promise<T> {
    return enqueue(this.uuid, async () => {
      this.requireOwner();
      requireWritable(this);
      await migrateActor(this);
      return task();
    });
  }

  /** Stores what a card's consequences change, in one update. Its Items and effects then follow. */
  async record(steps: Step[], card: Stamp): Promise<void> {
    if (steps.length === 0) return;
    const { ledger, holder } = this.ledgerModel;
    const upkeep: Upkeep = {
      keeps: (key) => this.openGifts.some((gift) => gift.key === key) || this.provesGift(key),
      isStale: (collection, key) => this.isStale(collection, key),
    };
    const secret = steps.some(({ option }) => option.publicNote);
    const write = this.write(recording(ledger, steps, card, holder, upkeep), { card: card.id, secret });
    await ensure(write, () => steps.every(({ key }) => this.receipt(key)));
  }

  /** Reverses the consequences with these keys, and nothing else. */
  async unrecord(keys: string[]): Promise<void> {
    this.requireBalance(keys);
    await this.reverse(keys.filter((key) => this.receipt(key)));
  }

  /** Refuses an Undo that would do harm. It never kills, unless the card raised the dead. */
  requireUndoable(keys: string[]): void {
    this.requireCountedItems(keys);
    this.requireBalance(keys);
    const { ledger } = this.ledgerModel;
    const order = Math.min(...keys.flatMap((key) => this.receipt(key)?.order ?? []));
    const kills = !this.isDeadIn(ledger) && this.isDeadIn(without(ledger, (key) => keys.includes(key)));
    if (!kills || this.isDeadIn(before(ledger, order))) return;
    const harm = this.receiptsWhere((later) => later.order > order && later.deltas.some(({ amount }) => amount > 0));
    throw inTheWay(text("DFS.Error.wouldKill", { name: this.tableName }), harm.at(-1)?.[1]);
  }

  /** What has been handed over and not yet taken. It can be taken back, even if its card is gone. */
  get openGifts(): Gift[] {
    const { ledger } = this.ledgerModel;
    return Object.entries(activeRecords<GiftRecord>(ledger, "gifts")).flatMap(([key, { to, name, words }]) => {
      const receipt = this.isToken ? this.receipt(key) : ledger.receipts[key];
      const receiver = actorAt(to);
      // A receiver who is gone may have passed it on. Only a copy of the giver, as in another world, can know better.
      const isOpen = receiver ? !receiver.receipt(keyBeside(key, 1)) : receipt?.actor !== this.uuid;
      return receipt && isOpen
        ? [{ key, name: translate(words ?? name), receiver: translate(receiver?.cardName ?? "") }]
        : [];
    });
  }

  /** Takes back a gift that its receiver has not taken. */
  async takeBack(key: string): Promise<void> {
    const requireOpen = (): void => {
      this.requireOwner();
      if (!this.openGifts.some((gift) => gift.key === key)) throw new Refusal("DARK.Why.noGift", { key: quoted(key) });
    };
    requireOpen();
    await withClaim(() =>
      this.queue(() => {
        requireOpen();
        this.requireUndoable([key]);
        return this.reverse([key]);
      }),
    );
  }

  /** Short facts for its `@Embed`. */
  protected get tags(): Text[] {
    return [];
  }

  /** A reader who may not open the sheet gets only the name and portrait. */
  protected override _buildEmbedHTML(config: never, options: object = {}): Promise<HTMLElement> {
    const isOpen = this.testUserPermission(game.user, "OBSERVER");
    const { notes = "" } = this.system as { notes?: string };
    return CONFIG.DFS.drawEmbed(this, isOpen ? this.tags : [], isOpen ? notes : "", { config, options });
  }

  /** Whether this actor would be dead with some ledger. */
  protected isDeadIn(ledger: Ledger): boolean {
    return Object.values(activeRecords(ledger, "marks")).includes("dead");
  }

  /** Records with the same answer here exclude each other, as two daily traits do. */
  protected rivalry(_collection: string, _record: unknown): string | undefined {
    return undefined;
  }

  /** Whether a record that no receipt can undo has no more use. */
  protected isStale(collection: string, _key: string): boolean {
    return collection === "gifts";
  }

  /** What a card has spent of an Item cannot be given back once a later card has taken that Item away. */
  private requireCountedItems(keys: string[]): void {
    const counters = keys.flatMap((key) => this.receipt(key)?.deltas.map(({ counter }) => counter) ?? []);
    const isCounted = (id: string): boolean => counters.some((name) => name.endsWith(counterSuffix(this.uuid, id)));
    for (const [key, later] of this.receiptsWhere(({ removed }) => removed.length > 0)) {
      const item = !keys.includes(key) && later.removed.find(({ _id }) => isCounted(_id));
      if (item) throw inTheWay(text("DFS.Error.spent", { name: item.name }), later);
    }
  }

  private requireBalance(keys: string[]): void {
    const undone = keys.flatMap((key) => this.receipt(key) ?? []);
    const others = this.receiptsWhere((receipt) => !undone.includes(receipt)).map(([, receipt]) => receipt);
    const obstacle = obstacleToUndo(
      this.holdings,
      undone,
      others.toSorted((a, b) => a.order - b.order),
    );
    if (obstacle) throw inTheWay(obstacle.reason, obstacle.later);
  }

  private async reverse(keys: string[]): Promise<void> {
    const { ledger, holder } = this.ledgerModel;
    const receipts = keys.flatMap((key) => ledger.receipts[key] ?? []);
    if (receipts.length === 0) return;
    const edit = reverse(ledger, keys, holder, (collection, record) => this.rivalry(collection, record));
    const write = this.write([edit], {
      card: receipts[0]?.card,
      secret: receipts.some(({ publicNote }) => publicNote),
    });
    await ensure(write, () => keys.every((key) => this.ledgerModel.ledger.receipts[key]?.undone));
  }

  /** The receipt for taking a gift is the only proof that it was taken, so it stays as long as the giver's does. */
  private provesGift(key: string): boolean {
    const given = keyBeside(key, -1);
    if (key.endsWith("-0")) return false;
    return changedActors(() => true).some(
      (giver) => giver.uuid !== this.uuid && isLedgerActor(giver) && giver.receipt(given)?.wrote.includes("gifts"),
    );
  }
}

/** Names the later card that is in an Undo's way, if this user may see it. */
export function inTheWay(reason: Text, later: Receipt | undefined): Refusal {
  const card = game.messages.get(later?.card ?? "");
  return later && card?.isContentVisible
    ? new Refusal("DFS.Error.inTheWay", { reason, note: later.note, card: card.heading })
    : new Refusal(reason.key, reason.data);
}

/** Unless a write resolves to true, `done` decides: another client may have just made it, or Foundry dropped it. */
async function ensure(write: Promise<boolean>, done: () => boolean): Promise<void> {
  try {
    if (await write) return;
  } catch (error) {
    if (!done()) throw error;
  }
  if (!done()) throw new Refusal("DFS.Error.notSaved");
}

export function isLedgerActor(actor: unknown): actor is LedgerActor {
  return actor instanceof LedgerActor;
}

export function actorAt(uuid: string): LedgerActor | undefined {
  try {
    const actor: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
    return isLedgerActor(actor) ? actor : undefined;
  } catch {
    // Foundry throws for the actor of a token that has since been linked (foundryvtt/foundryvtt#13757).
    return undefined;
  }
}

/** An actor in a pack may only be out of reach. */
export function isDeleted(uuid: string): boolean {
  return !uuid.startsWith("Compendium.") && !actorAt(uuid);
}
