import { buttonsOf } from "../../core/documents/action.ts";
import type { FloatingNumber } from "../../core/documents/floating-text.ts";
import { suppliesOf } from "../../core/documents/item-counts.ts";
import { LedgerActor } from "../../core/documents/ledger-actor.ts";
import { withArguments } from "../../core/documents/perform.ts";
import { PLAYERS_TOKEN } from "../../core/documents/system-actor.ts";
import type { ArrivalOptions } from "../../core/documents/system-item.ts";
import { mirrorLight } from "../../core/documents/token-light.ts";
import { postNote } from "../../core/documents/summaries.ts";
import { type ActorState, actorStateOf } from "../../core/rules/consequence.ts";
import { valueAt } from "../../core/rules/edit.ts";
import type { Holdings } from "../../core/rules/holdings.ts";
import { flag, quoted, sameName, wholeNumber } from "../../core/rules/input.ts";
import { requireAction } from "../../core/rules/link.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { ArmorModel } from "../models/carried-models.ts";
import { advance, type Character } from "../rules/character.ts";
import type { Inventory } from "../rules/inventory.ts";
import type { Profile, Target } from "../rules/moves/plan.ts";
import { copiesAllowed } from "../rules/moves/practice.ts";
import { moveEntry, type Psyche, type Thought } from "../rules/psyche.ts";
import { DARK_FANTASY, type Harm, harmName, HARMS, isMindHarm } from "../rules/terms.ts";
import { attackerOf } from "./attacker.ts";
import type { MoveCard } from "./attempts.ts";
import { backgroundsAmong, grantBackground, revokeBackground } from "./backgrounds.ts";
import { droppedIds, isCarried, knows, readCharacter, readProfile } from "./character-data.ts";
import type { MoveOptions } from "./move-options.ts";
import * as belongings from "./belongings.ts";

function slotIn({ capacity }: { capacity: number }, slot: unknown): number {
  return wholeNumber(slot, { min: 0, max: capacity - 1 }, text("DARK.Field.slot"));
}

/** A Dark Fantasy player character. `docs/api.md` describes its public members. */
export class Adventurer extends LedgerActor<"adventurer"> {
  static override icon = "systems/dark-fantasy-sorcery/icons/cowled.svg";

  static override tokenDefaults = { ...PLAYERS_TOKEN, "bar1.attribute": "body", "bar2.attribute": "mind" };

  override get gameId(): string {
    return DARK_FANTASY;
  }

  protected override get managedStatuses(): string[] {
    return ["dead", "broken"];
  }

  protected override mirror(): Promise<boolean> {
    return mirrorLight(this);
  }

  protected override get floatingNumbers(): FloatingNumber[] {
    const { inventory, psyche } = this.character;
    const counts = {
      fatigue: inventory.fatigue,
      wound: inventory.wounds,
      stress: psyche.stress,
      trauma: psyche.trauma,
    };
    return HARMS.map((harm) => ({ label: harmName(harm), value: counts[harm], harm: true }));
  }

  /** Both grids, slot by slot. */
  get character(): Character {
    return readCharacter(this);
  }

  get profile(): Profile {
    return readProfile(this);
  }

  protected override get gameState(): ActorState {
    return actorStateOf<Character>({ ...this.character, supplies: suppliesOf(this) }, this.consequenceTypes, advance);
  }

  override get holdings(): Holdings {
    return { ...super.holdings, dropped: droppedIds(this), newPurse: belongings.newPurse() };
  }

  get inventory(): Pick<Inventory, "capacity" | "free" | "fatigue" | "wounds"> {
    const { capacity, free, fatigue, wounds } = this.character.inventory;
    return { capacity, free, fatigue, wounds };
  }

  get psyche(): Pick<Psyche, "capacity" | "free" | "stress" | "trauma" | "names"> {
    const { capacity, free, stress, trauma, names } = this.character.psyche;
    return { capacity, free, stress, trauma, names };
  }

  get asTarget(): Target {
    return { uuid: this.uuid, name: this.cardName, foe: false, wounds: this.inventory.wounds, falls: false };
  }

  /** Creation has not begun, so the builder may fill this actor. */
  get isBlank(): boolean {
    return (
      Object.values(this.system._source.stats).every((stat) => stat === 0) && this.itemTypes.background.length === 0
    );
  }

  knows(item: Item.Implementation): boolean {
    return knows(this, item);
  }

  /** A Basic Challenge, or with `stat` a Stat Challenge. */
  challenge(options: Pick<MoveOptions, "stat" | "skill" | "modifier" | "request"> = {}): Promise<MoveCard> {
    return this.performMove("darkFantasy.challenge", options);
  }

  async makeMove(id: string, options: MoveOptions = {}): Promise<MoveCard> {
    return this.performMove(requireAction(buttonsOf(DARK_FANTASY), id, text("DARK.Field.move")).id, options);
  }

  /** The foe that threatens is the opponent of a Defend that answers it, unless the options name another. */
  override perform(id: string, options: object = {}): Promise<ChatMessage.Implementation> {
    const given: MoveOptions | null = options;
    const target =
      sameName(String(id), "darkFantasy.defend") && given?.target === undefined && attackerOf(given?.request);
    return super.perform(id, target ? { ...options, target } : options);
  }

  suffer(harm: Harm, count = 1): Promise<MoveCard> {
    return this.performMove("darkFantasy.suffer", { harm, count });
  }

