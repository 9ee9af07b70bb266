import { translate } from "../language.ts";
import { CardModel } from "../models/card-model.ts";
import type { Stamp } from "../rules/ledger.ts";
import { clipped } from "../rules/names.ts";
import { atOnce, type Picker, settle, suggestion } from "../rules/settle.ts";
import { Refusal, text, type Text } from "../rules/text.ts";
import { SYSTEM_ID } from "../system.ts";
import { answersTo, indexAnswer } from "./answers.ts";
import { cardHooks } from "./card-hooks.ts";
import { ownedActors, type Row, rowsOf } from "./card-rows.ts";
import { isClaim, withClaim } from "./claims.ts";
import { diceLanded, watchDice } from "./dice.ts";
import { allows, announce } from "./hooks.ts";
import { actorAt, type LedgerActor } from "./ledger-actor.ts";
import { paragraph, SUMMARY_FLAG, summaryOf, wordsIn } from "./summaries.ts";
import { requireReversible, undoable, undoSteps } from "./undo.ts";

/** A chat message, and the applying and undoing of its consequences. Only an actor's owner writes to it. */
export class SystemMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** The actor whose card this is. */
  get roller(): LedgerActor | undefined {
    return this.card && actorAt(this.card.actor);
  }

  get rows(): Row[] {
    const { listed = [], involved = [], gameId = "" } = this.card ?? {};
    return rowsOf({ ...this.stamp, gameId, listed: this.isSuperseded ? [] : listed, involved });
  }

  /** The rows that this user may apply and undo. */
  get ownRows(): Row[] {
    return this.rows.filter((row) => this.mayActOn(row));
  }

  /** Another answer came first, so this one does nothing. */
  get isSuperseded(): boolean {
    return this.question?.card?.accepts(this) === false;
  }

  override get visible(): boolean {
    return !isClaim(this) && super.visible;
  }

  /** The messages that answer this card and count, earliest first. */
  get answers(): ChatMessage.Implementation[] {
    return answersTo(this as ChatMessage.Implementation);
  }

  /** The card that this one answers. */
  get question(): ChatMessage.Implementation | undefined {
    return game.messages.get(this.card?.answers ?? "");
  }

  /** Applying a blind card would betray its outcome, so only a GM may. */
  get isAnswerable(): boolean {
    return this.isContentVisible && (game.user.isGM || !this.blind);
  }

  get card(): CardModel<foundry.data.fields.DataSchema> | undefined {
    const system: unknown = this.system;
    return system instanceof CardModel ? system : undefined;
  }

  /** Its speaker and its summary, by which it can be found in the log. */
  get heading(): Text {
    const what = summaryOf(this) ?? wordsIn(this.content);
    return text("DFS.Card.addressed", { who: this.alias, what: clipped(what) });
  }

  override get alias(): string {
    return translate(super.alias);
  }

  get stamp(): Stamp {
    return { id: this.id ?? "", time: this._stats.createdTime ?? this.timestamp, answers: this.card?.answers };
  }

  /** Someone who may not see a player's roll can still take what it does to their own actor. */
  mayActOn({ actor, receipt, leadsNowhere }: Row): boolean {
    if (leadsNowhere && !receipt) return false;
    if (!actor?.isOwner || (this.card?.isOnHold && !receipt && !game.user.isGM)) return false;
    if (this.card?.concernsUser(actor) === false) return false;
    return this.isContentVisible ? this.isAnswerable : !this.blind && !this.author?.isGM && actor !== this.roller;
  }

  /** A plain note is shown in the reader's language. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const words = this.type === "base" && summaryOf(this);
    if (words) this.content = paragraph(words);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (content) await CONFIG.DFS.drawCard(this, content);
    return html;
  }

  /** What the author's client does right after posting: applies what needs no click to these actors, if they own them. */
  async applyAtOnce(actors: Actor.Implementation[], among?: (row: Row) => boolean): Promise<void> {
    if (this.blind || !game.settings.get(SYSTEM_ID, "applyAtOnce")) return;
    await diceLanded([this, ...this.answers]);
    const outdated = this.outdatedActors;
    await this.exclusively(async () => {
      for (const actor of actors.flatMap(({ uuid }) => actorAt(uuid) ?? [])) {
        if (actor.isOwner && !outdated.includes(actor)) await this.settleOn(actor, atOnce, among);
      }
    });
  }

  /** Applies the first rows whatever the settings say, since they only keep the books. One that kills still waits. */
  async applyFirst(count: number): Promise<void> {
    const among = ({ index }: Row): boolean => index < count && this.isAnswerable;
    for (const actor of ownedActors(this.rows.filter(among))) await this.settleOn(actor, atOnce, among);
  }

  /** Applies some rows, by their keys, in the way that a picker says for each actor. An outdated actor is left alone. */
  async applyRows(keys: string[], pickerFor: (actor: LedgerActor) => Picker): Promise<void> {
    const among = ({ key }: Row): boolean => keys.includes(key);
    for (const actor of ownedActors(this.ownRows.filter(among)))
      if (!this.outdatedActors.includes(actor)) await this.settleOn(actor, pickerFor(actor), among);
  }

  /** Reverses what an amendment has outdated on the user's actors, and applies what now follows for them. */
  async revise(): Promise<void> {
    this.requireStake();
    await this.exclusively(async () => {
      for (const actor of this.outdatedActors) await this.settleOn(actor, suggestion);
    });
  }

  /** `chosen` has options' ids by the index of their row. Any other row takes its suggestion. */
  async applyConsequences(chosen: Record<number, string> = {}): Promise<void> {
    this.requireStake();
    const wanted = new Map(this.rows.map(({ key, index }) => [key, chosen[index]]));
    const pick: Picker = (choices, key) =>
      wanted.get(key) === undefined
        ? suggestion(choices, key)
        : choices.options.find(({ id }) => id === wanted.get(key));
    await this.exclusively(() => this.applyInTurn(pick));
    await cardHooks[this.type]?.afterApply(this as ChatMessage.Implementation);
    const isUnmet = ({ key, state, awaits }: Row): boolean =>
      wanted.get(key) !== undefined && state === "waiting" && !awaits;
    if (this.ownRows.some(isUnmet)) throw new Refusal("DFS.Error.staleOption");
  }

  /** Applies all that this user can. If it moves Items, the caller must hold the claim. */
  async applyInTurn(pick = suggestion): Promise<void> {
    // Another round is needed when a consequence awaited one on a later actor.
    for (let applied = true; applied;) {
      applied = false;
      for (const actor of ownedActors(this.ownRows)) if (await this.settleOn(actor, pick)) applied = true;
    }
  }

  async applyOption(index: number, id: string): Promise<void> {
    this.requireStake();
    const actor = this.rows[index]?.actor;
    if (!actor) throw new Refusal("DFS.Card.missing");
    const pick: Picker = ({ options, custom }) => options.find((option) => option.id === id) ?? custom?.(id);
    await this.exclusively(() => this.settleOn(actor, pick, (row) => row.index === index));
    if (this.rows[index]?.state === "waiting") throw new Refusal("DFS.Error.staleOption");
  }

  /** With `refund`, it also gives back an action that an Undo leaves spent. */
  async undoConsequences({ refund = false } = {}): Promise<void> {
    this.requireStake();
    await this.exclusively(async () => {
      const own = this.ownRows.filter(({ consequence }) => this.card?.mayUndo(consequence));
      const undone = undoable(own, refund || this.card?.undoesWhole);
      if (undone.length === 0 && own.some(({ state }) => state === "folded")) throw new Refusal("DFS.Card.folded");
      requireReversible(this.rows, undone);
      const keys = undone.map(({ key }) => key);
      for (const actor of ownedActors(undone.toReversed())) actor.requireUndoable(keys);
      await cardHooks[this.type]?.beforeUndo(this as ChatMessage.Implementation);
      for (const [actor, own] of undoSteps(undone)) {
        await actor.queue(() => actor.unrecord(own));
        announce("undo", actor, this);
      }
    });
  }

  /** Reverses what its actor's earlier answers to the same card did, if those have been deleted. */
  async replaceDeletedAnswers(): Promise<void> {
    const { roller, stamp } = this;
    const earlier = roller?.receiptsWhere(
      ({ answers, card, time }) => answers === stamp.answers && !game.messages.has(card) && !roller.isTooOld(time),
    );
    if (!roller || !earlier?.length || this.isSuperseded) return;
    const keys = earlier.map(([key]) => key);
    roller.requireUndoable(keys);
    await roller.queue(() => roller.unrecord(keys));
  }

  protected override async _preCreate(...args: Parameters<ChatMessage["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    if (this.card?.worldTime === null) this.updateSource({ system: { worldTime: game.time.worldTime } } as object);
  }

  /** Content that someone has rewritten is shown as they wrote it. */
  protected override async _preUpdate(...args: Parameters<ChatMessage["_preUpdate"]>): Promise<boolean | void> {
    const [changes] = args;
    const isRewritten = (changes.content ?? this._source.content) !== this._source.content;
    if (isRewritten && summaryOf(this)) foundry.utils.setProperty(changes, SUMMARY_FLAG, null);
    return super._preUpdate(...args);
  }

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    indexAnswer(this as ChatMessage.Implementation);
    watchDice(this as ChatMessage.Implementation);
    super._onCreate(...args);
  }

  private get outdatedActors(): LedgerActor[] {
    return ownedActors(this.ownRows.filter(({ state }) => state === "outdated"));
  }

  private requireStake(): void {
    if (this.ownRows.length > 0) return;
    if (!this.isAnswerable) throw new Refusal("DFS.Error.hiddenCard");
    if (!game.user.isGM && !this.roller?.isOwner) throw new Refusal("DFS.Error.notYourCard");
  }

  private exclusively<T>(task: () => Promise<T>): Promise<T> {
    return this.rows.some(({ type }) => type?.movesItems) ? withClaim(task) : task();
  }

  /** Resolves to whether anything was applied. */
  private settleOn(actor: LedgerActor, pick: Picker, among = (_row: Row): boolean => true): Promise<boolean> {
    return actor.queue(async () => {
      const outdated = this.ownRows.filter((row) => row.actor === actor && row.state === "outdated");
      if (outdated.length > 0) await actor.unrecord(outdated.map(({ key }) => key));
      const pending = this.ownRows
        .filter((row) => row.actor === actor && row.state === "waiting" && among(row))
        .map(({ key, consequence, awaits }) => ({ key, consequence, awaits: awaits?.key }));
      const steps = settle(actor.actorState, pending, (choices, key) =>
        choices.forGM && !game.user.isGM ? undefined : pick(choices, key),
      );
      if (steps.length === 0 || !allows("preApply", actor, this, steps)) return false;
      await actor.record(steps, this.stamp);
      announce("apply", actor, this, steps);
      return true;
    });
  }
}
