import type { FloatingNumber } from "../../core/documents/floating-text.ts";
import { suppliesOf } from "../../core/documents/item-counts.ts";
import { inTheWay, LedgerActor } from "../../core/documents/ledger-actor.ts";
import { perform, withArguments } from "../../core/documents/perform.ts";
import type { ArrivalOptions } from "../../core/documents/system-item.ts";
import { mirrorLight } from "../../core/documents/token-light.ts";
import { requireGM } from "../../core/documents/users.ts";
import type { ActorState } from "../../core/rules/consequence.ts";
import { countOf } from "../../core/rules/counter.ts";
import type { Edit } from "../../core/rules/edit.ts";
import { flag, quoted, sameName, shortName, tidy, wholeNumber } from "../../core/rules/input.ts";
import type { Ledger } from "../../core/rules/ledger.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import type { ActionCard } from "../models/action-card-model.ts";
import { type ChartModel, lastingKeyOf } from "../models/chart-model.ts";
import { EquipmentModel, FlawModel, KnackModel, RaceModel } from "../models/item-models.ts";
import { levelOf } from "../rules/advancement.ts";
import { BY_HAND, spentNow } from "../rules/consequences/actions.ts";
import { castingKey, erasing } from "../rules/consequences/effects.ts";
import { sorceryActorState } from "../rules/consequences/index.ts";
import { isHarmless, type SorceryState, stateIn } from "../rules/consequences/state.ts";
import type { Protection } from "../rules/damage-types.ts";
import { type Body, type Figures, figuresOf, type Knack } from "../rules/derived.ts";
import { type Lasting, roundOf, termsFor } from "../rules/lasting.ts";
import type { Participant, Task } from "../rules/plan.ts";
import { type Circumstances, pairOf, type Pool, poolOf, type Purpose } from "../rules/pool.ts";
import { changeRace, HUMAN, type Race } from "../rules/race.ts";
import { afflictionTerms, type Suffered, sufferedBy, type Sufferer } from "../rules/suffering.ts";
import {
  CELLS,
  type Chart,
  fieldName,
  KNACK_BONUS,
  MARKERS,
  recordOf,
  trackName,
  type Trait,
  TRAITS,
} from "../rules/terms.ts";
import { isDead, LOCATIONS, type State, stateOf, STATES, type Track, worstState } from "../rules/tracks.ts";
import { option } from "../settings.ts";
import { mirrorDisposition } from "./charm.ts";
import { mirrorEffects, translateMirrors } from "./effect-mirror.ts";
import { enchantmentsOf, type HeldEnchantment, mirrorEnchantments, requireEnchantments } from "./enchantments.ts";
import { combatantOf, gameTimeOf } from "./game-time.ts";

type Card = Promise<ActionCard>;

/** A sorcerer or a creature: its chart, its tracks and what it can do. `docs/api.md` describes the public members. */
export abstract class SorceryActor extends LedgerActor<"sorcerer" | "creature"> {
  override get gameId(): string {
    return "sorcery";
  }

  get model(): ChartModel {
    return this.system as ChartModel;
  }

  get tracks(): Record<Trait, Track> {
    return this.model.tracks as Record<Trait, Track>;
  }

  get state(): State {
    return worstState(stateOf(this.tracks.physical), super.dueStatuses);
  }

  get level(): number {
    return levelOf(this.model);
  }

  get race(): Item.Implementation | undefined {
    return this.items.contents.findLast(({ type }) => type === "race");
  }

  /** The rules of its race. An actor without one is Human. */
  get heritage(): Race {
    const system = this.race?.system;
    return system instanceof RaceModel ? system : HUMAN;
  }

  /** Whether nothing has been chosen for it yet. */
  get isBlank(): boolean {
    return !this.race && this.knacks.length === 0 && Object.values(this.model.ratings).every((rating) => rating === 1);
  }

  get knacks(): Knack[] {
    return this.cached("knacks", () =>
      this.possessions.flatMap(({ id, name, system }) => {
        if (!(system instanceof KnackModel)) return [];
        const value = system instanceof FlawModel ? -KNACK_BONUS : KNACK_BONUS;
        return { id: id ?? "", label: name, value, scope: system.scope, subject: system.subject };
      }),
    );
  }

  get body(): Body {
    return { chart: this.model.chart, knacks: this.knacks, effects: Object.values(this.model.inForce) };
  }

  get figures(): Figures {
    return figuresOf(this.body, option("actionCap"));
  }

  get initiativeBonus(): number {
    return this.figures.initiative;
  }

