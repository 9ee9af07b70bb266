import type { Schema } from "../../common/container-fields.ts";
import type { Data } from "../../common/objects.ts";
import { BooleanField, NumberField } from "../../common/scalar-fields.ts";
import { lacks } from "../../common/strict.ts";
import { escapeHTML } from "../../common/utils.ts";
import { CONFIG, MODES } from "../config.ts";
import { game } from "../game.ts";
import { t } from "../i18n.ts";
import { ChatMessage } from "./chat-message.ts";
import type { DocumentCollection } from "./collection.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import { baseFields, EmbeddedCollectionField, ForeignDocumentField, integer } from "./fields.ts";

interface InitiativeOptions {
  formula?: string;
  updateTurn?: boolean;
  messageOptions?: Data;
}

export class Combat extends Document {
  static override documentName = "Combat";

  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
  declare scene: Document | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  #lastRound = this._source.round as number;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      scene: new ForeignDocumentField("Scene"),
      active: new BooleanField(),
      round: integer(),
      turn: new NumberField({ required: true, integer: true, min: 0, initial: null }),
      combatants: new EmbeddedCollectionField("Combatant"),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | null | undefined {
    return this.turn === null ? null : this.turns[this.turn];
  }

  getCombatantsByActor(actor: Document | string): Combatant[] {
    if (typeof actor !== "string" && actor.parent) return this.combatants.filter((each) => each.actor === actor);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  override prepareDerivedData(): void {
    // oxlint-disable-next-line typescript/unbound-method -- An override may not count on `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null && this.turn >= this.turns.length) this.turn = 0;
  }

  startCombat(): Promise<this> {
    return this.#goTo(1, 0);
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length ? this.#goTo(this.round, turn) : this.nextRound();
  }

  nextRound(): Promise<this> {
    return this.#goTo(this.round + 1, 0);
  }

  previousRound(): Promise<this> {
    return this.round > 1 ? this.#goTo(this.round - 1, Math.max(0, this.turns.length - 1)) : this.#goTo(0, null);
  }

  /** Starting a combat takes no time. */
  getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  async rollInitiative(ids: string | string[], options: InitiativeOptions = {}): Promise<this> {
    const owned = [ids].flat().flatMap((id) => this.combatants.filter((each) => each.id === id && each.isOwner));
    const updates: Data[] = [];
    const messages: Data[] = [];
    for (const combatant of owned) {
      const { id, actor, token, name, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll(options.formula).evaluate();
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const flavor = t("RollsInitiative", { name: escapeHTML(name) });
      const data = { speaker, flavor, flags: { core: { initiativeRoll: true } }, ...options.messageOptions };
      updates.push({ _id: id, initiative: roll.total });
      messages.push(
        (await roll.toMessage(data, { create: false, ...(hidden && { [MODES.key]: MODES.values.gm }) })) as Data,
      );
    }
    await this.#reorder(updates, options);
    await ChatMessage.create(messages);
    return this;
  }

  rollAll(options?: InitiativeOptions): Promise<this> {
    const waiting = this.combatants.filter(({ initiative }) => initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  resetAll(options: InitiativeOptions = {}): Promise<void> {
    return this.#reorder(
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
      options,
    );
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    const first = this.#lastRound + 1;
    this.#lastRound = this.round;
    if (options.turnEvents !== false && game.user.isActiveGM) this.#startRounds(first, this.round).catch(reportError);
  }

  protected _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  protected async _onStartRound(_context: { round: number; skipped: boolean }): Promise<void> {}

  async #startRounds(first: number, last: number): Promise<void> {
    for (let round = first; round <= last; round++) await this._onStartRound({ round, skipped: round < last });
  }

  async #goTo(round: number, turn: number | null): Promise<this> {
    await this.update({ round, turn }, { worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) } });
    return this;
  }

  /** With `updateTurn`, the turn stays with its combatant instead of its place in the order. */
  async #reorder(updates: Data[], { updateTurn = true }: InitiativeOptions): Promise<void> {
    const { combatant } = this;
    await this.updateEmbeddedDocuments("Combatant", updates);
    if (updateTurn && combatant) await this.update({ turn: this.turns.indexOf(combatant) }, { turnEvents: false });
  }
}

lacks(Combat, ["current", "previous", "nextCombatant", "isActive", "settings"]);