  relieve(harm: Harm, count = 1): Promise<MoveCard> {
    return this.performMove("darkFantasy.relieve", { harm, count });
  }

  useItem(item: Item.Implementation, options: Pick<MoveOptions, "target"> = {}): Promise<MoveCard> {
    return this.performMove("darkFantasy.use", withArguments(options, { item }));
  }

  /** Puts an owned Skill or Spell in the Psyche with no roll. */
  remember(item: Item.Implementation): Promise<MoveCard> {
    return this.performMove("darkFantasy.remember", { item });
  }

  /** For a GM: makes the successor of a character who is dead or broken, and resolves to it. */
  async createSuccessor(): Promise<Actor.Implementation | undefined> {
    return CONFIG.DFS.successors?.create(this);
  }

  /** Slots count from 0. */
  moveItem(item: Item.Implementation, slot: number): Promise<void> {
    return this.queue(() => belongings.moveItem(this, item, slotIn(this.inventory, slot)));
  }

  dropItem(item: Item.Implementation): Promise<void> {
    return this.queue(() => belongings.drop(this, item));
  }

  pickUp(item: Item.Implementation): Promise<void> {
    return this.queue(() => belongings.pickUp(this, item));
  }

  wear(item: Item.Implementation, worn = true): Promise<void> {
    return this.queue(() => belongings.wear(this, item, flag(worn, "worn")));
  }

  moveEntry(key: string, slot: number): Promise<void> {
    return this.queue(() => {
      const { psyche, nextClaim: claim } = this.character;
      this.holderOf(key);
      const slots = moveEntry(psyche, key, slotIn(psyche, slot));
      if (!slots) throw new Refusal("DARK.Why.harmStays");
      const edits = Object.entries(slots).map(([moved, to]) => ({
        set: { [`psyche.${moved}`]: { ...this.system.psyche[moved], slot: to, claim } },
      }));
      return this.edit(...edits);
    });
  }

  /** Removes a Psyche entry or any harm by hand. */
  clear(key: string): Promise<void> {
    return this.queue(() => this.edit({ unset: [`${this.holderOf(key)}.${key}`] }));
  }

  override itemsArriving(items: Item.Implementation[]): boolean {
    const backgrounds = backgroundsAmong(items);
    const [first, second] = [...this.itemTypes.background, ...backgrounds];
    if (first && second && backgrounds.length > 0) {
      ui.notifications.warn("DARK.Why.oneBackground", { format: { name: first.name } });
      return false;
    }
    for (const item of backgrounds) item.updateSource({ system: { granted: item.system.stat } });

    const carried = items.filter(isCarried);
    for (const [index, system] of belongings.seatsFor(this, carried).entries())
      carried[index]?.updateSource({ system });
    return true;
  }

  override async itemsArrived(items: Item.Implementation[], { benefits = true }: ArrivalOptions): Promise<void> {
    if (benefits) for (const background of backgroundsAmong(items)) await grantBackground(this, background);
  }

  override async itemsDeleted(items: Item.Implementation[]): Promise<void> {
    for (const background of backgroundsAmong(items)) await revokeBackground(this, background);
  }

  override uses(item: Item.Implementation): boolean {
    const isTakenOff = item.system instanceof ArmorModel && item.system.kind === "suit" && !item.system.worn;
    return super.uses(item) && !isTakenOff && !droppedIds(this).includes(item.id ?? "");
  }

  /** Foundry would drop a write to these bars without a word. */
  override async update(
    data: Actor.UpdateData | undefined,
    operation?: Actor.Database.UpdateOperation,
  ): Promise<this | undefined> {
    const changes = foundry.utils.expandObject(data ?? {});
    const isChanged = (path: string): boolean => ![undefined, valueAt(this, path)].includes(valueAt(changes, path));
    if (["system.body.value", "system.mind.value"].some(isChanged)) throw new Refusal("DARK.Why.barFollowsHarm");
    return super.update(data, operation);
  }

  /** There is one daily trait and one quarry, and only a Talent lets the Psyche hold anything twice. */
  protected override rivalry(collection: string, record: unknown): string | undefined {
    const thought = record as Thought;
    if (collection !== "psyche" || isMindHarm(thought.kind) || copiesAllowed(this.profile, thought) > 1)
      return undefined;
    return thought.kind === "trait" || thought.kind === "quarry" ? thought.kind : `${thought.kind} ${thought.name}`;
  }

  protected override isStale(collection: string, key: string): boolean {
    if (collection !== "dropped") return super.isStale(collection, key);
    return !this.system.dropped[key]?.some((id) => this.items.has(id));
  }

  /** The player loses control of a broken character, and the card that did it may be one that no GM sees. */
  protected override async statusBegan(statusId: string): Promise<void> {
    if (statusId !== "broken" || game.user.isGM) return;
    const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
    await postNote(text("DARK.Fate.broken.tell", { name: this.name }), whisper);
  }

  private performMove(id: string, options: object): Promise<MoveCard> {
    return this.perform(id, options) as Promise<MoveCard>;
  }

  /** The collection that holds a harm or a Psyche entry. */
  private holderOf(key: string): string {
    const holder = ["harm", "psyche"].find((collection) => Object.hasOwn(this.system.activeRecords(collection), key));
    if (!holder) throw new Refusal("DARK.Why.noRecord", { key: quoted(key) });
    return holder;
  }
}