  get protection(): Protection {
    return this.cached("protection", () => {
      const worn = this.possessions.flatMap((item) =>
        item.system instanceof EquipmentModel && this.uses(item) ? item.system : [],
      );
      const skins = termsFor(this.body.effects, ["armor"]).map(({ value }) => value);
      const against: Record<string, number> = {};
      for (const [type, value] of worn.flatMap(({ protection }) => Object.entries(protection))) {
        against[type] = Math.max(value, against[type] ?? 0);
      }
      return { armor: Math.max(0, ...skins, ...worn.map(({ armor }) => armor)), against };
    });
  }

  get participant(): Participant {
    return { actor: this.uuid, name: this.cardName, ...(this.hasPlayerOwner && { played: true }) };
  }

  /** The dice and the bonus for two cells, with the knacks, effects and circumstances that count. */
  pool(cells: readonly string[], circumstances: Circumstances = {}, purpose: Purpose = { kind: "open" }): Pool {
    const roller = {
      ...this.body,
      ratings: this.model.natural,
      ratingTerms: recordOf(CELLS, (cell) => this.model.adjusted(`chart.${cell}`).terms),
      bonusTerms: [...this.model.adjusted("bonuses.roll").terms, ...afflictionTerms(this.afflictions)],
      lines: option("lineDice"),
      inCombat: Boolean(combatantOf(this)),
    };
    return poolOf(roller, pairOf(cells), purpose, circumstances);
  }

  /** Its lasting effects, by key. */
  get lasting(): Record<string, Lasting> {
    return this.model.activeRecords("lasting");
  }

  /** The stored spells on its Items, by key. */
  get enchantments(): Record<string, HeldEnchantment> {
    return enchantmentsOf(this);
  }

  /** The Burning, poisons and diseases that are doing something to it. */
  get afflictions(): Suffered[] {
    return sufferedBy(this.sufferer, this.model.chart.physical);
  }

  private get sufferer(): Required<Sufferer> {
    const { model } = this;
    const { ledger } = model;
    return {
      marks: model.activeRecords("marks", ledger),
      afflictions: model.activeRecords("afflictions", ledger),
      ticks: model.activeRecords("ticks", ledger),
    };
  }

  get rulesState(): SorceryState {
    const { model, protection } = this;
    const { inForce } = model;
    return {
      chart: model.natural,
      ratings: model.ratings,
      maximums: recordOf(TRAITS, (trait) => model.adjustmentsTo(`tracks.${trait}.max`)),
      offsets: recordOf(TRAITS, (trait) => 0 - model.count(trait)),
      locations: recordOf(LOCATIONS, (id) => model.locations[id].value),
      ...this.sufferer,
      lasting: inForce,
      disabled: Object.fromEntries(Object.entries(this.lasting).filter(([key]) => !inForce[key])),
      tasks: model.activeRecords("tasks"),
      spent: model.activeRecords("spent"),
      uses: model.activeRecords("uses"),
      xp: model.xp,
      itemIds: this.possessions.flatMap(({ id }) => id ?? []),
      harmless: this.receiptsWhere(({ deltas }) => isHarmless(deltas.map(({ amount }) => amount))).map(([key]) => key),
      protection,
      supplies: {
        ...suppliesOf(this),
        ...Object.fromEntries(Object.entries(this.enchantments).map(([key, { supply }]) => [key, supply])),
      },
      allowance: this.figures.actions,
      now: gameTimeOf(this),
    };
  }

  /** `rulesState` under its released name. */
  get vitals(): SorceryState {
    return this.rulesState;
  }

  protected override get gameState(): ActorState {
    return sorceryActorState(this.rulesState, this.consequenceTypes);
  }

  requireEffect(key: string): Lasting {
    const effect = this.lasting[key] ?? this.enchantments[key];
    if (!effect) throw new Refusal("ACTION.Why.ended");
    return effect;
  }

  /** Finds an affliction by its key, name or status. An only one needs none. */
  requireAffliction(wanted?: string): Suffered {
    const { afflictions, tableName: name } = this;
    const isNamed = (own: string): boolean => wanted === undefined || (own !== "" && sameName(own, quoted(wanted)));
    const named = afflictions.filter((one) => one.key === wanted || isNamed(one.name));
    const [found, other] = named.length > 0 ? named : afflictions.filter(({ status }) => isNamed(status));
    if (!found) throw new Refusal("SORCERY.Affliction.none", { name });
    if (other) throw new Refusal("SORCERY.Affliction.several", { name });
    return found;
  }

  requireTask(key: string): Task {
    const task = this.rulesState.tasks[key];
    if (!task) throw new Refusal("ACTION.Why.ended");
    return task;
  }

