import type { FloatingNumber } from "../../core/documents/floating-text.ts";
import { LedgerActor, type TransferOptions } from "../../core/documents/ledger-actor.ts";
import { withArguments } from "../../core/documents/perform.ts";
import { cancel } from "../../core/documents/read-only.ts";
import { optionsOfWrite } from "../../core/documents/write-options.ts";
import { postNote } from "../../core/documents/summaries.ts";
import { reporting } from "../../core/reporting.ts";
import { type ActorState, actorStateOf } from "../../core/rules/consequence.ts";
import { valueAt } from "../../core/rules/edit.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { gameOfItem, GAMES, isPlayed } from "../games.ts";

type Card = Promise<ChatMessage.Implementation>;

const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** There is no socket, so players can take from a container only if they own it. */
const accessFor = (isOpen: unknown) => (isOpen ? OWNER : NONE);

/** House: a chest, mule, corpse, stash or shop, for either game. `docs/api.md` describes its public members. */
export class Container extends LedgerActor<"container"> {
  static override icon = "systems/dark-fantasy-sorcery/icons/locked-chest.svg";

  static override tokenDefaults = {
    actorLink: true,
    disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
    lockRotation: true,
    "sight.enabled": false,
  };

  /** It serves both games. This one gives it its look, and names its money. */
  override get gameId(): string {
    const played = GAMES.filter(isPlayed);
    const found =
      GAMES.find(({ id }) => id === this.system.game) ??
      this.possessions.map(gameOfItem).find(Boolean) ??
      played.find(({ hero }) => game.actors.some(({ type }) => type === hero));
    return (found ?? played[0] ?? GAMES[0]).id;
  }

  protected override get gameState(): ActorState {
    return actorStateOf({}, {}, (state) => state);
  }

  protected override get managedStatuses(): string[] {
    return [];
  }

  protected override get floatingNumbers(): FloatingNumber[] {
    return [];
  }

  /** Players own it only so that cards can change it. */
  override get isLocked(): boolean {
    return !game.user.isGM;
  }

  get isReachable(): boolean {
    return game.user.isGM || (this.system.open && this.isOwner);
  }

  override requireOwner(): void {
    if (!game.user.isGM && !this.system.open) throw new Refusal("DFS.Trade.Why.closed", { name: this.cardName });
    super.requireOwner();
  }

  /** Nobody wears or lights what lies in it. */
  override uses(): boolean {
    return false;
  }

  /** In a shop, the receiver pays the Item's price. */
  take(item: Item.Implementation, receiver: Actor.Implementation, options: TransferOptions = {}): Card {
    return super.give(item, receiver, options);
  }

  /** This costs the receiver nothing, so only a GM may do it in a shop. */
  override give(item: Item.Implementation, receiver: Actor.Implementation, options: TransferOptions = {}): Card {
    return super.give(item, receiver, withArguments(options, { free: true }));
  }

  protected override async _preCreate(...args: Parameters<LedgerActor["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    this.updateSource({ ownership: { default: accessFor(this.system.open) } });
  }

  protected override async _preUpdate(...args: Parameters<LedgerActor["_preUpdate"]>): Promise<boolean | void> {
    const [changes, options] = args;
    if (this.isLocked && changes.system && !optionsOfWrite(options).counted)
      return cancel(text("DFS.Trade.Why.locked", { name: this.name }));
    const open = valueAt(changes, "system.open");
    if (open !== undefined && !this.isToken) foundry.utils.setProperty(changes, "ownership.default", accessFor(open));
    return super._preUpdate(...args);
  }

  protected override _onCreate(...args: Parameters<LedgerActor["_onCreate"]>): void {
    super._onCreate(...args);
    if (args[2] === game.userId) this.announce();
  }

  protected override _onUpdate(...args: Parameters<LedgerActor["_onUpdate"]>): void {
    const [changes, , userId] = args;
    if (!this.isReachable) this.closeWindows();
    super._onUpdate(...args);
    if (userId === game.userId && valueAt(changes, "system.open")) this.announce();
  }

  /** Foundry would try to redraw them, and warn that the user may not. */
  private closeWindows(): void {
    for (const { apps } of [this, ...this.items]) {
      for (const [id, app] of Object.entries(apps)) {
        delete apps[id];
        void app.close();
      }
    }
  }

  /** The link in this line is how players find it without a map. */
  private announce(): void {
    if (!this.system.open || this.pack) return;
    void reporting(() => postNote(text("DFS.Trade.opened", { name: `@UUID[${this.uuid}]` })));
  }
}
