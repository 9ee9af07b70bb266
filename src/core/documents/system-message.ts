import { CardModel } from "../models/card-model.ts";
import { atOnce, type Picker, settle, suggestion } from "../rules/settle.ts";
import { Refusal } from "../rules/text.ts";
import { SYSTEM_ID } from "../system.ts";
import { answersTo, indexAnswer } from "./answers.ts";
import { ownedActors, type Row, rowsOf } from "./card-rows.ts";
import { diceLanded, watchDice } from "./dice.ts";
import { allows, announce } from "./hooks.ts";
import { actorAt, LedgerActor } from "./ledger-actor.ts";

/** A chat message, and the applying and undoing of its consequences. Only an actor's owner writes to it. */
export class SystemMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** The actor whose card this is. */
  get roller(): LedgerActor | undefined {
    return this.card && actorAt(this.card.actor);
  }

  get rows(): Row[] {
    const { listed = [], involved = [] } = this.card ?? {};
    return rowsOf({ ...this.stamp, listed, involved });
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

  get stamp(): { id: string; time: number } {
    return { id: this.id ?? "", time: this._stats.createdTime ?? this.timestamp };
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
    for (const actor of actors.flatMap(({ uuid }) => actorAt(uuid) ?? []))
      if (actor.isOwner && !outdated.includes(actor)) await this.settleOn(actor, atOnce, among);
  }

  /** Applies the first rows whatever the settings say, since they only keep the books. One that kills still waits. */
  async applyFirst(count: number): Promise<void> {
    const among = ({ index }: Row): boolean => index < count && this.isAnswerable;
    for (const actor of ownedActors(this.rows.filter(among))) await this.settleOn(actor, atOnce, among);
  }

  /** Reverses what an amendment has outdated on the user's actors, and applies what now follows for them. */
  async revise(): Promise<void> {
    this.requireStake();
    for (const actor of this.outdatedActors) await this.settleOn(actor, suggestion);
  }

  /** `chosen` has options' ids by the index of their row. Any other row takes its suggestion. */
  async applyConsequences(chosen: Record<number, string> = {}): Promise<void> {
    this.requireStake();
    const wanted = new Map(this.rows.map(({ key, index }) => [key, chosen[index]]));
    const pick: Picker = (choices, key) =>
      choices.options.find(({ id }) => id === wanted.get(key)) ?? suggestion(choices, key);
    // Another round is needed when a consequence awaited one on a later actor.
    for (let applied = true; applied;) {
      applied = false;
      for (const actor of ownedActors(this.rows)) if (await this.settleOn(actor, pick)) applied = true;
    }
  }

  async applyOption(index: number, id: string): Promise<void> {
    this.requireStake();
    const actor = this.rows[index]?.actor;
    if (!actor) throw new Refusal("DFS.Card.missing");
    await this.settleOn(
      actor,
      ({ options, custom }) => options.find((option) => option.id === id) ?? custom?.(id),
      (row) => row.index === index,
    );
    if (this.rows[index]?.state === "waiting") throw new Refusal("DFS.Error.staleOption");
  }

  async undoConsequences(): Promise<void> {
    this.requireStake();
    const { rows } = this;
    const applied = rows.filter(({ receipt }) => receipt);
    // Once the giver's half of a gift has folded, the receiver's Item is the only one.
    const isFinal = applied.some(
      ({ index, consequence }) => consequence.needsPrevious && rows[index - 1]?.state === "folded",
    );
    if (isFinal || (applied.length === 0 && rows.some(({ state }) => state === "folded"))) {
      throw new Refusal("DFS.Card.folded");
    }

    // What another owner has taken on the strength of ours must be given back first.
    const holder = rows.find(
      ({ index, consequence, actor, state }) =>
        consequence.needsPrevious &&
        (state === "folded" || (state === "applied" && !actor?.isOwner)) &&
        applied.some((row) => row.index === index - 1 && row.actor?.isOwner),
    );
    if (holder) throw new Refusal("DFS.Error.heldByOther", { name: holder.consequence.name });

    const keys = rows.map(({ key }) => key);
    const actors = ownedActors(applied.toReversed());
    const doomed = actors.find((actor) => actor.dependsOn(keys));
    if (doomed) throw new Refusal("DFS.Error.wouldKill", { name: doomed.tableName });

    for (const actor of actors) {
      await actor.queue(() => actor.unrecord(keys));
      announce("undo", actor, this);
    }
  }

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    indexAnswer(this as ChatMessage.Implementation);
    watchDice(this as ChatMessage.Implementation);
    super._onCreate(...args);
  }

  private get outdatedActors(): LedgerActor[] {
    return ownedActors(this.rows.filter(({ state }) => state === "outdated"));
  }

  private requireStake(): void {
    if (!this.isAnswerable) throw new Refusal("DFS.Error.hiddenCard");
    if (game.user.isGM || this.roller?.isOwner || ownedActors(this.rows).length > 0) return;
    throw new Refusal("DFS.Error.notYourCard");
  }

  /** Resolves to whether anything was applied. */
  private settleOn(actor: LedgerActor, pick: Picker, among = (_row: Row): boolean => true): Promise<boolean> {
    return actor.queue(async () => {
      const outdated = this.rows.filter((row) => row.actor === actor && row.state === "outdated");
      if (outdated.length > 0) await actor.unrecord(outdated.map(({ key }) => key));
      const pending = this.rows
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