  /** There is no backing out of an extended action, and one that has ended must not begin again. */
  override requireUndoable(keys: string[]): void {
    super.requireUndoable(keys);
    requireEnchantments(this, keys);
    for (const key of keys.filter((one) => this.receipt(one)?.wrote.includes("tasks"))) {
      const [ended] = this.receiptsWhere(({ setAside }) => setAside.includes(`tasks.${key}`));
      if (ended) throw inTheWay(text("ACTION.Why.taskOver"), ended[1]);
      const { result = 0, paused = false } = this.rulesState.tasks[key] ?? {};
      if (!game.user.isGM && (result < 0 || paused)) throw new Refusal("ACTION.Why.onlyGMUndoes");
    }
  }

  override uses(item: Item.Implementation): boolean {
    const { system } = item;
    return super.uses(item) && (!(system instanceof EquipmentModel) || (system.equipped && system.quantity > 0));
  }

  /** Its actions in this round of combat. */
  get actions(): { left: number; max: number } {
    const { rulesState: state } = this;
    return { left: Math.clamp(state.allowance - spentNow(state), 0, state.allowance), max: state.allowance };
  }

  override perform(id: string, options?: object): Card {
    return super.perform(id, options) as Card;
  }

  rollAction(options: object): Card {
    // Unlike the others, it has no meaning without options.
    return perform("sorcery.roll", this, options) as Card;
  }

  attack(options: object = {}): Card {
    return this.perform("sorcery.attack", options);
  }

  treat(options: object = {}): Card {
    return this.perform("sorcery.heal", options);
  }

  cast(spell: Item.Implementation | string, options: object = {}): Card {
    return this.perform("sorcery.cast", withArguments(options, { spell }));
  }

  takeMove(speed = "walk", timing: object = {}): Card {
    return this.perform("sorcery.move", withArguments(timing, { speed }));
  }

  takeAutomatic(label = "", timing: object = {}): Card {
    return this.perform("sorcery.automatic", withArguments(timing, { label }));
  }

  takeDamage(amount: number, options: object = {}): Card {
    return this.perform("sorcery.damage", withArguments(options, { amount }));
  }

  rest(nights = 1): Card {
    return this.perform("sorcery.rest", { nights });
  }

  reroll(card: ActionCard, { forced = false } = {}): Card {
    return this.perform("sorcery.reroll", { card, forced });
  }

  avoid(card: ActionCard): Card {
    return this.perform("sorcery.avoid", { card });
  }

  addEffect(options: object): Card {
    return this.perform("sorcery.effect", options);
  }

  afflict(status: string, options: object = {}): Card {
    return this.perform("sorcery.afflict", withArguments(options, { status }));
  }

  recover(options: object = {}): Card {
    return this.perform("sorcery.recover", options);
  }

  dismiss(key: string): Card {
    return this.perform("sorcery.dismiss", { key });
  }

  useCharge(key: string): Card {
    return this.perform("sorcery.useCharge", { key });
  }

  trigger(key: string, aims: object = {}): Card {
    return this.perform("sorcery.trigger", withArguments(aims, { key }));
  }

  endPact(key: string, { kept }: { kept: boolean }): Card {
    return this.perform("sorcery.endPact", { key, kept });
  }

  endTask(key: string, { completed = true } = {}): Card {
    return this.perform("sorcery.endTask", { key, completed });
  }

  /** A GM interrupts or resumes an extended action, or says how long it takes. */
  editTask(key: string, changes: Partial<Pick<Task, "time" | "paused">>): Promise<void> {
    return this.queue(() => {
      requireGM();
      const task = this.requireTask(key);
      const { time = task.time, paused = task.paused } = changes;
      const edited = {
        ...task,
        time: tidy(time) && shortName(time, fieldName("time")),
        paused: flag(paused, "paused"),
      };
      return this.edit({ set: { [`tasks.${key}`]: edited } });
    });
  }

  /** The edit that swaps whatever its last race granted for this one's. Making it twice changes nothing more. */
  raceEdit(race: Race): Edit {
    const { ratings, _source: stored } = this.model;
    const { values, granted } = changeRace({ ...ratings, jump: stored.jump, fly: stored.fly }, stored.racial, race);
    const { jump, fly, ...chart } = values;
    return { set: { chart, jump, fly, racial: granted } };
  }

  /** Sets by hand how many actions are left in this round. */
  setActions(left: number): Promise<void> {
    return this.queue(() => {
      const { rulesState: state, actions } = this;
      const round = roundOf(state.now);
      if (!round) throw new Refusal("ACTION.Why.noCombat", { name: this.name });
      const { [BY_HAND]: _earlier, ...spent } = state.spent;
      const wanted = wholeNumber(left, { min: 0, max: actions.max }, text("ACTION.Panel.actions"));
      const count = actions.max - wanted - spentNow({ ...state, spent });
      return this.edit({ set: { [`spent.${BY_HAND}`]: { of: "", round, count } } });
    });
  }

  /** Foundry's combat tracker counts only "dead" as defeated, so the states beyond it carry that too. */
  override get dueStatuses(): string[] {
    const { state } = this;
    const markers = super.dueStatuses.filter((id) => !STATES.includes(id as State));
    return [...markers, ...(state === "conscious" ? [] : [state]), ...(isDead(state) ? ["dead"] : [])];
  }

  protected override get managedStatuses(): string[] {
    return [...STATES.slice(1), ...MARKERS];
  }

  /** An actor has one race, so the last to arrive replaces any other. */
  override async itemsArrived(items: Item.Implementation[], { benefits }: ArrivalOptions): Promise<void> {
    const arrived = items.findLast(({ type }) => type === "race");
    if (benefits === false || !arrived) return;
    const others = this.items.filter(({ type, id }) => type === "race" && id !== arrived.id).map(({ id }) => id ?? "");
    await (others.length > 0 ? this.deleteEmbeddedDocuments("Item", others) : this.followRace(items));
  }

  override itemsChanged(items: Item.Implementation[]): Promise<void> {
    return this.followRace(items);
  }

  override itemsDeleted(items: Item.Implementation[]): Promise<void> {
    return this.followRace(items);
  }

  /** The distance from the maximum, so that raising a trait is not shown as healing. */
  protected override get floatingNumbers(): FloatingNumber[] {
    return TRAITS.map((trait) => ({
      label: trackName(trait),
      value: this.tracks[trait].value - this.tracks[trait].max,
    }));
  }

  /** Foundry would stop a bar at zero. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta?: boolean,
    isBar?: boolean,
  ): Promise<this | undefined> {
    const track = this.tracks[attribute.replace("tracks.", "") as Trait] as Track | undefined;
    if (!track) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    return this.update({ [`system.${attribute}.value`]: isDelta ? track.value + value : value });
  }

  protected override isOverlay(statusId: string): boolean {
    return statusId === "dead" || statusId === "unconscious";
  }

  /** Ending a state takes off the marks that bring it. It changes no track, so a state that HP brings stays. */
  protected override removeStatus(statusId: string): Edit {
    const depth = STATES.indexOf(statusId as State);
    if (depth < 0) return super.removeStatus(statusId);
    const ended = statusId === "dead" ? STATES.slice(depth) : [statusId];
    if (ended.includes(stateOf(this.tracks.physical)))
      ui.notifications.warn("ACTION.Why.stateFromHP", { format: { name: this.tableName } });
    return { unset: ended.flatMap((state) => super.removeStatus(state).unset ?? []) };
  }

  /** Deleting a lasting effect's Active Effect by hand ends what it showed. */
  protected override effectsEnded(effects: ActiveEffect.Implementation[]): Edit[] {
    return [
      ...super.effectsEnded(effects),
      erasing(
        this.rulesState,
        effects.flatMap((effect) => lastingKeyOf(effect) ?? []),
      ),
    ];
  }

  protected override rivalry(collection: string, record: unknown): string | undefined {
    return collection === "lasting" ? castingKey(record as Lasting) : undefined;
  }

  /** An affliction and its ticks are of use for as long as its mark is stored, since an Undo may bring that back. */
  protected override isStale(collection: string, key: string): boolean {
    const { marks = {} } = this.model.ledger.records;
    if (collection === "afflictions") return !(key in marks);
    if (collection === "ticks") return !this.sufferer.ticks[key]?.strikes.some(({ of }) => of in marks);
    return collection === "enchantments" || super.isStale(collection, key);
  }

  protected override isDeadIn(ledger: Ledger): boolean {
    const { model, rulesState: state } = this;
    const offsets = { ...state.offsets, physical: -(countOf(ledger, "physical") ?? model.count("physical")) };
    const records = { lasting: model.inForceIn(ledger), marks: model.activeRecords<string>("marks", ledger) };
    return isDead(stateIn({ ...state, ...records, offsets, chart: this.chartIn(ledger) }));
  }

  /** Its chart before lasting effects, as it would be with some ledger. */
  protected chartIn(_ledger: Ledger): Chart {
    return this.model.natural;
  }

  /** Brings the chart in line with the race, after Items came, changed or went. */
  private async followRace(items: Item.Implementation[]): Promise<void> {
    if (items.some(({ type }) => type === "race")) await this.queue(() => this.edit(this.raceEdit(this.heritage)));
  }

  override prepareData(): void {
    super.prepareData();
    if (this.effects.some((effect) => lastingKeyOf(effect) !== undefined)) translateMirrors(this, this.lasting);
  }

  protected override async mirror(): Promise<boolean> {
    return (
      (await mirrorEnchantments(this)) ||
      (await mirrorEffects(this, this.lasting)) ||
      (await mirrorDisposition(this, this.lasting)) ||
      mirrorLight(this)
    );
  }
}
